from itertools import islice, product
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from tests.helpers import index_of, on_terminal, reference, run
from tests.obvious import graph_of, random_words, shortest_ladders
from wordladder import GaveUpError, InputError, UnknownWordError, ladder_length


def rated_index(random, words):
    Path("counts.txt").write_text(
        "".join(f"{word} {random.randint(1, 999)}\n" for word in words[::2] + words[1::4])
    )
    index = index_of(words, frequencies="counts.txt")
    return index, dict(index.sql("SELECT word, rarity FROM words"))


@pytest.mark.parametrize("insert_delete", [False, True])
@pytest.mark.parametrize("seed", range(6))
def test_every_view_agrees_with_an_obvious_solver(seed, insert_delete):
    random = Random(seed)
    words = random_words(random, "abcd", (3, 4) if insert_delete else (4,), share=0.25)
    (index, rarity), graph = rated_index(random, words), graph_of(words, insert_delete)
    for _ in range(40):
        start, end, *avoid = random.choices(words, k=random.choice([2, 8]))
        most, prefer_common = random.choice([None, 3, 4]), random.random() < 0.3
        for limit in range(1, (most or 5) + 1) if prefer_common else [most or 5]:
            allowed = {word for word in words if word not in avoid and rarity[word] <= limit}
            if wanted := shortest_ladders(graph, start, end, allowed.__contains__):
                break
        found = index.ladders(
            start, end, insert_delete=insert_delete, avoid=avoid, max_rarity=most, prefer_common=prefer_common
        )
        best = min(wanted, key=lambda ladder: sum(map(rarity.get, ladder)), default=())
        assert [ladder.words for ladder in found] == wanted
        assert (found.count, found.length) == (len(wanted), len(best))
        assert (found.best.words if found else ()) == best
        if len(best) > 1:
            assert (found.hint.next_word, found.hint.steps_left) == (best[1], len(best) - 2)


@pytest.mark.parametrize("seed", range(4))
def test_an_unlisted_start_with_an_index_and_without(seed):
    random = Random(seed)
    words = random_words(random, "abcd", (3,), share=0.3)
    index = index_of(words)
    for start, end in product(random_words(random, "abcd", (3,), share=0.15), words[:8]):
        wanted = shortest_ladders(graph_of({start, *words}), start, end)
        assert [ladder.words for ladder in index.ladders(start, end, any_start=True)] == wanted
        assert ladder_length(start, end, words) == (len(wanted[0]) if wanted else 0)


def test_the_interview_puzzle():
    assert ladder_length("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"]) == 5
    assert ladder_length("hit", "cog", ["hot", "dot", "dog", "lot", "log"]) == 0
    assert ladder_length("hit", "cog", []) == 0


def test_ladders_are_counted_and_streamed_without_being_listed():
    ladders = index_of(map("".join, product("ab", repeat=12))).ladders("a" * 12, "b" * 12)
    assert ladders.count == 479_001_600
    assert [ladder.words[1] for ladder in islice(ladders, 2)] == ["a" * 11 + "b"] * 2


def test_published_ladders(published):
    words = reference("lists/comp6771-english.txt").read_text().split()
    ladders = index_of(word for word in words if len(word) == 7).ladders("atlases", "cabaret")
    assert (ladders.count, len(set(ladders)), ladders.length) == (840, 840, 58)
    course = published("course-ladder")
    assert course.ladder("plays", "games").steps == 10
    assert course.ladder("cod", "elk") is None


def test_errors_say_which_word_and_what_to_try(shipped):
    with pytest.raises(UnknownWordError, match=r'"elc" is not in the lexicon "words". Near words: elf, elk'):
        shipped.ladder("cod", "elc")
    with pytest.raises(UnknownWordError, match="try `lexicon='dictionary'`"):
        shipped.ladder("hents", "tents")
    with pytest.raises(InputError, match='"cat" has 3 letters and "mouse" has 5'):
        shipped.ladder("cat", "mouse")
    with pytest.raises(InputError, match="not a word"):
        shipped.ladder("c4t", "dog", any_start=True)
    with pytest.raises(GaveUpError):
        shipped.ladder("cod", "elk", timeout=1e-9)


def test_offensive_words_are_words_but_never_offered():
    index = index_of(["chit", "shit", "shot", "chat", "that", "what", "slit"])
    assert index.ladder("chit", "shot").words == ("chit", "shit", "shot")
    assert index.check_ladder("chit shit shot").valid
    assert index.ladder("chit", "shot", max_rarity=4) is None
    with pytest.raises(UnknownWordError, match=r"Near words: shot\.$"):
        index.ladder("shxt", "shot")


@pytest.mark.parametrize(
    ("ladder", "insert_delete", "bad_step", "reason", "par"),
    [
        ("cat -> cot -> cog", False, None, None, 2),
        ("CAT, bat, cat, cot", False, None, None, 1),
        ("cat cart", True, None, None, 1),
        ("cat cart", False, 1, "a step only replaces", None),
        ("cat cot dog zzz", False, 2, "changes 2 letters", None),
        ("cat cat cot", False, 1, "changes no letters", 1),
        ("cat cqt cot", False, 1, '"cqt" is not in', 1),
        ("cqt cot", False, 0, '"cqt" is not in', None),
        ("cart dog", True, 1, "changes the length", 4),
    ],
)
def test_check_names_the_first_bad_step(ladder, insert_delete, bad_step, reason, par):
    check = index_of(["cat", "cot", "cog", "dog", "bat", "cart"]).check_ladder(
        ladder, insert_delete=insert_delete
    )
    assert (check.valid, check.bad_step, check.par) == (reason is None, bad_step, par)
    assert reason is None or reason in check.reason


def test_a_tie_goes_round_unfit_words_and_is_otherwise_mildest(shipped):
    assert shipped.ladder("snit", "loin").words == ("snit", "snot", "soot", "soon", "loon", "loin")
    assert shipped.ladders("snit", "loin").hint.next_word == "snot"
    assert shipped.ladders("snit", "loin").count == 4
    index = index_of(["pet", "pee", "bet", "bee"])
    assert index.ladder("bee", "pet").words == ("bee", "bet", "pet")
    assert index.ladder("pee", "bet").words == ("pee", "pet", "bet")
    assert index.ladder("pee", "bet", block="PET").words == ("pee", "bee", "bet")


def test_filters_by_rarity_keep_words_that_are_only_unfit():
    index = index_of(["pet", "pee", "bee"])
    assert index.ladder("pet", "bee", max_rarity=4).words == ("pet", "pee", "bee")
    assert index.ladder("pet", "bee", prefer_common=True).words == ("pet", "pee", "bee")


def test_clean_goes_round_unfit_words_in_every_view():
    index = index_of(["pet", "pee", "bee", "pat", "bat", "bag", "beg"])
    ladders = index.ladders("pet", "bee", clean=True)
    assert [ladder.words for ladder in ladders] == [("pet", "pat", "bat", "bag", "beg", "bee")]
    assert "pee" not in "".join(ElementTree.fromstring(ladders.svg()).itertext())
    assert index.ladder("pee", "bee", clean=True).steps == 1
    Path("no.txt").write_text("bag\n")
    assert run("wl-query ladder pet bee --block no.txt --length", status=1).stdout == "0\n"
    assert run("wl-query ladder --batch - --length --clean", "pet bee").stdout == "6\n"


def test_the_filter_that_leaves_no_ladder_and_a_misspelt_word_to_avoid_are_noted():
    index_of(["cat", "cot", "cog", "dog", "ivy"]).close()

    def notes(options, status):
        return run(f"wl-query ladder {options}", status=status).stderr

    assert "the filter --avoid, there is a ladder of 3 steps." in notes("cat dog --avoid cog --clean", 1)
    assert "the filters --max-rarity and --avoid," in notes("cat dog --avoid cog --max-rarity 1", 1)
    assert "Without" not in notes("cat ivy --avoid cog --clean", 1)
    assert '"ivi" is not in the lexicon "list". Near words: ivy.' in notes("cat dog --avoid ivi", 0)
    assert ": ivi, cgo." in notes("cat dog --avoid ivi,ivy,cgo", 0)


def test_a_shorter_ladder_is_noted_on_request(shipped, shipped_db):
    assert shipped.ladder("frog", "king").notes == ()
    assert shipped.ladder("cat", "cot", compare=True).notes == ()
    (note,) = shipped.ladder("frog", "king", compare=True).notes
    assert ("5 steps" in note, note.options) == (True, {"lexicon": "dictionary"})
    assert run("wl-query ladder frog king").stderr == ""
    assert "5 steps: try --lexicon dictionary" in on_terminal("wl-query ladder frog king")


def test_the_picture_holds_every_word_and_marks_the_changed_letters():
    picture = ElementTree.fromstring(
        index_of(["cat", "cot", "cag", "cog", "dog"]).ladders("cat", "dog").svg()
    )
    marked = {"".join(t.itertext()): [span.text for span in t] for t in picture.findall(".//{*}g/{*}text")}
    assert marked == {"cat": [], "cag": ["g"], "cot": ["o"], "cog": ["g"], "dog": ["d"]}
    assert len(picture.findall("{*}line[@stroke-width='3']")) == 3


def test_the_referee_says_where_the_solvers_ladder_is_par(shipped):
    check = shipped.check_ladder(shipped.ladder("east", "west").words)
    assert (check.steps, check.par) == (3, 2)
    assert check.notes == ('This ladder from "east" to "west" is par in the lexicon "words".',)
    assert shipped.check_ladder("good food fool foal coal coil boil").notes == ()


def test_a_list_given_on_the_spot_is_said_to_be_unrated():
    done = run("wl-query ladder hit cog --words hot,dot,dog,cog --max-rarity 2", status=1)
    assert "is unrated" in done.stderr


@pytest.mark.parametrize(
    ("words", "puzzle", "bad_step", "reason", "par"),
    [
        ("cold cord card ward warm", {"start": "COLD", "end": "warm", "max_rarity": 2}, None, None, 4),
        ("cold cord card", {"start": "cold", "end": "warm"}, 2, 'must end with "warm"', 4),
        ("cord card ward warm", {"start": "cold"}, 0, 'must start with "cold"', 4),
        ("cat cot", {"start": "cold", "end": "warm"}, 0, 'must start with "cold"', 4),
        ("cold cord corm worm warm", {"max_rarity": 2}, 2, '"corm" counts as rarity', 4),
        ("cold cord corm", {"max_rarity": 2}, None, None, 2),
        ("chit shit shot", {"max_rarity": 4}, 1, '"shit" counts as rarity 5', 4),
    ],
)
def test_a_ladder_is_judged_against_its_puzzle(shipped, words, puzzle, bad_step, reason, par):
    check = shipped.check_ladder(words, **puzzle)
    assert (check.valid, check.bad_step, check.par) == (reason is None, bad_step, par)
    assert reason is None or reason in check.reason


def test_a_puzzle_that_is_wrong_is_no_fault_of_the_ladder(shipped):
    for puzzle in ({"start": "colx"}, {"start": "cold", "end": "dog"}, {"max_rarity": 6}):
        with pytest.raises(InputError):
            shipped.check_ladder("cold cord", **puzzle)


def test_a_blank_ladder_gives_nothing_away():
    index_of(["cat", "cot", "coat", "goat"])
    picture = run("wl-query ladder cat goat --insert-delete --svg - --blank").stdout
    drawn = ElementTree.fromstring(picture)
    assert [text.text for text in drawn.findall("{*}text")] == list("CATGOAT")
    assert len(drawn.findall("{*}rect[@stroke]")) == len("cat" + "coat" + "goat")
    assert "coat" not in picture.lower()
    assert "--svg" in run("wl-query ladder cat cot --blank", status=2).stderr
