"""A user's own statements."""

import csv
import io
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.helpers import index_of, run
from wordladder import GaveUpError, InputError

OLD = ["cat", "cot", "cog", "dog"]


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM words",
        "CREATE TEMP TABLE t(a)",
        "ATTACH 'other.db' AS other",
        "VACUUM INTO 'copy.db'",
        "PRAGMA query_only = OFF",
        "PRAGMA journal_mode = WAL",
        "COMMIT",
        "SELECT 1; DROP TABLE words",
    ],
)
def test_sql_changes_and_creates_no_file(statement):
    index = index_of(OLD)
    before = {path: path.read_bytes() for path in Path().iterdir()}
    with pytest.raises(InputError):
        list(index.sql(statement))
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_sql_gives_up_at_the_timeout():
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT {} FROM n"
    for columns in ("count(*)", "i"):
        with pytest.raises(GaveUpError):
            list(index_of(OLD).sql(endless.format(columns), timeout=0.1))


def test_an_error_is_blamed_on_its_cause():
    index = index_of(OLD)
    for name in ("readonly", "[read-only]", "[not authorized]"):
        with pytest.raises(InputError, match="no such column"):
            index.sql(f"SELECT {name} FROM words")
    for statement in ("DELETE FROM words", "VACUUM", "ATTACH ':memory:' AS other", "PRAGMA user_version = 9"):
        with pytest.raises(InputError, match="read-only here"):
            index.sql(statement)


def test_it_answers_from_the_file_that_was_opened_and_only_while_open():
    with index_of(["cat"]) as index:
        index_of(["dog"]).close()
        assert (index.is_word("dog"), list(index.sql("SELECT word FROM words"))) == (False, [("cat",)])
        rows = index.sql("SELECT word FROM words")
    for ask in (lambda: index.sql("SELECT 1"), lambda: next(rows)):
        with pytest.raises(InputError, match="closed"):
            ask()


@pytest.mark.skipif(sys.platform != "linux", reason="it counts open files through /proc")
def test_part_read_rows_keep_no_file_open():
    def open_files():
        return sum(
            os.path.realpath(link) == os.path.realpath("words.db") for link in Path("/proc/self/fd").iterdir()
        )

    with index_of(OLD) as index:
        before = open_files()
        part_read = [index.sql("SELECT word FROM words ORDER BY word") for _ in range(20)]
        assert {next(rows) for rows in part_read} == {("cat",)}
        assert open_files() == before > 0
    assert open_files() == 0


def test_statements_interleave_and_threads_share_them():
    index = index_of(OLD)
    counting = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {}) SELECT i FROM n"
    with ThreadPoolExecutor(4) as pool:
        sums = pool.map(lambda n: sum(i for (i,) in index.sql(counting.format(n))), range(500, 516))
        assert list(sums) == [n * (n + 1) // 2 for n in range(500, 516)]


def test_csv_reads_back():
    index_of(OLD)
    printed = run(
        "wl-query sql --format csv \"SELECT 'a' || char(13) || 'b' AS x, 'c' || char(10) AS y\""
    ).stdout
    assert list(csv.reader(io.StringIO(printed, newline=""))) == [["x", "y"], ["a\rb", "c\n"]]
