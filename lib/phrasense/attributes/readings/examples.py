"""How much a use of an adjective resembles the stored examples of each of its readings."""

from functools import cached_property, lru_cache

import numpy as np

from phrasense.attributes.readings.figurative import noun_vector
from phrasense.attributes.readings.knowledge import EVERYDAY, NONE, SEMCOR, Knowledge
from phrasense.words.weighting import unit

# Each has a value for each reading, or for each attribute.
Features = dict[str, np.ndarray]
# A unit vector of one use, or a matrix of many, under each name in BY_NOUN or IN_CONTEXT.
Views = dict[str, np.ndarray]
# The `contrast` is the context less what all of the adjective's uses have in common.
BY_NOUN, IN_CONTEXT = ("noun",), ("noun", "context", "contrast")
# A reading that SemCor doesn't have counts as seen this often.
_UNSEEN_COUNT = 0.3
# Each reading is given this many more examples of average likeness, so that one says little.
_IMAGINED_EXAMPLES = 2
# For the regression on an adjective's examples: the weight of each view, and the noise of a label.
_KERNEL, _KERNEL_BIAS, _NOISE = {"noun": 0.6, "contrast": 1.0}, 0.3, 0.7
_LEAST_VOTE = 0.1


@lru_cache(20_000)
def noun_view(noun: str, with_encoder: bool) -> np.ndarray:
    return unit(noun_vector(noun, with_encoder))


class Adjective:
    """One adjective's readings, which are `rows` of the knowledge, and their examples."""

    def __init__(self, known: Knowledge, word: str) -> None:
        self.known, self.word = known, word
        self.rows = rows = known.readings_of(word)
        self.examples = slice(*known.example_reading.searchsorted([rows.start, rows.stop]))
        self.names: list[str] = known.attributes[known.reading_attribute[rows]].tolist()
        # Examples by readings: whether the example has the reading.
        self.shows = known.example_reading[self.examples, None] == np.array(rows)
        self.figurative_share = known.reading_figurative[rows].astype(float)
        self._repeats = known.example_repeats[self.examples]
        self._pulls: dict[tuple[str, ...], np.ndarray] = {}

    def features(
        self,
        use: Views,
        mismatch: float,
        seen: np.ndarray | bool = True,
        votes: np.ndarray | None = None,
    ) -> Features:
        """Fitting hides some examples from `seen`, and gives the `votes` of the rest."""
        shows = self.shows & np.reshape(seen, (-1, 1))
        counts, source = shows / self._repeats[:, None], self.known.example_source[self.examples]
        votes = self._votes(use) if votes is None else votes
        found = {
            "semcor_documents": np.log((source == SEMCOR) @ counts + _UNSEEN_COUNT),
            "everyday_phrases": np.log1p((source == EVERYDAY) @ counts),
            "is_head_sense": self.known.reading_is_head[self.rows],
            "is_none": np.array(self.names) == NONE,
            "figurative_agrees": self.figurative_share * np.tanh(mismatch / 4),
            "listed_as_figurative": self.listed(use) @ shows * (self.figurative_share > 0),
            "votes": votes,
            "log_votes": np.log(np.maximum(votes, 0) + _LEAST_VOTE),
        }
        totals = counts.sum(axis=0)
        for view, vector in use.items():
            cosines = self.views[view] @ vector
            sums = cosines @ counts
            above_average = sums - totals * sums.sum() / max(totals.sum(), 1e-9)
            found[f"typical_{view}"] = above_average / (totals + _IMAGINED_EXAMPLES)
            found[f"nearest_{view}"] = (cosines[:, None] * shows).max(axis=0, initial=0)
            found[f"{view}_of_other_adjectives"] = self._other_adjectives[view] @ vector
        return found

    def context_views(self, contexts: np.ndarray) -> Views:
        """From vectors after the knowledge's `context_projection`."""
        mean = self.known.context_mean
        return {"context": unit(contexts - mean), "contrast": unit(contexts - self._mean_context)}

    @cached_property
    def views(self) -> Views:
        words = self.known.nouns[self.known.example_noun[self.examples]].tolist()
        nouns = np.array([noun_view(word, False) for word in ["", *words]])[1:]
        return {"noun": nouns} | self.context_views(self.known.example_context[self.examples])

    def profile(self, view: str) -> np.ndarray:
        """For each reading: the sum of its examples, each with less weight if there are many."""
        shows = self.shows & self.views[view].any(axis=1, keepdims=True)
        return shows.T @ self.views[view] / np.sqrt(np.maximum(shows.sum(axis=0), 1))[:, None]

    def covariance(self, views: tuple[str, ...]) -> np.ndarray:
        examples = {view: self.views[view] for view in views}
        return self._kernel(examples) + np.diag(_NOISE * self._repeats)

    def listed(self, use: Views) -> np.ndarray:
        """Which examples are everyday phrases with this very noun."""
        is_everyday = self.known.example_source[self.examples] == EVERYDAY
        return is_everyday & (self.views["noun"] @ use["noun"] > 0.999)

    def _kernel(self, uses: Views) -> np.ndarray:
        alike = sum(
            _KERNEL[view] * uses[view] @ self.views[view].T for view in _KERNEL if view in uses
        )
        return _KERNEL_BIAS + alike + np.maximum(alike, 0) ** 2

    def _votes(self, use: Views) -> np.ndarray:
        """Each reading's share, by kernel ridge regression on the examples."""
        if (views := tuple(use)) not in self._pulls:
            self._pulls[views] = np.linalg.solve(self.covariance(views), self.shows)
        return self._kernel(use) @ self._pulls[views]

    @cached_property
    def _other_adjectives(self) -> Views:
        """For each reading: the examples that its attribute has with all other adjectives."""
        attributes, found = self.known.reading_attribute[self.rows], {}
        for view in IN_CONTEXT:
            others = getattr(self.known, f"attribute_{view}")[attributes] - self.profile(view)
            found[view] = (others / (np.linalg.norm(others, axis=1)[:, None] + 1)).astype("f4")
        return found

    @cached_property
    def _mean_context(self) -> np.ndarray:
        contexts = np.vstack([self.known.example_context[self.examples], self.known.context_mean])
        return contexts.mean(axis=0, dtype=np.float32)
