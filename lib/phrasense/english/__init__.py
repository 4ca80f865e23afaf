"""All that knows the language: tokens, sentences, word forms, function words and WordNet."""
