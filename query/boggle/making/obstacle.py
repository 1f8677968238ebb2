"""Seeing, without a search, that no board can meet a request."""

from collections.abc import Iterator
from itertools import combinations, islice

from wordladder.message import option
from wordladder.normalize import MAX_LETTERS
from wordladder.query.boggle.board import Size, size_name, touching
from wordladder.query.boggle.game import Game
from wordladder.query.boggle.making.dice import Dice
from wordladder.query.boggle.making.laying import letters_needed
from wordladder.text.wording import counted, quoted


def find_obstacle(
    game: Game, dice: Dice, least: int, most: int | None, words: list[str], unfit: frozenset[str]
) -> str | None:
    """What plainly stands in the way, if anything."""
    if most is not None and least > most:
        return f"{option('min_words', least)} is more than {option('max_words', most)}"
    shown = {word: quoted(game.lexicon.spelling(word)) for word in words}
    parts: set[str] = set()
    for word in words:
        if not dice.can_spell(word):
            return f"the {len(dice.dice)} tiles cannot spell {shown[word]}"
        parts |= _sure_parts(word, dice)
        if word in unfit:
            return f"{shown[word]} is a word that {option('clean')} forbids"
        if parts & unfit:
            return f"{shown[word]} spells a word that {option('clean')} forbids"
    all_shown = " and ".join(shown.values())
    if not dice.can_spell(_sure_tiles(words, dice)):
        return f"the {len(dice.dice)} tiles cannot spell {all_shown} together"
    count = sum(1 for part in parts if game.lexicon.has(part) and game.points(part))
    if most is not None and count > most:
        return f"{all_shown} alone {'spells' if len(words) == 1 else 'spell'} {counted(count, 'word')}"
    if least and (bound := _most_words(game, dice, least)) < least:
        return f"a {size_name(dice.size)} board holds at most {counted(bound, 'word')} of this lexicon"
    return None


def _sure_tiles(words: list[str], dice: Dice) -> str:
    """The letters that need a tile each, however the words share them."""
    long_faces = [face for face in dice.faces if len(face) > 1 and any(face in word for word in words)]
    return "".join(letter for letter in letters_needed(words).elements() if letter not in "".join(long_faces))


def _sure_parts(word: str, dice: Dice) -> set[str]:
    """What the word's own path must spell. A tile of several letters cannot be cut, or read backwards."""
    if any(len(face) > 1 and face in word for face in dice.faces):
        return {word}
    parts = {word[start:end] for start, end in combinations(range(len(word) + 1), 2)}
    return parts | {part[::-1] for part in parts}


def _most_words(game: Game, dice: Dice, enough: int) -> int:
    """A bound on any board's words, by the words that could fit and the paths that could spell them."""
    longest_face = max(map(len, dice.faces))
    most_letters, count = len(dice.dice) * longest_face, 0
    for word, *_ in game.lexicon.words():
        if len(word) <= most_letters and game.points(word):
            count += 1
        if count == enough:
            return sum(1 for _ in islice(_paths(dice.size, game.rules.min_letters // longest_face), enough))
    return count


def _paths(size: Size, shortest: int) -> Iterator[list[int]]:
    """Every path on a board of this size that has enough tiles."""
    around = touching(size)
    pending = [[cell] for cell in range(len(around))]
    while pending:
        path = pending.pop()
        if len(path) >= shortest:
            yield path
        if len(path) < MAX_LETTERS:
            pending += [[*path, cell] for cell in around[path[-1]] if cell not in path]
