"""What the parts of `Index` stand on."""

from __future__ import annotations

from wordladder.arguments import require_range
from wordladder.db.connection import Connection
from wordladder.db.lexicon import StoredLexicon, stored_lexicons
from wordladder.db.locate import path_to_read
from wordladder.errors import OptionError
from wordladder.lexicon import EVERYDAY, OBSCURE
from wordladder.messages import Listener, Listening, note, option, quoted
from wordladder.query.api.question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Self, TypeVar

    from wordladder.query.boggle.game import Game, GameOptions
    from wordladder.reading.file import StrPath

    Part = TypeVar("Part", bound="IndexBase")

LADDER_WORDS, ALL_WORDS = "words", "dictionary"  # the default lexicons


class IndexBase:
    """Each method of a part imports what it needs, so that no question pays for the rest."""

    def __init__(self, connection: Connection, on_note: Listener | None) -> None:
        """Made by `open_index`."""
        self._connection, self._on_note = connection, on_note
        with self._question(None):
            self._lexicons = {lexicon.name: lexicon for lexicon in stored_lexicons(connection)}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Let go of the file, so that other programs can write to it. Results stay whole."""
        self._connection.close()

    def _question(self, timeout: float | None) -> Question:
        return Question(self._connection, self._on_note, timeout)

    def _lexicon(self, name: str | None, default: str, max_rarity: int | None = None) -> StoredLexicon:
        self._connection.require_open()
        lexicons, wanted = self._lexicons, default if name is None else name
        alike = (lexicon for known, lexicon in lexicons.items() if known.casefold() == wanted.casefold())
        chosen = lexicons.get(wanted) or next(alike, None)
        if chosen is None and name is not None:
            raise OptionError(
                f"There is no lexicon {quoted(name)}. This index has: {', '.join(lexicons)}.", "lexicon"
            )
        chosen = chosen or next(iter(lexicons.values()))
        require_range("max_rarity", max_rarity, EVERYDAY, OBSCURE)
        if (max_rarity or OBSCURE) < OBSCURE and not chosen.rated:
            note(
                f"The lexicon {quoted(chosen.name)} is unrated: every word has rarity {OBSCURE}. "
                f"Building it with {option('frequencies')} rates it."
            )
        return chosen

    def _game(self, options: GameOptions) -> Game:
        from wordladder.query.boggle.game import Game

        return Game(self._lexicon(options.lexicon, ALL_WORDS, options.max_rarity), options)


def open_part(
    part: type[Part],
    db: StrPath | None,
    on_note: Listener | None,
    on_progress: Callable[[str, float], None] | None,
) -> Part:
    """As `open_index`, for `Index` or one of its parts."""
    if (path := path_to_read(db)) is not None:
        return part(Connection(path), on_note)
    from wordladder.query.first_use import open_first_use

    with Listening(on_note):
        return part(open_first_use(on_progress), on_note)


def question_on(index: IndexBase, timeout: float | None) -> Question:
    """For a front, to put several calls and the showing of their answers under one deadline."""
    return index._question(timeout)


def lexicon_of(index: IndexBase, name: str | None, default: str) -> StoredLexicon:
    """For a front with so many questions that it asks the engine directly."""
    return index._lexicon(name, default)
