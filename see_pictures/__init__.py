"""Composes the See cards' pictures. docs/see-cards.md says how to run it."""
