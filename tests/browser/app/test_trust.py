"""The solvers on a phone: no wrong answer, nothing out of sight, and the help that players come for."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.app.test_solving import listed, rungs, typed
from tests.browser.app.visiting import field, heading, paste, settled
from tests.browser.playing import button, is_uncovered, tile

pytestmark = pytest.mark.slow

NARROW = {"viewport": {"width": 360, "height": 640}}
BOARD = "str/eae/dlp"


def start_typing(visit, board=",,/,,/,,"):
    page = visit(f"#board?board={board}")
    field(page, "Row 1, tile 1").click()
    return page


@pytest.mark.both_fronts
def test_an_address_with_a_puzzle_says_all_that_is_shown(visit, address, shipped):
    classic = f"{shipped.boggle(BOARD).score:,} points in all"
    page = visit(f"#board?board={BOARD}")
    field(page, "Game").select_option("ruzzle")
    expect(page.locator(".totals")).to_contain_text(f"{shipped.boggle(BOARD, rules='ruzzle').score:,} points")
    page.go_back()
    expect(page.locator(".totals")).to_contain_text(classic)
    page.reload()
    expect(page.locator(".totals")).to_contain_text(classic)
    page.get_by_role("link", name="Boggle").click()
    expect(page).to_have_url(f"{address}/#board?rules=ruzzle")

    page.goto(f"{address}/#ladder")
    field(page, "Just a hint").check()
    button(page, "cold → warm").click()
    expect(rungs(page)).to_have_count(5)
    field(page, "The answer").check()
    expect(page).to_have_url(f"{address}/#ladder?start=cold&end=warm")
    expect(rungs(page)).to_have_text(list(shipped.ladder("cold", "warm").words))
    page.go_back()
    expect(rungs(page)).to_have_text(["cold", "cord", "hidden", "hidden", "warm"])


def test_the_u_after_qu_is_part_of_it_at_once(visit):
    page = start_typing(visit)
    page.keyboard.type("qy")
    page.keyboard.press("Backspace")
    page.keyboard.type("uixe")
    assert typed(page) == "Qu I X E _ _ _ _ _"
    field(page, "Row 1, tile 3").click()
    page.keyboard.type("tquuabcqu")
    assert typed(page) == "Qu I T Qu U A B C Qu"
    expect(page.locator(".refusal")).to_be_empty()


def test_a_pasted_q_is_plain_as_in_the_command_and_says_so(visit, shipped):
    page = start_typing(visit)
    paste(page, "q i t\ne s a\nr u n")
    expect(page.locator(".note")).to_contain_text("plain q")
    assert sorted(listed(page)) == sorted(shipped.boggle("qit/esa/run", clean=True).spellings)
    button(page, "Clear").click()
    page.keyboard.type("qui")
    paste(page, "q")
    expect(field(page, "Row 2, tile 1")).to_be_focused()
    page.keyboard.type("esarun")
    assert typed(page) == "Qu I Q E S A R U N"
    page.locator(".note").get_by_role("button", name="Q is the Qu tile").click()
    expect(tile(page, 1, 3)).to_have_text("Qu")


def test_special_tiles_are_typed_straight_in_and_no_key_waits_for_the_server(visit):
    page, held = start_typing(visit), []
    page.route("**/app/tiles", lambda route: held.append(route))
    page.keyboard.type("un- t e a/o r s d -ing\nx")
    assert typed(page) == "Un- T E A/o R S D -ing X"
    expect(page.get_by_text("Working on it").first).to_be_visible()
    for route in held:
        route.continue_()
    expect(field(page, "Row 2, tile 1")).to_have_value("(a/o)")
    assert typed(page) == "Un- T E (a/o) R S D -ing X"

    button(page, "Clear").click()
    page.keyboard.type("s t a/o")
    expect(page.locator(".note")).to_contain_text("A / was taken as the end of a row.")
    page.keyboard.type("bun-")
    expect(page.locator(".note")).to_contain_text("A dash is part of a tile")


def test_keys_that_are_typed_while_a_row_is_read_come_after_it(visit):
    page, held = start_typing(visit), []
    page.route("**/app/tiles", lambda route: held.append(route))
    page.keyboard.type("a")
    paste(page, "th q")
    page.keyboard.type("ques")
    expect(page.get_by_text("Working on it")).to_be_visible()
    held[0].continue_()
    expect(field(page, "Row 3, tile 1")).to_be_focused()
    assert typed(page) == "A Th Q Qu E S _ _ _"


def test_a_composing_keyboard_fills_a_tile_with_each_letter(visit):
    page = start_typing(visit)
    session = page.context.new_cdp_session(page)
    for text in ("q", "qu", "qui", "quix", "qui", "quit"):
        session.send("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})
    expect(page.locator("[data-face]")).to_have_attribute("data-face", "Qu")
    assert typed(page).endswith(" I T _ _ _ _ _ _")
    page.keyboard.insert_text("quit")
    page.keyboard.type("e")
    assert typed(page) == "Qu I T E _ _ _ _ _"


def test_a_smaller_size_loses_no_letters(visit):
    page = visit("#board?board=pers/latg/sine/ters")
    for size, count in (("3x3", 9), ("3x4", 12), ("4x4", 16)):
        field(page, "Size").select_option(size)
        expect(page.get_by_role("gridcell")).to_have_count(count)
    expect(page.get_by_role("gridcell")).to_have_text(list("PERSLATGSINETERS"))
    field(page, "Size").select_option("3x3")
    button(page, "Clear").click()
    field(page, "Size").select_option("4x4")
    assert set(typed(page).split()) == {"_"}


@pytest.mark.parametrize("screen", [NARROW, {"viewport": {"width": 320, "height": 560}}])
def test_an_error_is_in_view_and_the_answer_comes_when_the_server_is_back(visit, screen):
    page = visit(f"#board?board={BOARD}", "phone", **screen)
    settled(page)
    page.context.set_offline(True)
    button(page, "Next").tap()
    assert is_uncovered(page.locator(".stepper .problem"))
    button(page, "Random").tap()
    expect(page.locator(".board-answers .problem")).to_contain_text("not answering")
    assert is_uncovered(page.locator(".board-answers .problem"))
    expect(page.locator(".current-word")).to_be_hidden()
    page.context.set_offline(False)
    expect(page.locator(".current-word")).to_be_visible()
    paste(page, "str\neae\ndlp\nab")
    expect(page.locator("#board-error")).to_contain_text("Row 4")
    assert is_uncovered(page.locator("#board-error span").first)

    button(page, "Clear").tap()
    page.keyboard.type("streaedlp")
    assert button(page, "Done").bounding_box()["y"] == button(page, "Hole").bounding_box()["y"]


def test_back_closes_a_meaning_and_closing_one_leaves_no_step(visit):
    page = visit("#ladder")
    button(page, "cold → warm").click()
    button(page, "card").click()
    expect(page.locator(".senses")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "cord").click()
    button(page, "Close").click()
    page.wait_for_function("history.state === null")
    page.go_back()
    expect(field(page, "From")).to_have_value("")


@pytest.mark.both_fronts
def test_no_message_advises_a_flag_or_a_file_or_names_a_lexicon(visit, address):
    page = visit()
    for fragment, says in {
        "ladder?start=colx&end=warm": "“colx” is not in the word list. Near words",
        "ladder?start=cold&end=warm&avoid=crod,wxrd": "not in the word list: crod, wxrd.",
        "ladder?start=cold&end=warm&lexicon=none": "There is no word list “none”.",
        "board?board=ét/ae&rules=ruzzle": "Write one on its tile, as in é=4.",
        "print?from=own&puzzles=ugly envy": "in the word list",
    }.items():
        page.goto(f"{address}/#{fragment}")
        expect(page.locator(".view")).to_contain_text(says)
        for said in page.locator(".messages, .field-error, .word-notes").all_inner_texts():
            assert not re.search(r"lexicon|dictionary|“words”|--|\bfile\b|“Qu”|[\ufdd0-\ufdef]", said)


@pytest.mark.both_fronts
def test_a_ladder_is_given_in_everyday_words_and_in_the_fewest_steps(visit, address, shipped):
    page = visit("#ladder?start=frog&end=king", "phone", **NARROW)
    expect(button(page, "9 steps in everyday words")).to_have_attribute("aria-pressed", "true")
    assert is_uncovered(button(page, "5 steps with rare words"))
    button(page, "5 steps with rare words").tap()
    words = shipped.ladder("frog", "king", lexicon="dictionary", clean=True).words
    expect(rungs(page)).to_have_text(list(words))
    defined = [word for word in words if shipped.define(word).meanings]
    expect(page.locator(".solved-word .spoken")).to_have_text(defined)
    button(page, "9 steps in everyday words").tap()
    expect(heading(page, "9 steps")).to_be_visible()

    for start, end in (("grey", "blue"), ("table", "graph")):  # It lacks an end, and it has no ladder.
        page.goto(f"{address}/#ladder?start={start}&end={end}")
        words = shipped.ladder(start, end, lexicon="dictionary", clean=True).words
        expect(rungs(page)).to_have_text(list(words))
        expect(button(page, "No ladder in everyday words")).to_be_disabled()
    field(page, "From").fill("grey")
    field(page, "To").fill("blux")
    expect(page.locator("#end-error")).to_contain_text("“blux” is not in the word list.")


def test_familiar_words_come_first_until_the_rare_are_put_in_order(visit, shipped):
    best = list(shipped.boggle(BOARD, rules="word-hunt", clean=True, top=400).spellings)
    page = visit(f"#board?board={BOARD}&rules=word-hunt")
    assert listed(page) == sorted(best, key=shipped.is_rare) != best
    button(page, "Rare words in order").click()
    expect(page.locator(".word-groups .chip")).to_have_text(best)
    expect(page.locator(".current-word .mention")).to_have_text(best[0])


@pytest.mark.both_fronts
def test_a_boards_hints_give_no_word_away(visit, shipped):
    familiar = shipped.boggle(BOARD, rules="squaredle", clean=True, max_rarity=2)
    page = visit("#board?rules=squaredle", "phone", **NARROW)
    field(page, "Hints only, with no spoilers").check()
    paste(page, BOARD)
    expect(heading(page, f"{len(familiar.words)} familiar words to find")).to_be_visible()
    counts = familiar.hint()
    by_length = [f"{each.letters} letters: {each.word_count}" for each in counts.by_length]
    expect(page.locator(".hints .chips .chip")).to_have_text(by_length)
    on_tiles = "(all) => all.map((one) => Number(one.dataset.count ?? 0))"
    assert page.locator(".grid .tile").evaluate_all(on_tiles) == [n for row in counts.by_start for n in row]
    on_page = set(re.findall("[a-z]+", page.inner_text("main").lower()))
    assert on_page & {*familiar.spellings} <= {"paste", "rare", "start"}  # which its own sentences use

    tile(page, 3, 3).tap()
    expect(page.locator(".boxes span")).to_have_text(["P", "", "", ""])
    button(page, "Next letter").tap()
    button(page, "Meaning").tap()
    page.reload()
    expect(page.locator(".hint-card .answer-body p")).to_be_visible()
    start, clue = page.locator(".boxes").text_content().lower(), page.inner_text(".hint-card .answer-body")
    (word,) = (each for each in familiar.spellings if each.startswith(start) and shipped.clue(each) == clue)
    assert len(start) == 2

    field(page, "Words you have found").fill(f"{word.upper()}, deal\ndeal zzzz")
    expect(page.locator(".boxes")).to_have_text(word.upper())
    expect(page.get_by_text("Not counted: zzzz (not a word).")).to_be_visible()
    left = Counter(len(each) for each in familiar.spellings if each not in (word, "deal"))
    expect(page.locator(".hints .chips .chip").first).to_have_text(f"4 letters: {left[4]}")
    button(page, "Count rare words too").tap()
    every = shipped.boggle(BOARD, rules="squaredle", clean=True).words
    expect(heading(page, f"{len(every) - 2} words to find")).to_be_visible()
