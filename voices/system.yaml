# The computer's own voice for the story's language. It needs no download.
engine: system
pace: 1.0
