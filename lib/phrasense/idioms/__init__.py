"""Idioms: how compositional a phrase is, and whether a sentence means it literally."""
