"""The entry point of wl-query."""

from __future__ import annotations

import atexit
import gc
import sys

from wordladder import terminal


def main() -> None:
    gc.set_threshold(100_000)  # looking for cycles among fresh imports, and again at exit, is wasted
    atexit.register(gc.freeze)
    sys.exit(terminal.run(_answer))


def _answer() -> int | None:
    """Importing Typer takes longer than most answers, so the two plainest questions go round it."""
    match sys.argv[1:]:
        case ["ladder", start, end] if not start.startswith("-") and not end.startswith("-"):
            from wordladder.query.cli.ladder_answers import answer_ladder
            from wordladder.query.ladder.solve import LadderOptions

            return answer_ladder([start, end], LadderOptions())
        case ["boggle", board] if board == "-" or not board.startswith("-"):
            from wordladder.query.boggle.game import GameOptions
            from wordladder.query.cli.boggle_answers import answer_boggle, board_source

            return answer_boggle(board_source(board, None), GameOptions())
        case arguments:
            from wordladder.query.cli.app import new_query_app

            new_query_app(only=arguments[0] if arguments else None)()
            return None
