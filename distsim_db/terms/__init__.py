"""Multi-word terms: finding them in the corpus, and making them single words."""
