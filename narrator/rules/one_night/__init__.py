"""The game of one night: cards move in the dark, and one vote decides it all."""
