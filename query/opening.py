"""Opening an index, and choosing among its lexicons."""

import os
from collections.abc import Callable

from wordladder import shipped
from wordladder.db.connection import Connection
from wordladder.db.locate import first_use_path, path_to_read
from wordladder.db.stored import StoredLexicon, stored_lexicons
from wordladder.errors import OptionError
from wordladder.lexicon import ALL_WORDS
from wordladder.messages import ADVICE, Listener, Listening, lexicon_named, note, quoted
from wordladder.query.question import Question
from wordladder.reading.file import StrPath

OnProgress = Callable[[str, float], None]


class Lexicons:
    """The lexicons of an open index, with its connection. `Index` is the public face of this."""

    def __init__(self, connection: Connection, on_note: Listener | None) -> None:
        self.connection = connection
        with Question(connection, on_note, None):
            self.by_name = {lexicon.name: lexicon for lexicon in stored_lexicons(connection)}

    def choose(self, name: str | None, default: str = ALL_WORDS) -> StoredLexicon:
        """Return the lexicon of this name, in any letter case. With none, the default, or else the first."""
        self.connection.require_open()
        lexicons, wanted = self.by_name, default if name is None else name
        alike = (lexicon for known, lexicon in lexicons.items() if known.casefold() == wanted.casefold())
        chosen = lexicons.get(wanted) or next(alike, None)
        if chosen is None and name is not None:
            others = f"{ADVICE}This index has: {', '.join(lexicons)}."
            raise OptionError(f"There is no {lexicon_named()} {quoted(name)}. {others}", "lexicon")
        return chosen or next(iter(lexicons.values()))


def open_lexicons(
    db: StrPath | None, on_note: Listener | None, on_progress: OnProgress | None = None
) -> Lexicons:
    """Open `db`, else $WL_DB, else ./words.db, else the index of the shipped lists."""
    path = path_to_read(db)
    with Listening(on_note):
        return Lexicons(open_shipped(on_progress) if path is None else Connection(path), on_note)


def open_shipped(on_progress: OnProgress | None) -> Connection:
    """Open the wheel's index of the shipped lists. If that is absent or damaged, build one in the cache."""
    cached = first_use_path()
    path = shipped.INDEX if os.path.exists(shipped.INDEX) and not os.path.exists(cached) else cached
    if os.access(".", os.R_OK) and any(map(shipped.standard_lexicon, os.listdir())):
        note("Using the shipped lists. To use the lists in this folder, run: wl-build .")

    def build_it() -> str:
        from wordladder.builder.build import build_in_cache

        why = "The index of the shipped lists is damaged" if os.path.exists(path) else "There is no index yet"
        build_in_cache(cached, why, on_progress)
        return cached

    return Connection(path, repair=build_it)
