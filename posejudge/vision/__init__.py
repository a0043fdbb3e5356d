"""Frames to poses: runs the models, and follows one person."""
