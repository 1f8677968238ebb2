"""Which words a spelling list is in: the index's, or a shipped vocabulary of another language."""

import re
from collections.abc import Collection
from functools import cache, partial

from wordladder.arguments import require_choice
from wordladder.errors import About, InputError
from wordladder.lexicon import Lexicon
from wordladder.messages import note, option
from wordladder.query.class_list import knows, read_class_list
from wordladder.query.ladder.word_list import WordList
from wordladder.query.options import SpellingOptions
from wordladder.query.vocabulary import other_languages, read_vocabulary
from wordladder.query.words import is_rare
from wordladder.reading.spelling import SpellingList

_SAMPLE = 2000  # characters, which are enough to tell a list's language


@cache
def _childrens_words(language: str) -> Lexicon:
    """Return a language's vocabulary as a lexicon, in which accents count."""
    return WordList(read_vocabulary(language).ages, language)


def class_lexicon(
    lexicon: Lexicon, language: str | None, list_words: Collection[str], links: Collection[str] = ()
) -> Lexicon:
    """Return the vocabulary of `language`, unless the lexicon is in it, or plainly has the words.

    Linking words tell best, since they were chosen from one or the other.
    """
    if language not in other_languages() or language == lexicon.locale:
        return lexicon
    childrens = _childrens_words(language)

    def known(each: Lexicon, words: Collection[str]) -> int:
        return sum(knows(each, word) for word in words)

    if known(lexicon, links) != known(childrens, links):
        return max(lexicon, childrens, key=lambda each: known(each, links))
    count = len(list_words)
    is_lexicons = known(lexicon, list_words) >= 0.9 * count > 0 and known(childrens, list_words) <= count / 2
    return lexicon if is_lexicons else childrens


def read_in_language(lexicon: Lexicon, options: SpellingOptions) -> tuple[Lexicon, SpellingList]:
    """Read a class's list, and return it with the lexicon whose words link it."""
    if options.language not in (None, lexicon.locale):
        require_choice("language", options.language, ["en", *other_languages()])
    named = class_lexicon(lexicon, options.language, ())
    check = partial(_require_english, lexicon) if lexicon.is_english and not options.language else None
    with About("words"):
        listed = read_class_list(named, options.words, options, check, takes_clues=True)
    chosen = class_lexicon(lexicon, options.language, listed.spellings)
    if chosen is not named:
        note(
            f"The list does not suit {option('language', named.name)}, so it is linked in its own language.",
            kind="own_language",
        )
    return chosen, listed


def _require_english(lexicon: Lexicon, text: str) -> None:
    """Refuse a list that is plainly in another language. What follows a dash may be a translation."""
    words = set(re.findall(r"[^\W\d_]+", re.sub(r"(?<=\w)(?: [-–—=] |\t).*", "", text[:_SAMPLE])))
    english = sum(
        not is_rare(lexicon, lexicon.normalizer.word(word)) and knows(lexicon, word) for word in words
    )
    if english + 2 > len(words):
        return
    counts = {
        code: sum(bool(read_vocabulary(code).entry(word)) for word in words) for code in other_languages()
    }
    for code in sorted(counts, key=counts.__getitem__, reverse=True):
        if counts[code] >= max(english + 2, len(words) / 3):
            raise InputError(
                f"This list does not seem to be in English. Add {option('language', code)}.", "language"
            )
