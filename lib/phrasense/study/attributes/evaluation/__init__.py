"""Predictions for gold phrases, and their scores."""
