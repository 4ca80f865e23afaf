"""Posteriors worked out by enumeration, sharing no code with the samplers."""

import itertools
import math
from collections import Counter

import numpy as np
from scipy import stats


def tokens_of(counts):
    """(document, word) for each token, ordered by word and then by document."""
    counts = np.asarray(counts)
    return [
        (doc, word)
        for word in range(counts.shape[1])
        for doc in range(counts.shape[0])
        for _ in range(counts[doc, word])
    ]


def word_chance(tokens, topics, beta):
    """p(w | z), token by token as Pólya's urn has it."""
    chance, seen, totals = 1.0, Counter(), Counter()
    for (_, word), topic in zip(tokens, topics, strict=True):
        chance *= (seen[topic, word] + beta[word]) / (totals[topic] + sum(beta))
        seen[topic, word] += 1
        totals[topic] += 1
    return chance


def lda_joint(counts, alpha, beta):
    """p(w, z) for every z. `alpha` is documents × topics, and zero where a topic is barred."""
    tokens, joint = tokens_of(counts), {}
    for topics in itertools.product(range(len(alpha[0])), repeat=len(tokens)):
        chance, seen, lengths = word_chance(tokens, topics, beta), Counter(), Counter()
        for (doc, _), topic in zip(tokens, topics, strict=True):
            chance *= (seen[doc, topic] + alpha[doc][topic]) / (lengths[doc] + sum(alpha[doc]))
            seen[doc, topic] += 1
            lengths[doc] += 1
        if chance:
            joint[topics] = chance
    return joint


def hdp_joint(counts, alpha, gamma, beta):
    """p(w, partition of the tokens), summed over the Chinese restaurant franchise's seatings."""
    tokens, joint = tokens_of(counts), Counter()

    def seat(tables, chosen, chance):
        # A table is (document, topic); `chosen` holds each seated token's table.
        if len(chosen) == len(tokens):
            topics = tuple(tables[table][1] for table in chosen)
            joint[topics] += chance * word_chance(tokens, topics, beta)
            return
        doc = tokens[len(chosen)][0]
        present = [table for table in chosen if tables[table][0] == doc]
        chance /= len(present) + alpha
        for table, size in Counter(present).items():
            seat(tables, [*chosen, table], chance * size)
        menu = Counter(topic for _, topic in tables)
        for topic, weight in [*menu.items(), (len(menu), gamma)]:
            share = weight / (len(tables) + gamma)
            seat([*tables, (doc, topic)], [*chosen, len(tables)], chance * alpha * share)

    seat([], [], 1.0)
    return dict(joint)


def partition(topics):
    """Topics renumbered in order of first use."""
    numbers = {}
    return tuple(numbers.setdefault(topic, len(numbers)) for topic in topics)


def normalised(joint):
    total = math.fsum(joint.values())
    return {state: chance / total for state, chance in joint.items()}


def fit_p_value(draws, joint):
    """Pearson's test of independent draws, with the rare states pooled."""
    seen, posterior = Counter(draws), normalised(joint)
    assert seen.keys() <= posterior.keys()
    observed = np.array([seen[state] for state in posterior])
    expected = np.array(list(posterior.values())) * len(draws)
    rare = expected < 5
    if rare.any():
        observed, expected = (np.append(x[~rare], x[rare].sum()) for x in (observed, expected))
    return stats.chisquare(observed, expected).pvalue


def distance(draws, joint):
    """Total variation between the draws' frequencies and the posterior."""
    seen, posterior = Counter(draws), normalised(joint)
    states = seen.keys() | posterior.keys()
    return sum(abs(seen[state] / len(draws) - posterior.get(state, 0)) for state in states) / 2
