"""Fit the default attribute model, `readings`. The tables here are model-labelled."""
