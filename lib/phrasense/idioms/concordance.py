"""Every use of a phrase in a run's corpus, with its source and how likely it is to be literal."""

from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

import numpy as np

from phrasense.corpus.shards import origins, sentence_texts
from phrasense.english.tokens import placed
from phrasense.errors import PhrasenseError
from phrasense.files import StrPath
from phrasense.idioms.classifier.judging import Classifier
from phrasense.idioms.queries import Idioms
from phrasense.idioms.stored_run import StoredRun
from phrasense.phrases.matching import Matcher
from phrasense.phrases.phrase import normal_phrase, phrase_problem
from phrasense.phrases.uses import Use
from phrasense.words.text import Text


class Line(TypedDict):
    """One use: `match` is `sentence[start:end]`, and `literal` is its λ.

    `source` is the corpus file, `document` the record's id there, and `id` the sentence's.
    """

    phrase: str
    literal: float
    match: str
    sentence: str
    start: int
    end: int
    source: str
    document: str
    id: str


def concordance(directory: StrPath, phrase: str) -> Iterator[Line]:
    """The uses in the corpus's order, as they are found."""
    if problem := phrase_problem(phrase):
        raise PhrasenseError(f"This can't be looked for: {problem}.")
    idioms = Idioms(directory)
    assert idioms.run
    return _lines(idioms.run, normal_phrase(phrase), idioms.classifier())


def _lines(run: StoredRun, phrase: str, classifier: Classifier) -> Iterator[Line]:
    matcher = Matcher([phrase])
    wanted = run.corpus.with_all(matcher.wordings())
    for path, shard in run.corpus.read(wanted, ["id", "document", "text", "form"]):
        found = [(row, match) for row, own in matcher.find_in(Text(shard)) for match in own]
        rows = shard.take(np.array([row for row, _ in found], np.intp))
        uses = []
        for (_, match), text, tokens in zip(
            found, sentence_texts(rows).to_pylist(), rows["form"].to_pylist(), strict=True
        ):
            text, places = placed(text, tokens)
            start, end = places[match.start][0], places[match.end - 1][1]
            uses.append(Use(text, start, end, phrase, match.departures))
        sources = origins(Path(path).parents[1], rows)
        judged = zip(uses, classifier.literal(uses).tolist(), strict=True)
        for (use, literal), origin, name in zip(judged, sources, rows["id"], strict=True):
            yield Line(
                phrase=phrase,
                literal=literal,
                match=use.sentence[use.start : use.end],
                sentence=use.sentence,
                start=use.start,
                end=use.end,
                source=origin.file,
                document=origin.document,
                id=name.as_py(),
            )
