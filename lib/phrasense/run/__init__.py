"""A run's folder: its config, where its tables lie, their columns, and their publishing."""
