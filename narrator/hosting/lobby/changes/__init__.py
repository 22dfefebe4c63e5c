"""What a table can change before a deal. Each change takes a draft and returns another, and asks nobody."""
