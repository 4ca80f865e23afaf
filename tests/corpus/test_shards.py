import random
from pathlib import Path

import pyarrow as pa
import pytest

from phrasense.corpus.duplicates import write_duplicates
from phrasense.corpus.sharding import write_source
from phrasense.corpus.shards import corpus_shards, origins, read_shard, sentence_hashes, shard_paths
from phrasense.corpus.sources import MOST_FILES_UNBUNDLED, find_sources, passed_over
from phrasense.errors import PhrasenseError
from phrasense.run.config.corpus import Reading
from phrasense.run.schemas.corpus import SKIPPED, SOURCE
from support.formats import SAMPLES


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def sharded(name, data, **settings):
    Path(f"{name}.txt").write_bytes(data)
    write_source(name, [f"{name}.txt"], Reading(**settings), Path(name))
    return shard_paths(name)


def texts(shards, duplicates=None):
    tables = [read_shard(shard, ["text"], duplicates) for shard in shards]
    return pa.concat_tables(tables)["text"].to_pylist()


def test_shards_are_bounded_and_hold_everything_in_order():
    sentences = [f"This is sentence {number}." for number in range(100)]
    shards = sharded("a", " ".join(sentences).encode(), shard_tokens=50)
    assert [read_shard(shard).num_rows for shard in shards] == [10] * 10
    assert texts(shards) == sentences


def test_duplicates_are_dropped_across_sources():
    rng = random.Random(0)
    parts = [[f"Number {rng.randrange(60)} wins." for _ in range(80)] for _ in range(2)]
    shards = [
        shard
        for name, part in zip("ab", parts, strict=True)
        for shard in sharded(name, " ".join(part).encode(), shard_tokens=100)
    ]
    write_duplicates(shards, Path("duplicates.parquet"))
    assert texts(shards, "duplicates.parquet") == list(dict.fromkeys(parts[0] + parts[1]))


def test_malformed_sentences_are_counted_and_past_a_share_stop_the_run():
    data = SAMPLES["jsonl"] * 4 + b"oops\n"
    with pytest.raises(PhrasenseError, match=r"(?s)1 of 9 sentences.*a\.txt, line 9: not a JSON"):
        sharded("a", data)
    sharded("b", data, max_malformed_share=0.2)
    assert [(row["file"], row["line"]) for row in SKIPPED.rows("b/skipped.parquet")] == [
        ("b.txt", 9)
    ]
    (account,) = SOURCE.rows("b/source.parquet")
    assert (account["sentences"], account["malformed"]) == (8, 1)


def test_a_corpus_without_a_usable_sentence_is_refused():
    sharded("a", b"")
    sharded("b", b"One two three.", max_sentence_tokens=3)
    with pytest.raises(PhrasenseError, match="no usable sentence: 1 are longer"):
        corpus_shards(["a", "b"])
    shards = sharded("c", b"One.")
    assert corpus_shards(["a", "c"]) == shards


def test_a_sentence_names_its_record_and_file():
    Path("a.csv").write_text("id,stars,text\nr1,5,Good. Fast.\nr2,3,\n,1,Slow.\nr4,2,\n")
    Path("b.txt").write_text("Plain.")
    Path("c").write_bytes(SAMPLES["ukwac"])
    write_source("s", ["a.csv", "b.txt", "c"], Reading(), Path("s"))
    sentences = read_shard(*shard_paths("s"))
    assert origins("s", sentences) == [
        *[("a.csv", "r1", {"stars": "5"})] * 2,
        ("a.csv", "a.csv:3", {"stars": "1"}),
        ("b.txt", "b.txt:1", {}),
        ("c", "ukwac:a&b", {}),
        ("c", "ukwac:c", {}),
    ]
    assert [row["line"] for row in SKIPPED.rows("s/skipped.parquet")] == [3, 5]
    Path("s/documents.parquet").unlink()  # as in a run of the first release
    assert origins("s", sentences[3:4]) == [("b.txt", "b.txt", {})]


def test_backup_and_system_files_are_skipped_unless_named():
    Path("texts/__MACOSX").mkdir(parents=True)
    clutter = [".DS_Store", "Thumbs.db", "__MACOSX/a.txt", "a.txt.bak", "a.txt~", "~$a.xlsx"]
    for name in ["a.txt", *clutter]:
        Path("texts", name).touch()
    for entry in ("texts", "texts/*", "texts/**"):
        assert list(find_sources([entry]).values()) == [["texts/a.txt"]]
    assert passed_over(["texts", "nltk"]) == [Path("texts", name) for name in clutter]
    assert list(find_sources(["texts/a.txt~"]).values()) == [["texts/a.txt~"]]


def test_the_hash_that_finds_stored_parses_is_fixed():
    # The value of: printf 'hot\tdog' | b2sum -l 64
    assert sentence_hashes(pa.array([["hot", "dog"]])).tobytes().hex() == "2d03576f10902d73"


def test_files_folders_and_globs_name_the_same_sources():
    Path("texts/deep").mkdir(parents=True)
    for name in ("texts/a.txt", "texts/deep/a.txt", "texts/.hidden"):
        Path(name).touch()
    sources = find_sources(["texts"])
    assert sorted(sources.values()) == [["texts/a.txt"], ["texts/deep/a.txt"]]
    assert find_sources(["texts/**/*.txt", "texts/a.txt"]) == sources
    with pytest.raises(PhrasenseError, match=r"texts/\*.xml matches nothing"):
        find_sources(["texts/*.xml"])


def add_files(folder, numbers):
    Path(folder).mkdir(parents=True, exist_ok=True)
    for number in numbers:
        Path(folder, f"{number}.txt").touch()
    return find_sources(["texts"])


def test_a_new_file_is_a_new_source():
    before = add_files("texts", range(MOST_FILES_UNBUNDLED - 1))
    assert before.items() < add_files("texts", ["new"]).items()


def test_many_small_files_are_bundled_by_folder():
    alone = add_files("texts/a", range(MOST_FILES_UNBUNDLED))
    bundled = add_files("texts/b", [0])
    first, second = bundled
    assert (len(bundled[first]), bundled[second]) == (len(alone), ["texts/b/0.txt"])
    assert add_files("texts/b", [1])[first] == bundled[first]


def test_many_small_folders_share_a_few_sources():
    for number in range(500):
        Path(f"texts/{number}").mkdir(parents=True)
        Path(f"texts/{number}/only.txt").touch()
    before, after = find_sources(["texts"]), add_files("texts/new", [0])
    assert len(before) <= 4 and sum(map(len, before.values())) == 500
    assert sum(before[name] != after[name] for name in after) == 1
