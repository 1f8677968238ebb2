"""The index as a file: its rows, its lookups, and what becomes of it."""

import os
import resource
import signal
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tests.helpers import ROOT, index_of, run, run_process, start, wait_for
from tests.obvious import graph_of, random_words
from wordladder import IndexFileError, InputError, build, open_index

OLD = ["cat", "cot", "cog", "dog"]
LARGE = ROOT / "data" / "dictionary.txt"


@pytest.mark.parametrize("seed", range(3))
def test_the_tables_hold_what_they_say(seed):
    words = random_words(Random(seed), "abc", (1, 2, 3, 4))
    index, graph = index_of(words), graph_of(words)
    assert set(index.sql("SELECT word, neighbor FROM edges")) == set(graph.to_directed().edges)
    resized = set(graph_of(words, insert_delete=True).to_directed().edges) - set(graph.to_directed().edges)
    assert set(index.sql("SELECT word, neighbor FROM insert_delete_edges")) == resized
    assert dict(index.sql("SELECT word, degree FROM words")) == dict(graph.degree)
    prefixes = {word[:end] for word in words for end in range(len(word) + 1)}
    wanted = {(p, p in words, "".join(c for c in "abc" if p + c in prefixes)) for p in prefixes}
    assert set(index.sql("SELECT prefix, is_word, next_letters FROM prefixes")) == wanted


def test_the_same_input_gives_the_same_file(monkeypatch):
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        run_process(f"wl-build {ROOT}/data/words.4 {ROOT}/data/words.3 --db {seed}.db")
    assert Path("1.db").read_bytes() == Path("2.db").read_bytes()


def test_the_shipped_lists(shipped):
    counts = [(lexicon.name, lexicon.word_count, lexicon.edge_count) for lexicon in shipped.info().lexicons]
    assert counts == [("words", 61_583, 48_276), ("dictionary", 254_927, 211_278)]


def test_no_lookup_scans_a_table(shipped_db, monkeypatch):
    statements, connect = [], sqlite3.connect

    def connect_traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(statements.append)
        return connection

    monkeypatch.setattr("_sqlite3.connect", connect_traced)
    with open_index() as index, closing(connect(shipped_db)) as plain:
        statements.clear()
        index.ladder("cat", "bold", insert_delete=True)
        assert len(statements) < 2000  # it touches only the words it reaches
        index.boggle("str/eae/dlp", max_rarity=3)
        index.stats(letters=3)
        list(index.boggle_scores(["streaedlp"]))
        plans = {
            row[3] for statement in statements for row in plain.execute(f"EXPLAIN QUERY PLAN {statement}")
        }
    assert {plan.split()[1] for plan in plans if "PRIMARY KEY" in plan} >= {"words", "edges", "prefixes"}
    assert not [plan for plan in plans if plan.startswith("SCAN")]


def test_an_index_of_format_1_opens_whole():
    with open_index(ROOT / "tests" / "formats" / "1.sqlite") as index:
        assert index.ladder("CAT", "dog").words == ("cat", "cot", "cog", "dog")
        assert index.ladder("cat", "coat", insert_delete=True).steps == 1
        assert index.boggle("me/er").spellings == ("mère",)
        assert list(index.boggle_scores(["cota"])) == [3]
        assert next(index.make_board(size="2x2", contains="coat")).word_count == 3
        assert index.info().lexicons[0].options == ("--fold-accents",)


def test_info_notices_changed_files():
    index = index_of(OLD)
    statuses = [index.info().lexicons[0].sources[0].status]
    for change in (lambda path: path.write_text("cat\n"), Path.unlink):
        change(Path("list.txt"))
        statuses.append(index.info().lexicons[0].sources[0].status)
    assert statuses == ["unchanged", "changed", "missing"]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: b"", "cut short"),
        (lambda data: data[:4096] + b"\xff" * (len(data) - 4096), "damaged"),
        (lambda data: data[:60] + (99).to_bytes(4) + data[64:], "newer"),
        (lambda data: data[:68] + bytes(4) + data[72:], "not a wordladder index"),
    ],
)
def test_a_damaged_index_is_status_3(damage, message):
    index_of(OLD).close()
    Path("words.db").write_bytes(damage(Path("words.db").read_bytes()))
    assert message in run("wl-query ladder cat dog --db words.db", status=3).stderr


def test_only_an_index_is_replaced_without_force():
    index_of(OLD)
    Path("notes.txt").write_text("mine")
    for db, error in {"notes.txt": InputError, "list.txt": InputError, "no/words.db": IndexFileError}.items():
        with pytest.raises(error):
            build("list.txt", db, force=db == "list.txt")
    assert Path("notes.txt").read_text() == "mine"
    assert open_index(build("list.txt", "notes.txt", force=True).db).is_word("cat")


def test_an_odd_path_in_a_read_only_folder():
    index_of(OLD)
    folder = Path("a b?#%41é")
    folder.mkdir()
    build("list.txt", folder / "x?.db")
    folder.chmod(0o555)
    assert open_index(folder / "x?.db").ladder("cat", "dog").steps == 3
    assert os.listdir(folder) == ["x?.db"]


@pytest.mark.parametrize(("sign", "status"), [(signal.SIGKILL, -9), (signal.SIGINT, 130)])
def test_a_killed_build_leaves_the_old_index_and_no_litter(sign, status):
    index_of(OLD)
    with start(f"wl-build {LARGE}") as process:
        wait_for(lambda: any(path.stat().st_size for path in Path().glob(".wl-build-*")), process)
        process.send_signal(sign)
        assert (process.wait(), process.stderr.read()) == (status, "")
    assert open_index().lexicons == ("list",)
    if sign == signal.SIGKILL:
        (draft,) = Path().glob(".wl-build-*")
        os.utime(draft, (0, 0))  # It is removed once it is a day old.
        build("list.txt")
    assert sorted(os.listdir()) == ["list.txt", "words.db"]


def test_a_full_disk_leaves_the_old_index():
    index_of(OLD)
    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))  # noqa: E731
    assert "Cannot write" in run_process(f"wl-build {ROOT}/data/words.5", status=3, preexec_fn=limit).stderr
    assert open_index().lexicons == ("list",)
    assert sorted(os.listdir()) == ["list.txt", "words.db"]


def test_two_builds_at_once_and_readers_meanwhile():
    held = index_of(OLD)
    source = ROOT / "data" / "words.5"
    with start(f"wl-build one={source}") as first, start(f"wl-build two={source}") as second:
        seen = set()
        while first.poll() is None or second.poll() is None:
            with open_index() as index:
                seen.add((index.lexicons, index.is_word("zebra")))
            time.sleep(0.02)
    assert (first.returncode, second.returncode) == (0, 0)
    assert (("list",), False) in seen <= {(("list",), False), (("one",), True), (("two",), True)}
    assert not held.is_word("zebra")
    assert sorted(os.listdir()) == ["list.txt", "words.db"]
