"""A change remakes only the puzzles that it touches, and a rejected puzzle never comes back."""

import pytest

from wordladder import ImpossibleError

WORDS = "rain\ntrain\nnite\nboat\ngoat\nlarge"
KEPT = ["pain rain* train*", "ni/et : nite", "cot coat boat* goat*", "lar/xeg : large"]


def reviewed(index, words=WORDS, **options):
    return index.review_spelling(words, keep="\n".join(KEPT), seed=1, **options).puzzles.split("\n")


def unchanged(old, new):
    return [before == after for before, after in zip(old, new, strict=True)]


def test_chosen_puzzles_keep_their_places_through_a_block_a_count_and_a_size(shipped):
    def choose(**changes):
        return shipped.choose_puzzles(**{"ladders": 3, "boards": 2, "level": "easy", "seed": 1} | changes)

    old = shipped.choose_puzzles(ladders=3, boards=2, level="easy", seed=2)
    assert choose(keep=old) == old[:3] + [board.replace(difficulty=None) for board in old[3:]]
    old = choose(keep=old)
    assert unchanged(old, choose(keep=old, block=old[1].words[1]))[:3] == [True, False, True]
    on_board = max((found.word for found in shipped.boggle(old[3].text).words), key=len)
    assert unchanged(old, choose(keep=old, block=on_board))[3:] == [False, True]
    assert unchanged(old, choose(keep=old, size=5)) == [True] * 3 + [False] * 2
    assert unchanged(old, choose(keep=old, theme="animals")) == [False] * 3 + [True] * 2
    more = choose(keep=old, ladders=5, boards=1)
    assert (more[:3], more[5:], len(set(more[:5]))) == (old[:3], [old[3]], 5)
    assert not set(choose(skip=[each.words[::-1] for each in choose()[:3]])[:3]) & set(choose()[:3])


@pytest.mark.parametrize(
    ("options", "touched"),
    [
        ({}, None),
        ({"corrections": {"nite": "elephant"}}, 1),
        ({"block": "pain"}, 0),
        ({"block": "real"}, 3),
        ({"block": "large"}, None),  # The teacher's own word stays.
    ],
)
def test_a_list_keeps_each_puzzle_that_a_change_does_not_touch(shipped, options, touched):
    assert unchanged(KEPT, reviewed(shipped, **options)) == [place != touched for place in range(4)]


def test_a_linking_word_that_joins_the_list_is_no_longer_a_link(shipped):
    lines = reviewed(shipped, f"{WORDS}\ncoat")
    assert unchanged(KEPT, lines[:4]) == [True, True, False, True]
    assert "coat" in shipped.word_places(lines)


def test_a_kept_puzzle_takes_todays_clues(shipped):
    lines = reviewed(shipped, WORDS.replace("goat", "goat - it has horns"), clues_from={"rain": "it is wet"})
    clues = shipped.blank_clues(lines)
    assert [line.partition(" [")[0] for line in lines] == KEPT
    assert (clues["goat"], clues["rain"]) == ("it has horns", "it is wet")
    assert "[" not in shipped.review_spelling(WORDS, keep="\n".join(lines)).puzzles


def test_a_passed_over_line_is_restored_by_a_correction(shipped):
    assert shipped.review_spelling("Week 3").passed_over == ("Week 3",)
    again = shipped.review_spelling("Week 3\n1. cat\n2. hat\nmat", corrections={"mat": "mat"})
    assert ([word.read for word in again.words], again.passed_over) == (["cat", "hat", "mat"], ("Week 3",))


@pytest.mark.parametrize("line", ["cold warm", "pain rain* train*", "ca/tx : cat"])
def test_a_rejected_puzzle_never_comes_back_either_way_up(shipped, line):
    rejected = []
    for _ in range(5):
        rejected += line.split("\n")[:1]
        try:
            line = shipped.replace_puzzle(line, 1, skip=rejected, seed=1)
        except ImpossibleError:
            break
    assert len({frozenset(each.split()) for each in rejected}) == len(rejected) > 2


def test_a_list_that_is_made_afresh_has_no_rejected_puzzle(shipped):
    first = shipped.review_spelling(WORDS, seed=1).puzzles.split("\n")
    again = shipped.review_spelling(WORDS, seed=1, skip=first[:1]).puzzles.split("\n")
    assert first[0] not in again
    assert shipped.word_places(again).keys() == shipped.word_places(first).keys()
