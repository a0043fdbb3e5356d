"""What is true in each frame, measured on the skeleton and never by a pose model."""
