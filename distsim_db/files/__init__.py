"""Reads and writes the user's own files."""
