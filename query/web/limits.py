"""What one request may ask for."""

from wordladder.errors import InputError
from wordladder.messages import option
from wordladder.query.boggle.board import Size, size_name

SECONDS = 5.0
LONGEST_WAIT = 3600  # seconds that the page waits for an answer, even from a server with no limit
TILES, PUZZLES, LADDERS = 400, 100, 1000
LISTED_WORDS = 5000  # in the page. A board with many wildcards has most of the words that there are
BODY_KILOBYTES = 256
PRIVATE_FIELDS = frozenset({"db", "sources"})  # of `Info` and its lexicons: they name files


def require_few_tiles(size: Size, name: str) -> None:
    rows, columns = size
    if rows * columns > TILES:
        raise InputError(f"A board of {size_name(size)} is too large: the limit is {TILES} tiles.", name)


def require_few_puzzles(count: int, name: str) -> None:
    if count > PUZZLES:
        raise InputError(f"That is {count:,} puzzles, and the limit is {PUZZLES}.", name)


def require_few_ladders(count: int) -> None:
    if count > LADDERS:
        raise InputError(
            f"There are {count:,} shortest ladders, and the limit for a list is {LADDERS:,}. "
            f"{option('limit', LADDERS)} gives the first of them.",
            "limit",
        )
