"""Builds a model: takes a recipe through the stages, from the corpus to the lists."""
