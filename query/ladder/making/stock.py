"""The words of one length that a puzzle may show, and how good each is for it."""

from __future__ import annotations

from wordladder.db.lexicon import StoredLexicon, WordRow
from wordladder.lexicon import EVERYDAY
from wordladder.query.ladder.making.memory import BYTES_A_WORD, remembered
from wordladder.query.words import shipped_list

# The grades of an end. The best is a base form that everyone knows, and that is on neither list.
BEST, DULL, LESS_KNOWN, FORM = GRADES = range(4)

_WELL_KNOWN = 1000  # uses in a billion words
_EVERYDAY_USE = 8000
_COST_OF_A_PLURAL, _COST_IF_LITTLE_KNOWN, _COST_IF_NOT_EVERYDAY = 40, 30, 3


class Stock:
    """`plain` is within `singular`, and that within `allowed`: the choices of words between the ends."""

    def __init__(self, lexicon: StoredLexicon, rows: list[WordRow]) -> None:
        known = _well_known(rows, lexicon.rated)
        forms = _forms(rows, lexicon)
        plurals = {word for word in forms if word.endswith("s")}
        dull, shunned = _english_list(lexicon, "dull.txt"), _english_list(lexicon, "shunned.txt")

        self.allowed = frozenset(row.word for row in rows)
        self.singular = self.allowed - plurals
        self.plain = (self.singular & known) - shunned
        self.grades = dict.fromkeys(self.allowed, LESS_KNOWN)
        self.grades |= dict.fromkeys(known, BEST)
        self.grades |= dict.fromkeys(known & (dull | shunned), DULL)
        self.grades |= dict.fromkeys(forms, FORM)
        self._rows, self._known = {row.word: row for row in rows}, known - shunned

    def degree(self, word: str) -> int:
        """Its number of neighbors in the whole lexicon, or 0 for an end that is not in stock."""
        return self._rows[word].degree if word in self._rows else 0

    def cost(self, word: str) -> int:
        """A puzzle's solution is the shortest ladder whose words cost least."""
        if (row := self._rows.get(word)) is None:  # an end that the user chose
            return 0
        cost = row.rarity
        if row.frequency < _EVERYDAY_USE:
            cost += _COST_IF_NOT_EVERYDAY
        if word not in self._known:
            cost += _COST_IF_LITTLE_KNOWN
        if word not in self.singular:
            cost += _COST_OF_A_PLURAL
        return cost


def stock_of(lexicon: StoredLexicon, letters: int, max_rarity: int, unfit: frozenset[str]) -> Stock:
    def read() -> Stock:
        rows = lexicon.word_rows(letters, max_rarity)
        return Stock(lexicon, [row for row in rows if row.word not in unfit])

    def size_of(stock: Stock) -> int:
        return BYTES_A_WORD * (3 * len(stock.allowed) + len(unfit))

    return remembered(lexicon, ("stock", letters, max_rarity, unfit), read, size_of)


def _well_known(rows: list[WordRow], rated: bool) -> frozenset[str]:
    """By their use, or by their rarity in an index that has no counts."""
    if any(row.frequency for row in rows):
        return frozenset(row.word for row in rows if row.frequency >= _WELL_KNOWN)
    return frozenset(row.word for row in rows if row.rarity == EVERYDAY or not rated)


def _forms(rows: list[WordRow], lexicon: StoredLexicon) -> set[str]:
    """Where the index knows no bases, another word with -s after it is taken for its plural."""
    if forms := {row.word for row in rows if row.base}:
        return forms
    words = (row.word for row in rows if row.word.endswith("s") and not row.word.endswith("ss"))
    return {word for word in words if lexicon.has(word.removesuffix("s"))}


def _english_list(lexicon: StoredLexicon, name: str) -> frozenset[str]:
    return shipped_list(name) if lexicon.is_english else frozenset()
