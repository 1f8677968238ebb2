"""Every argument value that a release took is still taken, and gives the same answer."""

import json
import os
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path

import pytest

from tests import odd_calls
from tests.helpers import ROOT

RELEASES = ("6170abe", "3620891")


def outcomes_of(release):
    archive = subprocess.run(["git", "-C", ROOT, "archive", release], capture_output=True)
    if archive.returncode:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"the git history lacks {release}")
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall("release", filter="data")
    source = Path("release/src").resolve()
    done = subprocess.run(
        [sys.executable, "-P", odd_calls.__file__],
        env=os.environ | {"PYTHONPATH": str(source), "WL_KERNEL": "off"},
        cwd="release",
        capture_output=True,
        check=True,
    )
    printed = json.loads(done.stdout)
    assert Path(printed["package"]).is_relative_to(source)
    return printed["outcomes"]


def passed_unused(call):
    """Whether the first release took this only because it never used it, or matched nothing with it."""
    name, _, value = call.partition("(")[2].removesuffix(")").partition("=")
    is_truthy = bool(odd_calls.value_of(value))
    never_used = name in ("encoding", "on_error", "on_note") and is_truthy
    is_no_text = name in ("word", "start", "end") and value.startswith("b'")
    return never_used or is_no_text or call == "build(column=float('nan'))"


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES)
def test_what_a_release_took_is_still_taken(release):
    then, now = outcomes_of(release), dict(odd_calls.outcomes())
    taken = [call for call in then if "answer" in then[call] and not passed_unused(call)]
    assert len(taken) > 500
    assert [call for call in taken if "answer" not in now[call]] == []
    # A bound that is NaN left out everything in some methods, and nothing in others.
    assert [call for call in taken if now[call] != then[call] and "nan" not in call] == []
    assert {call: outcome for call, outcome in now.items() if "crash" in outcome} == {}


def test_near_misses_of_a_type(shipped):
    assert shipped.ladder("cold", "warm", avoid=None, max_rarity=3.0, insert_delete="").steps == 4
    assert shipped.ladder("cat", "cart", insert_delete="yes", block=False).steps == 1
    assert len(list(shipped.make_board(n=2, seed=0.5, max_words=float("inf")))) == 2
    assert list(shipped.make_ladder(letters=3, steps=3, seed=b"a", skip=["cat dog"]))
    monday, again, tuesday = (next(shipped.make_board(seed=day)) for day in ("Monday", "Monday", "Tuesday"))
    assert monday == again != tuesday
