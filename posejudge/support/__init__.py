"""Plumbing with no game in it: files, worker processes, the log and bundled data."""
