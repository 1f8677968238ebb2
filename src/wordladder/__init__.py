"""Word ladders and Boggle, answered at once from a SQLite index.

The names in `__all__` are the public API. Each is imported when it is first used.
"""

__version__ = "0.1.0"

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.builder.build import BuildSummary as BuildSummary
    from wordladder.builder.build import build as build
    from wordladder.db.provenance import Info as Info
    from wordladder.db.statement import Rows as Rows
    from wordladder.errors import GaveUpError as GaveUpError
    from wordladder.errors import ImpossibleError as ImpossibleError
    from wordladder.errors import IndexFileError as IndexFileError
    from wordladder.errors import InputError as InputError
    from wordladder.errors import UnknownWordError as UnknownWordError
    from wordladder.errors import WordladderError as WordladderError
    from wordladder.query.boggle.check import BoggleCheck as BoggleCheck
    from wordladder.query.boggle.making.made import MadeBoard as MadeBoard
    from wordladder.query.boggle.solution import FoundWord as FoundWord
    from wordladder.query.boggle.solution import Solution as Solution
    from wordladder.query.graph.stats import Stats as Stats
    from wordladder.query.graph.word import WordInfo as WordInfo
    from wordladder.query.index import Index as Index
    from wordladder.query.index import open_index as open_index
    from wordladder.query.ladder.check import LadderCheck as LadderCheck
    from wordladder.query.ladder.ladder import Ladder as Ladder
    from wordladder.query.ladder.ladders import Ladders as Ladders
    from wordladder.query.ladder.word_list import ladder_length as ladder_length
    from wordladder.query.web.app import create_app as create_app
    from wordladder.query.words.define import Definition as Definition
else:
    _HOMES = {
        "builder.build": ("BuildSummary", "build"),
        "db.provenance": ("Info",),
        "db.statement": ("Rows",),
        "errors": (
            *("GaveUpError", "ImpossibleError", "IndexFileError"),
            *("InputError", "UnknownWordError", "WordladderError"),
        ),
        "query.boggle.check": ("BoggleCheck",),
        "query.boggle.making.made": ("MadeBoard",),
        "query.boggle.solution": ("FoundWord", "Solution"),
        "query.graph.stats": ("Stats",),
        "query.graph.word": ("WordInfo",),
        "query.index": ("Index", "open_index"),
        "query.ladder.check": ("LadderCheck",),
        "query.ladder.ladder": ("Ladder",),
        "query.ladder.ladders": ("Ladders",),
        "query.ladder.word_list": ("ladder_length",),
        "query.web.app": ("create_app",),
        "query.words.define": ("Definition",),
    }
    __all__ = sorted(name for names in _HOMES.values() for name in names)

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                from importlib import import_module  # only now: importing a submodule also asks here

                value = globals()[name] = getattr(import_module(f"wordladder.{home}"), name)
                return value
        raise AttributeError(f"module 'wordladder' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
