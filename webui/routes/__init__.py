"""A blueprint for each part of the HTTP interface."""
