"""Renders random postures, and trains the learnt measures on what the pose model reads in them."""
