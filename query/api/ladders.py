"""Solving and checking ladders."""

from __future__ import annotations

from collections.abc import Iterable

from wordladder.arguments import checked
from wordladder.query.api.base import ALL_WORDS, LADDER_WORDS, IndexBase
from wordladder.query.ladder.options import LadderOptions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.query.ladder.check import LadderCheck
    from wordladder.query.ladder.ladder import Ladder
    from wordladder.query.ladder.ladders import Ladders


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
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Ladder | None:
        """The best of the shortest ladders, or None if there is none. It takes the options of `ladders`."""
        options = LadderOptions(any_start, insert_delete, max_rarity, avoid, prefer_common, lexicon)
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
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Ladders:
        """All the shortest ladders, to list, count, hint at or draw.

        With `any_start`, the start need not be listed. With `insert_delete`, a step may add or drop a letter.
        `max_rarity` and `avoid` restrict the words between the ends, and `prefer_common` takes the commonest
        words that give a ladder, even a longer one.
        """
        options = LadderOptions(any_start, insert_delete, max_rarity, avoid, prefer_common, lexicon)
        with self._question(timeout) as question:
            return question.answer(self._ladders(start, end, options))

    @checked
    def check_ladder(
        self,
        words: str | Iterable[str],
        *,
        insert_delete: bool = False,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> LadderCheck:
        """Judge a ladder, given as its words or as one string: name its first bad step, and its par."""
        from wordladder.query.ladder.check import check_ladder

        with self._question(timeout) as question:
            return question.answer(check_ladder(self._lexicon(lexicon, ALL_WORDS), words, insert_delete))

    def _ladders(self, start: str, end: str, options: LadderOptions) -> Ladders:
        from wordladder.query.ladder.solve import solve_and_advise

        chosen = self._lexicon(options.lexicon, LADDER_WORDS, options.max_rarity)
        return solve_and_advise(chosen, start, end, options)
