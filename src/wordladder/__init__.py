"""Word ladders and Boggle, answered at once from a SQLite index.

The names in `__all__` are the public API. Each is imported when it is first used.
"""

__version__ = "0.2.0"

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.builder.build import BuildSummary as BuildSummary
    from wordladder.builder.build import build as build
    from wordladder.db.info import Info as Info
    from wordladder.db.sql import Rows as Rows
    from wordladder.errors import GaveUpError as GaveUpError
    from wordladder.errors import ImpossibleError as ImpossibleError
    from wordladder.errors import IndexFileError as IndexFileError
    from wordladder.errors import InputError as InputError
    from wordladder.errors import UnknownWordError as UnknownWordError
    from wordladder.errors import WordladderError as WordladderError
    from wordladder.query.boggle.check import BoggleCheck as BoggleCheck
    from wordladder.query.boggle.make import MadeBoard as MadeBoard
    from wordladder.query.boggle.results import FoundWord as FoundWord
    from wordladder.query.boggle.results import Solution as Solution
    from wordladder.query.graph import Stats as Stats
    from wordladder.query.graph import WordInfo as WordInfo
    from wordladder.query.index import Index as Index
    from wordladder.query.index import open_index as open_index
    from wordladder.query.ladder.check import LadderCheck as LadderCheck
    from wordladder.query.ladder.results import Ladder as Ladder
    from wordladder.query.ladder.results import Ladders as Ladders
    from wordladder.query.ladder.results import MadeLadder as MadeLadder
    from wordladder.query.ladder.word_list import ladder_length as ladder_length
    from wordladder.query.publish.pdf import sheet_to_pdf as sheet_to_pdf
    from wordladder.query.server.app import create_app as create_app
    from wordladder.query.spelling.puzzles import SpellingBoard as SpellingBoard
    from wordladder.query.spelling.puzzles import SpellingCopy as SpellingCopy
    from wordladder.query.spelling.puzzles import SpellingLadder as SpellingLadder
    from wordladder.query.words import Definition as Definition
else:
    _NAMES = {
        "builder.build": "BuildSummary build",
        "db.info": "Info",
        "db.sql": "Rows",
        "errors": "GaveUpError ImpossibleError IndexFileError InputError UnknownWordError WordladderError",
        "query.boggle.check": "BoggleCheck",
        "query.boggle.make": "MadeBoard",
        "query.boggle.results": "FoundWord Solution",
        "query.graph": "Stats WordInfo",
        "query.index": "Index open_index",
        "query.ladder.check": "LadderCheck",
        "query.ladder.results": "Ladder Ladders MadeLadder",
        "query.ladder.word_list": "ladder_length",
        "query.publish.pdf": "sheet_to_pdf",
        "query.server.app": "create_app",
        "query.spelling.puzzles": "SpellingBoard SpellingCopy SpellingLadder",
        "query.words": "Definition",
    }
    _MODULES = {name: module for module, names in _NAMES.items() for name in names.split()}
    __all__ = sorted(_MODULES)

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'wordladder' has no attribute {name!r}")
        from importlib import import_module  # only now: importing a submodule also asks here

        value = globals()[name] = getattr(import_module(f"wordladder.{_MODULES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
