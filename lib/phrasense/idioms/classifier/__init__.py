"""Whether a phrase is literal in one sentence: logistic regression on MiniLM's reading of it."""
