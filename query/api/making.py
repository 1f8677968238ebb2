"""Making puzzles."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from wordladder.arguments import checked
from wordladder.options import require_range
from wordladder.query.api.base import ALL_WORDS, IndexBase
from wordladder.query.boggle.options import GameOptions
from wordladder.query.words.fit import note_rarity_filter, read_block

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.query.boggle.board import Size
    from wordladder.query.boggle.making.made import MadeBoard
    from wordladder.query.ladder.ladder import Ladder
    from wordladder.query.words.given import GivenWords


class MakingMethods(IndexBase):
    @checked
    def make_ladder(
        self,
        *,
        letters: int,
        steps: int,
        n: int = 1,
        seed: int | None = None,
        max_rarity: int | None = None,
        unique: bool = False,
        skip: Iterable[tuple[str, str]] = (),
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Iterator[Ladder]:
        """Puzzles, each as its solution. If fewer than `n` exist, an `ImpossibleError` follows the last."""
        from wordladder.query.ladder.make import make_ladders

        for name, value in {"letters": letters, "steps": steps, "n": n}.items():
            require_range(name, value, 1)
        with self._question(timeout) as question:
            puzzles = make_ladders(
                self._lexicon(lexicon, ALL_WORDS, max_rarity),
                letters=letters,
                steps=steps,
                n=n,
                seed=seed,
                max_rarity=max_rarity,
                unique=unique,
                skip=skip,
            )
        return question.answers(puzzles)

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
        from wordladder.query.boggle.making.dice import choose_dice
        from wordladder.query.boggle.making.make import BoardMaker

        require_range("n", n, 1)
        with self._question(timeout) as question:
            game = self._game(GameOptions(rules, min_letters, max_rarity, lexicon))
            note_rarity_filter(game.lexicon, max_rarity)
            rolled = choose_dice(game.lexicon, dice, size)
            maker = BoardMaker(game, rolled, min_words, max_words, contains, clean, read_block(block))
        return question.answers(maker.boards(n, seed))
