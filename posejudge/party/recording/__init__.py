"""Turns on their way to the disk: the live recorder, uploads and background jobs."""
