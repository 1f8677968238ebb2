"""Reading a class's list with the help of a lexicon, for `make_spelling` and the `ends` of a ladder."""

import re
from collections.abc import Callable
from functools import partial

from wordladder.lexicon import Lexicon
from wordladder.messages import note
from wordladder.query.options import ListForm
from wordladder.query.vocabulary import read_vocabulary
from wordladder.query.words import other_lexicon_with
from wordladder.reading.cell import PART_OF_SPEECH, Entry
from wordladder.reading.given import GivenWords
from wordladder.reading.spelling import SpellingList, read_spelling_list

# A part of speech, a gender, an ending, a pronunciation, or a remark on a sound.
_NO_CLUE = re.compile(
    rf"(?i)(?:{PART_OF_SPEECH.pattern}|[nvmf]|n[mf]|adj|adv|prep|pl|[-¨]\S*|(?=.*[\u0250-\u02ffθðŋ])\S*)\.?"
    r"|.*\b(?:(?:sounds like|short|long|silent) \w|rhymes with \w+)(?:,.*)?"
)


def read_class_list(
    lexicon: Lexicon,
    given: GivenWords,
    form: ListForm,
    check: Callable[[str], None] | None = None,
    takes_clues: bool = False,
) -> SpellingList:
    """Read a list in the lexicon's language, and note what it held that will not be used."""
    listed = read_spelling_list(
        given,
        lexicon.locale,
        partial(knows, lexicon),
        column=form.column,
        split=form.split,
        most=form.limits.entries,
        check=check,
    )
    unused = [Entry(each.text, None, None if own_clue(each) else each.explanation) for each in listed.entries]
    if summary := (listed._replace(entries=unused) if takes_clues else listed).summary():
        note(summary, kind="read")
    return listed


def own_clue(entry: Entry) -> str:
    """Return the meaning or the sentence that was typed beside a word, or nothing."""
    parts = " ".join((entry.explanation or "").split()).split("; ")
    return "; ".join(part for part in parts if not _NO_CLUE.fullmatch(part))


def knows(lexicon: Lexicon, text: str) -> bool:
    """Return whether text is in any lexicon, or is a child's word that lists leave out, as `February` is."""
    is_listed = lexicon.has(lexicon.normalizer.word(text)) or other_lexicon_with(lexicon, text)
    return bool(is_listed or read_vocabulary(lexicon.locale).entry(text))
