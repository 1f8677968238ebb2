"""The shipped themes: words that go together."""

import os

from wordladder import shipped
from wordladder.options import require_choice


def theme_names() -> list[str]:
    files = os.listdir(os.path.join(shipped.FOLDER, "themes"))
    return sorted(file.removesuffix(".txt") for file in files if file.endswith(".txt"))


def read_theme(name: str) -> tuple[list[str], list[tuple[str, str]] | None]:
    """Its words, and their pairs if it has a pair a line. Otherwise any two go together."""
    name = "-".join(name.lower().split())
    require_choice("theme", name, theme_names())
    lines = [line.split() for line in shipped.read_words("themes", f"{name}.txt")]
    words = list(dict.fromkeys(word for line in lines for word in line))
    if all(len(line) == 2 for line in lines):
        return words, [(first, second) for first, second in lines]
    return words, None
