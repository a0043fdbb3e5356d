"""Checks that this machine, its camera and the room are ready for a party."""
