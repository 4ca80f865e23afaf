"""Count a query's uses by their form and by the part of the corpus, and compare the parts."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import compress
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from phrasense.corpus.arrays import Labels, as_numpy
from phrasense.corpus.intervals import log_ratios, rates
from phrasense.corpus.word_index import Documents, IndexedCorpus
from phrasense.english.morphology import inflections, lemma
from phrasense.errors import PhrasenseError
from phrasense.files.tables.writing import Share
from phrasense.idioms.concordance import Search
from phrasense.idioms.lines import Line, kind_of_use
from phrasense.phrases.search import NOUN, by_shard, find_uses, words_at

_OF_A_PART = (
    {"words": int, "documents": int, "of_documents": int}
    | {name + end: float for name in ("rate", "log_ratio") for end in ("", "_low", "_high")}
    | {"dispersion": float}
)
# Every key that a row may have, apart from the column that names its part.
COLUMNS = (
    {"form": str, "uses": int, "variant": str, "association": float, "attribute": str}
    | {"attribute_share": Share, "next_attribute": str, "next_share": Share}
    | {"figurative": Share, "literal": Share, "judged": int}
    | _OF_A_PART
)
MAX_PARTS, MAX_COMPARED_ROWS = 1_000, 200_000
# Unless more are asked for, so many of the commonest forms are judged, by so many uses of each.
JUDGED_FORMS, USES_OF_A_FORM, USES_OF_A_PART = 200, 10, 100
# A filter needs every use judged. Among more than this, a larger sample stands for them.
ALL_JUDGED, FILTERED_FORMS, FILTERED_USES_OF_A_PART = 2_000, 1_000, 500
# More documents than this are dealt at random into so many lots, which are resampled instead.
_LOTS = 500
_FORMS_AT_ONCE = 1_000

Row = dict[str, Any]


def counted(search: Search, by: Sequence[str], with_forms: bool) -> list[tuple[Row, list[Line]]]:
    """Each row, with the lines that were drawn from its uses. The commonest forms come first."""
    columns = {part_key(column): search.corpus.documents(column) for column in by}
    documents = next(iter(columns.values()), None)
    parts, part_of_document = _parts(columns)
    uses = find_uses(search.corpus, search.query)
    forms = Labels.of(uses["form"].combine_chunks())
    forms = forms if with_forms else forms.mapped(lambda _: "")
    in_document = np.zeros(len(uses), np.intp)
    for number, own in by_shard(uses) if documents else ():
        in_document[own] = documents.of_rows[number][as_numpy(uses["row"])[own]]  # type: ignore[union-attr]
    # A cell is one form in one part.
    cells = forms.codes * len(parts) + part_of_document[in_document]

    weights = np.ones(len(uses))
    most_forms, most_uses = _sample_sizes(search, len(uses), with_forms)
    drawn_from = _ranked(forms, weights)[:most_forms]
    drawn = _drawn(search, cells, np.isin(forms.codes, drawn_from), search.sample or most_uses)
    lines: dict[int, list[Line]] = defaultdict(list)
    weights *= not search.is_filtered
    totals, sizes = np.bincount(cells), np.bincount(cells[drawn])
    for number, line in zip(drawn, search.read([uses.take(drawn)]), strict=True):
        if search.keeps(line):
            lines[cell := cells[number]].append(line)
            weights[number] = totals[cell] / sizes[cell] if search.is_filtered else 1

    ranked = _ranked(forms, weights)
    shown = ranked[: search.top]
    if not len(shown):
        search.note(search.why_empty())
        return []
    if with_forms and len(shown) < len(ranked):
        search.note(f"These are the {len(shown):,} commonest of {len(ranked):,} forms.")
    if search.is_judged and len(drawn_from) < len(forms.names if search.is_filtered else shown):
        search.note(f"Only the {len(drawn_from):,} commonest forms were judged. --judge takes all.")
    if search.is_judged and (sizes[cells[drawn]] < totals[cells[drawn]]).any():
        estimated = "Counts and shares are estimated" if search.is_filtered else "Shares come"
        search.note(f"{estimated} from a sample of up to {sizes.max():,} uses for each row.")

    totals = np.bincount(cells, weights, len(forms.names) * len(parts)).reshape(-1, len(parts))
    firsts = uses.take(np.unique(forms.codes, return_index=True)[1][shown])
    about = _about_forms(search, firsts, forms.codes, shown) if with_forms else [{}]
    comparisons: list[list[Row]] = [[{}] * len(shown)]
    if documents:
        shape = len(documents.words), len(forms.names)
        counts = sparse.csc_array((weights, (in_document, forms.codes)), shape)[:, shown]
        comparisons = _compared(search, counts, documents.words, part_of_document, len(parts))
    rows = []
    for rank, form in enumerate(shown):
        for part, values in enumerate(parts):
            judged = lines[form * len(parts) + part]
            row = {"form": forms.names[form]} if with_forms else {}
            row |= dict(zip(columns, values, strict=True))
            row |= {"uses": round(totals[form, part]), **about[rank], **_meaning(search, judged)}
            rows.append((row | comparisons[part][rank], judged))
    return rows


def _sample_sizes(search: Search, uses: int, with_forms: bool) -> tuple[int | None, int]:
    """How many of the commonest forms are judged, and by how many uses of each row."""
    if not search.is_filtered:
        forms = search.top if search.asked_to_judge else min(search.top or uses, JUDGED_FORMS)
        return forms, USES_OF_A_FORM if with_forms else USES_OF_A_PART
    if uses <= ALL_JUDGED:
        return None, uses
    forms = None if search.asked_to_judge else FILTERED_FORMS
    return forms, USES_OF_A_FORM if with_forms else FILTERED_USES_OF_A_PART


def part_key(column: str) -> str:
    return f"by_{column}" if column in COLUMNS else column


def _parts(columns: dict[str, Documents]) -> tuple[list[tuple[str, ...]], np.ndarray]:
    """The combinations of the columns' values that occur, and the number of each document's."""
    if not columns:
        return [()], np.zeros(1, np.intp)
    values = list(zip(*(each.values for each in columns.values()), strict=True))
    held = set(compress(values, next(iter(columns.values())).words))
    if len(held) > MAX_PARTS:
        raise PhrasenseError(
            f"By {' and '.join(columns)} there are {len(held):,} parts, and at most {MAX_PARTS:,} "
            "can be compared. Choose another column, or fewer documents with --where."
        )
    # Numbers come in their order: 9 before 10.
    parts = sorted(held, key=lambda own: [(v.isdecimal() * len(v), v.casefold(), v) for v in own])
    number_of = {own: number for number, own in enumerate(parts)}
    return parts, np.array([number_of.get(own, 0) for own in values], np.intp)


def _ranked(forms: Labels, weights: np.ndarray) -> np.ndarray:
    """The forms that have any uses, by falling count and then by the alphabet."""
    counts = np.bincount(forms.codes, weights, len(forms.names))
    table = pa.table({"count": counts, "form": pa.array(forms.names, pa.string())})
    order = pc.sort_indices(table, [("count", "descending"), ("form", "ascending")])
    return np.array(order, np.intp)[: np.count_nonzero(counts)]


def _drawn(search: Search, cells: np.ndarray, may_be_drawn: np.ndarray, most: int) -> np.ndarray:
    """Up to so many uses of each cell, in the corpus's order."""
    order = search.random.permutation(len(cells))
    order = order[may_be_drawn[order]]
    order = order[np.argsort(cells[order], kind="stable")]
    place_in_cell = np.arange(len(order)) - cells[order].searchsorted(cells[order])
    return np.sort(order[place_in_cell < most])


def _meaning(search: Search, lines: list[Line]) -> Row:
    """The two commonest attributes of the lines, and the share that is figurative."""
    if not search.is_judged:
        return {}
    row: Row = {}
    if search.judge.gives_attributes:
        named = Counter(filter(None, (line["attribute"] for line in lines))).most_common(2)
        shares = [(name, uses / len(lines)) for name, uses in named] + [(None, None)] * 2
        row["attribute"], row["attribute_share"] = shares[0]
        row["next_attribute"], row["next_share"] = shares[1]
    kinds = Counter(filter(None, map(kind_of_use, lines)))
    for kind in ("figurative",) if search.query.terms else ("figurative", "literal"):
        row[kind] = kinds[kind] / len(lines) if kinds else None
    return row | {"judged": len(lines)}


def _about_forms(
    search: Search, firsts: pa.Table, codes: np.ndarray, shown: np.ndarray
) -> list[Row]:
    """How a phrase's form varies, or how strongly a pattern draws the words in its slots.

    The association is logDice (Rychlý 2008): 14 if the words only ever occur together.
    """
    terms = search.query.terms
    if not terms:
        return [{"variant": variant} for variant in firsts["variant"].to_pylist()]
    slots = [number for number, term in enumerate(terms) if isinstance(term, int)]
    if not slots or len(terms) == 1:
        return [{}] * len(firsts)
    # All the fixed words count as one, which occurs as often as the pattern does.
    frequencies = [np.full(len(firsts), len(codes))] if len(slots) < len(terms) else []
    for slot in slots:
        fillers = dict(_fillers(search.corpus, firsts, slot, terms[slot] == NOUN))
        counts = search.corpus.frequencies(set().union(*fillers.values()))
        own = [sum(counts[form] for form in fillers[rank]) for rank in range(len(firsts))]
        frequencies.append(np.array(own))
    dice = np.bincount(codes)[shown] / np.mean(frequencies, axis=0)
    return [{"association": 14 + score} for score in np.log2(dice).tolist()]


def _fillers(
    corpus: IndexedCorpus, uses: pa.Table, slot: int, is_noun: bool
) -> Iterator[tuple[int, frozenset[str]]]:
    """For each use, the word in a slot. A noun comes with its singular and plural."""
    for number, own in by_shard(uses):
        words = words_at(corpus.index(number), as_numpy(uses["start"])[own] + slot).to_pylist()
        for place, word in zip(own.tolist(), words, strict=True):
            others = inflections(lemma(word, "noun"), "noun") if is_noun else frozenset()
            yield place, others | {word}


def _compared(
    search: Search, counts: sparse.csc_array, words: np.ndarray, part_of: np.ndarray, parts: int
) -> list[list[Row]]:
    """For each part, and each column of documents × forms, its figures against all other parts."""
    if parts * counts.shape[1] > MAX_COMPARED_ROWS:
        raise PhrasenseError(
            f"That makes over {MAX_COMPARED_ROWS:,} rows. Ask for fewer forms with --top."
        )
    held = np.flatnonzero(words)
    counts, words, part_of = counts.tocsr()[held], words[held], part_of[held]
    if parts == 1:
        search.note("All documents have the same value, so there is nothing to compare.")
    elif (fewest := np.bincount(part_of).min()) < 10:
        search.note(
            f"One part has only {fewest} document{'s' * int(fewest > 1)}. With so few, an interval "
            "speaks of these texts rather than of all texts like them."
        )
    lots = np.random.default_rng(0).permutation(len(held)) % _LOTS

    def in_lots(is_own: np.ndarray, forms: slice) -> tuple[np.ndarray, np.ndarray]:
        own_lots = np.unique(lots[is_own], return_inverse=True)[1]
        shape = own_lots.max() + 1, len(held)
        summing = sparse.csr_array((is_own[is_own] * 1, (own_lots, np.flatnonzero(is_own))), shape)
        return (summing @ counts[:, forms]).toarray(), summing @ words

    found = []
    for part in range(parts):
        is_own = part_of == part
        rows = list(_spread(counts[is_own].tocoo(), words[is_own]))
        for start in range(0, len(rows), _FORMS_AT_ONCE):
            forms = slice(start, start + _FORMS_AT_ONCE)
            own = in_lots(is_own, forms)
            estimates = {"rate": rates(*own)}
            if parts > 1:
                estimates["log_ratio"] = log_ratios(*own, *in_lots(~is_own, forms))
            for name, each in estimates.items():
                for row, (value, low, high) in zip(rows[forms], each, strict=True):
                    row |= {name: value, f"{name}_low": low, f"{name}_high": high}
        found.append([{key: row.get(key) for key in _OF_A_PART} for row in rows])
    return found


def _spread(counts: sparse.coo_array, words: np.ndarray) -> Iterator[Row]:
    """Dispersion is Gries's DP: the share of uses that would have to move to be spread evenly."""
    counts.eliminate_zeros()
    forms = counts.shape[1]
    totals = np.bincount(counts.col, counts.data, forms)
    surplus = counts.data / totals[counts.col] - words[counts.row] / words.sum()
    uneven = np.bincount(counts.col, surplus.clip(min=0), forms).tolist()
    for holders, dispersion in zip(np.bincount(counts.col, None, forms), uneven, strict=True):
        row = {"words": int(words.sum()), "documents": int(holders), "of_documents": len(words)}
        yield row | {"dispersion": dispersion if holders and len(words) > 1 else None}
