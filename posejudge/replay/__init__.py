"""Saved turns, made ready to watch, to judge under other rules, and to share."""
