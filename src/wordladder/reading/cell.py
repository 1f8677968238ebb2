"""The grammar of one cell of a class's list: `[number or bullet] [label:] entry, entry, ... [explanation]`.

It never looks at another line. Whatever it takes for no entry or explanation is kept as passed over.
"""

import re
from functools import cache
from typing import NamedTuple

from wordladder.deadline import within_deadline
from wordladder.normalize import MAX_LETTERS
from wordladder.reading.fields import ARROWS, SEPARATORS
from wordladder.reading.headings import WORDS
from wordladder.reading.table import has_letters, most
from wordladder.shipped import has_file, read_words

LONGEST_ENTRY = 4  # words
CAPITAL = "[A-ZÀ-ÖØ-ÞΑ-ΩА-Я]"
SMALL_WORD = re.compile(r"(?i)\b(?:an?|the|to|of|in|on|is|not|very|or|for|with|d[eu]|à|une?|eine?|zu)\b")
PART_OF_SPEECH = re.compile("noun|verb|adjective|adverb", re.IGNORECASE)

_NUMBERING = (
    r"\(?#?\d{1,9}(?:[.):]+| ?[-–—]+)(?![\d>])|#?\d{1,9}(?= +[^\W\d])"  # 1. or 1- or 1
    r"|\((?:[a-z]|[ivx]+)\)|(?:[a-z]|[ivx]+)[.)](?=\s)"  # (a) or iv.
)
_BULLET = r"[^\w\s\x00-\x7f“”‘’„«»，、；¿¡]{1,3}|(?:[-*+>~.]{1,3}|\[[ x]?\])(?=\s)|o(?=\t)"
MARKER = re.compile(rf"^ *(?:(?:{_NUMBERING}|{_BULLET})[ \t\u00a0]*){{1,2}}(?=[^\s,;|])", re.IGNORECASE)

_NEXT_NUMBER = re.compile(r"(?<![^\s,;])(\(?(?:\d{1,3}[.)]|[a-z]\))|(?<=\s\s)\d{1,3}(?= ))(?= *[^\W\d])")
_SIGN = re.compile(r":|(?<!\S)=\s|\s--?\s|(?<=\w)-\s|[–—](?=\s)|(?<=\w)[—=](?=\w)")  # after a word or a label
_SUM = re.compile(r"\w++(?: ?\+ ?-?\w++)++ ?(?:=|→|->)")  # kind + ness = kindness
# A dash parts a word from its own forms, as in `cry - cries` and `go - went - gone`, and explains nothing.
_CHAIN = re.compile(r"\S+(?: [-–—] \S+){2,}|(\w{2,20})(?:[ey] [-–—] \1i|(\w) [-–—] \1\2)(?:\w\w+|[ds])")
_SENTENCE = re.compile(rf"(?<![^\s,;\"“¿¡]){CAPITAL}[\w'’]*+ [^\s,;]++ (?!and )\S|^{CAPITAL}\w*+ \w++\W*$")
_NEXT_SENTENCE = re.compile(rf"(?<=[a-z]{{3}})[.!] (?={CAPITAL}\w* )")
_PATTERN_NAME = re.compile(r" (?:sounds?|letters|endings?|patterns?|(?:suf|pre)fix(?:es)?)$")
_REMARK = re.compile(r"((?<!\S)(?:\([^()]*+\)|\[[^\[\]]*+\]|/[^/\s]++/)(?!\w)|\([^()\s.]*+[\s.][^()]*+\))")
_BETWEEN = re.compile(rf"([{SEPARATORS}/\\\n•…]|·\s|{'|'.join(ARROWS)}|\s\s|__|\.\.+)")
_FINAL_AND = re.compile(r" (and|&|et|und|y) (?=[^\s,]++\s*$)")
_OPTIONAL_PART = re.compile(r"([^()]*+)\(-?(\w++)\)(\w*+)\W*")  # accident(ally), (un)happy
_ADDED_ENDINGS = re.compile(r"\((?:[-–][a-z]++[, ]*+)++\)")  # equip (-ped, -ment)
_AFFIX = re.compile(r"[-–¨\u0308]|\w+-$")
_ENDING = re.compile(r"[aeos]s?|e?n|er|[lnsv]e|in|innen|t?rice|euse|ère|o?ra")  # lento/a
_PLURAL_CHANGES = str.maketrans("äöüz", "aouc")  # Haus and Häuser start alike, as do luz and luces.
# From the first letter to the last, with any vowel signs after it.
_TRIMMED = re.compile(r"[^\W_](?:.*[^\W_])?[\u0300-\u036f\u0590-\u0eff]*")
_ABBREVIATION = re.compile(r"Mrs?|Ms|Dr|St|Mme|etc|(?:\w\.)+\w")
_LABEL = re.compile(
    r"\d|^\W|^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|bonus|review|challenge|extra|extension)$"
    r"|^(?:list|group|set|week) | (?:list|group)$",
    re.IGNORECASE,
)
_FORM_FIELD = re.compile(
    r"(?:Name|Date|Class|Teacher|Test|Due|Note|Focus|Rule|Pattern|Topic|Homework|Score|Subject|From)\b"
)


class Entry(NamedTuple):
    """A word or phrase of a list as it was typed, with what the teacher wrote beside it."""

    text: str
    article: str | None = None
    explanation: str | None = None
    line: int = 0

    def explained(self, text: str) -> "Entry":
        """Return the entry with some more explanation."""
        parts = filter(has_letters, (self.explanation or "", text.strip()))
        return self._replace(explanation="; ".join(parts) or None)


@cache
def article_pattern(locale: str | None) -> re.Pattern[str]:
    """Return the pattern of an article of a language, with the space after it."""
    listed = read_words(locale, "articles.txt") if locale and has_file(locale, "articles.txt") else ["(?!)"]
    one = "|".join(sorted(listed, key=len, reverse=True)).replace("'", "['’]")
    return re.compile(rf"(?i:{one})(?:\s+|(?<=['’])|$)")


def is_tag(text: str, locale: str | None) -> bool:
    """Return whether a text only names a part of speech, or is an article."""
    return bool(PART_OF_SPEECH.fullmatch(text) or article_pattern(locale).fullmatch(text))


class Cell:
    """One cell, parsed. With `split`, spaces part its entries too."""

    def __init__(self, text: str, locale: str | None = None, split: bool = False) -> None:
        self.entries: list[Entry] = []  # They may be too long, since spaces may yet part them.
        self.passed_over: list[str] = []
        self.has_label = False
        self.is_unclear = False  # True of `Huge: enormous`, where a word could as well be a label.
        self._article, self._split = article_pattern(locale), split
        text = text.replace("\u00a0", " ").replace("**", "")
        text, *comment = re.split(r"(?<!\S)(?=#(?!\d))", text, maxsplit=1)
        if re.fullmatch(r"(?:\d++ ++[^\s\d]++ *+)++", text):  # 1 cold 2 warm
            text = re.sub(r"\d+", r"\g<0>.", text)
        self.marker = marker[0] if (marker := MARKER.match(text)) else ""
        self.is_numbered = any(map(str.isalnum, self.marker))
        text = text.removeprefix(self.marker)
        items = _NEXT_NUMBER.split(text) if self.is_numbered or re.search(r": *1[.)]", text) else [text]
        for item in within_deadline(items[::2]):
            self._read_item(item.strip())
        self.passed_over += [self.marker, *items[1::2], *comment]

    def _read_item(self, item: str) -> None:
        if parts := _SUM.match(item):
            self.passed_over.append(parts[0])
            item = item[parts.end() :].strip()
        masked = _REMARK.sub(lambda remark: "(" * len(remark[0]), item)
        sign = None if _CHAIN.fullmatch(item) else _SIGN.search(masked)
        sentence = _SENTENCE.search(masked) if item.rstrip("\"”'").endswith(tuple(".!?")) else None
        if sign and (sign[0] == ":" or not sentence or sign.start() < sentence.start()):
            self._read_halves(item[: sign.start()].strip(), sign[0], item[sign.end() :].strip())
        elif sentence:
            self._read_entries(item[: sentence.start()], item[sentence.start() :])
        elif not self.marker and _is_heading(_REMARK.sub("", item).strip()):
            self.passed_over.append(item)
        else:
            self._read_entries(item)

    def _read_halves(self, head: str, sign: str, rest: str) -> None:
        """Read a label and its entries, or an entry and its explanation."""
        bare = _FINAL_AND.sub(",", _REMARK.sub("", rest)).strip()
        pieces = [self._entry(piece).text for piece in _BETWEEN.split(bare)[::2] if has_letters(piece)]
        is_form = _FORM_FIELD.match(head) and re.search(r"[:\d]", rest)  # Name: ___ Class: ___ Date: ___
        is_list = len(pieces) > 1 and most(" " not in piece for piece in pieces) and not is_form
        is_sentence = bare.endswith(".") and (" " in bare or bare[0].isupper())
        is_prose = not is_list and (is_sentence or (" " in bare and SMALL_WORD.search(bare)))
        is_sound = 0 < len(head) < 5 and " " in bare and most(head.lower() in word for word in bare.split())
        names_words = head.istitle() and WORDS.match(head)
        is_label = is_sound or names_words or _LABEL.search(head) or _is_heading(head)
        is_named = not rest.islower() and (re.search(r"\d", head + rest) or WORDS.match(head) or " " in bare)
        is_field = _FORM_FIELD.match(head) or (sign == ":" and (not pieces or _AFFIX.match(bare)))
        if (is_field or (is_label and (is_prose or is_named))) and not (is_list or self.is_numbered):
            self.passed_over.append(f"{head}{sign} {rest}")
        elif (is_label or (sign == ":" and (is_list or self._split))) and not is_prose:
            self.has_label = True
            self.passed_over.append(head)
            listed, *after = _NEXT_SENTENCE.split(rest, maxsplit=1)
            self.passed_over += after
            self._read_entries(listed)
        elif self._is_plural(head, rest):
            self._read_entries(f"{head}, {rest}")
        else:
            is_plain_word = head[:1].islower() and bare.count(" ") < 2
            self.is_unclear = sign == ":" and not (is_prose or self.is_numbered or is_plain_word)
            self._read_entries(head, rest)

    def _is_plural(self, head: str, rest: str) -> bool:
        """Return whether a noun and its plural stand with their articles, as in `das Haus - die Häuser`."""
        one, many = (self._entry(half.lower().translate(_PLURAL_CHANGES)) for half in (head, rest))
        has_stem = many.text.isalpha() and many.text.startswith(one.text[:4])
        return bool(one.article and many.article and has_stem)

    def _read_entries(self, text: str, explanation: str = "") -> None:
        found: list[Entry] = []
        for place, part in enumerate(_REMARK.split(text)):
            if place % 2 == 0 and found and re.match(r" *\w+ \w", part):  # desert (n.) a dry place
                found[-1] = found[-1].explained(part)
            elif place % 2 == 0:
                self._read_pieces(part, found)
            elif not found:
                self.passed_over.append(part)
            elif (
                _ADDED_ENDINGS.fullmatch(part) and not found[-1].article and len(found[-1].text) < MAX_LETTERS
            ):
                found += [Entry(found[-1].text + ending) for ending in re.findall(r"\w+", part)]
            else:
                found[-1] = found[-1].explained(part[1:-1])
        self.entries += [entry.explained(explanation) for entry in found]
        self.passed_over += [] if found else [explanation]

    def _read_pieces(self, text: str, found: list[Entry]) -> None:
        """Add the entries between the separators, but no ending, as in `die Uhr, -en` or `lento/a`."""
        if "," in text and (final := _FINAL_AND.search(text)):
            self.passed_over.append(final[1])
            text = f"{text[: final.start()]},{text[final.end() :]}"
        article, parts = self._article.pattern, ["", *_BETWEEN.split(text), "", ""]
        for place in within_deadline(range(1, len(parts), 2)):
            before, piece = parts[place - 1], parts[place].strip()
            after = "".join(parts[place + 1 : place + 3])
            may_be_ending = found and (found[-1].article or (before == "/" and len(found[-1].text) > 3))
            # An article stands apart from its noun in `el/la artista` and `Hund, der`.
            has_noun = re.match(rf"/{article}\w", after) or (found and not after and found[-1].text.istitle())
            is_article = has_noun and self._article.fullmatch(piece)
            if _AFFIX.match(piece) or (may_be_ending and _ENDING.fullmatch(piece)) or is_article:
                self.passed_over.append(piece)
                continue
            typed = re.findall(rf"(?:{article}(?!{article}))?\S+", piece) if self._split else [piece]
            for each in typed:
                part = _OPTIONAL_PART.fullmatch(each)
                forms = [part[1] + part[3], "".join(part.groups())] if part else [each]
                if part and PART_OF_SPEECH.fullmatch(part[2]):
                    self.passed_over.append(forms.pop())
                found += [self._entry(form) for form in forms if has_letters(form)]

    def _entry(self, piece: str) -> Entry:
        """Return a piece without the signs around it, but for those of `dogs'` and `Mr.`."""
        start, end = found.span() if (found := _TRIMMED.search(piece)) else (0, 0)
        has_apostrophe = piece.startswith(("'", "’"), end) and not piece.startswith(("'", "‘"))
        has_full_stop = piece.startswith(".", end) and bool(_ABBREVIATION.fullmatch(piece, start, end))
        text = piece[start : end + (has_apostrophe or has_full_stop)]
        if (article := self._article.match(text)) and article.end() < len(text):
            return Entry(text[article.end() :], article[0].strip())
        return Entry(text)


def _is_heading(text: str) -> bool:
    """Return whether text names a list or speaks of it, as `Week 3` and `silent letters` do."""
    if " " not in text or _BETWEEN.search(text):
        return bool(_FORM_FIELD.match(text)) and "__" in text
    is_prose = text.count(" ") >= LONGEST_ENTRY and text.split()[0].istitle() and SMALL_WORD.search(text)
    is_name = (WORDS.match(text) or _PATTERN_NAME.search(text)) and text.count(" ") < 3
    return bool(is_prose or is_name or re.search(r"\b\d+\b", text))
