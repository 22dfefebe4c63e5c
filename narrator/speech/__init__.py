"""Recognisers, voices, the mixer and the sound card. Knows nothing of Mafia."""
