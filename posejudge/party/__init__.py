"""A party in progress: the saved games, and the live referee that follows their turns."""
