"""Locks that a fork waits for.

A child would wait for ever on a lock, ours or SQLite's own, that another thread held at the fork. So a fork
takes all of these first, which leaves no thread inside SQLite.
"""

from __future__ import annotations

import os
from _thread import RLock
from _weakref import ref

_locks: dict[ref[RLock], None] = {}  # in the order they were made, which is the order they are taken in
_held: list[RLock] = []
_forking = RLock()


def new_lock() -> RLock:
    lock = RLock()
    _locks[ref(lock, _locks.pop)] = None
    return lock


def _take_all() -> None:
    _forking.acquire()
    # More may be made while this waits for one.
    while locks := [lock for weak in list(_locks) if (lock := weak()) and lock not in _held]:
        for lock in locks:
            lock.acquire()
            _held.append(lock)


def _release_all() -> None:
    while _held:
        _held.pop().release()
    _forking.release()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_take_all, after_in_parent=_release_all, after_in_child=_release_all)
