"""Phrases as users write them, and where text holds them."""
