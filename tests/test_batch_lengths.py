"""A batch of lengths takes the quick way, unless a filter forbids it."""

from pathlib import Path

import pytest

from wordladder import build
from wordladder.query.cli.ladder import ladder
from wordladder.query.ladder.lengths import Lengths
from wordladder.reading.file import TextFile


@pytest.mark.parametrize(("clean", "printed"), [(False, "99\n"), (True, "3\n")])
def test_only_a_switch_that_is_on_is_a_filter(clean, printed, monkeypatch, capsys):
    Path("list.txt").write_text("cat\ncot\ncog\n")
    Path("pairs.txt").write_text("cat cog\n")
    build("list.txt")
    monkeypatch.setattr(Lengths, "between", lambda *_: 99)
    ladder(batch=TextFile("pairs.txt"), length=True, clean=clean, insert_delete=False)
    assert capsys.readouterr().out == printed
