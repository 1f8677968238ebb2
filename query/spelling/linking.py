"""The linking words: those that a child of some age knows, each with the cost of using it."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from wordladder.db.stored import StoredLexicon
from wordladder.deadline import check_deadline
from wordladder.forms import regular_ending
from wordladder.lexicon import FAMILIAR, OBSCURE, Lexicon, WordRow
from wordladder.query.clues import Clues
from wordladder.query.fitness import english_list, note_unrated, word_lists
from wordladder.query.ladder.guided import MOST_STEP_LETTERS, letters_of, step_letters
from wordladder.query.options import YOUNGEST
from wordladder.query.spelling.patterns import Pattern
from wordladder.query.vocabulary import read_vocabulary
from wordladder.shipped import shipped_list

# Costs are in the units of `steps.step_cost`, where changing one letter of four costs about 2.
_BY_AGE = (0, 1, 3, 10, 14)  # from the youngest words. For a class of over 9, each year moves them along.
_BY_FREQUENCY = ((2000, 2.0), (10_000, 1.5))  # for an English word with fewer uses in a billion than each
_PLURAL, _OTHER_FORM, _DULL = 5.0, 3.0, 1.0
_NO_PATTERN = 8.0
_GIVES_AWAY = 12.0

_LEAST_FORM_FREQUENCY = 1000  # in a billion words, which `jumped` has and `hatted` has not
_STEM_LETTERS = 5  # a word that starts with a list word so long is its relative, as `friendly` is
_ROOT_LETTERS, _ENDING_LETTERS = 4, 2  # the fewest and the most
_WORDS_A_YEAR = 1500  # what a child is taken to learn, in a language that has no ages
_MOST_UNRATED = 20_000


class LinkingWord(NamedTuple):
    """A word that may stand between the list's words."""

    spelling: str
    cost: float
    base: str  # itself, if it is not a form
    gives_away: bool  # it is a form or a close relative of a list word
    misses_pattern: bool = False


def linking_words(clues: Clues, age: int, spellings: Collection[str]) -> dict[str, LinkingWord]:
    """Return the words that may link a list's words for children of an age, by their `step_letters`.

    Each has a clue that shows no word of the list.
    """
    lexicon, normalizer = clues.lexicon, clues.lexicon.normalizer
    list_words = {letters_of(normalizer, spelling) for spelling in spellings} - {""}
    dull = english_list(lexicon, "dull.txt")
    is_relative, pattern = _relative_test(lexicon, list_words), Pattern(lexicon, list_words)
    longest, words = max(map(len, list_words), default=0) + MOST_STEP_LETTERS, {}
    older = max(0, age - YOUNGEST + 1 - len(_BY_AGE))
    for spelling, base, word_age in _known_words(lexicon, age, longest):
        word = normalizer.word(spelling)
        if word in clues.unfit or word in list_words or pattern.is_muddled_by(word, base):
            continue
        if not clues.has_safe_clue(spelling):
            continue
        gives_away, misses_pattern = is_relative(word, base), pattern.is_missed_by(word)
        cost = _BY_AGE[max(0, word_age - YOUNGEST - older)] + _NO_PATTERN * misses_pattern
        cost += _GIVES_AWAY * gives_away + _DULL * (word in dull)
        if lexicon.is_english:
            cost += sum(more for uses, more in _BY_FREQUENCY if lexicon.frequency(word) < uses)
        if base != word and word.startswith(base[:-1]):
            cost += _PLURAL if word.endswith("s") else _OTHER_FORM
        letters = word if spelling == word else step_letters(normalizer, spelling)
        words[letters] = LinkingWord(spelling, cost, base, gives_away, misses_pattern)
    return words


def _relative_test(lexicon: Lexicon, list_words: Collection[str]) -> Callable[[str, str], bool]:
    """Return a test for whether a word, given with its base, is a form or a close relative of a list word.

    Only an English lexicon has bases. In any other, a form is a word with a short ending added or taken off.
    """
    bases = {lexicon.base(word) or word for word in list_words}
    stems = tuple(word for word in list_words if len(word) >= _STEM_LETTERS)
    roots = {root for word in list_words for root in _roots(word)}

    def is_relative(word: str, base: str) -> bool:
        if base in bases or word.startswith(stems) or word.removesuffix("s") in list_words:
            return True
        return not lexicon.is_english and (word in roots or any(root in list_words for root in _roots(word)))

    return is_relative


def _roots(word: str) -> list[str]:
    """Return a word without each ending that it may have, and whole: `lauf`, `laufe` and `laufen`."""
    return [word[:end] for end in range(max(_ROOT_LETTERS, len(word) - _ENDING_LETTERS), len(word) + 1)]


def _known_words(lexicon: Lexicon, age: int, longest: int) -> Iterator[tuple[str, str, int]]:
    """Yield the spelling, base and age of each listed word that a child knows. None is a name."""
    vocabulary, poor = read_vocabulary(lexicon.locale), word_lists(lexicon).poor
    if isinstance(lexicon, StoredLexicon) and lexicon.is_english:
        shunned = shipped_list("shunned.txt") | _regional_words()
        for row in chain.from_iterable(_rows_by_length(lexicon, longest)):
            if row.word in vocabulary.clues and shunned.isdisjoint((row.word, row.base)):
                word_age = vocabulary.age(row.word, row.base)
                is_usual = row.frequency >= _LEAST_FORM_FREQUENCY and regular_ending(row.word, row.base or "")
                if word_age and word_age <= age and (row.word in vocabulary.ages or is_usual):
                    yield row.word, row.base or row.word, word_age
    elif isinstance(lexicon, StoredLexicon) and not vocabulary.ages:
        yield from ((row.spelling, row.word, word_age) for row, word_age in _commonest(lexicon, age, longest))
    else:
        for spelling, word_age in vocabulary.ages.items():
            word = lexicon.normalizer.word(spelling)
            is_name = not spelling.islower() and spelling not in vocabulary.articles
            is_plain = spelling.isalpha() and 1 < len(word) <= longest and word not in poor
            if word_age <= age and is_plain and not is_name and lexicon.has(word):
                yield spelling, word, word_age


@cache
def _regional_words() -> set[str]:
    """Return the words that are spelt another way elsewhere, so that `center` never leads to `centre`.

    Both spellings have the same clue, though it may go on to say where each is used.
    """
    english = read_vocabulary("en")
    aged = english.ages.keys() & english.clues.keys()
    clues = {word: [clue.partition(", in ")[0] for clue in english.clues[word]] for word in aged}
    uses = Counter(chain.from_iterable(clues.values()))
    return {word for word, own in clues.items() if uses[own[0]] > 1}


def _commonest(lexicon: StoredLexicon, age: int, longest: int) -> list[tuple[WordRow, int]]:
    """Return a lexicon's commonest words but the poor ones, with the ages that their ranks suggest."""
    rows: list[WordRow] = []
    poor = word_lists(lexicon).poor
    for more in _rows_by_length(lexicon, longest):
        rows += (row for row in more if row.word not in poor)
        if not lexicon.rated and len(rows) > _MOST_UNRATED:
            break
    if not lexicon.rated:
        note_unrated(lexicon)
        return [(row, YOUNGEST) for row in rows]
    rows.sort(key=lambda row: (row.rarity, -row.frequency))
    known = rows[: (age - YOUNGEST + 1) * _WORDS_A_YEAR]
    return [(row, YOUNGEST + rank // _WORDS_A_YEAR) for rank, row in enumerate(known)]


def _rows_by_length(lexicon: StoredLexicon, longest: int) -> Iterator[list[WordRow]]:
    """Yield the familiar words of each length, or all the words of a lexicon that is unrated."""
    for letters in range(2, longest + 1):
        check_deadline()
        yield lexicon.word_rows(letters, FAMILIAR if lexicon.rated else OBSCURE)
