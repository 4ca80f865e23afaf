"""The columns and format version of every stored table."""
