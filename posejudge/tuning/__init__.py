"""Scoring the judge against labelled footage."""
