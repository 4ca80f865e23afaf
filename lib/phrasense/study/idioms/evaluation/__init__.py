"""Scores of λ, κ and induced senses."""
