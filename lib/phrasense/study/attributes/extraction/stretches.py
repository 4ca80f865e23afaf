"""The stretches of unparsed sentences in which an attribute noun can be on one of our paths.

Parsing is the dearest step of a run, and most of a long sentence says nothing of its attribute
noun. The rules here fit resources/paths.tsv and patterns.tsv, and no user's own.
"""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from phrasense.corpus.arrays import Labels, as_numpy, flat, lengths_of, lists, offsets_of
from phrasense.corpus.parse_store import ParseStore
from phrasense.corpus.parsing import universal_trees
from phrasense.corpus.shards import sentence_hashes
from phrasense.english import function_words as closed
from phrasense.english.function_words import word_set
from phrasense.english.word_classes import can_be
from phrasense.run.config.parser import Parser
from phrasense.run.schemas.corpus import SENTENCES
from phrasense.study.attributes.extraction.anchors import may_mention, possible_mentions

# A stretch reaches at least so many tokens before and after the noun, and then on to a break.
# On Wikipedia, 98 of 100 linked words lie so near.
REACH_BEFORE, REACH_AFTER = 7, 9
_BREAKS = word_set(", ; : ( ) – — which because although while when where but")
_NO_MODIFIERS = (
    closed.DETERMINERS | closed.PREPOSITIONS | closed.AUXILIARIES | closed.PRONOUNS
) - {"'s", "like"} | word_set('( ) ; : " “ but while when if')
_LEADS_ON = closed.BE | closed.MODALS | word_set("of and or , that which")
_LEADS_BACK = word_set("with without have has had having")
_PREDICATES = closed.BE | word_set("become becomes became remain remains remained")


def trees_of_mentions(
    sentences: pa.Table, nouns: Sequence[str], parser: Parser, store: ParseStore | None, whole: bool
) -> pa.Table:
    """TREES for the sentences with one of the nouns: `whole` ones, or else their stretches.

    A sentence that has a tree already, from its corpus or from release 0.1.0, stays whole.
    """
    chosen = may_mention(sentences, nouns)
    is_whole = as_numpy(pc.is_valid(chosen["head"])) | whole
    if store and not is_whole.all():
        is_whole |= store.has_from_first_release(as_numpy(chosen["hash"]))
    parts = [chosen.filter(is_whole)]
    if not is_whole.all():
        parts.append(stretches(chosen.filter(~is_whole), nouns))
    return universal_trees(pa.concat_tables(parts), parser, store)


def stretches(sentences: pa.Table, nouns: Sequence[str]) -> pa.Table:
    """A SENTENCES table of what is worth parsing. A stretch has the id of its sentence."""
    lengths = lengths_of(sentences["form"])
    offsets, forms = offsets_of(lengths), flat(sentences["form"])
    written = Labels.of(forms)
    words = written.mapped(str.lower)
    mentions = possible_mentions(words, nouns)
    rows = np.searchsorted(offsets, mentions, side="right") - 1
    kept = _can_be_linked(written, words, mentions, offsets[rows], offsets[rows + 1])
    mentions, rows = mentions[kept], rows[kept]

    breaks = np.flatnonzero(words.among(*_BREAKS))
    firsts, lasts = np.union1d(offsets, breaks + 1), np.union1d(offsets, breaks)
    earliest = np.maximum(mentions - REACH_BEFORE, offsets[rows])
    starts = firsts[np.searchsorted(firsts, earliest, side="right") - 1]
    ends = lasts[np.searchsorted(lasts, np.minimum(mentions + 1 + REACH_AFTER, offsets[rows + 1]))]
    # Stretches that meet are parsed as one.
    opens = np.ones(len(rows), dtype=bool)
    opens[1:] = (rows[1:] != rows[:-1]) | (starts[1:] > ends[:-1] + 1)
    starts, ends, rows = starts[opens], ends[np.roll(opens, -1)], rows[opens]

    bounds = offsets_of(ends - starts)
    tokens = np.arange(bounds[-1]) + np.repeat(starts - bounds[:-1], ends - starts)
    form = lists(bounds, forms.take(tokens))
    known = {"id": sentences["id"].take(rows), "form": form, "hash": sentence_hashes(form)}
    return SENTENCES.table(
        {name: known.get(name, pa.nulls(len(rows))) for name in SENTENCES.columns}
    )


def _can_be_linked(
    written: Labels, words: Labels, mentions: np.ndarray, starts: np.ndarray, ends: np.ndarray
) -> np.ndarray:
    """Leaves out names (*Soviet Union*) and nouns with nothing to link to (*came to power.*)."""

    def near(wanted: np.ndarray, *distances: int) -> np.ndarray:
        places = mentions + np.array(distances)[:, None]
        return ((places >= starts) & (places < ends) & wanted.take(places, mode="clip")).any(axis=0)

    capital = written.among(*filter(str.istitle, written.names))
    is_name = capital[mentions] & (mentions > starts + 1)
    is_name |= capital[mentions] & near(capital, 1)
    nearby = np.unique(words.codes.take(mentions + np.array([[-3], [-2], [-1]]), mode="clip"))
    names = [words.names[code] for code in nearby]
    adjective = words.among(*(name for name in names if can_be("adjective", name)))
    adjective &= ~words.among(*_NO_MODIFIERS)
    in_respect_of = near(words.among("in", "of"), -1) & near(adjective, -2)
    bare = near(words.among(*_NO_MODIFIERS), -1) | (mentions == starts)
    can_be_subject = ~near(words.among(*closed.PREPOSITIONS), -1, -2)
    linked = (
        ~bare
        | in_respect_of
        | near(words.among(*_LEADS_ON - {","}), 1)
        | near(words.among(","), 1) & near(words.among("of", "and"), 3, 4)
        | near(words.among(*_LEADS_BACK), -1, -2)
        | can_be_subject & near(words.among(*_PREDICATES), *range(2, REACH_AFTER))
    )
    is_verb = words.among("being")[mentions] & ~near(adjective | words.among("-"), -1)
    return linked & ~is_name & ~is_verb
