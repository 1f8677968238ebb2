"""Making puzzles."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from wordladder.arguments import checked, require_range
from wordladder.query.api.base import ALL_WORDS, LADDER_WORDS, IndexBase
from wordladder.query.boggle.game import GameOptions
from wordladder.query.words import note_rarity_filter, read_block

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.db.lexicon import StoredLexicon
    from wordladder.query.boggle.board import Size
    from wordladder.query.boggle.make import MadeBoard
    from wordladder.query.ladder.results import Ladder
    from wordladder.reading.words import GivenWords


class MakingMethods(IndexBase):
    @checked
    def make_ladder(
        self,
        *,
        letters: int | str | Iterable[int | str] | None = None,
        steps: int | str | Iterable[int | str] | None = None,
        start: str | None = None,
        end: str | None = None,
        theme: str | None = None,
        ends: GivenWords | None = None,
        n: int | None = None,
        seed: int | None = None,
        max_rarity: int | None = None,
        unique: bool = False,
        skip: Iterable[tuple[str, str]] = (),
        block: GivenWords = (),
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Iterator[Ladder]:
        """Puzzles, the best first, each as its solution. If too few exist, an `ImpossibleError` follows them.

        `letters` and `steps` are each a number, a range such as "3-8", or a list to take in turn; without
        `n`, each turn gets one puzzle. Both may be left out if the ends are chosen: by `start`, `end`, a
        `theme`, or `ends`, which like `block` is words or a `Path`.
        """
        from wordladder.query.ladder.making.ends import Ends
        from wordladder.query.ladder.making.make import LadderMaker
        from wordladder.query.ladder.making.workshop import Workshop

        require_range("n", n, 1)
        with self._question(timeout) as question:
            chosen, blocked = self._lexicon(lexicon, ALL_WORDS, max_rarity), read_block(block)
            allowed_ends = Ends(chosen, start, end, theme, ends, blocked)
            shop = Workshop(chosen, self._judges(chosen), allowed_ends, unique, seed)
            maker = LadderMaker(shop, letters, steps, max_rarity, skip, blocked)
        return question.answers(maker.puzzles(n))

    @checked
    def make_board(
        self,
        *,
        dice: str | None = None,
        size: int | str | Size | None = None,
        n: int = 1,
        seed: int | None = None,
        min_words: int | None = None,
        max_words: int | None = None,
        contains: str | Iterable[str] | None = None,
        clean: bool = False,
        block: GivenWords = (),
        rules: str = "classic",
        min_letters: int | None = None,
        max_rarity: int | None = None,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Iterator[MadeBoard]:
        """`n` boards, rolled with a set of `dice` or drawn in a `size`, that meet every demand given.

        A board spells each word of `contains`. With `clean`, or a `block` of your own, no unfit word.
        """
        from wordladder.query.boggle.dice import choose_dice
        from wordladder.query.boggle.make import BoardMaker

        require_range("n", n, 1)
        with self._question(timeout) as question:
            game = self._game(GameOptions(rules, min_letters, max_rarity, lexicon))
            note_rarity_filter(game.lexicon, max_rarity)
            rolled = choose_dice(game.lexicon, dice, size)
            maker = BoardMaker(game, rolled, min_words, max_words, contains, clean, read_block(block))
        return question.answers(maker.boards(n, seed))

    def _judges(self, lexicon: StoredLexicon) -> list[StoredLexicon]:
        """The other default lexicon, in which a puzzle of this one will be solved or checked too."""
        defaults = {self._lexicons.get(LADDER_WORDS), self._lexicons.get(ALL_WORDS)}
        return [other for other in defaults if other and other is not lexicon and lexicon in defaults]
