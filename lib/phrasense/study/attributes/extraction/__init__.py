"""From trees to pseudo-documents: the words that paths and patterns join to attribute nouns."""
