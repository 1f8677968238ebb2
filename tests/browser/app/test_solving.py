import re

import pytest
from playwright.sync_api import expect

from tests.browser.app.visiting import field, heading, paste, settled
from tests.browser.playing import button, tile

pytestmark = pytest.mark.slow


def rungs(page):
    return page.locator(".rungs .spoken")


def listed(page):
    settled(page)
    return page.locator(".word-groups .chip").all_text_contents()


def typed(page):
    return " ".join(page.locator(".editor input").evaluate_all("(all) => all.map((one) => one.value || '_')"))


def expect_board(page, board):
    expect(page).to_have_url(re.compile(f"#board\\?board={re.escape(board)}(&|$)"))


@pytest.mark.both_fronts
def test_a_ladder_its_picture_and_its_meanings(visit, shipped):
    page = visit("#ladder", "phone")
    button(page, "cold → warm").tap()
    expect(rungs(page)).to_have_text(list(shipped.ladder("cold", "warm").words))
    assert page.locator(".changed").all_text_contents() == ["R", "A", "W", "M"]
    page.locator(".picture g", has_text="worm").tap()
    expect(page.get_by_role("dialog")).to_contain_text(shipped.define("worm").meanings[0].meaning)
    button(page, "Close").tap()
    button(page, "card").tap()
    expect(page.get_by_role("dialog")).to_contain_text(shipped.define("card").meanings[0].meaning)


def test_hints_give_one_word_at_a_time(visit):
    page = visit("#ladder?start=cold&end=warm&hint=true")
    expect(rungs(page)).to_have_text(["cold", "cord", "hidden", "hidden", "warm"])
    with page.expect_response("**/app/solve") as answered:
        button(page, "Another hint").click()
    expect(rungs(page)).to_have_text(["cold", "cord", "card", "hidden", "warm"])
    assert answered.value.json()["words"].count(None) == 1
    assert "svg" not in answered.value.json()
    page.reload()
    expect(rungs(page)).to_have_text(["cold", "cord", "card", "hidden", "warm"])
    field(page, "To").fill("ward")
    expect(rungs(page)).to_have_text(["cold", "cord", "hidden", "ward"])


def test_hints_keep_to_one_ladder_and_the_choice_of_them_is_remembered(visit, shipped):
    page = visit("#ladder", "phone")
    assert field(page, "Just a hint").bounding_box()["y"] < field(page, "From").bounding_box()["y"]
    field(page, "Just a hint").check()
    page.evaluate("location.hash = '#ladder?prefer_common=true'")
    expect(page).to_have_url(re.compile(r"#ladder\?hint=true&prefer_common=true$"))
    field(page, "From").fill("tones")
    field(page, "To").fill("pucks")
    words = list(shipped.ladder("tones", "pucks", prefer_common=True, clean=True).words)
    for shown in range(2, len(words) - 1):
        expect(rungs(page)).to_have_text([*words[:shown], *["hidden"] * (len(words) - shown - 1), "pucks"])
        button(page, "Another hint").tap()
    expect(rungs(page)).to_have_text(words)


def test_no_ladder_offers_to_lift_its_cause_and_any_word_is_looked_up(visit, shipped):
    page = visit("#ladder?start=frog&end=king&max_rarity=1&avoid=crod", "small phone")
    expect(page.locator(".note")).to_contain_text(["“crod” is not in the word list", "filter “Words to use”"])
    button(page, "Allow rarer words").tap()
    expect(heading(page, "9 steps")).to_be_visible()

    field(page, "Look up a word").fill("ladderr")
    button(page, "ladder").tap()
    expect(page.locator(".lookup")).to_contain_text(shipped.define("ladder").meanings[0].meaning)
    field(page, "Look up a word").fill("hapten")
    expect(page.locator(".lookup .answer-body")).not_to_contain_text("ladder")
    expect(field(page, "Look up a word")).not_to_have_attribute("aria-invalid", "true")


def test_a_wide_picture_fits_a_phone_and_can_be_enlarged(visit):
    page = visit("#ladder?start=cat&end=pig&lexicon=dictionary&avoid=pat,cit,cag,cig", "small phone")
    overflow = "(frame) => frame.scrollWidth - frame.clientWidth"
    assert page.locator(".picture").evaluate(overflow) == 0
    button(page, "Enlarge").tap()
    assert page.locator(".picture").evaluate(overflow) > 0


def test_advice_is_taken_with_one_tap(visit):
    page = visit("#ladder?start=frog&end=kingg")
    button(page, "Add or drop letters").click()
    expect(field(page, "To")).to_have_attribute("aria-invalid", "true")
    page.locator("#end-error").get_by_role("button", name="king", exact=True).click()
    page.get_by_text("Options").click()
    field(page, "Add or drop letters").uncheck()
    expect(heading(page, "9 steps")).to_be_visible()
    button(page, "5 steps with rare words").click()
    expect(heading(page, "5 steps")).to_be_visible()
    expect(field(page, "Word list")).to_have_value("dictionary")
    expect(page.locator(".more summary")).to_have_text("Options 1 set")


def test_a_filter_changes_the_ladder(visit, shipped):
    page = visit("#ladder?start=cold&end=warm")
    page.get_by_text("Options").click()
    field(page, "Words to avoid").fill("cord")
    expect(rungs(page)).to_have_text(list(shipped.ladder("cold", "warm", avoid="cord", clean=True).words))


def test_a_board_is_typed_with_qu_a_hole_a_wildcard_and_a_pair(visit, shipped):
    page = visit("#board")
    field(page, "Size").select_option("3x3")
    field(page, "Row 1, tile 1").click()
    page.keyboard.type("quix")
    page.keyboard.press("Backspace")
    page.keyboard.type("t+h.e*rsa\n")
    expect(button(page, "Change letters")).to_be_focused()
    rows = [["qu", "i", "th"], ["#", "e", "*"], ["r", "s", "a"]]
    best_first = sorted(shipped.boggle(rows, clean=True, top=5000).spellings, key=shipped.is_rare)[:400]
    assert listed(page) == best_first
    page.reload()
    assert listed(page) == best_first


def test_a_pasted_board_sets_the_size(visit):
    page = visit("#board")
    settled(page)
    paste(page, "S T R\nE A E\nD L P\n")
    expect(button(page, "Change letters")).to_be_visible()
    expect(page).to_have_url(re.compile(r"#board\?board=str/eae/dlp$"))
    button(page, "Clear").click()
    paste(page, "str\neae\ndlp\nab")
    expect(page.locator("#board-error")).to_contain_text("Row 4 has 2 tiles")


def test_text_is_read_by_the_server_wherever_it_is_put(visit):
    page = visit("#board")
    field(page, "Row 2, tile 1").click()
    paste(page, "S T Qu E")
    expect(field(page, "Row 3, tile 1")).to_be_focused()
    assert typed(page) == "_ _ _ _ S T Qu E _ _ _ _ _ _ _ _"
    page.keyboard.insert_text("abcde\nfghij\nklmno\nprstu\nvwxyz")  # as a phone's clipboard key does
    expect_board(page, "abcde/fghij/klmno/prstu/vwxyz")
    expect(field(page, "Size")).to_have_value("5x5")

    heading(page, "Solve a Boggle board").click()
    paste(page, "Monday puzzle\nc,a,t\nd,o,g\nr,e,s")
    expect_board(page, "cat/dog/res")
    expect(page.locator(".note")).to_contain_text("was read as a title")
    paste(page, "streaedlpino")
    expect(page.locator("#board-error")).to_contain_text("Or give its shape with “Size”")
    field(page, "Size").select_option("3x4")
    expect_board(page, "stre/aedl/pino")

    page = visit("#board?board=S T R E A E D L P")
    expect_board(page, "str/eae/dlp")
    expect(page.locator(".found")).to_be_visible()


def test_keys_and_input_methods_fill_the_tiles(visit):
    page = visit("#board?board=,,/,,/,,")
    field(page, "Row 1, tile 1").click()
    session = page.context.new_cdp_session(page)

    def compose(*stages):
        for text in stages:
            session.send("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})
        page.keyboard.insert_text(stages[-1])

    compose("k", "か")
    compose("ˆ")
    expect(page.locator(".refusal")).to_have_text("“ˆ” is not a letter.")
    compose("ˆ", "ê")
    compose("s", "st")
    assert typed(page) == "か ê S T _ _ _ _ _"
    for _ in range(2):  # Android names no key
        page.locator(":focus").evaluate("""(input) => input.dispatchEvent(
            new InputEvent("beforeinput", { inputType: "deleteContentBackward", cancelable: true }))""")
    page.keyboard.type("quaiest+hx")
    assert typed(page) == "か ê Qu A I E S Th X"
    button(page, "Clear").click()
    page.keyboard.type("quuaiesrnt+h")
    assert typed(page) == "Qu U A I E S R N Th"


@pytest.mark.both_fronts
def test_the_totals_are_the_commands_and_the_rules_are_remembered(visit, shipped):
    board = "shit/pers/latg/sine"
    whole, clean = (shipped.boggle(board, clean=clean).spellings for clean in (False, True))
    page = visit(f"#board?board={board}", "phone")
    expect(heading(page, f"{len(whole):,} words, {len(whole) - len(clean)} hidden")).to_be_visible()
    page.locator(".word-groups .chip").last.tap()
    tile(page, 2, 2).tap()
    expect(button(page, "Show all")).to_be_visible()
    grid = page.locator(".grid").bounding_box()
    assert grid["y"] + grid["height"] < page.locator(".totals").bounding_box()["y"] < 740
    button(page, "Show all").tap()
    button(page, "Show rude words").tap()
    expect(heading(page, f"{len(whole):,} words")).to_be_visible()

    field(page, "Game").select_option("word-hunt")
    page.get_by_role("link", name="Boggle").tap()
    expect(field(page, "Row 1, tile 1")).to_have_value("")
    expect(field(page, "Game")).to_have_value("word-hunt")
    paste(page, "s**/e*e/dlp")
    expect(page.locator(".totals")).to_contain_text(f"{len(shipped.boggle('s**/e*e/dlp').words):,} words,")
    expect(page.locator(".totals")).to_contain_text("The best 5,000 words are listed.")


def test_a_word_shows_its_path_and_a_tile_keeps_its_words(visit, shipped):
    page = visit("#board?board=str/eae/dlp&rules=word-hunt", "phone")
    expect(page.locator(".word-groups h3").last).to_have_text("Rare, 100 points")
    button(page, "deal").tap()
    assert sorted(page.locator(".tile.on").all_text_contents()) == sorted("DEAL")
    expect(page.locator(".word-card")).to_contain_text(shipped.define("deal").meanings[0].meaning)
    expect(page.locator(".grid")).to_be_in_viewport()

    tile(page, 3, 3).tap()
    assert sorted(listed(page)) == sorted(shipped.boggle("str/eae/dlp", through="3,3", clean=True).spellings)
    button(page, "Show all").tap()
    assert sorted(listed(page)) == sorted(shipped.boggle("str/eae/dlp", clean=True).spellings)


def test_a_random_board(visit):
    page = visit("#board")
    button(page, "Random").click()
    expect(page.locator(".found")).to_be_visible()
    expect(page.get_by_role("gridcell")).to_have_count(16)
