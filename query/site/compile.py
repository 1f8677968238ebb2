"""Replaces the source in /engine with bytecode, and adds the standard library. Pyodide runs this."""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo


def bytecode(source: bytes, path: str) -> bytes:
    """Return a .pyc file that holds no time, so that the same source always gives the same bytes."""
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(source, path, "exec", dont_inherit=True))


def main() -> None:
    for path in sorted(Path("/engine").rglob("*.py")):
        path.with_suffix(".pyc").write_bytes(bytecode(path.read_bytes(), str(path)))
        path.unlink()
    sys.path.append("/engine")
    for path in sorted(Path("/engine/wordladder/query").rglob("[!_]*.pyc")):
        import_module(".".join(path.with_suffix("").parts[2:]))

    # Pyodide starts from a zip file. It gets only the packages that are now imported, and the rest can wait.
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    standard = next(path for path in sys.path if path.endswith(".zip"))
    with ZipFile(standard) as sources, ZipFile("/engine/python_stdlib.zip", "w") as starting:
        for name in sources.namelist():
            content, path_there = sources.read(name), f"{standard}/{name}"
            if path_there in imported:
                starting.writestr(ZipInfo(f"{name}c"), bytecode(content, path_there))
            elif name.partition("/")[0] in sys.modules:
                starting.writestr(ZipInfo(name), content)
            else:
                sources.extract(name, "/engine/standard")


if __name__ == "__main__":
    main()
