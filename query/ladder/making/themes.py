"""The shipped themes: words that go together."""

from wordladder import shipped
from wordladder.arguments import require_choice
from wordladder.shipped import theme_names


def read_theme(name: str) -> tuple[list[str], list[tuple[str, str]] | None]:
    """Its words, and their pairs if it has a pair a line. Otherwise any two go together."""
    lines = [line.split() for line in shipped.read_words("themes", f"{_theme_meant(name)}.txt")]
    words = list(dict.fromkeys(word for line in lines for word in line))
    if all(len(line) == 2 for line in lines):
        return words, [(first, second) for first, second in lines]
    return words, None


def _theme_meant(text: str) -> str:
    """`The body`, `sports` and `colours` will all do."""
    typed = "-".join(text.lower().split()).removeprefix("the-").replace("colour", "color")
    names = {name.removesuffix("s"): name for name in theme_names()}
    name = names.get(typed.removesuffix("s"), text)
    require_choice("theme", name, theme_names())
    return name
