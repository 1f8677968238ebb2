"""Reading a spelling list: which language its words are in, and which of them look misspelt."""

import re
from collections import Counter
from collections.abc import Collection
from difflib import get_close_matches
from functools import cache, partial

from wordladder.arguments import require_choice
from wordladder.deadline import check_deadline
from wordladder.errors import About, InputError
from wordladder.lexicon import Lexicon
from wordladder.messages import lexicon_named, note, option, quoted
from wordladder.query.class_list import knows, read_class_list
from wordladder.query.fitness import is_rare
from wordladder.query.ladder.word_list import WordList
from wordladder.query.options import SpellingOptions
from wordladder.query.vocabulary import other_languages, read_vocabulary
from wordladder.query.words import suggestions
from wordladder.reading.given import GivenWords
from wordladder.reading.spelling import SpellingList

_SUGGESTIONS = 3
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
        fault = f"The list does not suit {option('language', named.name)}"
        note(f"{fault}, so it is linked in its own language.", kind="own_language")
    return chosen, listed


def _require_english(lexicon: Lexicon, text: str) -> None:
    """Refuse a list that is plainly in another language. What follows a dash may be a translation."""
    words = set(re.findall(r"[^\W\d_]+", re.sub(r"(?<=\w)(?: [-–—=] |\t).*", "", text[:_SAMPLE])))
    known = [lexicon.normalizer.word(word) for word in words if knows(lexicon, word)]
    english = sum(not is_rare(lexicon, word) for word in known)
    if english + 2 > len(words):
        return
    counts = Counter(code for code in other_languages() for w in words if read_vocabulary(code).entry(w))
    for code, count in counts.most_common(1):
        if count >= max(english + 2, len(words) / 3):
            fault = "This list does not seem to be in English."
            raise InputError(f"{fault} Add {option('language', code)}.", "language")


def note_doubtful(lexicon: Lexicon, spelling: str, block: GivenWords) -> None:
    """Note a word that no list has, with what may have been meant."""
    check_deadline()
    word, vocabulary = lexicon.normalizer.word(spelling).replace("’", "'"), read_vocabulary(lexicon.locale)
    is_known, entry = partial(knows, lexicon), vocabulary.entry(spelling) or ""
    if spelling.islower() and entry[:1].isupper() and (entry in vocabulary.articles or not lexicon.has(word)):
        said = f"{quoted(spelling)} is kept as it was typed. Did you mean {quoted(entry)}?"
        note(said, spelling, kind="doubtful", suggestions=[entry])
    stem, apostrophe, ending = word.partition("'")
    is_possessive = apostrophe and is_known(stem) and (ending == "s" or (not ending and stem.endswith("s")))
    if entry or is_possessive or "." in word or all(map(is_known, word.replace("-", " ").split())):
        return
    same_start = [each for each in vocabulary.ages if each[0].lower() == word[0]]
    alike = get_close_matches(spelling, same_start, cutoff=0.8)
    near = [each for each in alike if not lexicon.has(each.lower())]
    near += (vocabulary.entry(each) or each for each in suggestions(lexicon, word, block))
    question = f" Did you mean {' or '.join(map(quoted, near[:_SUGGESTIONS]))}?" if near else ""
    is_small = isinstance(lexicon, WordList)  # too small to tell a misspelt word from a rare one
    where = "among the children's words" if is_small else f"in the {lexicon_named(lexicon.name)}"
    if near or not is_small:
        said = f"{quoted(spelling)} is not {where}, but is kept.{question}"
        note(said, spelling, kind="doubtful", suggestions=near[:_SUGGESTIONS])
