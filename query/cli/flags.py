"""The flags of each command: the options of its `Index` method, and those that only a command has."""

from wordladder.options import ENCODING, JSON, Option, argument, number, switch, text
from wordladder.query.options import (
    BLANK,
    JOBS,
    LANGUAGE,
    LIMIT,
    OPTIONS,
    PUZZLES,
    SHOW,
    TIMEOUT,
    WORD,
    WORDS,
)
from wordladder.query.web.limits import SECONDS

_DB = text("db", "FILE", "The index. Default: $WL_DB, else words.db, else the shipped lists.")
_SVG = text("svg", "FILE", "Draw a picture in this file. - prints it instead.")
_BATCH = Option("batch", str, "Answer each line of this file. - is standard input.", files="one")
_TILES = text("tiles", "TEXT", "The board itself, such as str/eae/dlp.")
_CSV = (
    switch("csv", "Answer in CSV with a header, for a spreadsheet."),
    text("daily", "DATE", "With --csv, give each puzzle a day, from a date such as 2027-01-04."),
)
_OUTPUT = text("output", "FILE", "Write this HTML file. Default: standard output.").replace(short_flag="-o")


def _of(method: str) -> list[Option]:
    """Return the options of a method of `Index` that are flags."""
    return [option for option in OPTIONS[method] if option.in_commands and not option.positional]


FLAGS: dict[str, tuple[Option, ...]] = {
    "ladder": (
        argument("ends", "[START END]", "Asked for if not given.", list[str], default=None),
        switch("all", "Print every shortest ladder, alphabetically."),
        LIMIT,
        switch("count", "Print how many shortest ladders there are."),
        switch("length", "Print the number of words, 0 for no ladder."),
        switch("hint", "Print the next word, and how many steps remain."),
        _SVG,
        BLANK,
        text("words", "WORD,WORD", "Use this list, and no index."),
        _BATCH,
        *_of("ladders"),
        ENCODING,
        _DB,
        JSON,
    ),
    "check-ladder": (WORDS.replace(default=None), _BATCH, *_of("check_ladder"), ENCODING, _DB, JSON),
    "make-ladder": (*_of("make_ladder"), *_CSV, ENCODING, _DB, JSON),
    "make-spelling": (*OPTIONS["make_spelling"], ENCODING, _DB, JSON),
    "boggle": (
        argument("board", "[BOARD]", "A file, or - for standard input.", default=None),
        _TILES,
        switch("score", "Print the total alone."),
        switch("table", "Print the board, the words by points, and totals."),
        switch("hint", "Print how many words there are, and none of them."),
        SHOW,
        _SVG,
        _BATCH,
        JOBS,
        *_of("boggle"),
        _DB,
        JSON,
    ),
    "check-boggle": (
        argument(
            "arguments", "BOARD WORD...", "The board's file, unless --tiles, then the words.", list[str], None
        ),
        _TILES,
        *_of("check_boggle"),
        _DB,
        JSON,
    ),
    "make-board": (*_of("make_board"), *_CSV, _SVG, ENCODING, _DB, JSON),
    "best-board": (*_of("best_board"), _DB, JSON),
    "sheet": (
        PUZZLES,
        _OUTPUT.replace(help="Write this .html or .pdf file. Default: HTML on standard output."),
        *_of("sheet"),
        _DB,
    ),
    "page": (PUZZLES, _OUTPUT, *_of("page"), _DB),
    "serve": (
        text("host", "ADDRESS", "Listen here. 0.0.0.0 is every network.", default="127.0.0.1"),
        number("port", "The port, or 0 for any free one.", default=8000),
        switch("open", "Open the page in your browser."),
        LANGUAGE.replace(help="The language of games and sheets, such as fr. By default, the lexicon's."),
        number("workers", "How many processes answer.", default=1),
        Option("allow_host", list[str], "Answer for this host name too.", metavar="NAME"),
        Option("cors", list[str], "Answer pages of this origin too.", metavar="ORIGIN"),
        TIMEOUT.replace(help="The longest that a request may take.", default=SECONDS),
        _DB,
    ),
    "define": (WORDS, *_of("define"), _DB, JSON),
    "word": (WORD, *_of("word"), _DB, JSON),
    "stats": (*_of("stats"), _DB, JSON),
    "export": (*_of("export"), ENCODING, _DB),
    "sql": (
        argument(
            "statement", "[STATEMENT]", "One statement, or - to read it from standard input.", default=None
        ),
        text("format", "NAME", "table, tsv, csv or json. Default: table on a terminal, else tsv."),
        switch("schema", "Print the tables, with what each column means."),
        TIMEOUT,
        _DB,
        JSON,
    ),
    "info": (TIMEOUT, _DB, JSON),
}
