"""Scores, intervals and significance tests."""
