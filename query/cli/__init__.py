"""wl-query. Each command is a function, whose docstring is its help. `$` starts an example there."""
