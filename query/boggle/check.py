"""The referee. It judges by the solver's own list of words, so the two cannot disagree."""

from collections import Counter
from collections.abc import Iterable

from wordladder.arguments import one_at_most, wrong_item
from wordladder.db.stored import StoredLexicon
from wordladder.errors import About
from wordladder.query.boggle.board import Rows
from wordladder.query.boggle.game import Game
from wordladder.query.boggle.read.reader import read_board
from wordladder.query.fitness import familiar_test, fit_only
from wordladder.query.options import CheckBoggleOptions
from wordladder.query.words import shown_word
from wordladder.reading.fields import words_of
from wordladder.records import Record

REPEATED, SHARED = "repeated", "shared"


class Verdict(Record):
    """The points of one word that a player gave, or the reason that it has none."""

    player: str | None  # None when one player's words are checked alone
    word: str
    points: int
    reason: str | None  # why it has none


class PlayerScore(Record):
    """One player's total in a round."""

    player: str
    score: int


class BoggleCheck(Record):
    """The verdicts on one player's words, or on a round."""

    board: Rows
    valid: bool  # whether no word was refused; a shared word is not wrong
    score: int  # of all the players together
    possible: int
    words: tuple[Verdict, ...]
    missed: tuple[str, ...]  # what nobody found, best first
    players: tuple[PlayerScore, ...]

    # The `missed` words that are fit to show, the familiar ones first. It is no field, and so is not in JSON.
    best_missed = tuple[str, ...]()


def referee(lexicon: StoredLexicon, options: CheckBoggleOptions) -> BoggleCheck:
    """Return the verdicts on each player's words. A word that two players found scores for neither."""
    one_at_most(WORDS=options.words, answers=options.answers)
    game, board = Game(lexicon, options), read_board(lexicon.normalizer, options)
    on_board = game.listing(board).points_by_word()
    answers = [(None, options.words or ())] if options.answers is None else options.answers.items()
    texts = {player: _words_given(player, given) for player, given in answers}
    finders = Counter(word for given in texts.values() for word in set(map(lexicon.normalizer.word, given)))
    verdicts = []
    for player, given in texts.items():
        seen = set()
        for text in given:
            word = lexicon.normalizer.word(text)
            if word not in on_board:
                reason: str | None = game.refusal(word)
            elif word in seen:
                reason = REPEATED
            else:
                reason = SHARED if finders[word] > 1 else None
            seen.add(word)
            shown = shown_word(lexicon, text)
            verdicts.append(Verdict(player, shown, 0 if reason else on_board[word], reason))
    missed = sorted((word for word in on_board if word not in finders), key=lambda w: (-on_board[w], -len(w)))
    check = BoggleCheck(
        board=board.rows,
        valid=all(verdict.reason in (None, SHARED) for verdict in verdicts),
        score=sum(verdict.points for verdict in verdicts),
        possible=sum(on_board.values()),
        words=tuple(verdicts),
        missed=tuple(map(lexicon.spelling, missed)),
        players=tuple(
            PlayerScore(player, sum(verdict.points for verdict in verdicts if verdict.player == player))
            for player in texts
            if player is not None
        ),
    )
    # Familiar words come first, and among them those in known use before such forms as `teariest`.
    best, is_familiar = fit_only(lexicon, missed, options.block), familiar_test(lexicon)
    best.sort(key=lambda word: (not is_familiar(word), lexicon.frequency(word) == 0))
    return check.replace(best_missed=tuple(map(lexicon.spelling, best)))


def _words_given(player: str | None, given: str | Iterable[str]) -> list[str]:
    with About("words" if player is None else "answers"):
        if not isinstance(given, Iterable):
            raise wrong_item("A player's words are a string or a list", given)
        return words_of(given)
