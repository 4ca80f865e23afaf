"""The attribute models, a file for each."""
