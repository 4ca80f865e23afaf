"""The idiom models, a file for each."""
