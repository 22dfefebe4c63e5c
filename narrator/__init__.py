"""An offline, voice-driven narrator for in-person Mafia. Its public surface is the command line."""
