"""What adjective-noun phrases mean: their attributes, and whether they are literal."""

__version__ = "0.2.1"
