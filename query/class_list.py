"""Reading a class's list with the help of a lexicon, for `make_spelling` and the `ends` of a ladder."""

from functools import partial

from wordladder.lexicon import Lexicon
from wordladder.messages import note
from wordladder.query.options import ListForm
from wordladder.query.vocabulary import read_vocabulary
from wordladder.query.words import locale_of, other_lexicon_with
from wordladder.reading.spelling import SpellingList, read_spelling_list
from wordladder.reading.words import GivenWords


def read_class_list(lexicon: Lexicon, given: GivenWords, form: ListForm) -> SpellingList:
    """Read a list in the lexicon's language, and note what it held besides its words."""
    knows, most = partial(_knows, lexicon), form.limits.entries
    listed = read_spelling_list(
        given, locale_of(lexicon), knows, column=form.column, split=form.split, most=most
    )
    if summary := listed.summary():
        note(summary)
    return listed


def _knows(lexicon: Lexicon, text: str) -> bool:
    """Return whether text is in any lexicon, or is a child's word that lists leave out, as `February` is."""
    word = lexicon.normalizer.word(text)
    if lexicon.has(word) or other_lexicon_with(lexicon, text):
        return True
    return lexicon.is_english and word.replace("’", "'") in map(str.lower, read_vocabulary("en").ages)
