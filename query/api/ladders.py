"""Solving and checking ladders."""

from __future__ import annotations

from collections.abc import Iterable

from wordladder.arguments import checked
from wordladder.query.api.base import ALL_WORDS, LADDER_WORDS, IndexBase
from wordladder.query.ladder.solve import LadderOptions
from wordladder.query.words import read_block

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.query.ladder.check import LadderCheck
    from wordladder.query.ladder.results import Ladder, Ladders
    from wordladder.reading.words import GivenWords


class LadderMethods(IndexBase):
    @checked
    def ladder(
        self,
        start: str,
        end: str,
        *,
        any_start: bool = False,
        insert_delete: bool = False,
        max_rarity: int | None = None,
        avoid: str | Iterable[str] = (),
        prefer_common: bool = False,
        clean: bool = False,
        block: GivenWords = (),
        compare: bool = False,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Ladder | None:
        """The best of the shortest ladders, or None if there is none. It takes the options of `ladders`."""
        options = LadderOptions(
            any_start,
            insert_delete,
            max_rarity,
            avoid,
            prefer_common,
            lexicon,
            clean,
            read_block(block),
            compare,
        )
        with self._question(timeout) as question:
            return question.answer(self._ladders(start, end, options).best)

    @checked
    def ladders(
        self,
        start: str,
        end: str,
        *,
        any_start: bool = False,
        insert_delete: bool = False,
        max_rarity: int | None = None,
        avoid: str | Iterable[str] = (),
        prefer_common: bool = False,
        clean: bool = False,
        block: GivenWords = (),
        compare: bool = False,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Ladders:
        """All the shortest ladders, to list, count, hint at or draw.

        With `any_start`, the start need not be listed. With `insert_delete`, a step may add or drop a letter.
        `max_rarity` and `avoid` restrict the words between the ends, and `prefer_common` takes the commonest
        words that give a ladder, even a longer one. `clean` goes round unfit words, to which `block` adds
        your own. With `compare`, a note names any other lexicon that has a shorter ladder.
        """
        options = LadderOptions(
            any_start,
            insert_delete,
            max_rarity,
            avoid,
            prefer_common,
            lexicon,
            clean,
            read_block(block),
            compare,
        )
        with self._question(timeout) as question:
            return question.answer(self._ladders(start, end, options))

    @checked
    def check_ladder(
        self,
        words: str | Iterable[str],
        *,
        insert_delete: bool = False,
        block: GivenWords = (),
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> LadderCheck:
        """Judge a ladder, given as its words or as one string: name its first bad step, and its par."""
        from wordladder.query.ladder.check import check_ladder

        with self._question(timeout) as question:
            chosen = self._lexicon(lexicon, ALL_WORDS)
            return question.answer(check_ladder(chosen, words, insert_delete, read_block(block)))

    def _ladders(self, start: str, end: str, options: LadderOptions) -> Ladders:
        from wordladder.query.ladder.solve import solve_and_advise

        chosen = self._lexicon(options.lexicon, LADDER_WORDS, options.max_rarity)
        return solve_and_advise(chosen, start, end, options)
