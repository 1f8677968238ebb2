"""Call every public function with odd values for each argument, and print the outcomes as JSON.

It runs as a script, so that an older release can be the `wordladder` that it imports.
"""

import inspect
import json
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from pathlib import Path

import wordladder

WORDS = ["cat", "cot", "cog", "dog", "dot", "act", "coat", "taco", "dig", "big", "bag", "bat"]
VALUES = [
    *("None", "False", "True", "0", "1", "3", "0.0", "1.0", "3.0", "2.5", "float('inf')", "float('-inf')"),
    *(
        "float('nan')",
        "Decimal(3)",
        "Fraction(5, 2)",
        "''",
        "'no'",
        "'3'",
        "b''",
        "b'cat'",
        "bytearray(b'a')",
    ),
    *("()", "[]", "{}", "['cat dog']", "[('cat', 'dog')]", "{'cat': 1}", "(2.0, 2.0)", "(True, True)"),
]
USUAL = {
    "start": "cat",
    "end": "dog",
    "word": "cat",
    "prefix": "c",
    "words": ["cat", "cot"],
    "board": "co/ta",
    "boards": ["co/ta"],
    "statement": "SELECT 1",
    "puzzles": "cat dog",
    "sources": "list.txt",
}
MORE = {
    "make_ladder": {"letters": 3, "steps": 3},
    "make_board": {"size": "2x2"},
    "best_board": {"size": "2x2", "rounds": 1, "seconds": 0.01},
    "export": {"around": "cat"},
    "check_boggle": {"words": ["cat"]},
    "build": {"db": "other.db"},
}
BY_CHANCE = ("make_ladder", "make_board", "best_board")


def value_of(text):
    return eval(text, {"Decimal": Decimal, "Fraction": Fraction})


def outcome(function, arguments):
    try:
        answer = function(**arguments)
        if hasattr(answer, "__next__"):
            answer = list(islice(answer, 3))
    except wordladder.WordladderError as error:
        return {"error": type(error).__name__}
    except Exception as error:
        return {"crash": repr(error)}
    is_plain = isinstance(answer, (bool, int, tuple, list)) and function.__name__ not in BY_CHANCE
    kept = {name: repr(getattr(answer, name, None)) for name in ("score", "steps", "length", "valid")}
    return {"answer": repr(answer) if is_plain else kept if function.__name__ not in BY_CHANCE else None}


def outcomes():
    Path("list.txt").write_text("\n".join(WORDS))
    index = wordladder.open_index(wordladder.build("list.txt").db)
    methods = [method for name, method in inspect.getmembers(index, inspect.ismethod) if name[0] != "_"]
    for function in (*methods, wordladder.build, wordladder.open_index, wordladder.ladder_length):
        parameters = inspect.signature(function).parameters
        usual = {
            name: USUAL[name]
            for name, given in parameters.items()
            if given.default is given.empty and name in USUAL
        }
        usual |= MORE.get(function.__name__, {})
        for name in parameters:
            for value in VALUES:
                yield (
                    f"{function.__name__}({name}={value})",
                    outcome(function, usual | {name: value_of(value)}),
                )


if __name__ == "__main__":
    print(json.dumps({"package": wordladder.__file__, "outcomes": dict(outcomes())}))
