"""Phrases with known attributes: WordNet's examples and users' tables."""
