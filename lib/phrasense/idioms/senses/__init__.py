"""A word's senses, induced from its uses."""
