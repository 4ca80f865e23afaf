"""What models know of words and attributes: vectors, profiles, spelling and embeddings."""
