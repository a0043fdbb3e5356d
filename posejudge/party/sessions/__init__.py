"""A game in progress: its moves, where they are saved, and who sits where."""
