"""The options of `build` and of wl-build, with their types, defaults and help."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import ClassVar

from wordladder.reading.file import StrPath, path_text
from wordladder.signatures import Options, argument, option


class BuildOptions(Options):
    sources: Iterable[StrPath] | StrPath = argument(
        "A folder of words.N files or dictionary.txt, a list, NAME=PATH, or - for standard input.",
        "SOURCE...",
        kw_only=False,
    )
    db: StrPath | None = argument(
        "The index to write. Default: $WL_DB, else words.db.", "FILE", default=None, kw_only=False
    )
    encoding: str | None = option("The encoding of the files read, such as cp1251.", "NAME")
    split: bool = option("Take every word of each line.")
    column: int | None = option("Take the word in column N.", within=(1, None))
    skip_names: bool = option("Drop words that appear only capitalised.")
    exclude: Iterable[StrPath] | StrPath = option("Drop the words of this list.", "FILE", default=())
    frequencies: StrPath | None = option("Rate the words by these words and counts.", "FILE")
    count_column: int | None = option("Take the counts from column N of the frequencies.", within=(1, None))
    rate: bool = option("Rate the words by how common they are in the locale's language.")
    meanings: StrPath | None = option("Add meanings, from lines of a word and its meaning.", "FILE")
    locale: str | None = option("The language of the lists, such as fr, for its rules.", "CODE")
    fold_accents: bool = option("Match words without their accents.")
    force: bool = option("Replace a file that is not an index.")
    on_progress: Callable[[str, float], None] | None = option(
        "Is told what is being done, and the share that is finished.", fronts=()
    )

    excluded: ClassVar[list[str]] = []  # `build` lists the paths of `exclude` here

    def side_files(self) -> list[tuple[str, str]]:
        """Return the files that are read beside the lists, each with its role."""
        single = {"frequencies": self.frequencies, "meanings": self.meanings}
        files = [(path, "exclude") for path in self.excluded]
        return files + [(path_text(path), role) for role, path in single.items() if path is not None]
