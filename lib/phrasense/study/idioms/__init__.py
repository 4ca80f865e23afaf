"""Compositional LDA, and the scoring of all idiom models."""
