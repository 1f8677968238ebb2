"""The verdict on a player's ladder."""

from collections.abc import Iterable, Sequence

from wordladder.errors import About, InputError
from wordladder.lexicon import Lexicon
from wordladder.messages import note, option, quoted
from wordladder.query.ladder.solve import LadderOptions, solve
from wordladder.query.words import other_lexicon_with, shown_word, unlisted_with_suggestions
from wordladder.reading.fields import texts_of
from wordladder.reading.puzzles import ladder_words
from wordladder.records import Record


class LadderCheck(Record):
    """The verdict on a player's ladder."""

    valid: bool
    reason: str | None  # why it is not valid
    bad_step: int | None  # the first, from 1; 0 if the first word is not listed
    steps: int
    par: int | None  # None if no ladder joins its ends
    words: tuple[str, ...]
    lexicon: str


def check_ladder(
    lexicon: Lexicon, given: str | Iterable[str], insert_delete: bool, block: Sequence[str] = ()
) -> LadderCheck:
    with About("words"):
        typed = ladder_words(" ".join(texts_of(given)), insert_delete)
    texts = [lexicon.normalizer.spelling(text) for text in typed]
    if not texts:
        raise InputError("There is no ladder to check. Give its words in order, as in: hit hat mat", "words")
    words = [lexicon.normalizer.word(text) for text in texts]
    bad_step = reason = None
    for step in range(len(words)):
        if reason := _fault(lexicon, texts, words, step, insert_delete, block):
            bad_step = step
            break
    shown = tuple(shown_word(lexicon, text) for text in texts)
    par = _par(lexicon, words[0], words[-1], insert_delete)
    if reason is None and par != len(words) - 1:
        _note_where_it_is_par(lexicon, shown, insert_delete)
    return LadderCheck(reason is None, reason, bad_step, len(words) - 1, par, shown, lexicon.name)


def _fault(
    lexicon: Lexicon, texts: list[str], words: list[str], step: int, insert_delete: bool, block: Sequence[str]
) -> str | None:
    """Say what is wrong with one step, if anything. Advice about an option goes in a note."""
    if not lexicon.has(words[step]):
        if other := other_lexicon_with(lexicon, texts[step]):
            note(f"Another lexicon has {quoted(texts[step])}: try {option('lexicon', other.name)}.")
        return unlisted_with_suggestions(lexicon, texts[step], block)
    before, after = words[step - 1], words[step]
    if step == 0 or after in lexicon.neighbor_source(insert_delete)(before):
        return None
    move = f"{quoted(texts[step - 1])} to {quoted(texts[step])}"
    if len(before) == len(after):
        changes = sum(1 for old, new in zip(before, after, strict=True) if old != new)
        return f"{move} changes {changes or 'no'} letters, and a step changes one."
    if after in lexicon.neighbor_source(insert_delete=True)(before):
        note(f"{option('insert_delete')} allows adding or dropping a letter.")
        return f"{move} changes the length, and a step only replaces a letter."
    return f"{move} changes the length, and by more than adding or dropping one letter."


def _par(lexicon: Lexicon, start: str, end: str, insert_delete: bool) -> int | None:
    if not (lexicon.has(start) and lexicon.has(end) and (insert_delete or len(start) == len(end))):
        return None
    ladders = solve(lexicon, start, end, LadderOptions(insert_delete=insert_delete))
    return ladders.length - 1 if ladders else None


def _note_where_it_is_par(lexicon: Lexicon, spellings: Sequence[str], insert_delete: bool) -> None:
    """Name another lexicon in which a valid ladder is par, as the solver's is in its own default lexicon."""
    for other in lexicon.others:
        words = list(map(other.normalizer.word, spellings))
        start, end = words[0], words[-1]
        if all(map(other.has, words)) and _par(other, start, end, insert_delete) == len(words) - 1:
            ends = f"{quoted(spellings[0])} to {quoted(spellings[-1])}"
            note(f"This ladder from {ends} is par in the lexicon {quoted(other.name)}.")
            return
