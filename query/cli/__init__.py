"""wl-query. A `_commands` module declares options to Typer; an `_answers` module prints without it."""
