"""The migration from the first journal format, which held the answers to that time's questions alone."""
