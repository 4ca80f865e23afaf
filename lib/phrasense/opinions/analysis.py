"""Find what a set of reviews praises and complains of."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any

from phrasense.annotation.parsed import in_english
from phrasense.annotation.reading import passages_in_files
from phrasense.attributes.inventory import InventoryEntry, read_inventory
from phrasense.files.tables import Table
from phrasense.opinions import checking
from phrasense.opinions.aspects import ListedWords
from phrasense.opinions.clauses import Sentence
from phrasense.opinions.comparison import Comparison, Count, Difference, with_columns
from phrasense.opinions.corrections import CorrectedJudge
from phrasense.opinions.findings import NO_ASPECT, Opinion, Review, plain_target
from phrasense.opinions.judging import Judge
from phrasense.opinions.labels import attributes_in, labelled_texts, read_label_rows
from phrasense.opinions.reading import OnDisk, read_sentences, sample_of
from phrasense.opinions.suggestion import Suggestion, suggestions

# Without an inventory, so many of the commonest targets are counted by name.
MOST_TARGETS = 30


class Opinions:
    """The opinions in files, folders or a pandas or Arrow table. Iterate to get each in order.

    `inventory` and `labels` are files or tables too. `reading` may have `text_column`, `sheet`,
    `format` and `encoding`. `progress` is told the share of the reading that is done. Columns
    named in `by` are looked for at the start, so that a slip doesn't cost the whole reading.

    >>> found = Opinions("reviews.csv", inventory="aspects.csv")
    >>> complaints = [each.text for each in found if each.polarity == "negative"]
    """

    def __init__(
        self,
        reviews: Any,
        *,
        inventory: Table | None = None,
        labels: Table | None = None,
        by: Sequence[str] = (),
        progress: Callable[[float], None] | None = None,
        **reading: str | None,
    ) -> None:
        rows = [] if labels is None else read_label_rows(labels)
        if inventory is None:
            self.inventory = [InventoryEntry(name, ()) for name in attributes_in(rows)]
        else:
            self.inventory = list(read_inventory(inventory).values())
        labelled = list(labelled_texts(rows, self.inventory))
        passages = in_english(with_columns(passages_in_files(reviews, progress, **reading), by))
        sentences = OnDisk(
            read_sentences(
                passages, ListedWords(self.inventory) if self.inventory or rows else None
            )
        )
        self._sample = sample_of(sentences)
        self._untaught = Judge(self.inventory, self._sample)
        self._placed = [each.placed(self._untaught) for each in labelled]
        self._judge = CorrectedJudge(self._untaught, self._placed)
        self.reviews = OnDisk(
            Review(source, [opinion for each in own for opinion in self._opinions_in(each)])
            for source, own in groupby(sentences, lambda sentence: sentence.source)
        )

    def __iter__(self) -> Iterator[Opinion]:
        return (opinion for review in self.reviews for opinion in review.opinions)

    def counts(self, by: str | Sequence[str] = ()) -> list[Count]:
        """For each aspect and group, the reviews that complain of it and those that praise it."""
        return self.compare(by).counts()

    def differences(self, by: str | Sequence[str]) -> list[Difference]:
        """Where a group differs from the others by more than chance, the surest first."""
        return self.compare(by).differences()

    def suggest(self) -> list[Suggestion]:
        """The rows of an inventory for these reviews."""
        return suggestions(self._sample)

    def to_check(self, sentences: int = 100) -> list[tuple[str, float, list[Opinion]]]:
        """Those most worth labelling: each text, how many it stands for, and its opinions."""
        waiting = [each for each in self._sample if not self._judge.has_label(each)]
        chosen = checking.worth_checking(self._judge, waiting, sentences)
        return [(each.text, weight, self._opinions_in(each)) for each, weight in chosen]

    @cached_property
    def accuracy(self) -> list[checking.Accuracy]:
        """What the labels say of the answers for sentences that have none."""
        return list(checking.accuracy(self._untaught, self._placed))

    def compare(self, by: str | Sequence[str] = ()) -> Comparison:
        by = [by] if isinstance(by, str) else by
        return Comparison(self.reviews, self.topics, self.topic_of, by)

    @cached_property
    def topics(self) -> list[str]:
        """What opinions are counted under: the aspects, or else the commonest targets."""
        if self.inventory:
            return [*(entry.name for entry in self.inventory), NO_ASPECT]
        targets = Counter(filter(None, (plain_target(opinion.target) for opinion in self)))
        return [*sorted(targets, key=lambda name: (-targets[name], name))[:MOST_TARGETS], NO_ASPECT]

    def topic_of(self, opinion: Opinion) -> str:
        if self.inventory:
            return opinion.attribute or NO_ASPECT
        target = plain_target(opinion.target)
        return target if target and target in self.topics else NO_ASPECT

    def _opinions_in(self, sentence: Sentence) -> list[Opinion]:
        document, _, columns, _ = sentence.source
        opinions = []
        for verdict in self._judge.verdicts(sentence):
            start, end, text, target, *_ = sentence.clauses[verdict.clause]
            opinions.append(
                Opinion(document, start, end, text, sentence.text, target, *verdict[1:], columns)
            )
        return opinions
