"""Writes a model's lists or vectors for other programs."""
