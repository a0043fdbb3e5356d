"""What is kept of a night: its scores, its awards and its film."""
