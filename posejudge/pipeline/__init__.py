"""Joins video, vision, rules and referee: for a recording, and for live frames."""
