"""Answers questions about a built model."""
