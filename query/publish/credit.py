"""The credit that is owed to the sources of the shipped data, whose licences want a notice in every copy."""

from typing import NamedTuple

from wordladder.db.stored import StoredLexicon
from wordladder.query.publish.catalogue import Catalogue
from wordladder.shipped import read_text


class Credit(NamedTuple):
    """A line to show, and the full notices that go with it."""

    summary: str
    notices: str


def credit(catalogue: Catalogue, *lexicons: StoredLexicon) -> Credit | None:
    """Return the credit for these lexicons' data, or None if they owe none.

    Only an English lexicon uses the shipped data. Even a user's own list takes its ratings and bases from it.
    """
    english = [lexicon for lexicon in lexicons if lexicon.is_english]
    if not english:
        return None
    sentences, notices = [catalogue.text("credit.words")], [_notice("SCOWL", "COPYRIGHT")]
    if any(lexicon.has_meanings for lexicon in english):
        sentences.append(catalogue.text("credit.meanings"))
        notices.append(_notice("WordNet", "COPYRIGHT.wordnet"))
    if any(lexicon.rating == "shipped" and lexicon.has_meanings for lexicon in english):  # not in format 1
        notices.append(_notice("pyspellchecker, whose counts rate the words", "COPYRIGHT.pyspellchecker"))
    return Credit(" ".join(sentences), "\n\n".join(notices))


def with_font(owed: Credit | None) -> Credit:
    """Return a credit with the licence of the children's font, which needs no line on the page."""
    notice = _notice("The font Classroom, which is a part of Andika", "COPYRIGHT.andika")
    return Credit(owed.summary, f"{owed.notices}\n\n{notice}") if owed else Credit("", notice)


def _notice(source: str, file_name: str) -> str:
    return f"{source}\n{'=' * len(source)}\n\n{read_text(file_name)}"
