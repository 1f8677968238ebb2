"""The options of a ladder question, as one value."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from wordladder.record import Options


class LadderOptions(Options):
    """As `Index.ladders` takes them."""

    any_start: bool = False
    insert_delete: bool = False
    max_rarity: int | None = None
    avoid: str | Iterable[str] = ()
    prefer_common: bool = False
    lexicon: str | None = None
    clean: bool = False
    block: Sequence[str] = ()  # its words, with any files already read
    compare: bool = False
