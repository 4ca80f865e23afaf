"""One use of a word or a phrase: what the encoder reads, and what the models judge."""

from typing import NamedTuple


class Use(NamedTuple):
    """`phrase` stands at `sentence[start:end]`, with the `departures` that the matcher found."""

    sentence: str
    start: int
    end: int
    phrase: str = ""
    departures: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return self.sentence[self.start : self.end]

    @classmethod
    def whole(cls, text: str) -> "Use":
        """Words that stand alone."""
        return cls(text, 0, len(text))

    @classmethod
    def between(cls, before: str, inside: str, after: str) -> "Use":
        return cls(f"{before} {inside} {after}", len(before) + 1, len(before) + 1 + len(inside))
