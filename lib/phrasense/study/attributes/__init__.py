"""Attribute selection as Hartung and Frank (2011) studied it, and later models."""
