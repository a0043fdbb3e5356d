"""A camera referee for the party game Monkey See Monkey Do."""
