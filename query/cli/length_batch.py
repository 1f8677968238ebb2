"""What `wl-query ladder --batch --length` prints, when no filter narrows the graph."""

import sys
from collections.abc import Callable

from wordladder.query.api.base import LADDER_WORDS, lexicon_of
from wordladder.query.cli.asking import asking
from wordladder.query.cli.batch import Batch
from wordladder.query.ladder.lengths import Lengths


def answer_lengths(
    batch: Batch,
    pair_of: Callable[[str], tuple[str, str]],
    lexicon: str | None,
    db: str | None,
    timeout: float | None,
) -> int:
    with asking(db, timeout, batch=True) as index:
        lengths = Lengths(lexicon_of(index, lexicon, LADDER_WORDS))
        return batch.answer_each(lambda line: sys.stdout.write(f"{lengths.between(*pair_of(line))}\n"))
