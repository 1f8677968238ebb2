"""The verdict on a player's ladder."""

import re
from collections.abc import Sequence

from wordladder.errors import About, InputError
from wordladder.lexicon import OBSCURE, Lexicon
from wordladder.messages import Message, note, option, quoted
from wordladder.normalize import letters_apart
from wordladder.query.fitness import check_max_rarity, polite_rarity
from wordladder.query.ladder.solve import fewest_steps, require_one_length
from wordladder.query.options import CheckLadderOptions, LadderOptions
from wordladder.query.words import listed_word, other_lexicon_with, shown_word, why_unlisted
from wordladder.reading.fields import texts_of
from wordladder.reading.puzzles import ladder_words
from wordladder.records import Record


class LadderCheck(Record):
    """The verdict on a player's ladder."""

    valid: bool
    reason: str | None  # why it is not valid
    bad_step: int | None  # the first, from 1; 0 if the first word is wrong
    steps: int
    par: int | None  # None if no ladder joins the puzzle's ends
    words: tuple[str, ...]
    lexicon: str


def check_ladder(lexicon: Lexicon, options: CheckLadderOptions) -> LadderCheck:
    """Judge a ladder as an answer to the puzzle from `start` to `end`. Each defaults to the ladder's own."""
    start, end = options.start, options.end
    check_max_rarity(lexicon, options.max_rarity)
    with About("words"):
        pasted = " ".join(texts_of(options.words))
    # Numbers beside a ladder are passed over, but with nothing else they are judged as its words.
    typed = ladder_words(pasted, options.insert_delete) or re.findall(r"\w+", pasted)
    texts = [lexicon.normalizer.spelling(text) for text in typed]
    if not texts:
        raise InputError("There is no ladder to check. Give its words in order, as in: hit hat mat", "words")
    words = [lexicon.normalizer.word(text) for text in texts]
    first = words[0] if start is None else listed_word(lexicon, start, "start", options.block)
    last = words[-1] if end is None else listed_word(lexicon, end, "end", options.block)
    if start is not None and end is not None and not options.insert_delete:
        require_one_length(first, last, may_insert=True)

    def fault(step: int) -> str | None:
        text, word = quoted(texts[step]), words[step]
        if step == 0 and word != first:
            return f"The ladder starts with {text}, and must start with {quoted(lexicon.spelling(first))}."
        if reason := _step_fault(lexicon, texts, words, step, options):
            return reason
        if step == len(words) - 1 and word != last:
            return f"The ladder ends with {text}, and must end with {quoted(lexicon.spelling(last))}."
        rarity = polite_rarity(lexicon)(word)
        if word not in (first, last) and rarity > (options.max_rarity or OBSCURE):
            return f"{text} counts as rarity {rarity}, and the limit is {options.max_rarity}."
        return None

    faults = ((step, reason) for step in range(len(words)) if (reason := fault(step)))
    bad_step, reason = next(faults, (None, None))
    shown = tuple(shown_word(lexicon, text) for text in texts)
    par = _par(lexicon, first, last, options)
    if reason is None and par != len(words) - 1:
        _note_where_it_is_par(lexicon, shown, options)
    return LadderCheck(reason is None, reason, bad_step, len(words) - 1, par, shown, lexicon.name)


def _step_fault(
    lexicon: Lexicon, texts: list[str], words: list[str], step: int, options: CheckLadderOptions
) -> str | None:
    """Say what is wrong with one step, if anything. Advice about an option goes in a note."""
    if not lexicon.has(words[step]):
        if other := other_lexicon_with(lexicon, texts[step]):
            note(f"Another lexicon has {quoted(texts[step])}: try {option('lexicon', other.name)}.")
        return str(Message(why_unlisted(lexicon, texts[step], options.block, names_other=False)))
    before, after = words[step - 1], words[step]
    if step == 0 or after in lexicon.neighbor_source(options.insert_delete)(before):
        return None
    move = f"{quoted(texts[step - 1])} to {quoted(texts[step])}"
    if len(before) == len(after):
        return f"{move} changes {letters_apart(before, after) or 'no'} letters, and a step changes one."
    if after in lexicon.neighbor_source(insert_delete=True)(before):
        note(f"{option('insert_delete')} allows adding or dropping a letter.")
        return f"{move} changes the length, and a step only replaces a letter."
    return f"{move} changes the length, and by more than adding or dropping one letter."


def _par(lexicon: Lexicon, start: str, end: str, options: CheckLadderOptions) -> int | None:
    puzzle = LadderOptions(start, end, insert_delete=options.insert_delete, max_rarity=options.max_rarity)
    return fewest_steps([lexicon], puzzle).get(lexicon.name)


def _note_where_it_is_par(lexicon: Lexicon, spellings: Sequence[str], options: CheckLadderOptions) -> None:
    """Name another lexicon in which a valid ladder is par, as the solver's is in its own default lexicon."""
    for other in lexicon.others:
        words = list(map(other.normalizer.word, spellings))
        start, end = words[0], words[-1]
        if all(map(other.has, words)) and _par(other, start, end, options) == len(words) - 1:
            ends = f"{quoted(spellings[0])} to {quoted(spellings[-1])}"
            note(f"This ladder from {ends} is par in the lexicon {quoted(other.name)}.")
            return
