"""Which attribute an adjective-noun phrase is about."""
