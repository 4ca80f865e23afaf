"""WordNet attributes, gold sets and word forms."""
