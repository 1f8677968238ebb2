import json
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import networkx
import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    button,
    copied_result,
    expect_message,
    ladder_words,
    press,
    tap_words,
    type_words,
)
from tests.helpers import ROOT, index_of
from tests.test_publish import data_of

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def cold_to_warm(shipped):
    return shipped.page("cold warm")


def test_a_whole_game_by_touch(open_html, cold_to_warm):
    page = open_html(cold_to_warm, "small phone")
    tap_words(page, "bold")
    assert page.locator(".ladder-rows .changed").all_text_contents() == ["B"]
    button(page, "Undo").tap()
    for key in ("C", "X", "Erase"):
        button(page, key).tap()
    tap_words(page, "ord", "word", "worm", "warm")

    expect(page.get_by_role("heading", name="Perfect!")).to_be_visible()
    assert ladder_words(page, "Your ladder") == ["cold", "cord", "word", "worm", "warm"]
    assert len(ladder_words(page, "A best ladder")) == 5
    button(page, "worm").first.tap()
    expect(page.locator(".word-card")).to_contain_text("soft-bodied")


def test_a_whole_game_by_keyboard(open_html, cold_to_warm):
    page = open_html(cold_to_warm)
    type_words(page, "BOLD", "bald", "ball", "wall")
    press(page, "Undo")
    type_words(page, "wall", "walk", "wark")  # an obscure word is a word
    press(page, "Hint")
    expect_message(page, "Try warm to finish.")
    page.keyboard.press("Enter")

    expect(page.locator(".verdict")).to_be_focused()
    expect(page.locator(".verdict")).to_contain_text("Solved in 7 steps · par 4 · 1 hint")
    assert copied_result(page).splitlines()[1:] == ["Solved in 7 steps · par 4 · 1 hint", "🟩🟩🟩🟩🟨🟨💡🏁"]
    press(page, "Replay")
    press(page, "Start again")
    assert ladder_words(page) == ["cold"]


def test_a_refused_step_says_why(open_html, cold_to_warm):
    page = open_html(cold_to_warm)
    for word, why in {
        "colx": "colx is not in the word list.",
        "cart": "cart changes 3 letters.",
        "cold": "Change one letter of cold.",
        "co": "Type a word of 4 letters.",
    }.items():
        type_words(page, word)
        expect_message(page, why)
    assert ladder_words(page) == ["cold"]


@pytest.mark.parametrize("wandering", [[], ["gold", "golf", "gulf", "gulp"]])
def test_hints_lead_home_by_familiar_words_unless_that_costs_two_steps(
    open_html, cold_to_warm, shipped, wandering
):
    page = open_html(cold_to_warm)
    type_words(page, *wandering)
    way = partial(shipped.ladder, ["cold", *wandering][-1], "warm", lexicon="dictionary")
    steps = min(way(max_rarity=2).steps, way().steps + 1)
    button(page, "Hint").click()
    expect_message(page, f"{steps - 1} ")
    for _ in range(steps):
        button(page, "Hint").click()
        if "Undo" in page.locator(".message").inner_text():
            button(page, "Undo").click()
        else:
            page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_contain_text("Solved")


def test_a_hint_keeps_to_familiar_words_and_says_what_that_costs(open_html):
    with index_of(["cat", "bat", "bag", "big", "dig", "dog", "dag"]) as index:
        page = open_html(index.page("cat dog"))
    type_words(page, "bat", "bag")
    button(page, "Hint").click()
    expect_message(page, "Try big, then 2 more steps. Rarer words would save 1.")


def test_a_hint_sends_nobody_back_who_is_closer(open_html, shipped):
    page = open_html(shipped.page("song raid"))
    type_words(page, "sang", "rang")
    button(page, "Hint").click()
    expect_message(page, "then 1 more step.")


@pytest.mark.parametrize("puzzle", ["song raid", "cold warm", "cat dog", "tones pucks", "black white"])
def test_each_hint_lowers_its_count_from_every_word_near_the_start(open_page, shipped, puzzle):
    def host(page):
        games = ROOT / "query" / "browser" / "games"
        page.route("**/*.js", lambda route: route.fulfill(path=games / urlsplit(route.request.url).path[1:]))
        page.route("http://localhost/", lambda route: route.fulfill(body="", content_type="text/html"))

    (start, end), data = puzzle.split(), data_of(shipped.page(puzzle))
    routes = open_page("http://localhost/", before=host).evaluate(
        """async ([json, end]) => {
            const { openGames } = await import("/data.js");
            const { routesTo } = await import("/ladder/hint.js");
            return JSON.stringify(Object.fromEntries(routesTo(end, openGames(JSON.parse(json)).words)));
        }""",
        [json.dumps(data), end],
    )
    routes, table = json.loads(routes), data["words"]
    rare = {word for word, rarity in zip(table["words"], table["rarities"], strict=True) if rarity > 2}
    statement = f"SELECT word, neighbor FROM edges WHERE lexicon = 'dictionary' AND length(word) = {len(end)}"
    graph = networkx.Graph(list(map(tuple, shipped.sql(statement))))
    fit = graph.copy()
    fit.remove_nodes_from(table["unfit"])
    distance = networkx.single_source_shortest_path_length(fit, end)
    fit.remove_nodes_from(rare - {end})
    familiar_distance = networkx.single_source_shortest_path_length(fit, end)

    for word in networkx.single_source_shortest_path_length(graph, start, cutoff=3).keys() - {end}:
        fewest = min((distance[other] + 1 for other in graph[word] if other in distance), default=None)
        if fewest is None:
            assert word not in routes
            continue
        assert routes[word]["fewestSteps"] == fewest  # so it says truly what rarer words would save
        assert routes[word]["steps"] - 1 <= fewest  # and names no word that is further away than this one
        hints = [word]
        for count in reversed(range(routes[word]["steps"])):
            hints.append(routes[hints[-1]]["next"])
            assert hints[-1] in distance.keys() & graph[hints[-2]].keys(), hints
            assert routes[hints[-1]]["steps"] == count, hints
        assert hints[-1] == end
        if familiar_distance.get(word) == fewest:
            assert (rare.intersection(hints[1:-1]), len(hints) - 1) == (set(), fewest), hints


def test_an_unfit_word_may_be_played_but_is_never_offered(open_html):
    with index_of(["cat", "cot", "dot", "dog", "bat", "bag", "bog"]) as index:
        page = open_html(index.page("cat dog", block=["cot"]))
    button(page, "Hint").click()
    expect_message(page, "Try bat, then 3 more steps.")
    type_words(page, "cot")
    assert ladder_words(page) == ["cat", "cot"]
    button(page, "Give up").click()
    button(page, "Show me").click()
    assert ladder_words(page, "A best ladder") == ["cat", "bat", "bag", "bog", "dog"]


def test_giving_up_asks_first_and_shows_the_setters_ladder(open_html, shipped):
    page = open_html(shipped.page("cat bat bag bog dog"))
    press(page, "Give up")
    page.keyboard.press("Enter")  # on "Keep playing"
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Give up")
    press(page, "Show me")
    expect(page.locator(".verdict")).to_contain_text("Gave up after 0 steps · par 3")
    assert ladder_words(page, "The setter’s ladder") == ["cat", "bat", "bag", "bog", "dog"]


@pytest.mark.parametrize("leave", ["Keep playing", "Close", "backdrop", "Escape"])
def test_no_letter_is_lost_just_after_a_dialog_closes(open_html, shipped, leave):
    page = open_html(shipped.page("cat cot cog dog"))
    type_words(page, "cot")
    # The close event comes a frame late. Holding it back keeps that gap open.
    page.evaluate("addEventListener('close', (event) => event.stopPropagation(), true)")
    button(page, "Give up").click()
    page.get_by_role("dialog").get_by_role("heading").click()
    if leave == "backdrop":
        page.mouse.click(1, 1)
    elif leave == "Escape":
        page.keyboard.press(leave)
    else:
        button(page, leave).click()
    type_words(page, "cog")
    assert ladder_words(page) == ["cat", "cot", "cog"]


@pytest.mark.parametrize(
    ("ladder", "options", "typed"),
    [
        (["pâte", "pare", "père"], {"fold_accents": True}, ["PARÉ", "pere"]),
        (["kır", "kir", "bir"], {"locale": "tr"}, ["KİR", "BİR"]),
        (["φως", "πως", "πας"], {}, ["ΠΩΣ", "πας"]),
        (["ים", "עם", "עץ"], {}, ["עם", "עצ"]),
        (["calma", "calla", "cel·la"], {}, ["calla", "CEL·LA"]),
        (["cœur", "sœur", "sueur"], {"locale": "fr", "fold_accents": True}, ["SŒUR", "sueur"]),
        (["м'яч", "м'яз", "в'яз"], {"locale": "uk"}, ["м’яз", "вяз"]),
        (["cat", "cot", "dot"], {}, ["ｃｏｔ", "ＤＯＴ"]),
        (["かき", "かぎ", "やぎ", "やま"], {}, ["カギ", "ﾔｷﾞ", "やマ"]),
        (["かき", "かキ", "カキ"], {}, ["かキ", "カキ"]),
        (["ทำ", "คำ", "ขำ"], {}, ["คำ", "ขำ"]),
    ],
    ids=[
        "accents",
        "Turkish",
        "Greek",
        "Hebrew",
        "Catalan",
        "ligature",
        "Ukrainian",
        "full width",
        "hiragana",
        "both kana",
        "Thai",
    ],
)
def test_typing_is_matched_as_the_lexicon_matches(open_html, ladder, options, typed):
    with index_of(ladder, **options) as index:
        page = open_html(index.page([" ".join(ladder)], language="en"))
    for word in typed:
        page.get_by_role("textbox").fill(word)
        page.keyboard.press("Enter")
    assert ladder_words(page, "Your ladder") == ladder


def test_hebrew_runs_from_the_right_and_has_its_own_keys(open_html, check_accessible):
    with index_of(["ספר", "כפר", "כפל"]) as index:
        page = open_html(index.page("ספר כפל"), "phone")
    assert ladder_words(page) == ["ספר"]
    first, _, last = page.locator(".ladder-rows li .tile").all()
    assert (first.inner_text(), last.inner_text()) == ("ס", "ר")
    assert first.bounding_box()["x"] > last.bounding_box()["x"]
    check_accessible(page)
    tap_words(page, "כפר", "כפל")
    expect(page.get_by_role("heading", name="Perfect!")).to_be_visible()


def test_a_long_climb_keeps_its_entry_above_the_keyboard(open_html, cold_to_warm):
    page = open_html(cold_to_warm, "small phone")
    type_words(page, "bold", "bald", "ball", "call", "tall", "tale", "pale", "pile", "mile")
    for _ in ("as played", "after a reload"):
        assert len(ladder_words(page)) == 10
        entry, goal, dock = (
            page.locator(part).bounding_box() for part in (".entry", ".goal", ".ladder-controls")
        )
        assert entry["y"] >= 0
        assert goal["y"] + goal["height"] <= dock["y"]
        page.evaluate("scrollTo(0, 0)")
        page.reload()


def test_letters_go_where_the_tiles_show_and_a_long_meaning_stays_small(open_html):
    Path("own.csv").write_text(f"cot,{'a very small bed ' * 25}\n")
    with index_of(["cat", "cot", "dot"], meanings="own.csv") as index:
        page = open_html(index.page("cat dot"), "small phone")
    type_words(page)
    for key in ("c", "x", "Home", "Backspace", "ArrowLeft", "o", "ArrowLeft", "t", "Enter"):
        page.keyboard.press(key)
    type_words(page, "dot")
    button(page, "cot").first.tap()
    card = page.locator(".word-card")
    expect(card).to_contain_text("small bed")
    assert card.bounding_box()["height"] < page.viewport_size["height"] / 4
