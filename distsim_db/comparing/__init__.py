"""Compares how words are used in two parts of the corpus, or follows one through many."""
