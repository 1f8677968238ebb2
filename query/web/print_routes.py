"""The routes under /app that give the Print view its puzzles, as lines for a sheet or a page."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import Field

from wordladder.errors import About, InputError
from wordladder.messages import Listening, Message, note, quoted
from wordladder.query.class_list import read_class_list
from wordladder.query.publish import choose
from wordladder.query.publish.choose import Level
from wordladder.query.publish.replace import Wanted, replace_puzzle
from wordladder.query.spelling.make import make_spelling
from wordladder.query.web import limits
from wordladder.query.web.handler import Route, ServedIndex
from wordladder.query.web.page_routes import Side
from wordladder.query.web.parameters import Asked, Parameters
from wordladder.query.web.replies import Answer
from wordladder.query.web.routes import require_few_lines
from wordladder.query.web.wording import in_parts
from wordladder.query.words import read_block
from wordladder.reading.puzzles import LadderLine, read_puzzles

Count = Annotated[int, Field(ge=0, le=limits.PUZZLES)]


class PuzzlesParameters(Parameters):
    ladders: Count
    boards: Count
    letters: Side
    size: Side
    level: Level
    seed: int
    theme: str | None = None
    block: str = ""


class SpellingParameters(Parameters):
    words: str
    corrections: dict[str, str] = Field(default_factory=dict)  # by the word as it was read
    age: int
    seed: int
    block: str = ""


class PlacesParameters(Parameters):
    puzzles: str


class ReplaceParameters(Parameters):
    puzzles: str
    number: int
    level: Level
    theme: str | None = None
    age: int
    seed: int
    block: str = ""


def puzzles(served: ServedIndex, asked: Asked) -> Answer:
    """Make ladders and boards of a level."""
    wanted = PuzzlesParameters(**asked)
    if wanted.ladders + wanted.boards == 0:
        raise InputError("Ask for at least one puzzle.", "ladders")
    limits.require_few_puzzles(wanted.ladders + wanted.boards, "ladders")
    lexicon, block = served.lexicons.choose(None), read_block(wanted.block)
    level, seed, theme, lines = wanted.level, wanted.seed, wanted.theme, []
    if n := wanted.ladders:
        letters = None if theme else wanted.letters
        ladders = choose.choose_ladders(lexicon, n, level, seed, letters=letters, theme=theme, block=block)
        lines += [" ".join(ladder.words) for ladder in ladders]
    if n := wanted.boards:
        boards = choose.choose_boards(lexicon, n, (wanted.size, wanted.size), level, seed, block=block)
        lines += [board.text for board in boards]
    return {"puzzles": "\n".join(lines)}


def spelling(served: ServedIndex, asked: Asked) -> Answer:
    """Make a spelling list's puzzles, and list each word read, with what it stands for and its notes."""
    wanted, lexicon = SpellingParameters(**asked), served.lexicons.choose(None)
    with About("words"):
        read = {word: [word] for word in read_class_list(lexicon, wanted.words).spellings}
        for word in read.keys() & wanted.corrections.keys():
            with Listening(None):
                read[word] = read_class_list(lexicon, wanted.corrections[word]).spellings
    spellings = [spelling for spellings in read.values() for spelling in spellings]
    said: list[Message] = []
    lines = []
    if spellings or not read:  # a teacher who has taken out every word still needs them shown
        with Listening(said.append):
            block = read_block(wanted.block)
            lines = [made.line for made in make_spelling(lexicon, spellings, wanted.age, wanted.seed, block)]
    limits.require_few_puzzles(len(lines), "words")
    return {"puzzles": "\n".join(lines), "words": _with_notes(read, said)}


def _with_notes(read: Mapping[str, list[str]], said: Sequence[Message]) -> list[dict[str, object]]:
    """Return the words that were read, each with the notes that start with it. Other notes are passed on."""
    words: list[dict[str, object]] = []
    others = dict.fromkeys(said)
    for word, spellings in read.items():
        own = [message for message in said if message.startswith(tuple(map(quoted, spellings)))]
        words.append({"read": word, "spellings": spellings, "notes": list(map(in_parts, own))})
        for message in own:
            others.pop(message, None)
    for message in others:
        note(message)
    return words


def places(served: ServedIndex, asked: Asked) -> Answer:
    """List each starred or hidden word of some puzzles, with the kind and number of those that hold it."""
    require_few_lines(asked["puzzles"])
    found = defaultdict(list)
    with About("puzzles"), Listening(None):  # the sheet makes the same notes
        for number, line in enumerate(read_puzzles(asked["puzzles"]), 1):
            for word in line.spelling_words:
                kind = "ladder" if isinstance(line, LadderLine) else "board"
                found[word].append({"kind": kind, "number": number})
    return {"places": list(found.items())}


def replace(served: ServedIndex, asked: Asked) -> Answer:
    """Return the same puzzles, with another in the place of one."""
    given = ReplaceParameters(**asked)
    require_few_lines(given.puzzles)
    wanted = Wanted(given.level, given.theme, given.age, read_block(given.block), given.seed)
    return {"puzzles": replace_puzzle(served.lexicons.choose(None), given.puzzles, given.number, wanted)}


ROUTES = (
    Route(puzzles, PuzzlesParameters),
    Route(spelling, SpellingParameters),
    Route(places, PlacesParameters),
    Route(replace, ReplaceParameters),
)
