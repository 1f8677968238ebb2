import os
import pty
import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import wordladder

ROOT = Path(__file__).resolve().parents[1]
BIN = Path(sys.executable).parent


def reference(name):
    """A public file with published answers. They are not ours to ship, so they lie beside the checkout."""
    path = Path(os.environ.get("WL_REFERENCE", ROOT.parent / "shared" / "reference"), name)
    if not path.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"there is no reference file {path}")
    return path


def index_of(words, **options):
    """An index of these words, in the current folder."""
    Path("list.txt").write_text("".join(f"{word}\n" for word in words), "utf-8")
    return wordladder.open_index(wordladder.build("list.txt", **options).db)


def command(line):
    program, *arguments = shlex.split(line)
    return [str(BIN / program), *arguments]


def run(line, stdin="", status=0, **options):
    done = subprocess.run(
        command(line), input=stdin, capture_output=True, encoding="utf-8", timeout=120, **options
    )
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done


def start(line, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command(line), encoding="utf-8", **pipes, **options)


def on_terminal(line):
    """All that a command shows on a terminal."""
    ours, theirs = pty.openpty()
    with subprocess.Popen(command(line), stdout=theirs, stderr=theirs, env=os.environ | {"TERM": "xterm"}):
        os.close(theirs)
        shown = b""
        with suppress(OSError):
            while chunk := os.read(ours, 65536):
                shown += chunk
    os.close(ours)
    return shown.decode()
