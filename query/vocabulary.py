"""The children's vocabularies in data/: each word's age, its clues, and a noun's article."""

import os
from functools import cache

from wordladder.shipped import FOLDER, has_file, read_words


class Vocabulary:
    """One language's words for children, by their spellings, so that `march` and `March` are two."""

    def __init__(self, language: str | None) -> None:
        """Read a language's files. The vocabulary of a language that has none is empty."""

        def rows(name: str) -> list[list[str]]:
            path = name if language == "en" else f"{language}/{name}"
            return [line.split("\t") for line in read_words(path)] if has_file(path) else []

        aged = rows("ages.tsv")
        self.ages = {word: int(age) for word, age, *_ in aged}
        self.articles = {word: article for word, _, *articles in aged for article in articles}
        self.clues: dict[str, list[str]] = {}  # the best first
        for word, clue in rows("clues.tsv"):
            self.clues.setdefault(word, []).append(clue)

    def entry(self, text: str) -> str | None:
        """Return its spelling of a word: as it was typed, or else in lower case, or else with a capital."""
        text = self.with_ligatures(text.replace("’", "'"))
        return next((word for word in (text, text.lower(), text.capitalize()) if word in self.clues), None)

    def with_ligatures(self, text: str) -> str:
        """Return `cœur` for `coeur`, which is how most keyboards type it, and any other text unchanged."""
        joined = text.replace("oe", "œ").replace("Oe", "Œ")
        return joined if joined.lower() in self.clues else text

    def article(self, text: str) -> str:
        """Return a noun's definite article, or nothing."""
        return self.articles.get(self.entry(text) or "", "")

    def age(self, spelling: str, base: str | None) -> int | None:
        """Return the age at which children know a word. A form with none of its own has its base's."""
        return self.ages.get(spelling) or self.ages.get(base or "")


@cache
def read_vocabulary(language: str | None) -> Vocabulary:
    """Return a language's vocabulary, which is read only once."""
    return Vocabulary(language)


def other_languages() -> list[str]:
    """Return the codes of the languages besides English that have a vocabulary."""
    return sorted(name for name in os.listdir(FOLDER) if has_file(name, "ages.tsv"))
