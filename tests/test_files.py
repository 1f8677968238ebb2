"""Writing a file whole or not at all, on local and network folders."""

import errno
import fcntl
import os
import resource
from pathlib import Path

import pytest

from tests.helpers import index_of, run, run_process
from wordladder import files

real_flock = fcntl.flock


def as_nfs(file, operation):
    """An exclusive lock needs a file that is open for writing."""
    if fcntl.fcntl(file, fcntl.F_GETFL) & os.O_ACCMODE == os.O_RDONLY:
        raise OSError(errno.EBADF, "Bad file descriptor")
    real_flock(file, operation)


def as_smb(file, operation):
    """A lock bars the writes of every other descriptor, so it must never be on a live draft."""
    assert not file.name.endswith(".tmp")
    real_flock(file, operation)


def without_locks(file, operation):
    raise OSError(errno.ENOLCK, "No locks available")


@pytest.mark.parametrize("flock", [real_flock, as_nfs, as_smb, without_locks])
def test_a_live_rivals_draft_is_left_alone(flock, monkeypatch):
    monkeypatch.setattr(fcntl, "flock", flock)
    with files.replacing("rival.txt") as draft:
        Path(draft).write_text("whole")
        monkeypatch.setattr(files, "_own_drafts", set())  # as if it were another process's
        index_of(["cat"]).close()
    assert Path("rival.txt").read_text() == "whole"
    assert sorted(os.listdir()) == ["list.txt", "rival.txt", "words.db"]


def test_a_lock_that_the_whole_process_has_does_not_free_a_threads_draft(monkeypatch):
    monkeypatch.setattr(fcntl, "flock", lambda file, operation: None)
    with files.replacing("rival.txt") as draft:
        index_of(["cat"]).close()
        assert os.path.exists(draft)


@pytest.mark.parametrize("flock", [as_nfs, as_smb, without_locks])
def test_an_abandoned_draft_is_removed(flock, monkeypatch):
    monkeypatch.setattr(fcntl, "flock", flock)
    for name in (".wl-build-0.tmp", ".wl-build-0.lock"):
        Path(name).touch()
        if flock is without_locks:
            os.utime(name, (0, 0))
    index_of(["cat"]).close()
    assert sorted(os.listdir()) == ["list.txt", "words.db"]


def test_a_lock_file_with_no_draft_is_removed_only_once_it_is_old():
    for name in (".wl-build-new.lock", ".wl-build-old.lock"):
        Path(name).touch()
    os.utime(".wl-build-old.lock", (0, 0))
    index_of(["cat"]).close()
    assert sorted(os.listdir()) == [".wl-build-new.lock", "list.txt", "words.db"]


def test_a_picture_that_fails_leaves_the_old_one(monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # the limit would cut any new .pyc file short
    index_of(["cat", "cot"]).close()
    Path("old.svg").write_text("<svg/>")
    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200))  # noqa: E731
    assert (
        "Cannot write"
        in run_process("wl-query ladder cat cot --svg old.svg", status=2, preexec_fn=limit).stderr
    )
    assert (Path("old.svg").read_text(), sorted(os.listdir())) == (
        "<svg/>",
        ["list.txt", "old.svg", "words.db"],
    )


def test_a_picture_goes_through_a_link_and_into_a_device():
    index_of(["cat", "cot"]).close()
    Path("link.svg").symlink_to("real.svg")
    for path in ("link.svg", os.devnull):
        run(f"wl-query ladder cat cot --svg {path}")
    assert (Path("link.svg").is_symlink(), Path("real.svg").read_text()[:4]) == (True, "<svg")
    assert Path(os.devnull).is_char_device()
