"""The adjectives and nouns that go with an attribute in a run's corpus."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import NamedTuple, TypedDict

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from phrasense.attributes.explanations import sentences_by_id
from phrasense.attributes.inventory import BUILT_IN, canonical_name, read_inventory
from phrasense.attributes.selector import AttributeSelector
from phrasense.corpus.arrays import as_numpy
from phrasense.corpus.shards import sentence_texts
from phrasense.corpus.word_index import IndexedCorpus, Where
from phrasense.english.morphology import inflections, lemma
from phrasense.english.wordnet import Part
from phrasense.errors import PhrasenseError
from phrasense.files import StrPath
from phrasense.phrases.pairs import Pair
from phrasense.phrases.search import NOUN, Query, by_shard, find_uses, parse_query, uses_by_shard
from phrasense.run import layout
from phrasense.run.folder import Run
from phrasense.run.schemas.attributes import ATTRIBUTES, PSEUDO_DOCUMENTS

logger = logging.getLogger(__name__)
_ROLES: tuple[Part, ...] = ("adjective", "noun")
# The model is asked about so many of the commonest adjectives, each alone. Of those that give the
# attribute at least this share, it is then asked about so many of the commonest pairs with nouns.
_ADJECTIVES, _LEAST_SHARE, _PAIRS = 2_000, 0.05, 1_000
# Each kind of evidence offers so many times as many words as are asked for.
_CANDIDATES = 4


class TypicalWord(TypedDict):
    """`role` is adjective or noun. `count` is the larger of `paths` and `pairs`, which overlap."""

    attribute: str
    role: str
    word: str
    count: int
    paths: int
    pairs: int
    example: str | None


class _Sighting(NamedTuple):
    """`weight` is the count times PMI. By count alone, *same* and *different* would lead."""

    uses: int = 0
    weight: float = 0
    example: str | None = None


def words(
    directory: StrPath, attribute: str, top: int = 15, where: Where | None = None
) -> list[TypicalWord]:
    """So many adjectives, and then so many nouns, the most typical first."""
    if top < 1:
        raise PhrasenseError(f"The number of words is {top}. Ask for 1 or more.")
    corpus = IndexedCorpus.of(Run.finished(directory, "index")).within(where)
    run, selector = Run.find(directory, "attributes"), AttributeSelector(directory)
    nouns_of = attribute_nouns(run, selector.attributes)
    name = attribute_named(attribute, nouns_of)
    pairs = _pairs_about(name, corpus, selector)
    pairs = pairs.filter(~pc.field("noun").isin(list(nouns_of[name])))
    found = []
    for role in _ROLES:
        # Paths are counted for the whole corpus only.
        on_paths = (
            _on_paths(run, nouns_of[name], role, top) if run.is_finished and not where else {}
        )
        in_pairs = _in_pairs(corpus, pairs, role, top)
        own = {
            word: (on_paths.get(word, _Sighting()), in_pairs.get(word, _Sighting()))
            for word in sorted({*on_paths, *in_pairs})
        }
        for word in sorted(own, key=lambda word: -sum(each.weight for each in own[word]))[:top]:
            path, pair = own[word]
            found.append(
                TypicalWord(
                    attribute=name,
                    role=role,
                    word=word,
                    count=max(path.uses, pair.uses),
                    paths=path.uses,
                    pairs=pair.uses,
                    example=pair.example if pair.uses > path.uses else path.example,
                )
            )
    if not found:
        logger.warning(
            f"{'This part of the' if where else 'The'} corpus joins no adjective or noun to "
            f"{name}, and the model finds it in none of the commonest adjectives before a noun."
        )
    return found


def attribute_nouns(run: Run, names: Iterable[str]) -> dict[str, Sequence[str]]:
    """The built-in attributes, those of each of the run's experiments, and these `names`."""
    tables = layout.ATTRIBUTE_INPUTS["attributes"].format(gold="*", subset="*")
    stored = ATTRIBUTES.rows(*sorted(run.tables.glob(tables))) if run.is_finished else []
    nouns: dict[str, Sequence[str]] = {name: [name.lower()] for name in names}
    nouns |= {name: entry.nouns for name, entry in read_inventory(BUILT_IN).items()}
    return nouns | {row["name"]: row["nouns"] for row in stored}


def attribute_named(given: str, nouns_of: Mapping[str, Sequence[str]]) -> str:
    """The attribute with this name or alias, or else one for which this noun stands."""
    names = {
        canonical_name(noun): name for name, nouns in [*nouns_of.items()][::-1] for noun in nouns
    }
    names |= {canonical_name(name): name for name in nouns_of}
    for spelling in (given, lemma(given.strip().lower(), "noun")):
        if name := names.get(canonical_name(spelling)):
            return name
    near = dict.fromkeys(names[each] for each in get_close_matches(canonical_name(given), names))
    fix = f"Did you mean {' or '.join(near)}?" if near else "Give a name such as TEMPERATURE."
    raise PhrasenseError(f"This run has no attribute {given!r}. {fix}")


def typical_words(
    links: pa.Table, nouns: Sequence[str], role: str, top: int
) -> list[tuple[str, int, str, float]]:
    """The words on paths to these nouns, each with its count, an example's id and its weight."""
    links = links.filter((pc.field("kind") == "path") & (pc.field("role") == role))
    own = links.filter(pc.is_in(links["attribute_noun"], pa.array(nouns, pa.string())))
    own = own.sort_by([("count", "descending"), ("example", "ascending")])
    own = own.group_by("word", use_threads=False).aggregate(
        [("count", "sum"), ("example", "first")]
    )
    overall = links.group_by("word").aggregate([("count", "sum")])
    totals = as_numpy(overall["count_sum"])
    shares = totals[as_numpy(pc.index_in(own["word"], overall["word"]))] / max(totals.sum(), 1)
    weights = _weights(as_numpy(own["count_sum"]), shares)
    best = own.select(["word", "count_sum", "example_first"]).append_column("weight", [weights])
    best = best.take(np.argsort(-weights, kind="stable")[:top])
    return list(zip(*best.to_pydict().values(), strict=True))


def _weights(counts: np.ndarray, shares_overall: np.ndarray) -> np.ndarray:
    return counts * np.log(counts / counts.sum() / shares_overall)


def _on_paths(run: Run, nouns: Sequence[str], role: str, top: int) -> dict[str, _Sighting]:
    links = PSEUDO_DOCUMENTS.read(run.path(layout.PSEUDO_DOCUMENTS))
    found = typical_words(links, nouns, role, _CANDIDATES * top)
    texts = sentences_by_id(run.tables, (example for _, _, example, _ in found))
    return {word: _Sighting(uses, weight, texts.get(id_)) for word, uses, id_, weight in found}


def _pairs_about(name: str, corpus: IndexedCorpus, selector: AttributeSelector) -> pa.Table:
    """The uses of an adjective before a noun that are about the attribute, with both lemmas."""
    forms: Counter[str] = Counter()
    for uses in uses_by_shard(corpus, parse_query("ADJ")):
        forms.update(dict(_commonest(uses["form"], 2 * _ADJECTIVES)))
    lemmas = dict.fromkeys(lemma(form, "adjective") for form, _ in forms.most_common(_ADJECTIVES))
    answers = selector.select_pairs(map(Pair, lemmas))
    adjectives = [
        inflections(adjective, "adjective")
        for adjective, answer in zip(lemmas, answers, strict=True)
        if dict(answer.ranking).get(name, 0) >= _LEAST_SHARE
    ]
    uses = find_uses(corpus, Query(name, (frozenset().union(*adjectives), NOUN)))
    uses = uses.filter(~_are_names(corpus, uses))
    pairs = {}
    for form, _ in _commonest(uses["form"], _PAIRS):
        adjective, _, noun = form.partition(" ")
        pairs[form] = Pair(lemma(adjective, "adjective"), noun)
    judged = zip(pairs, selector.select_pairs(pairs.values()), strict=True)
    about = [form for form, answer in judged if name in (answer.selected or ())]
    numbers = pc.index_in(uses["form"], pa.array(about, pa.string()))
    for role in _ROLES:
        own = pa.array([getattr(pairs[form], role) for form in about], pa.string())
        uses = uses.append_column(role, own.take(numbers))
    # The commonest pair comes first, to be a word's example.
    return uses.take(pc.sort_indices(numbers)).filter(pc.field("noun").is_valid())


def _commonest(values: pa.ChunkedArray, most: int) -> Iterator[tuple[str, int]]:
    counts = pa.Table.from_struct_array(pc.value_counts(values))
    best = counts.sort_by([("counts", "descending"), ("values", "ascending")])[:most]
    return zip(*best.to_pydict().values(), strict=True)


def _are_names(corpus: IndexedCorpus, uses: pa.Table) -> np.ndarray:
    """*The Cold War* says nothing of temperature."""
    are_names = np.ones(len(uses), bool)
    for number, own in by_shard(uses):
        index, starts = corpus.index(number), as_numpy(uses["start"])[own]
        for places in (starts, starts + 1):
            are_names[own] &= as_numpy(pc.utf8_is_title(index.forms.take(index.tokens[places])))
    return are_names


def _in_pairs(corpus: IndexedCorpus, pairs: pa.Table, role: Part, top: int) -> dict[str, _Sighting]:
    counts = dict(_commonest(pairs[role], _CANDIDATES * top))
    frequency = corpus.frequencies({form for word in counts for form in inflections(word, role)})
    overall = [sum(frequency[form] for form in inflections(word, role)) for word in counts]
    uses, tokens = np.array(list(counts.values())), sum(len(i.tokens) for i in corpus.indexes())
    weights = _weights(uses, np.maximum(overall, uses) / tokens)
    firsts = pairs.take(pc.index_in(pa.array(counts, pa.string()), pairs[role].combine_chunks()))
    examples: dict[int, str] = {}
    for number, own in by_shard(firsts):
        sentences = corpus.read(number, as_numpy(firsts["row"])[own], ["text", "form"])
        examples.update(zip(own, sentence_texts(sentences).to_pylist(), strict=True))
    return {
        word: _Sighting(count, weights[n], examples[n])
        for n, (word, count) in enumerate(counts.items())
    }
