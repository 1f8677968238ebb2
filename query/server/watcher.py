"""The index that a server answers from."""

import logging
import os
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

from wordladder.db.connection import file_version
from wordladder.db.locate import path_to_read, path_to_write
from wordladder.errors import IndexFileError
from wordladder.query.opening import Lexicons, open_lexicons
from wordladder.reading.file import StrPath

_log = logging.getLogger("wordladder")


class IndexWatcher:
    """The open index, which is opened again whenever its file is rebuilt.

    Each request keeps the index that it began with. An old one is closed when its last request ends.
    """

    def __init__(self, db: StrPath | None) -> None:
        # Where the shipped lists serve, this is the file that a first wl-build would make.
        self._path = os.path.abspath(path_to_read(db) or path_to_write(db))
        self._version = file_version(self._path)
        self._index = open_lexicons(db, None)  # its notes name its file
        self._users: Counter[Lexicons] = Counter()
        self._lock = Lock()

    @contextmanager
    def current(self) -> Iterator[Lexicons]:
        version = file_version(self._path)
        with self._lock:
            if version != self._version:
                self._reopen()
            index = self._index
            self._users[index] += 1
        try:
            yield index
        finally:
            with self._lock:
                self._users[index] -= 1
                self._close_if_done(index)

    def _reopen(self) -> None:
        """Open the new file. One that is missing, half copied or no index leaves the old one serving."""
        version = file_version(self._path)
        if version == self._version:
            return
        self._version, old = version, self._index
        try:
            self._index = open_lexicons(self._path, None)
        except IndexFileError as error:
            _log.warning("%s The index that was open is still being served.", error)
        self._close_if_done(old)

    def _close_if_done(self, index: Lexicons) -> None:
        if index is not self._index and not self._users[index]:
            del self._users[index]
            index.connection.close()
