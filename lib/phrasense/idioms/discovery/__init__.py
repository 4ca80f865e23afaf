"""Find a corpus's idioms without a list: count, shortlist, sample the uses, and rank."""
