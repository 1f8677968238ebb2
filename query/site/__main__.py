"""The command that scripts/site runs. Its first argument is the project's folder."""

from __future__ import annotations

import sys
from pathlib import Path

from wordladder import terminal
from wordladder.query.options import Translated
from wordladder.query.site.write import write_site
from wordladder.signatures import argument, option
from wordladder.typer_app import add_command, new_app


class SiteOptions(Translated):
    folder: str = argument("Where to write. An earlier site there is replaced.", "FOLDER", kw_only=False)
    db: str | None = option("Publish this index, and not the shipped words.", "FILE")


def site(folder: str, db: str | None = None, language: str | None = None) -> None:
    """Write the whole app as a folder that any plain web host can serve.

    $ scripts/site public/
    $ scripts/site public/ --db school.db --language fr
    """
    size = write_site(Path(folder), Path(sys.argv[1]), db, language, on_note=terminal.note)
    terminal.note(f"Wrote {size / 1e6:.0f} MB. To try it, run: python3 -m http.server --directory {folder}")


if __name__ == "__main__":
    app = new_app()
    add_command(app, "site", site, list(SiteOptions.declared.values()), site.__doc__, is_whole_program=True)
    app(sys.argv[2:], prog_name="scripts/site")
