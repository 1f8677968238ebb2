"""The options of each method of `Index`, declared once for the commands and for HTTP.

A test holds the signatures in index.py to these declarations.
"""

from __future__ import annotations

from collections.abc import Iterable

from wordladder.options import ENCODING, Option, argument, number, switch, text
from wordladder.shipped import theme_names


def _rule_names() -> Iterable[str]:
    from wordladder.query.boggle.scoring import rule_names

    return rule_names()


LEXICON = text("lexicon", "NAME", "The lexicon to use. `info` lists them.")
TIMEOUT = Option("timeout", float, "Give up after this many seconds.", metavar="SECONDS")
MAX_RARITY = number("max_rarity", "Leave out rarer words: 1 is everyday, 5 is obscure.")
CLEAN = switch("clean", "Leave out words that are unfit for a class.")
BLOCK = Option("block", list[str], "More words to treat as unfit.", default=(), files="many")
SEED = number("seed", "The same seed gives the same answer.")
HOW_MANY = number("n", "How many to make. Default: one, or one for each turn.")
DIFFICULTY = text("difficulty", "N", "From 1 to 10: 5, any of 3-6, or 2,4,6 in turn.")
SKIP = Option("skip", list[str], "Past puzzles to leave out.", default=(), files="many")
JOBS = number("jobs", "Threads that score boards. Default: every core.")
INSERT_DELETE = switch("insert_delete", "A step may also add or drop a letter.")
LETTERS = number("letters", "Only the words with this many letters.")
WORD = argument("word", "WORD", "One word.")
WORDS = argument("words", "WORD...", "The words, with commas or spaces between them.", list[str])
CLUES_FROM = Option(
    "clues_from", dict[str, str], "Your own clues, which come first: words with their clues.", files="one"
)
LANGUAGE = text("language", "CODE", "The instructions' language, such as fr. By default, the lexicon's.")
TITLE = text("title", "TEXT", "The heading.")
DAILY = text("daily", "DATE", "A puzzle a day, from this date, such as 2027-01-04.")
PUZZLES = argument("puzzles", "FILE", "A puzzle a line: two words, a whole ladder or a board.").replace(
    files="one"
)
BOARD = argument("board", "BOARD", "The tiles, with / between rows, * for any letter and . for a hole.")
BOARD_FORM = (
    text("size", "RxC", "The board's rows and columns, such as 3x4."),
    switch("qu", "Read every bare q as the tile Qu."),
)
GAME = (
    text(
        "rules", "NAME", "The points and the shortest word. A command also takes FILE.toml.", "classic"
    ).replace(choices=_rule_names),
    number("min_letters", "The shortest word, in place of the rules' own."),
    MAX_RARITY,
)

# These choose a view of a result, so Python has no need of them.
LIMIT = number("limit", "When every ladder is listed, stop after this many.")
BLANK = switch("blank", "Draw the puzzle instead of its answers, with empty boxes between the ends.")
SHOW = text("show", "WORD", "Answer with this word alone, and its path.")

OPTIONS: dict[str, tuple[Option, ...]] = {
    "ladders": (
        argument("start", "START", "The first word."),
        argument("end", "END", "The last word."),
        switch("any_start", "The first word need not be listed."),
        INSERT_DELETE,
        MAX_RARITY,
        Option("avoid", list[str], "Go round these words.", default=(), metavar="WORD,WORD"),
        switch("prefer_common", "Use the commonest words, even if the ladder is longer."),
        CLEAN,
        BLOCK,
        switch("compare", "Add a note if another lexicon has a shorter ladder.").replace(in_commands=False),
        LEXICON,
        TIMEOUT,
    ),
    "check_ladder": (
        WORDS,
        text("start", "WORD", "The word that the ladder must start with."),
        text("end", "WORD", "The word that it must end with."),
        INSERT_DELETE,
        MAX_RARITY.replace(help="The rarest word allowed between the ends: 1 is everyday, 5 is obscure."),
        BLOCK,
        LEXICON,
        TIMEOUT,
    ),
    "make_ladder": (
        text("letters", "N", "The letters in each word: 4, any of 3-5, or 3,4,5 in turn."),
        text("steps", "K", "The par, which no ladder beats: 5, any of 3-8, or 4,4,5 in turn."),
        DIFFICULTY,
        text("start", "WORD", "Start each puzzle with this word."),
        text("end", "WORD", "End each puzzle with this word."),
        text("theme", "NAME", "Take the ends from a theme.").replace(choices=theme_names),
        Option("ends", str, "Take the ends from a list, such as a class's spellings.", files="one"),
        HOW_MANY,
        SEED,
        number("max_rarity", "The rarest word that a solver needs, from 1 to 5. Default: 2."),
        switch("unique", "Only puzzles with one shortest ladder."),
        SKIP,
        BLOCK,
        LEXICON,
        TIMEOUT,
    ),
    "make_spelling": (
        argument("words", "LIST", "A class's spelling words.").replace(files="one"),
        number("age", "The children's age, from 5 to 11.", default=8),
        SEED,
        BLOCK,
        LEXICON,
        TIMEOUT,
    ),
    "boggle": (
        BOARD,
        *BOARD_FORM,
        *GAME,
        text("through", "ROW,COLUMN", "Keep the words that can pass through this tile, such as 2,3."),
        number("top", "Only this many of the best words, best first, with their paths."),
        CLEAN,
        BLOCK,
        ENCODING,
        LEXICON,
        TIMEOUT,
    ),
    "check_boggle": (
        BOARD,
        WORDS.replace(default=None),
        Option("answers", dict[str, str | list[str]], "The words of each player of a round.", files="many"),
        *BOARD_FORM,
        *GAME,
        BLOCK,
        ENCODING,
        LEXICON,
        TIMEOUT,
    ),
    "make_board": (
        text("dice", "NAME", "Roll these dice: new (the default for English), classic, big or super-big."),
        text("size", "RxC", "Instead of dice, draw letters as often as the lexicon has them."),
        HOW_MANY,
        SEED,
        number("min_words", "The fewest words on a board."),
        number("max_words", "The most words on a board."),
        DIFFICULTY,
        SKIP,
        Option("contains", list[str], "Lay these words on the board.", metavar="WORD"),
        switch("clean", "Only boards that spell no unfit word."),
        BLOCK,
        *GAME,
        LEXICON,
        TIMEOUT,
    ),
    "best_board": (
        text("size", "RxC", "The board's rows and columns.", default="4x4"),
        Option("seconds", float, "How long to search. Default: 30.", metavar="N"),
        number("rounds", "Search for this many rounds instead, which a seed repeats exactly."),
        SEED,
        *GAME,
        JOBS,
        LEXICON,
        TIMEOUT,
    ),
    "define": (WORD, LEXICON, TIMEOUT),
    "word": (WORD, LEXICON, TIMEOUT),
    "stats": (
        LETTERS,
        switch("diameter", "Add the longest shortest ladder."),
        MAX_RARITY,
        INSERT_DELETE,
        LEXICON,
        TIMEOUT,
    ),
    "export": (
        text(
            "format", "NAME", "csv, graphml or dot for the graph, or words for a plain list.", default="csv"
        ),
        LETTERS,
        text("around", "WORD", "Only the words near this one."),
        number("radius", "How many steps is near. Default: 1."),
        MAX_RARITY,
        INSERT_DELETE,
        CLEAN,
        BLOCK.replace(help="Leave out these words, and the unfit ones too."),
        LEXICON,
        TIMEOUT,
    ),
    "sheet": (
        PUZZLES,
        TITLE,
        LANGUAGE,
        DAILY,
        text("paper", "SIZE", "a4 or letter.", default="a4"),
        switch("clues", "Put a clue beside each blank rung."),
        CLUES_FROM,
        switch("word_bank", "Print the spelling list's words at the top."),
        Option("key", bool, "End with the answers, on a new page.", default=True),
        BLOCK,
        ENCODING,
        *GAME,
        LEXICON,
        TIMEOUT,
    ),
    "page": (
        PUZZLES,
        TITLE,
        LANGUAGE,
        DAILY,
        CLUES_FROM,
        BLOCK,
        ENCODING,
        *GAME,
        LEXICON,
        TIMEOUT,
    ),
}
