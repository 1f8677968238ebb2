"""How the rows are made and stored, beyond what tests/test_index.py holds of them."""

import sys
from itertools import product
from pathlib import Path
from random import Random

import networkx
import pytest

from tests.helpers import index_of
from tests.obvious import graph_of, random_words
from wordladder import InputError, build, open_index


@pytest.mark.parametrize(("letters", "lengths"), [("abcd", (1, 2, 4, 5)), ("aéж𐐨", (2, 3, 4))])
def test_components_are_numbered_by_their_first_words(letters, lengths, monkeypatch):
    monkeypatch.setattr("wordladder.db.write._VALUES_PER_INSERT", 20)  # so that statements queue up
    words = sorted(random_words(Random(1), letters, lengths))[::3]
    index, components = index_of(words), sorted(networkx.connected_components(graph_of(words)), key=min)
    wanted = {word: number for number, component in enumerate(components, 1) for word in component}
    assert dict(index.sql("SELECT word, component FROM words")) == wanted
    edges = index.sql(
        "SELECT word, neighbor FROM edges UNION ALL SELECT word, neighbor FROM insert_delete_edges"
    )
    assert sorted(edges) == sorted(graph_of(words, insert_delete=True).to_directed().edges)


def test_a_lexicon_that_is_too_dense_leaves_the_old_index(monkeypatch):
    words = list(map("".join, product("abc", repeat=3)))
    monkeypatch.setattr("wordladder.builder.edges.MAX_EDGES", 81)
    index_of(words).close()
    with pytest.raises(InputError, match="too dense"):
        index_of([*words, "abd"])
    assert not open_index().is_word("abd")
    assert sorted(path.name for path in Path().iterdir()) == ["list.txt", "words.db"]


@pytest.mark.parametrize("interpreter", ["real", "missing", "failing", "embedding"])
def test_a_second_process_changes_nothing(interpreter, monkeypatch):
    Path("list.txt").write_text("\n".join(random_words(Random(1), "abé", (2, 3, 4))), "utf-8")
    build("list.txt", "alone.db")
    for name in ("python-failing", "embedding"):
        Path(name).write_text(f"#!/bin/sh\ntouch {name}.ran; exit 1\n")
        Path(name).chmod(0o755)
    monkeypatch.setattr("wordladder.builder.edges._SECOND_PROCESS_WORDS", range(1000))
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    if interpreter == "real":
        monkeypatch.setattr("wordladder.builder.edges.insert_delete_edges", None)  # Only the other can.
    else:
        name = interpreter if interpreter == "embedding" else f"python-{interpreter}"
        monkeypatch.setattr(sys, "executable", str(Path(name).resolve()))
    build("list.txt")
    assert Path("words.db").read_bytes() == Path("alone.db").read_bytes()
    assert [path.stem for path in Path().glob("*.ran")] == (
        ["python-failing"] if interpreter == "failing" else []
    )


def test_progress_only_rises():
    Path("list.txt").write_text("cat\ncot\n")
    shares = []
    build(["b=list.txt", "a=list.txt"], on_progress=lambda doing, done: shares.append(done))
    assert shares == sorted(shares)
    assert shares[0] == 0 < 0.8 < shares[-1] <= 1
