"""Soup maps: the model, and its file formats."""
