"""The games' style sheets and JavaScript modules, joined so that one HTML file can hold them."""

import re
from pathlib import Path
from posixpath import dirname, join, normpath

_GAMES = Path(__file__).parents[1] / "browser" / "games"

# The only forms that the modules use. A browser would refuse any other that was left in the script.
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)
_DOC_COMMENT = re.compile(r"^ */\*\*.*?\*/\n", re.MULTILINE | re.DOTALL)


def styles(*names: str) -> str:
    """Return the named style sheets as one."""
    return "\n".join(map(_read, names))


def script(entry: str) -> str:
    """Return a module and all that it imports as one script.

    Each module becomes a function, placed after those that it needs.
    """
    wrapped: dict[str, str] = {}

    def add(name: str) -> None:
        def link(found: re.Match[str]) -> str:
            names, path = found.groups()
            needed = normpath(join(dirname(name), path))
            if needed not in wrapped:
                add(needed)
            return f'const {names} = modules["{needed}"];\n'

        source = _IMPORT.sub(link, _DOC_COMMENT.sub("", _read(name)))
        exports = ", ".join(exported for _, exported in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1", source)
        wrapped[name] = f'modules["{name}"] = (() => {{\n{body}return {{ {exports} }};\n}})();\n'

    add(entry)
    return "const modules = {};\n" + "".join(wrapped.values())


def _read(name: str) -> str:
    return (_GAMES / name).read_text(encoding="utf-8")
