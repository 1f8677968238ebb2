"""From a question to its ladders: checking the two words, and narrowing the graph by the filters."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

from wordladder.errors import InputError, counted, quoted, require_range
from wordladder.fields import words_of
from wordladder.lexicon import EVERYDAY, OBSCURE, Lexicon, NeighborSource
from wordladder.query.ladder.ladders import Ladders
from wordladder.query.lookup import any_word, listed_word, near_words, polite_rarity


def solve(
    lexicon: Lexicon,
    start: str,
    end: str,
    *,
    any_start: bool = False,
    any_end: bool = False,
    insert_delete: bool = False,
    max_rarity: int | None = None,
    avoid: str | Iterable[str] = (),
    prefer_common: bool = False,
) -> Ladders:
    """With `any_end`, an unlisted end has no ladder, instead of being an error."""
    require_range("--max-rarity", max_rarity, EVERYDAY, OBSCURE)
    if not insert_delete:
        _require_one_length(lexicon.normalizer.word(start), lexicon.normalizer.word(end))
    first = (any_word if any_start else listed_word)(lexicon, start)
    last = (any_word if any_end else listed_word)(lexicon, end)
    if not lexicon.has(last) or not (insert_delete or lexicon.may_connect(first, last)):
        return Ladders(first, last, None, lexicon.spelling, lexicon.rarity)

    neighbors = lexicon.neighbor_source(insert_delete)
    if not lexicon.has(first):
        neighbors = _joined(neighbors, first, near_words(lexicon, first, insert_delete))
    if avoid:
        avoided = set(map(lexicon.normalizer.word, words_of(avoid)))
        neighbors = narrowed(neighbors, (first, last), lambda word: word not in avoided)
    most = max_rarity or OBSCURE
    if most == OBSCURE and not prefer_common:
        return Ladders(first, last, neighbors, lexicon.spelling, lexicon.rarity)

    rarity = partial(polite_rarity, lexicon)

    def up_to(limit: int) -> Ladders:
        common = narrowed(neighbors, (first, last), lambda word: rarity(word) <= limit)
        return Ladders(first, last, common, lexicon.spelling, rarity)

    commoner = map(up_to, range(EVERYDAY, most) if prefer_common else ())
    return next(filter(None, commoner), None) or up_to(most)


def narrowed(
    neighbors: NeighborSource, ends: tuple[str, str], allows: Callable[[str], bool]
) -> NeighborSource:
    """The graph with only the allowed words between the ends."""
    return lambda word: [other for other in neighbors(word) if other in ends or allows(other)]


def _joined(neighbors: NeighborSource, unlisted: str, near: list[str]) -> NeighborSource:
    """The graph with one more word in it."""
    return lambda word: near if word == unlisted else [*neighbors(word), *[unlisted] * (word in near)]


def _require_one_length(start: str, end: str) -> None:
    if start and end and len(start) != len(end):
        raise InputError(
            f"The words differ in length: {quoted(start)} has {counted(len(start), 'letter')} and "
            f"{quoted(end)} has {len(end)}. --insert-delete allows adding or dropping a letter."
        )
