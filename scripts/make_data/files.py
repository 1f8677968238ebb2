"""Reading the correction lists, and writing the files of data/."""

from collections.abc import Iterable
from pathlib import Path

DATA = Path(__file__).resolve().parents[2] / "data"
CORRECTIONS = Path(__file__).resolve().parent / "corrections"


def read_lines(path: Path) -> list[str]:
    """Return the lines that are neither empty nor comments."""
    return [line for line in path.read_text("utf-8").splitlines() if line and not line.startswith("#")]


def read_words(path: Path) -> set[str]:
    return {word for line in read_lines(path) for word in line.split()}


def read_table(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in read_lines(path)]


def write_lines(name: str, lines: Iterable[str]) -> None:
    (DATA / name).write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")


def write_table(name: str, comment: str, rows: Iterable[tuple[object, ...]]) -> None:
    write_lines(name, [f"# {comment}", *("\t".join(map(str, row)) for row in rows)])
