"""Print pairs of words that might make doublets, the likeliest first, for someone to read and choose from.

Each line is a start, an end and their par. data/README.md gives the method, and what to install.
"""

import re
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

import numpy
from huggingface_hub import hf_hub_download
from onnxruntime import InferenceSession, SessionOptions
from tokenizers import Tokenizer

from wordladder.query.ladder.make.candidates import Graph, graph_of
from wordladder.shipped import DOUBLETS, read_words, shipped_list, theme_names

MODEL = "Xenova/all-MiniLM-L6-v2"
WORDNET = Path("/usr/share/wordnet")
LETTERS, PARS = range(3, 7), range(3, 9)

# A pair's score is the cosine of its words' embeddings, plus these.
WORDNET_BONUS, THEME_BONUS = 0.15, 0.08
LEAST_SCORE = 0.4
LEAST_USES = 1000  # in a billion words. The model judges rarer words by their spelling

Pair = frozenset[str]


def partners(start: str, graph: Graph, rungs: frozenset[str]) -> Iterator[tuple[str, int]]:
    """Yield each word, with its par, that a shortest ladder reaches through `rungs` alone."""
    seen, layer, reached = {start}, {start}, {start}
    for steps in range(1, PARS.stop):
        layer = {other for word in layer for other in graph[word]} - seen
        seen |= layer
        reached = {other for word in reached for other in graph[word]} & layer & rungs
        if steps in PARS:
            yield from ((end, steps) for end in reached)


def wordnet_pairs() -> set[Pair]:
    """Return the pairs that WordNet joins by a relation, such as part or opposite, or in a phrase."""
    words, targets = {}, {}
    for letter, name in {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}.items():
        for line in (WORDNET / f"data.{name}").read_text("utf-8").splitlines():
            if not line.startswith(" "):  # the licence is indented
                offset, _, _, count, *fields = line.split()
                words[offset, letter] = fields[: 2 * int(count, 16) : 2]
                targets[offset, letter] = re.findall(r" (\d{8}) ([nvar]) ", line)
    pairs = {frozenset(phrase.split("_")) for synonyms in words.values() for phrase in synonyms}
    for synset, others in targets.items():
        pairs |= {frozenset((one, two)) for other in others for one in words[synset] for two in words[other]}
    return pairs


def theme_pairs() -> set[Pair]:
    """Return the pairs whose words share a shipped theme, or a line of the opposites."""
    lists = set(theme_names()) - {"opposites", DOUBLETS}
    groups = [shipped_list(f"themes/{name}.txt") for name in lists]
    groups += [frozenset(line.split()) for line in read_words("themes", "opposites.txt")]
    return {frozenset(pair) for group in groups for pair in combinations(group, 2)}


def embeddings(words: list[str]) -> dict[str, numpy.ndarray]:
    """Return each word's embedding, of length 1."""
    tokenizer = Tokenizer.from_pretrained(MODEL)
    tokenizer.padding = None
    encode = tokenizer.compile().encode
    options = SessionOptions()
    options.intra_op_num_threads = 1
    model = InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"), options)
    vectors = {}
    for word in words:
        ids = numpy.array([encode(word).ids])
        inputs = {"input_ids": ids, "attention_mask": numpy.ones_like(ids), "token_type_ids": 0 * ids}
        mean = model.run(None, inputs)[0][0].mean(axis=0)
        vectors[word] = mean / numpy.linalg.norm(mean)
    return vectors


def main() -> None:
    unfit = shipped_list("offensive.txt") | shipped_list("unfit.txt")
    rungs = (shipped_list("ratings/1.txt") | shipped_list("ratings/2.txt")) - unfit
    forms = {line.split("\t")[0] for line in read_words("bases.tsv")}
    counts = (line.split("\t") for line in read_words("frequencies.tsv"))
    known = {word for word, uses in counts if int(uses) >= LEAST_USES}
    ends = (rungs & known) - forms - shipped_list("dull.txt") - shipped_list("shunned.txt")
    graphs = {n: graph_of(word for word in shipped_list("dictionary.txt") if len(word) == n) for n in LETTERS}
    vectors = embeddings([word for word in ends if len(word) in LETTERS])
    related, themed = wordnet_pairs(), theme_pairs()

    shortlist = []
    for start in vectors:
        for end, par in partners(start, graphs[len(start)], rungs):
            if start < end and end in vectors:
                pair = frozenset((start, end))
                bonus = WORDNET_BONUS * (pair in related) + THEME_BONUS * (pair in themed)
                if (score := vectors[start] @ vectors[end] + bonus) >= LEAST_SCORE:
                    shortlist.append((-score, start, end, par))
    for _, start, end, par in sorted(shortlist):
        print(start, end, par)


if __name__ == "__main__":
    main()
