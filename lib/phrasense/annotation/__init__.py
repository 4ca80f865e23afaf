"""Documents in, findings out. This is the only package that uses both tasks."""
