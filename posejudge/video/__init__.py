"""Frames in and out: files, photos and cameras."""
