"""One word's place in the graph."""

from wordladder.lexicon import Lexicon
from wordladder.query.ladder.search import levels
from wordladder.query.words.lookup import listed_word
from wordladder.record import Record


class WordInfo(Record):
    """One word's place in the graph."""

    word: str
    lexicon: str
    rarity: int
    neighbors: tuple[str, ...]
    component_size: int
    farthest: tuple[str, ...]  # empty for a word with no neighbor
    farthest_steps: int


def describe_word(lexicon: Lexicon, text: str) -> WordInfo:
    word, neighbors, spell = listed_word(lexicon, text, "word"), lexicon.neighbor_source(), lexicon.spelling
    found = list(levels(word, neighbors))
    return WordInfo(
        word=spell(word),
        lexicon=lexicon.name,
        rarity=lexicon.rarity(word),
        neighbors=tuple(map(spell, neighbors(word))),
        component_size=sum(map(len, found)),
        farthest=tuple(map(spell, sorted(found[-1] - {word}))),
        farthest_steps=len(found) - 1,
    )
