"""The rules file: its schema, and how it is read, layered and amended."""
