"""The shipped doublets: their pairs, their solutions and their captions."""

import re
from collections import Counter

import pytest

from tests.helpers import UNFIT_WORDS
from wordladder.shipped import read_words

ROWS = [line.split("\t") for line in read_words("doublets.tsv")]
CAPTIONS = {(start, end): caption for start, end, caption in ROWS}
BASES = dict(line.split("\t") for line in read_words("bases.tsv"))
ALLOWED = {*read_words("ratings", "1.txt"), *read_words("ratings", "2.txt")} - UNFIT_WORDS
TWO_YEARS = 730


def words_of(caption):
    return re.findall("[a-z]+", caption.lower())


def runs_of_four(ladder):
    runs = (ladder[place : place + 4] for place in range(len(ladder) - 3))
    return {min(run, run[::-1]) for run in runs}


def solution(index, pair, lexicon):
    """Return the best shortest ladder, of familiar and fit words if any shortest one is."""
    best = index.ladder(*pair, lexicon=lexicon)
    if ALLOWED.issuperset(best.words):
        return best
    familiar = index.ladder(*pair, max_rarity=2, clean=True, lexicon=lexicon)
    return familiar if familiar and familiar.steps == best.steps else best


@pytest.fixture(scope="module")
def solutions(shipped):
    """Each pair's solution in each shipped lexicon."""
    lexicons = ("dictionary", "words")
    return {lexicon: {pair: solution(shipped, pair, lexicon) for pair in CAPTIONS} for lexicon in lexicons}


def test_pairs_are_in_order_and_once_each_whichever_way_round():
    assert sorted(ROWS) == ROWS
    assert len(set(map(frozenset, CAPTIONS))) == len(ROWS) >= TWO_YEARS


def test_no_word_is_an_end_over_six_times():
    uses = Counter(word for pair in CAPTIONS for word in pair)
    assert [word for word, count in uses.items() if count > 6] == []


def test_a_shortest_ladder_has_only_familiar_fit_words(solutions):
    for ladders in solutions.values():
        assert [ladder.words for ladder in ladders.values() if not ALLOWED.issuperset(ladder.words)] == []


def test_every_size_of_puzzle_is_there_and_no_other(solutions):
    assert {len(start) for start, _ in CAPTIONS} == {3, 4, 5, 6}
    for ladders in solutions.values():
        assert {ladder.steps for ladder in ladders.values()} == {3, 4, 5, 6, 7, 8}


def test_nearly_every_par_is_the_same_in_both_lexicons(solutions):
    everyday, full = solutions["words"], solutions["dictionary"]
    assert sum(everyday[pair].steps != full[pair].steps for pair in CAPTIONS) <= len(CAPTIONS) / 50


def test_few_rungs_are_plurals(solutions):
    rungs = [word for ladder in solutions["dictionary"].values() for word in ladder.words[1:-1]]
    assert sum(word in BASES and word.endswith("s") for word in rungs) < len(rungs) / 4


def test_two_years_of_solutions_share_no_four_rungs_in_a_row(solutions):
    for ladders in solutions.values():
        seen, fresh = set(), 0
        for runs in (runs_of_four(ladder.words) for ladder in ladders.values()):
            if seen.isdisjoint(runs):
                seen |= runs
                fresh += 1
        assert fresh >= TWO_YEARS


def test_a_caption_has_its_start_then_its_end_in_capitals():
    for (start, end), caption in CAPTIONS.items():
        assert re.findall(r"\b[A-Z]{2,}\b", caption) == [start.upper(), end.upper()]


def test_a_caption_is_one_short_fit_phrase_without_double_quotes():
    for caption in CAPTIONS.values():
        assert re.fullmatch(r"[A-Z][A-Za-z ,']{,42}[A-Za-z]", caption)
        assert UNFIT_WORDS.isdisjoint(words_of(caption)), caption


def test_no_caption_gives_away_a_rung(solutions):
    for ladders in solutions.values():
        for pair, ladder in ladders.items():
            assert set(ladder.words[1:-1]).isdisjoint(words_of(CAPTIONS[pair])), ladder.words


def test_no_word_opens_over_a_tenth_of_the_captions():
    openings = Counter(words_of(caption)[0] for caption in CAPTIONS.values())
    assert max(openings.values()) <= len(CAPTIONS) / 10


def test_weeks_that_get_harder_fill_a_year_and_a_half(shipped):
    """No two days share a difficulty, so a seed changes only the order, and one seed stands for all."""
    weeks = 78
    puzzles = shipped.make_ladder(theme="doublets", difficulty="2,3,4,5,6,7,8-10", n=7 * weeks, seed=1)
    assert [min(puzzle.difficulty, 8) for puzzle in puzzles] == [2, 3, 4, 5, 6, 7, 8] * weeks
