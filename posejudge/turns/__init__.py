"""Saved turns: the frames that were judged, their pose track, the rules and the calls."""
