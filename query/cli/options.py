"""The options that several commands share."""

from typing import Annotated

from typer import Option

from wordladder.query.boggle.scoring import RULES
from wordladder.query.words import read_block
from wordladder.reading.file import TextFile

Db = Annotated[
    str | None,
    Option(metavar="FILE", help="The index. Default: $WL_DB, else words.db, else the shipped lists."),
]
Lexicon = Annotated[
    str | None, Option(metavar="NAME", help="The lexicon to use. `wl-query info` lists them.")
]
Timeout = Annotated[float | None, Option(metavar="SECONDS", help="Give up after this long.")]
MaxRarity = Annotated[
    int | None, Option(metavar="N", help="Leave out rarer words: 1 is everyday, 5 is obscure.")
]
Batch = Annotated[
    str | None, Option(metavar="FILE", help="Answer each line of this file. - is standard input.")
]
HowMany = Annotated[int, Option("-n", metavar="N", help="How many to make.")]
Seed = Annotated[int | None, Option(metavar="N", help="The same seed gives the same answer.")]
Svg = Annotated[str | None, Option(metavar="FILE", help="Draw a picture in this file. - prints it instead.")]
Rules = Annotated[str, Option(metavar="NAME", help=f"The points and the shortest word: {', '.join(RULES)}.")]
MinLetters = Annotated[int | None, Option(metavar="N", help="The shortest word, in place of the rules' own.")]
Jobs = Annotated[int | None, Option(metavar="N", help="Threads that score boards. Default: every core.")]
Block = Annotated[
    list[str] | None, Option(metavar="FILE", help="Count the words in this file as unfit. May be repeated.")
]


def block_words(paths: list[str] | None, encoding: str | None = None) -> tuple[str, ...]:
    """The words in the files of `--block`."""
    return read_block([TextFile(path, encoding) for path in paths or ()])
