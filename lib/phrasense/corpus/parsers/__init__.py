"""The parsers. Each takes lists of tokens, keeps them, and annotates them in its own scheme."""
