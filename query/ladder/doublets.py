"""The shipped doublets: ladder puzzles whose ends belong together, each with a caption."""

from functools import cache

from wordladder.lexicon import Lexicon
from wordladder.shipped import read_words


@cache
def doublets() -> dict[tuple[str, str], str]:
    """Return the caption of each start and end."""
    rows = (line.split("\t") for line in read_words("doublets.tsv"))
    return {(start, end): caption for start, end, caption in rows}


def shipped_caption(lexicon: Lexicon, start: str, end: str) -> str | None:
    """Return the caption of two normalised words, if they are a doublet in this order."""
    return doublets().get((start, end)) if lexicon.is_english else None
