"""Publishing puzzles, as one HTML file."""

from __future__ import annotations

from wordladder.arguments import checked, require_choice, require_range
from wordladder.normalize import MAX_LETTERS
from wordladder.query.api.base import IndexBase
from wordladder.query.boggle.game import GameOptions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from datetime import date

    from wordladder.query.publish.clues import ClueSource
    from wordladder.query.publish.puzzles import Edition, PuzzleSource
    from wordladder.reading.words import GivenWords


class PublishingMethods(IndexBase):
    @checked
    def sheet(
        self,
        puzzles: PuzzleSource,
        *,
        title: str | None = None,
        paper: str = "a4",
        clues: bool = False,
        clues_from: ClueSource | None = None,
        key: bool = True,
        block: GivenWords = (),
        encoding: str | None = None,
        rules: str = "classic",
        min_letters: int | None = None,
        max_rarity: int | None = None,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> str:
        """The HTML of a worksheet, with its `key` on a new page.

        `puzzles` is text with one on each line, a `Path`, or a list of lines and made puzzles. `clues_from`
        is a `Path` or a dictionary: its clues come before those that `clues` alone would give.
        """
        from wordladder.query.publish.clues import Clues, read_own_clues
        from wordladder.query.publish.sheet import PAPERS, write_sheet

        require_choice("paper", paper.lower(), PAPERS)
        with self._question(timeout):
            own = {} if clues_from is None else read_own_clues(clues_from, encoding)
            options = GameOptions(rules, min_letters, max_rarity, lexicon)
            edition = self._edition(puzzles, options, block, encoding)
            chosen = Clues(edition, own) if clues or clues_from is not None else None
            return write_sheet(edition, title, paper.lower(), chosen, key)

    @checked
    def page(
        self,
        puzzles: PuzzleSource,
        *,
        title: str | None = None,
        daily: str | date | None = None,
        block: GivenWords = (),
        encoding: str | None = None,
        rules: str = "classic",
        min_letters: int | None = None,
        max_rarity: int | None = None,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> str:
        """The HTML of a page that plays the puzzles, which are given as for `sheet`.

        With `daily`, each game's first puzzle has that date, and the rest follow a day each.
        """
        from wordladder.query.publish.page import read_day, write_page

        first_day = None if daily is None else read_day(daily)
        with self._question(timeout):
            options = GameOptions(rules, min_letters, max_rarity, lexicon)
            return write_page(self._edition(puzzles, options, block, encoding), title, first_day)

    def _edition(
        self, puzzles: PuzzleSource, options: GameOptions, block: GivenWords, encoding: str | None
    ) -> Edition:
        from wordladder.query.publish.puzzles import read_edition
        from wordladder.query.words import unfit_words

        require_range("min_letters", options.min_letters, 1, MAX_LETTERS)
        game = self._game(options)
        return read_edition(puzzles, game, unfit_words(game.lexicon, block), encoding)


def games_on(index: PublishingMethods, puzzles: PuzzleSource, options: GameOptions) -> dict[str, object]:
    """For the server: what the browser's games need to play these puzzles, ready to be JSON."""
    from wordladder.query.publish.game_data import game_data

    return game_data(index._edition(puzzles, options, (), None))
