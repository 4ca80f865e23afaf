"""The corpus's vocabulary, which words stand together, and word vectors."""
