"""The parser of puzzle lines: a pair of words, a whole or guided ladder, a board, or a maker's output."""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from wordladder.arguments import wrong_item
from wordladder.deadline import check_deadline
from wordladder.errors import About, InputError, located
from wordladder.hints import T
from wordladder.messages import counted, note, quoted
from wordladder.normalize import letters_apart
from wordladder.reading.cell import MARKER
from wordladder.reading.fields import (
    HOLE_SIGNS,
    SEPARATORS,
    WILDCARD_SIGNS,
    is_blank,
    split_words,
    without_comment,
    without_fence,
    words_of,
)
from wordladder.reading.file import TextFile
from wordladder.reading.puzzle_table import SURPLUS, Origin, ends_of, under_headers, without_titles
from wordladder.reading.table import Line
from wordladder.records import Record

# A string is always text, and never a file's name. A list may hold lines, pairs, made puzzles and files.
PuzzleSource = str | os.PathLike[str] | Iterable[str | os.PathLike[str] | Iterable[str] | Record]

COPY = "copy:"  # which starts the line of a word to copy

_MEGABYTES = 16
_LONGEST_CAPTION = 200  # characters, which still leaves a printed puzzle its room
_APOSTROPHES = ("'", "’")
_LONGEST_ARTICLE = 12  # characters
_JOINING_WORDS = ("to", "into")

_MONTH = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?"
    r"|Oct(?:ober)?|(?:Nov|Dec)(?:ember)?)\b\.?"
)
_WEEKDAY = r"(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs?)?|Fri|Sat(?:ur)?|Sun)(?:day)?\b[.,]?\s"
_DAY = r"\d\d?(?:st|nd|rd|th)?\b"
_DATE = rf"(?:{_WEEKDAY})?(?:{_DAY}[ -]{_MONTH}(?:-\d+)?|{_MONTH} {_DAY}|\d+[-/.]\d+[-/.]\d+(?:T[\d:.]+Z?)?)"
_FIGURE = rf"(?:{_DATE}|\(\w*\s?\d[^()]{{0,40}}\)|\d[\d/.:%-]{{0,20}}+\)?)"  # 4 May, (5 steps), 12
_BETWEEN = rf"(?:[\s{SEPARATORS}:]|(?<=\s)[-–—]\s)"
_FIGURES_BEFORE = re.compile(rf'^(?:"?{_FIGURE}"?(?:{_BETWEEN}+|$))+')
_FIGURES_AFTER = re.compile(rf'(?:{_BETWEEN}{{1,40}}+"?{_FIGURE}"?){{1,9}}[{SEPARATORS}]*$')
_LABEL = re.compile(r"^[^:/]{1,40}:\s+(?=\S+[\s,;/-]\S)")  # Monday: cold warm
_STAR = re.compile(r"(?<=[^\s*])\*(?![\w*])")  # bat*, but not a bullet or **bold**
# A tile such as (a/o), s:dl or er=8.
_SPECIAL_TILE = re.compile(r"-?(?:\([^\s()]{3,40}\)|[^\s/]{1,4}(?=[=:]\w))-?(?:=\d+|(?i::[dt][lw]))*")
_BEFORE_HIDDEN = re.compile(r"\s:\s")
_BESIDE = re.compile(r"((?:\[[^\[\]]*+\]\s*+)++)(.*)")  # [der Hund: dog] [die Hand], and the rest of the line
_COPIED = re.compile(rf'(?i)(?:\d+[.)] *)?{COPY}\s*+(.{{1,300}}?)(?:\s"(.*)")?')
_LINE_END = re.compile(r"\r\n?|\n")
_STEP_NUMBER = re.compile(r"(?<!\S)\(?\d+[.)]")
# "Thaw out" at the end of a line or before a comment. It may hold quotations of its own.
_QUOTE, _UNQUOTED = '["“”„]', '[^"“”„]*+'
_QUOTATION = rf'(?<=[\s("“„]){_QUOTE}{_UNQUOTED}{_QUOTE}{_UNQUOTED}'
_CAPTION = re.compile(
    rf"(?<=[\s{SEPARATORS}]){_QUOTE}({_UNQUOTED}(?:{_QUOTATION}){{0,4}}){_QUOTE}[{SEPARATORS}]*(?:\s+#.*)?$"
)


class PuzzleLine(NamedTuple):
    """A puzzle as it was written. A word to copy has neither `words` nor a `board`."""

    origin: Origin
    words: Sequence[str] = ()  # a ladder's two ends, or all of them
    board: str | list[list[str]] | None = None  # for the board's reader
    spelling_words: tuple[str, ...] = ()  # those that are starred, hidden or to be copied
    is_made: bool = False  # by the product, and so not the setter's own choice of words
    caption: str | None = None  # the setter's own. An empty one asks for none
    date: str | None = None  # as a table has it, for `read_dates`
    clues: Mapping[str, str] = {}  # by word
    articles: Mapping[str, str] = {}

    @property
    def kind(self) -> str:
        """Which puzzle it is: ladder, guided, board, hidden or copy."""
        if self.board is not None:
            return "hidden" if self.spelling_words else "board"
        return "ladder" if not self.spelling_words else "guided" if self.words else "copy"


def read_puzzles(
    source: PuzzleSource, encoding: str | None = None, most: int | None = None
) -> Iterator[PuzzleLine]:
    """Yield the puzzles of a text, a file or a list, in order. One more than `most` is an error."""
    for count, puzzle in enumerate(filter(None, _puzzles(source, encoding)), 1):
        if most is not None and count > most:
            raise InputError(f"There are too many puzzles: the limit is {counted(most, 'puzzle')}.")
        yield puzzle


def with_puzzle_replaced(text: str, number: int, new_lines: list[str]) -> str:
    """Return a text with other lines in the place of one of its puzzles, which are numbered from 1."""
    origin = list(read_puzzles(text))[number - 1].origin
    lines, first = _LINE_END.split(text), origin.line - 1
    lines[first : first + origin.line_count] = new_lines
    return "\n".join(lines)


def with_beside(line: str, clues: Mapping[str, str], articles: Mapping[str, str]) -> str:
    """Return a spelling puzzle's line with its words' articles and clues after it: `[der Hund: dog]`."""
    for word in dict.fromkeys([*articles, *clues]):
        clue = f": {' '.join(clues[word].split())}" if word in clues else ""
        text = with_article(word, articles.get(word, "")) + clue
        line += f" [{text.replace('[', '(').replace(']', ')')}]"
    return line


def with_article(word: str, article: str) -> str:
    """Return a noun after its article, as in `der Hund` and `l'eau`."""
    return f"{article}{'' if article.endswith(_APOSTROPHES) else ' '}{word}".lstrip()


def ladders_to_skip(skip: PuzzleSource) -> list[Sequence[str]]:
    """Return the words of each ladder among the puzzles to skip. Other puzzles are passed over."""
    with About("skip"):
        ladders = [puzzle for puzzle in read_puzzles(skip or ()) if puzzle.kind in ("ladder", "guided")]
        for origin, words, *_ in ladders:
            if len(words) < 2:
                raise InputError(f"{origin}: {quoted(' '.join(words))} is not a pair of words.")
    return [ladder.words for ladder in ladders]


def ladder_words(text: str, insert_delete: bool = False) -> list[str]:
    """Return the words of a pasted ladder or pair, such as `1. cat-cot-cog.` or `4 May: COLD into WARM`.

    `to` and `into` stay if the text is a ladder with them in it, by the steps that `insert_delete` allows.
    """
    text, _ = _split_caption(text.strip())
    text = _puzzle_part(_without_marker(text)).removesuffix(".")
    words = split_words(re.sub("[–—]>?", " ", _STEP_NUMBER.sub(" ", text)))
    if len(words) == 1:
        words = [word for word in words[0].split("-") if word] or words
    is_joined = len(words) % 2 == 1 and all(word.lower() in _JOINING_WORDS for word in words[1::2])
    if is_joined and not all(_is_step(a.lower(), b.lower(), insert_delete) for a, b in pairwise(words)):
        return words[::2]
    return words


def _is_step(before: str, after: str, insert_delete: bool) -> bool:
    if len(before) == len(after):
        return letters_apart(before, after) == 1
    short, long = sorted((before, after), key=len)
    is_one_longer = insert_delete and len(long) == len(short) + 1
    return is_one_longer and any(long[:i] + long[i + 1 :] == short for i in range(len(long)))


def _split_caption(line: str) -> tuple[str, str | None]:
    """Return a line without the caption that ends it, and that caption or None.

    Quotes may also be around a puzzle's own words, as in `"cold" "warm"` and `Monday: "cold warm"`.
    """
    if not (found := _CAPTION.search(line)):
        return line, None
    head, caption = line[: found.start()].rstrip(), found[1]
    puzzle = _puzzle_part(_without_marker(head))
    words = split_words(puzzle.replace("-", " "))
    is_comment = without_comment(head) != head and not _is_whole_board(head)
    if is_comment or "{" in head or head.endswith(":") or not (len(words) > 1 or _is_board(puzzle)):
        return line, None
    if _is_last_cell(head, words, caption):
        return line, None
    return head.rstrip(SEPARATORS), caption


def _is_last_cell(head: str, words: list[str], text: str) -> bool:
    """Return whether quoted text carries on the line before it, as one more word, date or number."""
    last = words[-1] if words else ""
    is_listed = not (last and head.endswith(last))  # a quote, a comma or an arrow comes between
    if re.fullmatch(_FIGURE, text) or _FIGURES_AFTER.fullmatch(f",{text}"):
        return is_listed
    is_next_rung = text.islower() == last.islower() and _is_step(last, text, insert_delete=True)
    return len(text.split()) < 2 and (is_listed or is_next_rung or last.lower() in _JOINING_WORDS)


def _caption(text: object) -> str | None:
    """Return a caption on one line, once it is known to be text of a fit length."""
    if text is None:
        return None
    if not isinstance(text, str):
        raise InputError('In JSON, "caption" must be text.')
    if len(caption := " ".join(text.split())) > _LONGEST_CAPTION:
        raise InputError(f"The caption has {len(caption):,} characters, and the limit is {_LONGEST_CAPTION}.")
    return caption.encode(errors="replace").decode()  # JSON can hold half of a surrogate pair


def _without_marker(line: str) -> str:
    """Return a line without its number or bullet. In `1 May Say Sat`, May is a word."""
    rungs = re.match(r"\d+ ([^\W\d]+)\W+(\w+)", line.lower())
    is_dated = re.match(_DATE, line) and not (rungs and _is_step(rungs[1], rungs[2], insert_delete=False))
    return line if is_dated else MARKER.sub("", line)


def _puzzle_part(line: str) -> str:
    """Return a line without the label, dates and numbers beside its puzzle."""
    return _FIGURES_AFTER.sub("", _FIGURES_BEFORE.sub("", _LABEL.sub("", line)))


def _puzzles(source: object, encoding: str | None) -> Iterator[PuzzleLine | None]:
    if isinstance(source, os.PathLike):
        file = source if isinstance(source, TextFile) else TextFile(source, encoding)
        yield from _from_text(file.read(_MEGABYTES, f"the limit is {_MEGABYTES} MB"), file.name)
    elif isinstance(source, str):
        yield from _from_text(source, None)
    elif isinstance(source, Iterable) and not isinstance(source, bytes):
        for is_text, items in groupby(enumerate(source, 1), key=lambda item: isinstance(item[1], str)):
            if is_text:
                yield from _from_lines(items, None)
                continue
            for number, item in items:
                if isinstance(item, os.PathLike):
                    yield from _puzzles(item, encoding)
                else:
                    yield _located(_from_object, Origin(None, number), item)
    else:
        raise wrong_item("Puzzles are text, a Path or a list", source)


def _from_text(text: str, file: str | None) -> Iterator[PuzzleLine | None]:
    return _from_lines(enumerate(_LINE_END.split(without_fence(text)), 1), file)


def _from_lines(lines: Iterable[Line], file: str | None) -> Iterator[PuzzleLine | None]:
    lines = [(number, line.replace("\ufeff", "")) for number, line in lines]  # Each joined file may have one.
    for number, text, cells in under_headers(without_titles(lines, file)):
        origin = Origin(file, number, text.count("\n") + 1)
        yield (_located(_from_row, origin, cells) if _is_row(cells) else _located(_from_line, origin, text))


def _located(read: Callable[[Origin, Any], T], origin: Origin, item: object) -> T:
    check_deadline()
    try:
        return read(origin, item)
    except InputError as error:
        raise located(error, origin) from None


def _is_row(cells: dict[str, str]) -> bool:
    """Return whether a line is a row of the table above it, and not a comment or a plain line."""
    if "board" in cells and "start" not in cells:
        return _is_board(cells["board"]) and not cells.get("date", "").startswith("#")
    return bool(cells) and not any(cells.get(name, "").startswith("#") for name in ("date", "start"))


def _from_row(origin: Origin, cells: dict[str, str]) -> PuzzleLine:
    """Return the puzzle in a row of a table. Its ends count for more than its solution."""
    caption, date = _caption(cells.get("caption") or None), cells.get("date") or None
    if _is_board(cells.get("board", "")) and SURPLUS not in cells:
        return _board_line(origin, cells["board"])._replace(caption=caption, date=date)
    ends, words = ends_of(cells), ladder_words(cells.get("solution", ""))
    if words and [words[0].casefold(), words[-1].casefold()] != [end.casefold() for end in ends]:
        note(f"{origin}: The solution was passed over, since it does not lead from the start to the end.")
        words = []
    return PuzzleLine(origin, words or ends, is_made=bool(words), caption=caption, date=date)


def _from_line(origin: Origin, line: str) -> PuzzleLine | None:
    """Return the puzzle on a line, or None for a blank, a comment or a heading such as `Week 3`."""
    head, _, tail = line.partition(" [")
    beside = _BESIDE.fullmatch(f"[{tail}".strip())
    is_comment = without_comment(head) != head and not _BEFORE_HIDDEN.search(head)
    if beside and not is_comment and not re.search(f"[{{]|{_QUOTE}", head):
        puzzle = _from_plain_line(origin, f"{head} {beside[2]}")
        if puzzle and puzzle.spelling_words:
            return _with_beside(puzzle, re.findall(r"\[(.*?)\]", beside[1]))
    return _from_plain_line(origin, line)


def _with_beside(puzzle: PuzzleLine, texts: list[str]) -> PuzzleLine:
    """Return a puzzle with the articles and clues of texts such as `der Hund: dog`."""
    words = {*puzzle.spelling_words, *puzzle.words}
    clues, articles = {}, {}
    for text in texts:
        head, _, clue = (part.strip() for part in text.partition(":"))
        starts = [0, *(sign.end() for sign in re.finditer("[ '’]", head[:_LONGEST_ARTICLE]))]
        if (start := next((start for start in starts if head[start:] in words), None)) is None:
            raise InputError(f"{quoted(head)} is in brackets, but is no word of this puzzle.")
        clues[head[start:]], articles[head[start:]] = clue, head[:start].strip()
    return puzzle._replace(clues=clues, articles=articles)


def _from_plain_line(origin: Origin, line: str) -> PuzzleLine | None:
    if copied := _COPIED.fullmatch(without_comment(line).strip()):
        return PuzzleLine(origin, spelling_words=(copied[1],), caption=_caption(copied[2]))
    line, caption = _split_caption(line.strip())
    caption = _caption(caption)
    if not (line.startswith(tuple(HOLE_SIGNS + WILDCARD_SIGNS)) and _is_whole_board(line)):
        line = _without_marker(line)
    if line.startswith(("{", "[{")):
        return _from_json(origin, line)
    if not _is_whole_board(line):
        line = without_comment(line).strip()
    if is_blank(line):
        return None
    puzzle = _puzzle_part(line)
    if _is_board(puzzle):
        return _board_line(origin, puzzle)._replace(caption=caption)
    if _STAR.search(puzzle):  # bag bat* at cat*
        typed = split_words(_STEP_NUMBER.sub(" ", _STAR.sub("* ", puzzle.removesuffix("."))))
        starred = tuple(word.removesuffix("*") for word in typed if word.endswith("*"))
        return PuzzleLine(origin, [word.removesuffix("*") for word in typed], None, starred, caption=caption)
    words = ladder_words(line)
    if len(words) < 2 and puzzle != line and not line[0].islower():
        note(f"{origin}: {quoted(line)} was read as a heading.")
        return None
    return PuzzleLine(origin, words, caption=caption)


def _is_board(text: str) -> bool:
    return "/" in text or text.startswith("[[") or bool(re.match(r"\d+x\d+(\s|$)", text))  # 1x4 cats


def _board_line(origin: Origin, text: str) -> PuzzleLine:
    board, *hidden = _BEFORE_HIDDEN.split(text, maxsplit=1)
    return PuzzleLine(origin, board=board.strip(), spelling_words=tuple(words_of(hidden)))


def _is_whole_board(line: str) -> bool:
    """Return whether a line has rows that are all alike, so that a # or - in it is a hole."""
    rows = [row.split() for row in _SPECIAL_TILE.sub("x", _BEFORE_HIDDEN.split(line)[0]).split("/")]
    shapes = {("run", len(row[0].replace("qu", "q"))) if len(row) == 1 else len(row) for row in rows}
    is_spaced_prose = line.startswith("# ") and any(len(tile) > 3 for row in rows for tile in row)
    return len(rows) > 1 and len(shapes) == 1 and not is_spaced_prose


def _from_json(origin: Origin, line: str) -> PuzzleLine:
    try:
        puzzle = json.loads(line)
    except (ValueError, RecursionError):
        raise InputError("This is not valid JSON. Each puzzle must be whole on its own line.") from None
    if not isinstance(puzzle, dict):
        raise InputError("This is a list in JSON. Give each puzzle its own line.")
    caption, spelling_words = _caption(puzzle.get("caption")), puzzle.get("spelling_words", [])
    if not _are_words(spelling_words):
        raise InputError('In JSON, "spelling_words" must be a list of words.')
    beside = {name: puzzle.get(name, {}) for name in ("clues", "articles") if spelling_words}
    for name, texts in beside.items():
        if not (isinstance(texts, dict) and _are_words([*texts.values()])):
            raise InputError(f'In JSON, "{name}" must give a text for each of its words.')
    made = PuzzleLine(origin, spelling_words=tuple(spelling_words), is_made=True, caption=caption, **beside)
    match puzzle:
        case {"board": str() | list() as board}:
            return made._replace(board=board)
        case {"words": words} if words and _are_words(words):
            return made._replace(words=words)
        case {"spelling_words": [str(word)]} if "words" not in puzzle and word.strip():
            return made
        case {"start": str(start), "end": str(end)}:
            return PuzzleLine(origin, [start, end], caption=caption)
    raise InputError('A puzzle in JSON needs "words", or "start" and "end", or "board".')


def _are_words(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(word, str) for word in value)


def _from_object(origin: Origin, item: object) -> PuzzleLine:
    """Return the puzzle of a maker's record, or of a sequence of words."""
    if isinstance(item, Record):
        fields = {name: getattr(item, name) for name in item._fields if name in PuzzleLine._fields}
        made = PuzzleLine(origin, is_made=True, **fields)._replace(board=getattr(item, "text", None))
        if made.words or made.board or made.spelling_words:
            return made._replace(caption=_caption(made.caption))
    if isinstance(item, Iterable) and not isinstance(item, bytes):
        return PuzzleLine(origin, words_of(item))
    raise wrong_item("A puzzle is a line of text, a pair of words, a Ladder or a MadeBoard", item)
