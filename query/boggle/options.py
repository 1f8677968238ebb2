"""The options of a game of Boggle, as one value."""

from __future__ import annotations

from wordladder.record import Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.query.words.given import GivenWords


class GameOptions(Options):
    """As every Boggle method of `Index` takes them."""

    rules: str = "classic"
    min_letters: int | None = None
    max_rarity: int | None = None
    lexicon: str | None = None
    clean: bool = False  # whether unfit words are left out
    block: GivenWords = ()
