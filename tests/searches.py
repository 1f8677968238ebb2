"""Choosing which Boggle search a test runs, in a way that leaves no doubt that it ran."""

import os
from contextlib import contextmanager
from math import inf

import pytest

from wordladder.query.boggle import engine, game


def compiled():
    """The kernel's module."""
    name = "wordladder.query.boggle.kernel._kernel"
    if os.environ.get("CI"):
        return __import__(name, fromlist=["Trie"])
    return pytest.importorskip(name, reason="the C kernel was not compiled")


@contextmanager
def only(search):
    """Inside it, `python` or `kernel` answers for a board of any size, and the other cannot."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WL_KERNEL", {"python": "off", "kernel": "require"}[search])
        if search == "kernel":
            compiled()
            patch.setattr(game, "board_work", lambda board: inf)
            patch.setattr(game, "first_paths", forbidden)
            patch.setattr(engine, "cells_by_word", forbidden)
        yield


def by_both(ask):
    """The answer, which must be the same from both searches."""
    with only("python"):
        wanted = ask()
    with only("kernel"):
        assert ask() == wanted
    return wanted


def forbidden(*_, **__):
    pytest.fail("Python did what the kernel should have")
