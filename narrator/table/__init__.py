"""Runs a game: questions, commands, the clock, secrets and the journal."""
