"""Intervals, significance tests and correlations."""
