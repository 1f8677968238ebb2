"""The page: the games and their puzzles in one HTML file."""

import json
import zlib
from base64 import b64encode

from wordladder.db.stored import StoredLexicon
from wordladder.deadline import check_deadline
from wordladder.messages import ADVICE, note, option
from wordladder.query.options import PageOptions
from wordladder.query.publish.bundle import script, styles
from wordladder.query.publish.credit import credit
from wordladder.query.publish.game_data import game_data
from wordladder.query.publish.kinds import read_puzzle_set
from wordladder.query.publish.render import render

_CHUNK_BYTES = 1 << 16


def write_page(lexicon: StoredLexicon, options: PageOptions) -> str:
    """Return the HTML of a page that plays the puzzles, one a day from `daily` if that is given."""
    puzzle_set = read_puzzle_set(lexicon, options)
    puzzle_set.note_unused_clues()
    days = puzzle_set.days(options.daily)
    daily = min(days.values(), default=None)
    if days != puzzle_set.days(daily):
        note(
            "The page has no dates, since its puzzles must come a day each, and theirs do not. "
            f"{ADVICE}To date it, give the first day with {option('daily')}."
        )
        daily = None
    data = json.dumps(game_data(puzzle_set), ensure_ascii=False, separators=(",", ":"))
    # Beside being small, this keeps answers out of sight, and users' text from ending its element.
    packed = b64encode(_compressed(data.encode(errors="replace"))).decode()
    css = styles("base.css", "game.css", "ladder.css", "board.css", "guided.css", "page.css")
    values = {"daily": daily, "credit": credit(puzzle_set.catalogue, lexicon), "puzzles": packed}
    return render("page.html", puzzle_set, options.title, styles=css, script=script("page/main.js"), **values)


def _compressed(data: bytes) -> bytes:
    """Return data in gzip's format, checking the deadline as it goes. Many large boards take seconds."""
    compressor, parts = zlib.compressobj(level=9, wbits=16 + zlib.MAX_WBITS), []
    for first in range(0, len(data), _CHUNK_BYTES):
        check_deadline()
        parts.append(compressor.compress(data[first : first + _CHUNK_BYTES]))
    return b"".join(parts) + compressor.flush()
