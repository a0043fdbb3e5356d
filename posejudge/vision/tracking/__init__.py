"""Follows one person from frame to frame, among others."""
