"""The children's vocabularies in data/: each word's age, its clues, and a noun's article."""

from functools import cache

from wordladder.shipped import read_words


class Vocabulary:
    """One language's words for children, by their spellings, so that `march` and `March` are two."""

    def __init__(self, language: str) -> None:
        folder = () if language == "en" else (language,)
        rows = [line.split("\t") for line in read_words(*folder, "ages.tsv")]
        self.ages = {word: int(age) for word, age, *_ in rows}
        self.articles = {word: article for word, _, *articles in rows for article in articles}
        self.clues: dict[str, list[str]] = {}  # the best first
        for line in read_words(*folder, "clues.tsv"):
            word, clue = line.split("\t")
            self.clues.setdefault(word, []).append(clue)


@cache
def read_vocabulary(language: str) -> Vocabulary:
    """Return the vocabulary of a language that has one."""
    return Vocabulary(language)
