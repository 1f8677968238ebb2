"""The product as it is installed: from a wheel, without a compiler, and from a clone without symlinks."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.helpers import ROOT

pytestmark = pytest.mark.slow

LADDER = "cod -> con -> ion -> inn -> ink -> ilk -> elk\n"


def output(*command, status=0, **environment):
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def checked_out():
    """The project's files, as git checks them out where there are no symlinks."""
    clone = Path("clone").resolve()
    for name in output("git", "-C", ROOT, "ls-files").splitlines():
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        if (ROOT / name).is_symlink():
            (clone / name).write_text(os.readlink(ROOT / name))
        else:
            shutil.copy(ROOT / name, clone / name)
    return clone


def installed(*what, **environment):
    """The folder of the commands, in a new environment."""
    output(sys.executable, "-m", "venv", "user")
    commands = Path("user", "bin").resolve()
    output(commands / "pip", "install", *what, **environment)
    return commands


def test_the_wheel():
    clone = checked_out()
    output(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", "wheels", clone)
    (wheel,) = Path("wheels").iterdir()
    with zipfile.ZipFile(wheel) as packed:
        assert bytes(clone) not in packed.read("wordladder/data/shipped.db")
        names = {name.removeprefix("wordladder/") for name in packed.namelist()}
    sources = {
        str(path.relative_to(clone))
        for top in ("builder", "data", "db", "query")
        for path in (clone / top).rglob("*.*")
    }
    assert {name for name in sources - names if not name.endswith((".c", ".h"))} == set()
    commands = installed(wheel)
    query = commands / "wl-query"

    assert output(query, "ladder", "cod", "elk") == LADDER
    assert not os.path.exists(os.environ["XDG_CACHE_HOME"])
    lexicons = json.loads(output(query, "info", "--json"))["lexicons"]
    assert {source["status"] for lexicon in lexicons for source in lexicon["sources"]} == {"unchanged"}
    batch = (query, "boggle", "--batch", clone / "board.txt", "--score")
    assert output(*batch, WL_KERNEL="require") == output(*batch, WL_KERNEL="off") != ""

    output(commands / "wl-build", clone / "data" / "words.3")
    assert output(query, "ladder", "cod", "elk") == LADDER
    assert "wordladder[rate]" in subprocess.getoutput(
        f"{commands}/wl-build {clone}/data/words.3 --locale fr --rate"
    )


def test_an_editable_install_without_symlinks_or_a_compiler():
    clone = checked_out()
    query = installed("--editable", clone, CC="false") / "wl-query"
    assert output(query, "ladder", "cod", "elk") == LADDER
    assert len(os.listdir(Path(os.environ["XDG_CACHE_HOME"], "wordladder"))) == 1
    Path("boards.txt").write_text("co/ta\n")
    batch = (query, "boggle", "--batch", "boards.txt", "--max-rarity", "1")
    assert {"cat", "coat"} <= set(output(*batch).split())
    output(*batch, "--score", status=2, WL_KERNEL="require")
