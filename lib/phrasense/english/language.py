"""Tell sentences in other languages from English ones."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from phrasense.english import function_words as closed
from phrasense.english.function_words import function_words, word_set
from phrasense.english.morphology import likeliest_part

# English has these words, but so do its neighbours.
_SHARED = word_set(
    "a an am as do don he i in is me no of on so was we will y o d m s t re ma die "
    "oh ah ok etc etc. dr. mr. mrs. ii iii iv v ix"
)
_CLOSED = closed.PRONOUNS | closed.PREPOSITIONS | closed.CONJUNCTIONS | closed.AUXILIARIES
# With at least this share of English words a sentence is English, and the identifier isn't loaded.
_PLAINLY_ENGLISH = 0.7
# A shorter sentence that is not plainly English takes the language of the sentences around it.
_TELLING_WORDS = 4
_MARGIN = 10


def are_foreign(sentences: Sequence[Sequence[str]]) -> list[bool]:
    """For the tokens of a paragraph's sentences."""
    verdicts = list(map(_is_foreign, sentences))
    balance = sum(
        len(tokens) * (1 if verdict else -1)
        for tokens, verdict in zip(sentences, verdicts, strict=True)
        if verdict is not None
    )
    return [balance > 0 if verdict is None else verdict for verdict in verdicts]


def _is_foreign(tokens: Sequence[str]) -> bool | None:
    """None if the sentence alone doesn't tell."""
    words = [token for token in tokens if token[0].isalpha()]
    kinds = [
        _kind(word.lower()) for at, word in enumerate(words) if not at or not word[0].isupper()
    ]
    own, known, unknown = (kinds.count(kind) for kind in ("own", "known", "unknown"))
    if own + known >= _PLAINLY_ENGLISH * (own + known + unknown) and (own or not unknown):
        return False if own or known >= _TELLING_WORDS else None
    if own >= unknown:
        return False
    scores = dict(_identifier().rank(" ".join(words).lower()))
    return max(scores.values()) - scores["en"] > _MARGIN or (None if not own else False)


@lru_cache(100_000)
def _kind(word: str) -> str:
    if word in _SHARED:
        return "shared"
    if word in function_words() or word in _CLOSED:
        return "own"
    # WordNet lists most strings of two letters as abbreviations.
    return "known" if len(word) > 2 and likeliest_part(word) else "unknown"


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE)
