"""Ask which attributes a phrase is about."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from phrasense.attributes.answering import answerer
from phrasense.attributes.answers import Answer, Question, write_answers
from phrasense.attributes.readings.built_in import readings
from phrasense.attributes.scores import Scores
from phrasense.attributes.selection import most_prominent, ranking
from phrasense.errors import PhrasenseError
from phrasense.phrases.pairs import Pair
from phrasense.run.folder import Run
from phrasense.words.weighting import shares

if TYPE_CHECKING:
    from phrasense.files.tables import Table

__all__ = ["Answer", "AttributeSelector", "write_answers"]

RANKS = 10
_BATCH = 2_500


class AttributeSelector:
    """One model of the run in `directory`. Without one: of the current folder's run, if it has any.

    `inventory` is a table of attributes to choose among, and `labels` one of phrases to learn from.
    """

    def __init__(
        self,
        directory: Path | str | None = None,
        model: str | None = None,
        inventory: Path | str | None = None,
        labels: Path | str | None = None,
    ) -> None:
        self._run = Run.find(directory, "attributes")
        self._model = answerer(self._run, model, inventory, labels)
        self.model, self._entries, self._score = self._model[:3]
        self.attributes: list[str] = [entry.name for entry in self._entries]

    def select(
        self,
        phrase: str,
        *,
        sentence: str | None = None,
        min_confidence: float = 0,
        explain: bool = False,
    ) -> Answer:
        from phrasense.attributes.user_items import typed_question

        return next(self._answers([typed_question(phrase, sentence)], min_confidence, explain))

    def select_all(
        self, phrases: Iterable[str], *, min_confidence: float = 0, explain: bool = False
    ) -> Iterator[Answer]:
        """An answer for each phrase, in order."""
        from phrasense.attributes.user_items import typed_question

        if isinstance(phrases, str):
            raise TypeError("select_all takes several phrases. For one, use select.")
        return self._answers(map(typed_question, phrases), min_confidence, explain)

    def select_table(
        self, path: "Table", *, min_confidence: float = 0, explain: bool = False
    ) -> Iterator[Answer]:
        """For each row of `phrase`, or `adjective` and perhaps `noun`; and perhaps `sentence`."""
        from phrasense.attributes.user_items import read_items, row_question

        return self._answers(map(row_question, read_items(path)), min_confidence, explain)

    def select_pairs(self, pairs: Iterable[Pair], *, min_confidence: float = 0) -> Iterator[Answer]:
        """For pairs that were found in running text."""
        return self._answers(((Answer(pair.text), pair) for pair in pairs), min_confidence, False)

    def _answers(
        self, questions: Iterable[Question], least: float, explained: bool
    ) -> Iterator[Answer]:
        if not 0 <= least <= 1:
            raise PhrasenseError(f"The least confidence is {least}. Give 0 to 1.")

        def answered(batch: Sequence[Question]) -> Iterator[Answer]:
            pairs = list(dict.fromkeys(pair for _, pair in batch if pair))
            found = self._judge(pairs, least, explained) if pairs else []
            judged = dict(zip(pairs, found, strict=True))
            for asked, pair in batch:
                answer = judged[pair] if pair else asked
                yield replace(answer, phrase=asked.phrase, columns=asked.columns)

        waiting = iter(questions)
        batches = iter(lambda: list(islice(waiting, _BATCH)), [])
        return (answer for batch in batches for answer in answered(batch))

    def _judge(self, pairs: Sequence[Pair], least: float, explained: bool) -> list[Answer]:
        names = self.attributes
        pairs, scores = self._scored(pairs)
        best = ranking(scores.phrase)[:, :RANKS]
        top = np.take_along_axis(shares(scores.phrase), best, axis=1)
        masks, confidences = self._decided(scores)
        answers = []
        for row, (pair, confidence) in enumerate(zip(pairs, confidences.tolist(), strict=True)):
            read = Answer(pair.text, adjective=pair.adjective, noun=pair.noun, negated=pair.negated)
            read = replace(read, figurative=readings(pair, self._model.with_encoder).figurative)
            if not top[row, 0] and (scores.none is None or not scores.none[row]):
                answers.append(replace(read, reason=self._unknown(pair, scores, row)))
                continue
            chosen = sorted(np.flatnonzero(masks[row]), key=lambda c: -scores.phrase[row, c])
            selected, reason = [names[column] for column in chosen], None
            if not selected:
                reason = f"no attribute {'stands out' if scores.none is None else 'applies'}"
            elif confidence < least:
                selected, reason = [], f"the confidence is below {least:g}"
            ranked = [(names[c], s) for c, s in zip(best[row], top[row].tolist(), strict=True)]
            read = replace(read, ranking=ranked if top[row, 0] else [], confidence=confidence)
            answers.append(replace(read, selected=selected, reason=reason))
        if not explained:
            return answers
        from phrasense.attributes.explanations import explain  # slow to import

        if not self._model.decide:
            alone = self._score([Pair(pair.adjective) for pair in pairs]).phrase
            scores = scores.given_adjectives(alone)
        explanations = explain(self._entries, pairs, scores, self._model.counted, self._run.edition)
        return [replace(a, explanation=e) for a, e in zip(answers, explanations, strict=True)]

    def _decided(self, scores: Scores) -> tuple[np.ndarray, np.ndarray]:
        """Which attributes are selected, and the chance that the best is right."""
        if scores.none is not None:
            best = scores.phrase.max(axis=1)
            # A label may give several attributes, which then share its certainty.
            is_labelled = (scores.phrase * (scores.phrase == best[:, None])).sum(axis=1) == 1
            chosen = most_prominent(scores.phrase) | (is_labelled[:, None] & (scores.phrase > 0))
            return chosen & (scores.none <= 0.5)[:, None], np.where(is_labelled, 1.0, best)
        assert self._model.decide
        return self._model.decide(scores)

    def _scored(self, pairs: Sequence[Pair]) -> tuple[Sequence[Pair], Scores]:
        """A hyphenated word that a run's model doesn't know is read as its last part: *red-hot*."""
        scores = self._score(pairs)
        if not self._model.decide:
            return pairs, scores
        shortened = [
            pair._replace(
                adjective=pair.adjective if adjective.any() else pair.adjective.rpartition("-")[2],
                noun=pair.noun if noun.any() or not pair.noun else pair.noun.rpartition("-")[2],
            )
            for pair, adjective, noun in zip(pairs, scores.adjective, scores.noun, strict=True)
        ]
        return (pairs, scores) if shortened == pairs else (shortened, self._score(shortened))

    def _unknown(self, pair: Pair, scores: Scores, row: int) -> str:
        unknown = [
            f"the {role} '{getattr(pair, role)}'"
            for role in (("adjective", "noun") if self._model.decide else ("adjective",))
            if getattr(pair, role) and not getattr(scores, role)[row].any()
        ]
        if unknown:
            return f"{self.model} has no attribute for {' or '.join(unknown)}"
        return f"in {self.model} the two words share no attribute"
