"""From a question to its ladders: checking the two words, and narrowing the graph by the filters."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from wordladder.errors import About, InputError
from wordladder.lexicon import EVERYDAY, OBSCURE, Lexicon, NeighborSource
from wordladder.message import option
from wordladder.notes import note
from wordladder.options import require_range
from wordladder.query.ladder.ladders import Ladders
from wordladder.query.ladder.options import LadderOptions
from wordladder.query.words.fit import polite_rarity
from wordladder.query.words.lookup import any_word, listed_word
from wordladder.text.fields import words_of
from wordladder.text.wording import counted, quoted


def solve_and_advise(lexicon: Lexicon, start: str, end: str, options: LadderOptions) -> Ladders:
    """If there is no ladder, a note names another lexicon that has one."""
    with About("avoid"):
        options = options.replace(avoid=words_of(options.avoid))  # an iterator can be read only once
    ladders = solve(lexicon, start, end, options)
    if not ladders:
        _note_another_lexicon(lexicon, start, end, options)
    return ladders


def solve(lexicon: Lexicon, start: str, end: str, options: LadderOptions, any_end: bool = False) -> Ladders:
    """With `any_end`, an unlisted end has no ladder, instead of being an error."""
    require_range("max_rarity", options.max_rarity, EVERYDAY, OBSCURE)
    if not options.insert_delete:
        _require_one_length(lexicon.normalizer.word(start), lexicon.normalizer.word(end))
    first = any_word(lexicon, start, "start") if options.any_start else listed_word(lexicon, start, "start")
    last = any_word(lexicon, end, "end") if any_end else listed_word(lexicon, end, "end")
    if not lexicon.has(last) or not (options.insert_delete or lexicon.may_connect(first, last)):
        return Ladders(lexicon, first, last, None, lexicon.rarity)

    neighbors = lexicon.neighbor_source(options.insert_delete)
    if not lexicon.has(first):
        neighbors = _with_unlisted(lexicon, neighbors, first, options.insert_delete)
    if avoided := set(map(lexicon.normalizer.word, words_of(options.avoid))):
        neighbors = narrowed(neighbors, (first, last), lambda word: word not in avoided)
    most = options.max_rarity or OBSCURE
    if most == OBSCURE and not options.prefer_common:
        return Ladders(lexicon, first, last, neighbors, lexicon.rarity)

    rarity = partial(polite_rarity, lexicon)

    def up_to(limit: int) -> Ladders:
        common = narrowed(neighbors, (first, last), lambda word: rarity(word) <= limit)
        return Ladders(lexicon, first, last, common, rarity)

    if options.prefer_common:
        for limit in range(EVERYDAY, most):
            if ladders := up_to(limit):
                return ladders
    return up_to(most)


def narrowed(
    neighbors: NeighborSource, ends: tuple[str, str], allows: Callable[[str], bool]
) -> NeighborSource:
    """The graph with only the allowed words between the ends."""
    return lambda word: [other for other in neighbors(word) if other in ends or allows(other)]


def _with_unlisted(
    lexicon: Lexicon, neighbors: NeighborSource, unlisted: str, insert_delete: bool
) -> NeighborSource:
    """The graph with one more word in it."""
    from wordladder.query.words.near import near_words

    near = near_words(lexicon, unlisted, insert_delete)

    def joined(word: str) -> Sequence[str]:
        if word == unlisted:
            return near
        return [*neighbors(word), unlisted] if word in near else neighbors(word)

    return joined


def _note_another_lexicon(lexicon: Lexicon, start: str, end: str, options: LadderOptions) -> None:
    for other in lexicon.others:
        try:
            ladders = solve(other, start, end, options)
        except InputError:  # it lacks one of the words
            continue
        if ladders:
            steps = counted(ladders.length - 1, "step")
            note(f"Another lexicon has a ladder of {steps}: try {option('lexicon', other.name)}.")
            return


def _require_one_length(start: str, end: str) -> None:
    if start and end and len(start) != len(end):
        raise InputError(
            f"The words differ in length: {quoted(start)} has {counted(len(start), 'letter')} and "
            f"{quoted(end)} has {len(end)}. {option('insert_delete')} allows adding or dropping a letter.",
            "end",
        )
