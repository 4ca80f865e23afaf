from dataclasses import replace

import pytest

from phrasense.errors import PhrasenseError
from phrasense.run.schemas.corpus import DUPLICATES, SKIPPED

ROWS = [{"shard": "a/0", "row": 3}]


def test_a_failed_write_leaves_the_old_table_and_nothing_else(tmp_path):
    path = tmp_path / "table.parquet"
    DUPLICATES.write(path, ROWS)
    with pytest.raises(OSError, match="full"), DUPLICATES.writer(path) as writer:
        writer.write_table(DUPLICATES.table(ROWS * 2))
        raise OSError("full")
    assert DUPLICATES.rows(path) == ROWS
    assert list(tmp_path.iterdir()) == [path]


def test_another_kind_or_a_later_version_is_refused(tmp_path):
    path = tmp_path / "table.parquet"
    replace(DUPLICATES, version=DUPLICATES.version + 1).write(path, ROWS)
    with pytest.raises(PhrasenseError, match="not a skipped table"):
        SKIPPED.read(path)
    with pytest.raises(PhrasenseError, match="a later phrasense"):
        DUPLICATES.read(path)


def test_damage_inside_a_file_is_reported_with_its_name(tmp_path):
    path = tmp_path / "table.parquet"
    DUPLICATES.write(path, [{"shard": str(n), "row": n * 7919} for n in range(5_000)])
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 0xFF
    path.write_bytes(data)
    with pytest.raises(PhrasenseError, match=r"table.parquet can't be read"):
        DUPLICATES.read(path)
