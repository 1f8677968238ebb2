"""A few French puzzles of every kind, and a way to find what was left untranslated beside them."""

import re

from babel.dates import get_day_names, get_month_names

from wordladder.query.publish.catalogue import read_catalogue
from wordladder.query.vocabulary import read_vocabulary

FRENCH_WORDS = "pâte rate rare gare mare mer rame arme"
FRENCH_PUZZLES = "pâte gare\nrat/em*\nrare gare* mare*\nme/xr : mer"


def not_french(text):
    """Return the words of a text that are neither in the French catalogue, nor a date's, nor the puzzles'."""
    catalogue = read_catalogue("fr")
    known = [FRENCH_WORDS, "pate wordladder", *catalogue.ladder_examples, *catalogue.board_examples]
    known += [
        re.sub(r"\{\{\w+\}\}", "", text) for texts in catalogue.texts.values() for text in texts.values()
    ]
    clues = read_vocabulary("fr").clues
    known += [clue for word in FRENCH_WORDS.split() for clue in clues.get(word, ())]
    for width in ("wide", "abbreviated"):
        known += [*get_month_names(width, locale="fr").values(), *get_day_names(width, locale="fr").values()]
    return _words(text) - _words(" ".join(known))


def _words(text):
    return set(re.findall(r"[^\W\d]{2,}", text.lower()))
