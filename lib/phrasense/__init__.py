"""What adjective-noun phrases mean: their attributes, and whether they are literal."""
