"""Hearing: from a microphone's samples to an accepted answer."""
