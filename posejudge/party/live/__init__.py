"""The browser's frames on their way to live calls."""
