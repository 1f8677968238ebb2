"""The options of `create_app` and of `wl-query serve`."""

from __future__ import annotations

from wordladder.query.options import Translated
from wordladder.reading.file import StrPath
from wordladder.signatures import Seconds, Words, option


class Settings(Translated):
    timeout: Seconds = option("The longest that a request may take.", "SECONDS", default=5.0)
    allow_host: Words = option("Answer for this host name too.", "NAME", default=())
    cors: Words = option("Answer pages of this origin too.", "ORIGIN", default=())


class AppOptions(Settings):
    db: StrPath | None = option(
        "The index, which is opened as `open_index` opens it.", default=None, kw_only=False
    )


class ListenOptions(Settings):
    host: str = option("Listen here. 0.0.0.0 is every network.", "ADDRESS", default="127.0.0.1")
    port: int = option("The port, or 0 for any free one.", default=8000, within=(0, 65535))
    workers: int = option("How many processes answer.", default=1, within=(1, 64))
