"""The files that the site's Python reads: its runtime, this package, the libraries and the index."""

import shutil
import subprocess
import tomllib
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

import wordladder
from wordladder.db.write import forget_folders
from wordladder.query.publish.catalogue import codes, read_catalogue

_HERE = Path(__file__).parent
# Only the server, the commands and the builder need these libraries and folders.
_UNUSED_LIBRARIES = {"fastapi", "hypercorn", "pydantic", "pygments", "sqlalchemy", "starlette", "typer"}
_UNUSED = shutil.ignore_patterns(
    *("__pycache__", "*.so", "*.pyd", "*.pyi", "*.[ch]", "*.db", "*.egg-info"),
    *("app", "builder", "cli", "server", "site", "worker"),
)


def libraries(project: Path) -> list[Distribution]:
    """Return the installed libraries that the engine may import, with those that they need."""
    found: dict[str, Distribution] = {}

    def add(requirements: Iterable[str]) -> None:
        for needed in map(Requirement, requirements):
            applies = not needed.marker or needed.marker.evaluate({"extra": "", "sys_platform": "emscripten"})
            if applies and needed.name not in _UNUSED_LIBRARIES:
                library = distribution(needed.name)
                found[library.name] = library
                add(library.requires or [])

    add(tomllib.loads((project / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"])
    return list(found.values())


def lay_out_engine(folder: Path, project: Path, index: str) -> None:
    """Fill a folder with all that the worker mounts. Its Python is compiled, to spare each visitor that."""
    pyodide = project / "node_modules" / "pyodide"
    shutil.copytree(Path(wordladder.__file__).parent, folder / "wordladder", ignore=_UNUSED)
    for library in libraries(project):
        for file in library.files or []:
            if _is_used(Path(file)):
                (folder / file).parent.mkdir(parents=True, exist_ok=True)
                (folder / file).write_bytes(file.read_binary())
    for name in ("pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"):
        shutil.copyfile(pyodide / name, folder / name)
    subprocess.run(["node", _HERE / "compile.mjs", pyodide, folder, _HERE / "compile.py"], check=True)
    forget_folders(str(shutil.copyfile(index, folder / "index.db")))


def _is_used(file: Path) -> bool:
    """Return whether a library's file is shipped. Each library that has C code also works without it."""
    if file.parent.name == "locale-data":  # Babel has 30 MB of these.
        locales = [read_catalogue(code).locale for code in codes()]
        return file.stem == "root" or any(
            file.stem in (language, f"{language}_001", f"{language}_{region}")
            for language, _, region in (locale.partition("-") for locale in locales)
        )
    is_outside = file.parts[0] == ".." or file.parts[0].endswith(".dist-info")
    return not is_outside and file.suffix not in (".so", ".pyd", ".pyc", ".pyi", ".c")
