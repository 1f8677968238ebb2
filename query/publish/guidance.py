"""What a pupil is told about each blank of a guided ladder, and about each hidden word."""

from wordladder.messages import note, option, some_of
from wordladder.query.ladder.guided import Step, written_letters
from wordladder.query.publish.catalogue import Catalogue
from wordladder.query.publish.clues import Clues
from wordladder.query.publish.language import shown
from wordladder.query.publish.puzzles import PuzzleSet


def instruction(step: Step, catalogue: Catalogue) -> str:
    """Return the sentence that tells a pupil to take a step."""
    if step.kind == "rearrange":
        return catalogue.text("step.rearrange")
    return catalogue.text(f"step.{step.kind.replace(' ', '_')}_{step.letter_count}")


def finding_instruction(letter_count: int, catalogue: Catalogue) -> str:
    """Return the sentence that tells a pupil to look for a hidden word."""
    return catalogue.text("step.find", count=letter_count)


def spelling_clues(puzzle_set: PuzzleSet, clues: Clues) -> dict[str, str]:
    """Return a clue for each blank of the guided ladders and each hidden word, by its spelling.

    A word that has none is given its letters, and a note says how to do better.
    """
    normalizer = puzzle_set.lexicon.normalizer
    blanks = [spelling for ladder in puzzle_set.guided_ladders for spelling in ladder.spellings[1:]]
    hidden = [spelling for puzzle in puzzle_set.hidden_words for spelling in puzzle.spelling_words]
    found, unclued = {}, []
    for spelling in dict.fromkeys(blanks + hidden):
        clue = clues.clue(normalizer.word(spelling))
        if not clue:
            unclued.append(spelling)
            letters = written_letters(normalizer, shown(puzzle_set.lexicon, spelling))
            given = letters if spelling in blanks else letters[:1]  # a board shows the rest
            clue = _letters_clue(given, puzzle_set.catalogue)
        found[spelling] = clue
    if unclued:
        note(
            f"There is no clue for {some_of(unclued, 8)}, so the letters are given instead. "
            f'{option("clues_from")} takes your own, a line each, such as "{unclued[0]}: what it means".'
        )
    return found


def _letters_clue(letters: list[str], catalogue: Catalogue) -> str:
    """Return a clue that gives a word's first letter, and the others out of order."""
    first, *rest = letters
    if len(rest) < 2:
        return catalogue.text("clue.first", first=first)
    mixed = sorted(rest) if sorted(rest) != rest else rest[::-1]
    return catalogue.text("clue.mixed", first=first, rest=" ".join(mixed))
