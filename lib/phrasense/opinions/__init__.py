"""What reviews praise and complain of: found, grouped, counted and shown."""
