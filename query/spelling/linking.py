"""The linking words: those that a child of some age knows, each with the cost of using it."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from wordladder.db.stored import StoredLexicon, WordRow
from wordladder.deadline import check_deadline
from wordladder.forms import regular_ending
from wordladder.lexicon import FAMILIAR, OBSCURE
from wordladder.query.ladder.guided import MOST_STEP_LETTERS, step_letters
from wordladder.query.options import YOUNGEST
from wordladder.query.vocabulary import read_vocabulary
from wordladder.query.words import note_unrated, word_lists
from wordladder.shipped import shipped_list

# Costs are in the units of `graph.step_cost`, where changing one letter of four costs about 2.
_AT_THE_AGE = 1.0  # for a word that is learnt at the class's own age; younger words cost less
_PLURAL, _OTHER_FORM, _DULL = 3.0, 1.5, 1.0
_CLUE_SHOWS_LIST_WORD = 4.0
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


def linking_words(
    lexicon: StoredLexicon, age: int, list_words: Collection[str], unfit: frozenset[str]
) -> dict[str, LinkingWord]:
    """Return the words that may link a list's words for children of an age, by their `step_letters`."""
    longest = max(map(len, list_words)) + MOST_STEP_LETTERS
    known = _with_ages(lexicon, age, longest) if lexicon.is_english else _commonest(lexicon, age, longest)
    dull, clues = (
        (shipped_list("dull.txt"), read_vocabulary("en").clues) if lexicon.is_english else (frozenset(), {})
    )
    secret = secret_words(list_words)
    is_relative = _relative_test(lexicon, list_words)
    words = {}
    for row, word_age in known:
        word, base = row.word, row.base or row.word
        clue = (clues.get(word) or clues.get(base) or [""])[0].replace(",", "").split()
        if word in unfit or word in list_words or not unfit.isdisjoint(clue):
            continue
        gives_away = is_relative(word, base)
        cost = _AT_THE_AGE / (1 + age - word_age) + _GIVES_AWAY * gives_away + _DULL * (word in dull)
        if row.base and word not in clues:
            cost += _PLURAL if word.endswith("s") else _OTHER_FORM
        if not secret.isdisjoint(clue):
            cost += _CLUE_SHOWS_LIST_WORD
        letters = word if row.spelling == word else step_letters(lexicon.normalizer, row.spelling)
        words[letters] = LinkingWord(row.spelling, cost, base, gives_away)
    return words


def secret_words(list_words: Iterable[str]) -> set[str]:
    """Return the list words that a clue should not show. No clue could do without such words as `of`."""
    return {word for word in list_words if len(word) > 2} - shipped_list("dull.txt")


def _relative_test(lexicon: StoredLexicon, list_words: Collection[str]) -> Callable[[str, str], bool]:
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


def _with_ages(lexicon: StoredLexicon, age: int, longest: int) -> Iterator[tuple[WordRow, int]]:
    """Yield the English words of an age that have a clue, and their common regular forms, with their ages."""
    ages, clues, shunned = (
        read_vocabulary("en").ages,
        read_vocabulary("en").clues,
        shipped_list("shunned.txt"),
    )
    known = {word for word in ages.keys() & clues.keys() if ages[word] <= age} - shunned - _regional_words()
    for rows in _rows_by_length(lexicon, longest):
        for row in rows:
            if row.word in known:
                yield row, ages[row.word]
            elif row.base in known and row.frequency >= _LEAST_FORM_FREQUENCY and row.word not in ages:
                ending = regular_ending(row.word, row.base)
                is_verb = any(clue.startswith("to ") for clue in clues[row.base])
                if ending and (is_verb or ending in ("s", "er", "est")) and row.word not in shunned:
                    yield row, ages[row.base]


@cache
def _regional_words() -> set[str]:
    """Return the words that are spelt another way elsewhere, so that `center` never leads to `centre`.

    Both spellings have the same clue, though it may go on to say where each is used.
    """
    ages = read_vocabulary("en").ages
    clues = {
        word: [clue.partition(", in ")[0] for clue in own]
        for word, own in read_vocabulary("en").clues.items()
        if word in ages
    }
    uses = Counter(chain.from_iterable(clues.values()))
    return {word for word, own in clues.items() if uses[own[0]] > 1}


def _commonest(lexicon: StoredLexicon, age: int, longest: int) -> list[tuple[WordRow, int]]:
    """Return a lexicon's commonest words but the poor ones, with the ages that their ranks suggest.

    If most of them have a meaning to serve as a clue, the others are left out.
    """
    rows: list[WordRow] = []
    poor = word_lists(lexicon).poor
    for more in _rows_by_length(lexicon, longest):
        rows += (row for row in more if row.word not in poor)
        if not lexicon.rated and len(rows) > _MOST_UNRATED:
            break
    if lexicon.rated:
        rows.sort(key=lambda row: (row.rarity, -row.frequency))
        known = [(row, YOUNGEST + rank // _WORDS_A_YEAR) for rank, row in enumerate(rows)]
        del known[(age - YOUNGEST + 1) * _WORDS_A_YEAR :]
    else:
        note_unrated(lexicon)
        known = [(row, age) for row in rows]
    explained = [(row, age) for row, age in known if lexicon.meanings(row.word)]
    return explained if 2 * len(explained) > len(known) else known


def _rows_by_length(lexicon: StoredLexicon, longest: int) -> Iterator[list[WordRow]]:
    """Yield the familiar words of each length, or all the words of a lexicon that is unrated."""
    for letters in range(2, longest + 1):
        check_deadline()
        yield lexicon.word_rows(letters, FAMILIAR if lexicon.rated else OBSCURE)
