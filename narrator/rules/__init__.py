"""The game: pure, with no I/O, no English and no clock."""
