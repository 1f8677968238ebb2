"""Turning a spelling list into puzzles: ladders for the words that fit one, and a board for each other."""

from collections.abc import Iterator, Mapping
from random import Random

from wordladder.db.stored import StoredLexicon
from wordladder.deadline import check_deadline
from wordladder.errors import About, InputError
from wordladder.messages import note, quoted
from wordladder.query.boggle.board import Rows
from wordladder.query.class_list import read_class_list
from wordladder.query.ladder.guided import WORD_RULE, letters_of, step_letters
from wordladder.query.options import SpellingOptions
from wordladder.query.spelling.boards import WordHider
from wordladder.query.spelling.chains import chain_words
from wordladder.query.spelling.linking import linking_words
from wordladder.query.spelling.steps import StepGraph
from wordladder.query.vocabulary import read_vocabulary
from wordladder.query.words import note_kept_unfit, other_lexicon_with, suggestions, unfit_words
from wordladder.reading.words import GivenWords
from wordladder.records import Record

_SUGGESTIONS = 3


class SpellingLadder(Record):
    """A guided ladder from `Index.make_spelling`. Only its first word is printed on a sheet."""

    words: tuple[str, ...]
    spelling_words: tuple[str, ...]  # those of its words that are on the list

    @property
    def line(self) -> str:
        """The puzzle as one line, with a star after each list word."""
        return " ".join(f"{word}*" if word in self.spelling_words else word for word in self.words)


class SpellingBoard(Record):
    """A small board from `Index.make_spelling`, which hides a word that fits no ladder."""

    board: Rows
    text: str  # the board alone, on one line
    spelling_words: tuple[str, ...]

    @property
    def line(self) -> str:
        """The puzzle as one line, with the hidden word after a colon."""
        return f"{self.text} : {' '.join(self.spelling_words)}"


def make_spelling(
    lexicon: StoredLexicon, options: SpellingOptions
) -> Iterator[SpellingLadder | SpellingBoard]:
    """Return the puzzles for a list: its ladders and then its boards, each in the order of the list."""
    with About("words"):
        listed = read_class_list(lexicon, options.words, options)
    return spelling_puzzles(lexicon, listed.spellings, options)


def spelling_puzzles(
    lexicon: StoredLexicon, listed: list[str], options: SpellingOptions
) -> Iterator[SpellingLadder | SpellingBoard]:
    """Return the puzzles for the entries of a list that has been read."""
    age, block = options.age, options.block
    unfit, random = unfit_words(lexicon, block), Random(options.seed)
    letters = _letters(lexicon, listed)
    note_kept_unfit(lexicon, letters, unfit)
    for spelling in letters:
        _question_spelling(lexicon, spelling, block)

    spellings: dict[str, str] = {}  # of `its` and `it's`, only the first can be in a ladder
    for spelling in letters:
        spellings.setdefault(step_letters(lexicon.normalizer, spelling), spelling)
    linking = linking_words(lexicon, age, set(letters.values()), unfit)
    ladders = ladders_through(StepGraph(spellings, linking, age), spellings, random)
    places = {spelling: place for place, spelling in enumerate(letters)}
    ladders.sort(key=lambda ladder: min(map(places.__getitem__, ladder.spelling_words)))

    placed = {spelling for ladder in ladders for spelling in ladder.spelling_words}
    hider = WordHider(lexicon, unfit, random)
    hidden = {
        spelling: hider.hide(word, spelling) for spelling, word in letters.items() if spelling not in placed
    }
    boards = [SpellingBoard(board.rows, board.text, (spelling,)) for spelling, board in hidden.items()]
    return iter([*ladders, *boards])


def ladders_through(graph: StepGraph, spellings: Mapping[str, str], random: Random) -> list[SpellingLadder]:
    """Return ladders that hold as many list words as will fit. `spellings` has theirs, by their letters."""
    return [
        SpellingLadder(
            words=tuple(spellings.get(word) or graph.linking[word].spelling for word in ladder),
            spelling_words=tuple(spellings[word] for word in ladder if word in spellings),
        )
        for ladder in chain_words(graph, random)
    ]


def _letters(lexicon: StoredLexicon, spellings: list[str]) -> dict[str, str]:
    """Return the letters of each spelling on a list. A note names any entry that is left out."""
    letters: dict[str, str] = {}
    for spelling in spellings:
        if word := letters_of(lexicon.normalizer, spelling):
            letters[spelling] = word
        else:
            reason = "no puzzle takes a phrase" if " " in spelling else WORD_RULE
            note(f"{quoted(spelling)} is left out: {reason}.", spelling)
    if not letters:
        raise InputError("The list has no words. Give one on each line, such as: because", "words")
    return letters


def _question_spelling(lexicon: StoredLexicon, spelling: str, block: GivenWords) -> None:
    """Note a word that no list has, with what may have been meant."""
    check_deadline()
    word = lexicon.normalizer.word(spelling).replace("’", "'")
    aged = set(map(str.lower, read_vocabulary("en").ages)) if lexicon.is_english else set()

    def is_known(word: str) -> bool:
        return word in aged or lexicon.has(word) or other_lexicon_with(lexicon, word) is not None

    stem, apostrophe, ending = word.partition("'")
    is_possessive = apostrophe and is_known(stem) and (ending == "s" or (not ending and stem.endswith("s")))
    if is_known(word) or is_possessive or all(map(is_known, word.split("-"))):
        return
    near = _near_unlisted(lexicon, word) if lexicon.is_english else []  # such as `february` and `don't`
    if spelling[0].isupper() and not spelling.isupper():
        near = [other.capitalize() for other in near]
    near += suggestions(lexicon, word, block)
    question = f" Did you mean {' or '.join(map(quoted, near[:_SUGGESTIONS]))}?" if near else ""
    note(f"{quoted(spelling)} is not in the lexicon {quoted(lexicon.name)}, but is kept.{question}", spelling)


def _near_unlisted(lexicon: StoredLexicon, word: str) -> list[str]:
    """Return the children's words that the lexicon lacks, and that are much like this one."""
    from difflib import get_close_matches

    alike = get_close_matches(
        word,
        [other for other in map(str.lower, read_vocabulary("en").ages) if other[0] == word[0]],
        cutoff=0.8,
    )
    return [other for other in alike if not lexicon.has(other)]
