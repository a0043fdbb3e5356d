"""Poses to margins: the measures, and the cards that are written over them."""
