"""The typed model behind config.yaml, a module for each section."""
