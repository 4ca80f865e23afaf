"""A reader for each corpus format. Each takes a path and the settings, and yields batches."""
