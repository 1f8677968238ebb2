import gc
import os
import pty
import shlex
import subprocess
import sys
import time
from contextlib import suppress
from importlib.metadata import entry_points
from io import StringIO
from pathlib import Path
from tempfile import TemporaryFile

import pytest

import wordladder
from wordladder.reading.spelling import read_spelling_list
from wordladder.shipped import shipped_list

UNFIT_WORDS = shipped_list("offensive.txt") | shipped_list("unfit.txt")

ROOT = Path(__file__).resolve().parents[1]
BIN = Path(sys.executable).parent
_COMMANDS = entry_points(group="console_scripts")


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


def built(data, name="list.txt", **options):
    """The spellings in an index of a file with this text or these bytes, and the build's summary."""
    Path(name).write_bytes(data.encode() if isinstance(data, str) else data)
    summary = wordladder.build(name, **options)
    with wordladder.open_index() as index:
        return [word for (word,) in index.sql("SELECT spelling FROM words ORDER BY word")], summary


def spelling_words(given, locale=None, **options):
    return read_spelling_list(given, locale, **options).spellings


def command(line):
    program, *arguments = shlex.split(line)
    return [str(BIN / program), *arguments]


def run(line, stdin="", status=0):
    """Run a command in this process, which saves starting another."""
    program, *arguments = shlex.split(line)
    out, err = StringIO(), StringIO()
    with TemporaryFile() as typed, pytest.MonkeyPatch.context() as patch:
        typed.write(stdin.encode())
        typed.seek(0)
        for name, value in {
            "argv": [program, *arguments],
            "stdin": typed,
            "stdout": out,
            "stderr": err,
        }.items():
            patch.setattr(sys, name, value)
        for name in ("disable", "set_threshold"):  # the commands tune the collector for a short life
            patch.setattr(gc, name, lambda *_: None)
        patch.setattr(os, "_exit", sys.exit)
        patch.setattr(sys, "setswitchinterval", lambda _: None)
        with pytest.raises(SystemExit) as end:
            _COMMANDS[program].load()()
    return _ended(
        subprocess.CompletedProcess(line, end.value.code or 0, out.getvalue(), err.getvalue()), status
    )


def run_process(line, stdin="", status=0, **options):
    """For a test that is about the process itself."""
    done = subprocess.run(
        command(line), input=stdin, capture_output=True, encoding="utf-8", timeout=120, **options
    )
    return _ended(done, status)


def _ended(done, status):
    """A status of None allows any."""
    assert status in (None, done.returncode), done.stderr
    assert "Traceback" not in done.stderr, done.stderr
    return done


def start(line, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command(line), encoding="utf-8", **pipes, **options)


def wait_for(condition, process):
    while not condition():
        assert process.poll() is None
        time.sleep(0.005)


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
