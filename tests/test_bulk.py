"""Bulk scoring and the searches built on it, by the kernel and by Python alike."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import index_of, run
from tests.obvious import random_board, random_words
from wordladder import InputError
from wordladder.query.boggle.kernel.load import DECLINED, kernel_for

pytestmark = pytest.mark.usefixtures("either_search")


def score_or_error(index, line, **options):
    try:
        return index.boggle(line, **options).score
    except InputError:
        return -1


@pytest.mark.parametrize("alphabet", ["abq", "aςß", "ıiş", "猫犬鳥", "कमा"])
def test_scores_equal_the_single_search(alphabet):
    random = Random(1)
    words = random_words(random, alphabet + "u", (2, 3, 4, 5), share=0.15)
    index = index_of(words, locale="tr" if "ı" in alphabet else None)
    tiles = [*alphabet * 3, *alphabet.upper()[:2], "u", "qu", alphabet, "#", "z"]
    boards = [random_board(random, tiles, most=random.choice([3, 3, 8])) for _ in range(40)] + [
        [["*", "u"]] * 2
    ]
    lines = ["/".join(map(joint.join, board)) for board in boards for joint in ("", " ")]
    for options in ({}, {"qu": True, "rules": "word-hunt", "min_letters": 2}):
        wanted = [score_or_error(index, line, **options) for line in lines]
        assert list(index.boggle_scores(lines, jobs=3, on_error=lambda error: -1, **options)) == wanted
        assert max(wanted) > 0


def test_any_line_is_read_as_the_single_search_reads_it():
    index = index_of(random_words(Random(2), "aqu", (1, 2, 3, 4), share=0.7))
    line = st.lists(st.sampled_from([*"aaquQ  /#", "qu", "aq ", ",", "2", "\0", "é"]), max_size=14).map(
        "".join
    )

    @given(
        st.lists(line, min_size=20, max_size=20), st.sampled_from([None, "2x2", "1x3", "3x1"]), st.booleans()
    )
    def compare(lines, size, qu):
        options = {"size": size, "qu": qu, "min_letters": 1}
        wanted = [score_or_error(index, line, **options) for line in lines]
        assert list(index.boggle_scores(lines, on_error=lambda error: -1, **options)) == wanted

    compare()


def test_more_letters_than_the_kernel_has_room_for():
    letters = [*"abcdefghijklmnopqrstuvwxyzαβγδεζηθικλμ"]
    random = Random(3)
    index = index_of({"".join(random.choices(letters, k=3)) for _ in range(9000)})
    lines = ["".join(random.choices(letters, k=9)) for _ in range(100)]
    assert list(index.boggle_scores(lines)) == [index.boggle(line).score for line in lines]


def test_boards_of_one_letter_and_the_longest_word():
    index = index_of("a" * n for n in range(3, 65))
    assert list(index.boggle_scores(["a" * 64] * 6 + ["a" * 4], jobs=1)) == [12 + 57 * 11] * 6 + [2]


def test_rarity_and_a_bad_board(shipped):
    scores = shipped.boggle_scores(["shit/eras/dlpo", "abc", "streaedlp"], max_rarity=2)
    assert next(scores) == shipped.boggle("shit/eras/dlpo", max_rarity=2).score
    with pytest.raises(InputError, match="no square"):
        next(scores)


def test_the_kernel_takes_the_plain_forms_and_refuses_a_broken_trie(shipped):
    if (kernel := kernel_for(shipped._lexicons["words"], 5)) is None:
        pytest.skip("this is about the kernel alone")
    lines = ["streaedlp", "STR/EAE/DLP", "s t/qu e", "s t qu #", "e" * 64, "e" * 81, "st*e", "st ae", None]
    declined = [score == DECLINED for score in kernel.scores(lines, [1] * 65, None, False)]
    assert declined == [False] * 5 + [True] * 4
    for packed in ("", "0a", "0a11", "0a" * 70 + "1"):
        with pytest.raises(ValueError, match="no tree"):
            type(kernel._trie)(packed, "a")


def test_a_batch_keeps_its_order_and_goes_on_after_a_bad_line():
    index_of(["cat", "act", "coat"])
    done = run("wl-query boggle --batch - --score --jobs 2", "cota\nxxxx\n" * 40 + "\nco/t\r\ncaxt", status=2)
    assert done.stdout == "3\n0\n" * 40 + "?\n2\n"
    assert "line 82" in done.stderr


def test_best_board_finds_the_best_and_repeats():
    index = index_of(["cat", "act", "coat", "taco", "cot", "dog"])
    best = index.best_board(size="2x2", rounds=20, seed=1, jobs=1)
    assert (best.score, index.boggle(best.text).score) == (5, 5)
    assert index.best_board(size="2x2", rounds=20, seed=1, jobs=3) == best
