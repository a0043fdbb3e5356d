"""Where games are saved, and the pictures of their calls."""
