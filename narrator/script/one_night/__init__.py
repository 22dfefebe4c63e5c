"""The game of one night as a script, on the parts that every game shares."""
