import gzip
import json
import re
import shutil
from base64 import b64decode
from datetime import date
from html import unescape
from pathlib import Path

import pytest

import wordladder
from tests.helpers import ROOT, index_of, run
from wordladder import InputError

PETS = ["cat", "cot", "dot", "dog", "bat", "bag", "bog", "act", "elk"]


@pytest.fixture(scope="module")
def pets_db(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pets")
    (folder / "pets.txt").write_text("\n".join(PETS))
    return wordladder.build(folder / "pets.txt", folder / "pets.db").db


@pytest.fixture
def pets(pets_db, monkeypatch):
    monkeypatch.setenv("WL_DB", pets_db)
    with wordladder.open_index() as index:
        yield index


def texts(pattern, html):
    return [unescape(text) for text in re.findall(pattern, html)]


def ladders_in_key(html):
    return [line.split(" → ") for line in texts(r'<p dir="ltr"[^>]*>([^<]*→[^<]*)</p>', html)]


def board_words_in_key(html):
    return [line.split(", ") for line in texts(r"<dd[^>]*>(.*?)</dd>", html)]


def clues_on(html):
    return texts(r'<span class="clue"[^>]*>(.*?)</span>', html)


def data_of(html):
    (packed,) = re.findall(r'id="puzzles"[^>]*>(.*?)</script>', html)
    return json.loads(gzip.decompress(b64decode(packed)))


def words_of_board(data, kind):
    place, words = 0, []
    for gap in data["boards"][0][kind]["gaps"]:
        place += gap
        words.append(data["words"]["words"][place])
    return words


def notes_of(db, ask):
    notes = []
    with wordladder.open_index(db, on_note=notes.append) as index:
        return ask(index), " ".join(notes)


# Reading puzzles


@pytest.mark.parametrize(
    "line",
    [
        "cat dog",
        "CAT,Dog",
        "12. cat dog",
        "(1) CAT TO DOG",
        "• cat to dog",
        "- cat cot dot dog",
        "\ufeffcat\tdog\r\n",
        "cat -> cot -> dot -> dog",
        "# Monday 3/4\n\ncat dog  # and/or",
        "# in/on\n#str/eae/dlp\n# str/eae/dlp\ncat dog",
        '["cat", "dog"]',
        '{"start": "cat", "end": "dog", "words": null}',
        '{"start": "cat", "end": "dog", "steps": 3, "words": ["cat", "cot", "dot", "dog"]}',
    ],
)
def test_the_forms_of_a_ladder(pets, line):
    assert pets.sheet(line) == pets.sheet("cat cot dot dog")


@pytest.mark.parametrize(
    ("line", "rows"),
    [
        ("ca/to", [["c", "a"], ["t", "o"]]),
        ("2) ca/to", [["c", "a"], ["t", "o"]]),
        ("ca/to # Monday", [["c", "a"], ["t", "o"]]),
        ("#a/ct", [["#", "a"], ["c", "t"]]),
        ("# a qu/c t #", [["#", "a", "qu"], ["c", "t", "#"]]),
        ("1x3 cat", [["c", "a", "t"]]),
        ('{"board": [["c", "a"], ["t", "o"]], "text": "ca/to"}', [["c", "a"], ["t", "o"]]),
    ],
)
def test_the_forms_of_a_board(pets, line, rows):
    assert [board["rows"] for board in data_of(pets.page(line))["boards"]] == [rows]


def test_text_a_path_lines_and_made_puzzles_are_the_same(pets):
    (board,) = pets.make_board(size="3x3", contains="cat", seed=1)
    text = f"cat cot dot dog\n{board.text}\n"
    Path("week.txt").write_text(text, "utf-16")
    sources = [text, Path("week.txt"), iter(text.splitlines()), [pets.ladder("cat", "dog"), board]]
    assert len({pets.page(source) for source in sources}) == 1


def test_a_string_is_never_a_file(pets):
    Path("week.txt").write_text("cat dog")
    with pytest.raises(wordladder.InputError, match="is no puzzle"):
        pets.sheet("week.txt")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("cat", "is no puzzle"),
        ("c a t s", "with / between its rows"),
        ("cat cat", "starts and ends on"),
        ("cat cax", '"cax" is not in the lexicon'),
        ("cat elk", 'No ladder joins "cat" and "elk" in the lexicon'),
        ("cat cot dog", "changes 2 letters"),
        (" ".join(["cat", "cot"] * 30), "the limit is 50"),
        ("cat/do", "Row 2 has 2 tiles"),
        ("zz/zz", "no word to find"),
        ("/".join(["cat"] * 21), "the limit is 20"),
        ('{"start": "cat"', "not valid JSON"),
        ('[{"start": "cat", "end": "dog"}]', "its own line"),
        ('{"words": [1, 2]}', "A puzzle in JSON needs"),
        ('{"board": [1]}', "A board is a list of rows"),
    ],
)
def test_a_bad_line_is_named(pets, line, why):
    with pytest.raises(wordladder.InputError, match=f"^Line 3: .*{why}") as raised:
        pets.page(f"cat dog\n\n{line}")
    assert raised.value.option == "puzzles"


@pytest.mark.parametrize(
    ("method", "arguments", "option"),
    [
        ("sheet", {"puzzles": "# none yet\n"}, "puzzles"),
        ("sheet", {"puzzles": 7}, "puzzles"),
        ("sheet", {"puzzles": [7]}, "puzzles"),
        ("sheet", {"paper": "b5"}, "paper"),
        ("sheet", {"clues_from": {"cot": 7}}, "clues_from"),
        ("sheet", {"clues_from": "cot where a baby sleeps"}, "clues_from"),
        ("sheet", {"min_letters": 99}, "min_letters"),
        ("page", {"daily": "2027-02-30"}, "daily"),
        ("page", {"daily": 2027}, "daily"),
    ],
)
def test_a_wrong_argument_is_named(pets, method, arguments, option):
    with pytest.raises(wordladder.InputError) as raised:
        getattr(pets, method)(**{"puzzles": "cat dog"} | arguments)
    assert raised.value.option == option


# Which words are shown


def test_a_written_ladder_is_kept_though_par_is_less(pets):
    assert ladders_in_key(pets.sheet("cat bat bag bog dog")) == [["cat", "bat", "bag", "bog", "dog"]]
    (ladder,) = data_of(pets.page("cat bat bag bog dog"))["ladders"]
    assert (len(ladder["best"]), len(ladder["other"]["words"])) == (4, 5)


def test_a_pair_gets_familiar_words_even_if_that_is_longer(shipped, db_of):
    html, notes = notes_of(db_of(ROOT / "data"), lambda index: index.sheet("frog king"))
    (ladder,) = ladders_in_key(html)
    assert max(shipped.word(word, lexicon="dictionary").rarity for word in ladder) <= 2
    assert f"{len(ladder) - 1} steps apart in familiar words, though par is 5" in notes


def test_blocked_words_are_gone_round_unless_the_setter_wrote_them(pets, pets_db):
    around = [["cat", "bat", "bag", "bog", "dog"]]
    assert ladders_in_key(pets.sheet("cat dog", block=["COT"])) == around
    assert ladders_in_key(pets.sheet([pets.ladder("cat", "dog")], block=["cot"])) == around
    html, notes = notes_of(pets_db, lambda index: index.sheet("cat cot dot dog", block=["cot"]))
    assert ladders_in_key(html) == [["cat", "cot", "dot", "dog"]]
    assert '"cot" is an unfit word' in notes
    with pytest.raises(wordladder.InputError, match="without an unfit word"):
        pets.sheet("cat dog", block=["cot", "bat"])


def test_a_boards_key_is_its_familiar_fit_words_by_length(shipped):
    familiar = set(shipped.boggle("sh/ti", max_rarity=2).spellings)
    assert "shit" in shipped.boggle("sh/ti").spellings
    assert board_words_in_key(shipped.sheet("sh/ti", block=["hits"])) == [
        sorted(word for word in familiar - {"hits", "shit"} if len(word) == letters) for letters in (3, 4)
    ]


def test_targets_rise_and_can_be_reached(shipped, pets):
    for index, board in [(shipped, "pers/latg/sine/ters"), (shipped, "co/ta"), (pets, "1x3 cat")]:
        data = data_of(index.page(board))
        counts = [target["word_count"] for target in data["boards"][0]["targets"]]
        assert counts == sorted(set(counts))
        assert 0 < counts[0] <= counts[-1] <= len(words_of_board(data, "goal"))


@pytest.mark.parametrize(
    ("rules", "table"),
    [
        ({}, "3–4:1 5:2 6:3 7:5 8+:11"),
        ({"rules": "stanford"}, "4:1 5:2 6:3 7:4 8+:5+"),
        ({"rules": "super-big"}, "4:1 5:2 6:3 7:5 8:11 9+:18+"),
        ({"rules": "wordament"}, "3–4:×1 5:×1.5 6–7:×2 8+:×2.5"),
        ({"rules": "ruzzle"}, "2–4:+0 5:+5 6:+10 7:+15 8+:+20…"),
        ({"rules": "lexica-letter-points"}, ""),
        ({"min_letters": 6}, "6:3 7:5 8+:11"),
    ],
)
def test_the_page_has_the_solvers_words_and_points(shipped, rules, table):
    data = data_of(shipped.page("str/eae/dlp", **rules))
    (board,) = data["boards"]
    points = {
        word: worth
        for kind in ("goal", "bonus")
        for word, worth in zip(words_of_board(data, kind), board[kind]["points"], strict=True)
    }
    assert points == {found.word: found.points for found in shipped.boggle("str/eae/dlp", **rules).words}
    assert " ".join("{letters}:{points}".format(**band) for band in board["scoring"]) == table


def test_a_puzzle_line_keeps_its_special_tiles(pets):
    line = "# c:tw (a/o)=30/un- t #"
    (board,) = data_of(pets.page(line, rules="ruzzle"))["boards"]
    assert board["rows"] == [["#", "c", "(a/o)"], ["un-", "t", "#"]]
    assert board["faces"][1] == {"letters": "C", "value": "4", "bonus": "TW"}
    assert set(board["goal"]["points"]) == {(4 + 30 + 1) * 3}
    assert '<b class="TW">TW</b>' in pets.sheet(line, rules="ruzzle")


def test_the_page_has_every_word_within_reach_and_no_answer_in_sight(pets):
    html = pets.page("cat dog")
    assert data_of(html)["words"]["words"] == sorted(set(PETS) - {"act", "elk"})
    assert not re.search(r"\bcot\b", html)


def test_an_unfit_word_has_no_meaning_on_the_page(shipped):
    table = data_of(shipped.page("sh/ti", block=["hit"]))["words"]
    meanings = dict(zip(table["words"], table["meanings"], strict=True))
    assert {"hit", "shit"} <= set(table["unfit"])
    assert not any(meanings[word] for word in table["unfit"])
    assert any(meanings.values())


@pytest.mark.parametrize(
    ("words", "options", "keys", "direction"),
    [
        (["cat", "cot"], {}, ["qwertyuiop", "asdfghjkl", "zxcvbnm"], "ltr"),
        (["pâte", "pâté"], {"locale": "fr"}, ["âé", "azertyuiop", "qsdfghjklm", "wxcvbn"], "ltr"),
        (["кот", "кит"], {}, ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"], "ltr"),
        (["ܐܒ", "ܐܡ"], {}, ["ܐܒܡ"], "rtl"),
        ([f"大{chr(0x4E00 + n)}" for n in range(80)], {}, [], "ltr"),
    ],
)
def test_the_keyboard_suits_the_script(words, options, keys, direction):
    with index_of(words, **options) as index:
        language = data_of(index.page([f"{words[0]} {words[1]}"]))["language"]
    assert (language["keys"], language["direction"]) == (keys, direction)


# Clues


def test_clues_are_the_teachers_then_ours_then_meanings(shipped):
    mine, shipped_clue, meaning = clues_on(shipped.sheet("cat cot dot dop dog", clues_from={"COT": "<b>Bed"}))
    assert (mine, shipped_clue) == ("<b>Bed", "a tiny round spot")
    assert meaning == "change letter 3"
    (meaning,) = clues_on(shipped.sheet("father lather rather", clues=True))
    assert "soap" in meaning
    assert clues_on(shipped.sheet("cat dog")) == []


@pytest.mark.parametrize(
    ("ladder", "base", "change"),
    [
        ("layman laymen lawmen", "layman", "more than one"),
        ("wiles wives dives", "wife", "more than one"),
        ("takings makings rakings", "make", "in another form"),
        ("red fed bed", "feed", "in another form"),
    ],
)
def test_a_clue_says_truly_how_a_form_comes_from_its_base(shipped, ladder, base, change):
    assert clues_on(shipped.sheet(ladder, clues_from={base: "Mine"})) == [f"Mine ({change})"]


def test_a_meaning_with_a_blocked_word_is_not_shown_whatever_is_around_it():
    Path("meanings.txt").write_text("gasket\tun «lit»—petit\ncasket\tit has two guns\n", "utf-8")
    ladder = "basket gasket casket casked"
    with index_of(ladder.split(), meanings="meanings.txt") as index:
        assert clues_on(index.sheet(ladder, clues=True)) == ["un «lit»—petit", "it has two guns"]
        blocked = " ".join(clues_on(index.sheet(ladder, clues=True, block="lit gun")))
    assert "petit" not in blocked
    assert "guns" not in blocked


def test_a_bad_line_suggests_no_blocked_word():
    with index_of(["cat", "cot", "cut"]) as index, pytest.raises(InputError, match=r"words: cat, cut\.$"):
        index.sheet("cxt cat", block="cot")


def test_a_forms_clue_is_built_from_its_bases(shipped):
    html = shipped.sheet("bats cats cuts\ncaked baked bakes", clues_from={"cat": "A pet.", "bake": "Cook"})
    assert clues_on(html) == ["A pet (more than one)", "Cook (in the past)"]
    (clue,) = clues_on(shipped.sheet("caked baked bakes", clues_from={"bake": "What baking is"}))
    assert "bak" not in clue.lower()


def test_no_clue_gives_its_word_away(shipped):
    ladders = [
        *shipped.make_ladder(letters=4, steps=7, n=25, seed=1),
        *shipped.make_ladder(letters=6, steps=7, n=25, seed=1),
    ]
    html = shipped.sheet(ladders, clues=True)
    blanks = [word for ladder in ladders_in_key(html) for word in ladder[1:-1]]
    clues = clues_on(html)
    assert [(word, clue) for word, clue in zip(blanks, clues, strict=True) if word in clue.lower()] == []
    assert sum(clue.startswith("change letter") for clue in clues) < len(clues) / 10


def test_no_clue_uses_a_blocked_word(shipped):
    (clue,) = clues_on(shipped.sheet("cat cot dot", clues=True))
    longest = max(re.findall("[a-z]+", clue.lower()), key=len)
    assert longest not in clues_on(shipped.sheet("cat cot dot", clues=True, block=[longest]))[0].lower()


def test_a_spreadsheet_of_clues(pets):
    Path("clues.csv").write_text('Word,Clue\r\nCot,"a bed, for a baby"\r\n', "utf-16")
    assert clues_on(pets.sheet("cat cot dot", clues_from=Path("clues.csv"))) == ["a bed, for a baby"]


def test_an_index_without_meanings_still_publishes():
    shutil.copy(ROOT / "tests/formats/1.sqlite", "old.db")
    with wordladder.open_index("old.db") as index:
        lexicon, start, end = next(iter(index.sql("SELECT lexicon, word, neighbor FROM edges ORDER BY word")))
        puzzle = f"{start} {end}"
        assert not any(data_of(index.page(puzzle, lexicon=lexicon))["words"]["meanings"])
        assert len(ladders_in_key(index.sheet(puzzle, clues=True, lexicon=lexicon))) == 1


# The files


def test_a_sheet_has_no_script_and_its_key_can_be_left_out(pets):
    html = pets.sheet("cat dog\nca/to", title="<script>Year 4 & co", key=False)
    assert "<script" not in html
    assert "&lt;script&gt;Year 4 &amp; co" in html
    assert not re.search(r"\b(cot|dot|act)\b", html)


def test_a_title_that_was_not_valid_text_can_still_be_saved(pets):
    assert b"Week ?" in pets.page("cat dog", title="Week \udcff").encode()


def test_the_example_gives_no_puzzle_away(pets):
    def example(puzzle):
        (shown,) = re.findall(r'class="ladder-example">(.*?)</p>', pets.sheet(puzzle), re.DOTALL)
        return "".join(re.findall(">([A-Z])<", shown))

    assert "COT" in example("bag bog")
    assert "COT" not in example("cat dog")


def test_the_commands_write_what_the_methods_give(pets):
    Path("week.txt").write_text("cat dog\nca/to\n")
    Path("block.txt").write_text("cot\n")
    Path("clues.csv").write_text("bat,Flies by night\n")
    run(
        "wl-query sheet week.txt --title Pets --paper Letter --no-key --block block.txt "
        "--clues-from clues.csv -o a.html"
    )
    assert Path("a.html").read_text("utf-8") == pets.sheet(
        Path("week.txt"), title="Pets", paper="letter", key=False, block=["cot"], clues_from=Path("clues.csv")
    )
    printed = run("wl-query page - --daily 2027-01-04 --min-letters 2", stdin="ca/to").stdout
    assert printed == pets.page("ca/to", daily=date(2027, 1, 4), min_letters=2)


@pytest.mark.parametrize("command", ["sheet", "page"])
def test_only_html_is_written_over_and_only_on_success(pets, command):
    Path("week.html").write_text("# for <html>\ncat dog\n")
    assert "is one of the inputs" in run(f"wl-query {command} week.html -o week.html", status=2).stderr
    assert Path("week.html").read_text() == "# for <html>\ncat dog\n"

    Path("out.html").write_text("<!DOCTYPE html>old")
    assert "line 2" in run(f"wl-query {command} - -o out.html", stdin="cat dog\ncat", status=2).stderr
    assert Path("out.html").read_text() == "<!DOCTYPE html>old"
    run(f"wl-query {command} week.html -o out.html")
    assert "Word ladders" in Path("out.html").read_text("utf-8")


@pytest.mark.slow
def test_a_year_of_puzzles_is_small(shipped):
    ladders = [
        ladder
        for letters in range(3, 9)
        for ladder in shipped.make_ladder(letters=letters, steps=4, n=61, seed=1)
    ]
    assert len(shipped.page(ladders).encode()) < 1_000_000
    assert len(shipped.page(shipped.make_board(dice="big", n=365, seed=1)).encode()) < 3_000_000


def test_html_is_not_given_the_name_of_a_pdf(pets_db):
    refused = run(f"wl-query page - -o Week.PDF --db {pets_db}", "cat dog", status=2)
    assert "Week.html" in refused.stderr
    assert not Path("Week.PDF").exists()


def test_the_rules_give_an_answer_away_sooner_than_show_a_blocked_word(shipped):
    html = shipped.sheet("hen pen pin tin", block="dog pig sun", key=False)
    rules = re.sub(r"<[^>]*>|\W", "", html.partition("<body")[2])
    assert "HENPENPINTIN" in rules
    assert "DOG" not in rules


def test_a_page_carries_the_notices_of_the_data_that_it_uses(shipped):
    html = unescape(shipped.page("cat dog"))
    assert "<summary>Word data from SCOWL. Meanings from WordNet.</summary>" in html
    for name in ("COPYRIGHT", "COPYRIGHT.wordnet", "COPYRIGHT.pyspellchecker"):
        assert (ROOT / "data" / name).read_text("utf-8") in html
    with index_of(["mère", "père"], locale="fr") as index:
        assert not re.search("SCOWL|WordNet|Barrus", index.page("mère père"))


def test_a_sheet_credits_wordnet_only_if_a_clue_is_its_meaning(shipped):
    ladder = "better fetter letter"
    html = unescape(shipped.sheet(ladder, clues=True))
    assert "Meanings from WordNet." in html
    assert (ROOT / "data" / "COPYRIGHT.wordnet").read_text("utf-8") in html
    assert "WordNet" not in shipped.sheet(ladder)
    assert "WordNet" not in shipped.sheet(ladder, clues_from={"fetter": "A chain"})
    assert "WordNet" not in shipped.sheet("cat cot dot", clues=True)
    Path("own.csv").write_text("fetter,A chain\n")
    with index_of(ladder.split(), meanings="own.csv") as index:
        html = index.sheet(ladder, clues=True)
    assert clues_on(html) == ["A chain"]
    assert "WordNet" not in html


def test_the_page_has_the_solvers_cost_of_each_word(shipped):
    table = data_of(shipped.page("cat dog", block="cot"))["words"]
    costs = dict(zip(table["words"], table["costs"], strict=True))
    rarities = dict(zip(table["words"], table["rarities"], strict=True))
    fit = costs.keys() - table["unfit"]
    assert all(costs[word] == rarities[word] for word in fit)
    assert costs["cot"] > sum(costs[word] for word in fit)
    assert sum(costs.values()) < 2**53
