"""Attribute selection: pseudo-documents, vectors, composition and selection."""
