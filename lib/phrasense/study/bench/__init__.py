"""Users' own systems: the gold sets handed out, and the answers taken back and scored."""
