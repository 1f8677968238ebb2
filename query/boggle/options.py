"""The options of a game of Boggle, as one value."""

from __future__ import annotations

from wordladder.record import Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordladder.query.words.given import GivenWords


class GameOptions(Options):
    """As every Boggle method of `Index` takes them."""

    rules: str = "classic"
    min_letters: int | None = None
    max_rarity: int | None = None
    lexicon: str | None = None
    clean: bool = False  # whether unfit words are left out
    block: GivenWords = ()

    def as_dict(self) -> dict[str, Any]:
        """As keyword arguments. `clean` and `block` are there only if they are set."""
        return {name: value for name, value in super().as_dict().items() if value or name not in _FITNESS}


_FITNESS = ("clean", "block")
