"""Making ladder puzzles whose par is true, the best first."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from wordladder.arguments import require_range
from wordladder.db.lexicon import StoredLexicon
from wordladder.query.ladder.making.ends import Ends
from wordladder.query.ladder.making.make import LadderMaker, Numbers
from wordladder.query.ladder.making.workshop import Workshop
from wordladder.query.ladder.results import Ladder
from wordladder.records import Options
from wordladder.shipped import theme_names

if TYPE_CHECKING:
    from wordladder.reading.words import GivenWords

__all__ = ["Request", "make_ladders", "theme_names"]


class Request(Options):
    """The options of `Index.make_ladder`."""

    letters: Numbers | None = None
    steps: Numbers | None = None
    start: str | None = None
    end: str | None = None
    theme: str | None = None
    ends: GivenWords | None = None
    n: int | None = None
    seed: int | float | str | bytes | bytearray | None = None
    max_rarity: int | None = None
    unique: bool = False
    skip: Iterable[str | Iterable[str]] = ()
    block: Sequence[str] = ()  # its words, with any files already read


def make_ladders(lexicon: StoredLexicon, request: Request) -> Iterator[Ladder]:
    """Check a request at once, and return a lazy iterator of its puzzles, each as its solution."""
    require_range("n", request.n, 1)
    defaults = ("words", "dictionary")
    others = [o for o in lexicon.others if o.name in defaults and lexicon.name in defaults]
    ends = Ends(lexicon, request.start, request.end, request.theme, request.ends, request.block)
    shop = Workshop(lexicon, others, ends, request.unique, request.seed)  # type: ignore[arg-type]
    maker = LadderMaker(shop, request.letters, request.steps, request.max_rarity, request.skip, request.block)  # type: ignore[arg-type]
    return maker.puzzles(request.n)
