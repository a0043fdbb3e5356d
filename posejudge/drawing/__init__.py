"""Draws what the referee saw and said on to frames. Nothing here decides anything."""
