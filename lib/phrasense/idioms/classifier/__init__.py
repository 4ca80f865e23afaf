"""Whether a phrase is literal in one sentence: logistic regression on RoBERTa's reading of it."""
