"""The Print view keeps what a teacher has done, in any language, and sends it home."""

import json
import re
from hashlib import sha512
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from tests.browser.app.test_printing import key, page_count, saved
from tests.browser.app.visiting import field, heading, settled
from tests.browser.playing import button, expect_message, type_words

pytestmark = pytest.mark.slow

WORDS = "rain\ntrain\nnite\nboat\ngoat\ndifferent\nbecause"


def printing(**values):
    return f"#print?{urlencode({'seed': 1, **values})}"


def listing(words=WORDS, **values):
    return printing(**{"from": "list", "words": words, **values})


def ladder(answer):
    return re.findall(r"[^\W\d]+", answer)


def replace(page, number):
    """Replace a puzzle, and return the new key."""
    before = key(page)
    button(page, f"Replace puzzle {number}").click()
    expect(page.locator(".key .answer").nth(number - 1)).not_to_have_text(before[number - 1])
    return key(page)


def spellings(page):
    settled(page)
    return page.locator(".spelling-words input").evaluate_all("(all) => all.map((each) => each.value)")


@pytest.mark.both_fronts
def test_blocking_or_a_count_remakes_only_the_puzzles_that_it_touches(visit):
    page = visit(printing(ladders=4, boards=1))
    first = replace(page, 2)
    word = next(word for word in ladder(first[2])[1:] if word not in "".join(first[:2] + first[3:]))
    field(page, "Words to block").fill(word)
    blocked = key(page)
    assert [old == new for old, new in zip(first, blocked, strict=True)] == [True, True, False, True, True]
    for count in "1", "5":  # The first is only on the way to the second.
        field(page, "Ladders").fill(count)
        more = key(page)
    assert (len(more), more[:4], more[5][3:]) == (6, blocked[:4], blocked[4].replace("5", "6", 1)[3:])
    assert key(visit("#" + urlsplit(page.url).fragment)) == more


def test_replace_keeps_the_theme_after_editing_and_never_goes_back(visit):
    page = visit(printing(ladders=1, theme="animals"))
    animals = set((Path(__file__).parents[3] / "data/themes/animals.txt").read_text("utf-8").split())
    seen = [ladder(key(page)[0])]
    for turn in range(4):  # Every Replace has the same seed here.
        if turn == 2:
            button(page, "Edit these").click()
            expect(field(page, "Your own")).to_be_checked()
        seen.append(ladder(replace(page, 1)[0]))
    ends = {frozenset((words[0], words[-1])) for words in seen}
    assert len(ends) == 5
    assert animals.issuperset(frozenset.union(*ends))


@pytest.mark.both_fronts
def test_a_correction_touches_one_puzzle_and_belongs_to_its_list(visit):
    page = visit(listing())
    untouched = [ladder(answer) for answer in replace(page, 1) if "nite" not in answer]
    field(page, "Spelling of nite").fill("knight")
    assert all(words in map(ladder, key(page)) for words in untouched)
    field(page, "Spelling of because").fill("")
    field(page, "Clue for rain").fill("it fills puddles")
    field(page, "Title").fill("Week 3")
    corrected = key(page)

    field(page, "Your spelling list").fill("because\nnite\nsnow\nrain")
    assert spellings(page) == ["because", "nite", "snow", "rain"]
    expect(page.locator(".preview")).not_to_contain_text("puddles")
    page.goto(page.url.partition("#")[0] + "#print?from=list")
    page.get_by_text("Your lists (2)").click()
    button(page, "Week 3").click()
    assert key(page) == corrected
    expect(page.locator(".preview")).to_contain_text("it fills puddles")


def test_lists_are_kept_through_retitling_and_erasing_until_they_are_deleted(visit):
    page = visit("#print?from=list", "phone")
    field(page, "Title").fill("Week 1")
    field(page, "Your spelling list").fill("cat\nhat")
    field(page, "Title").fill("Week 2")
    field(page, "Your spelling list").fill("dog\nlog")
    for _ in "dog\nlog":
        page.keyboard.press("Backspace")
    page.get_by_text("Your lists (2)").click()
    button(page, "Week 2").click()
    assert spellings(page) == ["dog", "log"]
    page.get_by_text("Your lists (2)").click()
    button(page, "Delete “Week 2”").click()
    button(page, "Delete").click()
    page.reload()
    page.get_by_text("Your lists (1)").click()
    expect(page.locator(".kept-lists li")).to_have_text(["Week 1"])


def test_any_clue_is_edited_and_survives_a_mended_spelling(visit):
    page = visit(listing("Week 3 words\n1. rain\n2. sail\n3. wombatt\nhail"))
    sheet = page.locator(".preview")
    expect(field(page, "Clue for wombatt")).to_have_attribute("placeholder", "No clue. Type your own.")
    field(page, "Clue for wombatt").fill("it digs in Australia")
    field(page, "Your spelling list").fill("Week 3 words\n1. rain\n2. sail\n3. wombat\nhail")
    expect(field(page, "Clue for wombat")).to_have_value("it digs in Australia")
    expect(sheet.locator(".puzzle:not(.copy)", has_text="it digs in Australia")).to_be_visible()

    page.get_by_text("Clues of the linking words").click()
    linking = page.locator(".word-rows:not(.spelling-words) textarea").first
    expect(sheet).to_contain_text(linking.input_value())
    linking.fill("a clue of my own")
    expect(sheet).to_contain_text("a clue of my own")
    button(page, "+ hail").click()
    assert spellings(page) == ["rain", "sail", "wombat", "hail"]
    expect(page.locator(".key")).to_contain_text("hail")


@pytest.mark.both_fronts
def test_a_file_is_chosen_saved_and_dropped_again(visit, front):
    book = Workbook()
    for row in [("Word", "Meaning"), ("rain", "wet, cold weather"), ("ice cream", None), ("café", "for tea")]:
        book.active.append(row)
    book.save("week.xlsx")
    page = visit("#print?from=list")
    expect(page.get_by_text("never leaves this device")).to_have_count(int(front == "site"))
    page.locator("[type=file]").set_input_files("week.xlsx")
    expect(field(page, "Clue for rain")).to_have_value("wet, cold weather", timeout=60_000)
    field(page, "Spelling of rain").fill("train")
    field(page, "Title").fill("Week 3")
    path = saved(page, "Save as a file")
    assert path.name == "Week 3.txt"

    field(page, "Made for you").check()
    carrier = page.evaluate_handle(
        "(text) => { const all = new DataTransfer(); all.items.add(new File([text], 'a.txt')); return all; }",
        path.read_text("utf-8"),
    )
    page.dispatch_event(".preview", "drop", {"dataTransfer": carrier})
    expect(field(page, "Clue for train")).to_have_value("wet, cold weather")
    assert spellings(page) == ["train", "ice cream", "café"]


@pytest.mark.parametrize(
    ("data", "reason"),
    [(b"cat " * 60_000, "over 190 KB"), (b"", "no words"), (b"%PDF-1.4\n\0\0", "PDF")],
    ids=range(3),
)
def test_a_file_that_is_no_list_leaves_the_list_alone(visit, data, reason):
    page = visit(listing("rain"))
    page.locator("[type=file]").set_input_files({"name": "a", "mimeType": "", "buffer": data})
    expect(page.locator(".file-outcome")).to_contain_text(re.compile(f"cannot be opened.*{reason}"))
    assert spellings(page) == ["rain"]


def test_a_file_in_an_old_encoding_is_read_with_no_advice(visit):
    page = visit("#print?from=list&language=fr")
    chooser = page.locator("[type=file]")
    chooser.set_input_files({"name": "a.pdf", "mimeType": "", "buffer": b"%PDF-1.4\n\0\0"})
    expect(page.locator(".file-outcome")).to_contain_text("Copiez ses mots")
    chooser.set_input_files({"name": "a.txt", "mimeType": "", "buffer": "l'école\r\nété".encode("cp1252")})
    expect(field(page, "Votre liste de mots")).to_have_value("l'école\nété")
    expect(page.locator(".file-outcome")).to_have_text("")


def test_an_unclear_list_is_settled_with_a_tap(visit):
    page = visit(listing("ice cream\npost office\nbus stop"))
    expect(page.locator("#words-error")).to_contain_text("can be read in two ways")
    button(page, "One entry on each line").click()
    assert spellings(page) == ["ice cream", "post office", "bus stop"]
    field(page, "Your spelling list").fill("cat hat\ndog log")
    button(page, "Split at spaces").click()
    assert spellings(page) == ["cat", "hat", "dog", "log"]


def test_an_address_of_the_first_release_opens_as_it_did(visit):
    old = {"corrections": json.dumps({"nite": "night"}), "clues_from": json.dumps({"nite": "owl time"})}
    address = listing("rain\nnite", list_puzzles="pain rain*\nnig/xth : night", **old)
    page = visit(address, locale="fr-FR")
    expect(heading(page, "Print puzzles")).to_be_visible()
    assert ladder(key(page)[0]) == ["pain", "rain"]
    expect(page.locator(".puzzle").nth(1)).to_contain_text("owl time")


@pytest.mark.both_fronts
def test_a_first_visit_is_in_the_browsers_language_and_a_choice_is_remembered(visit, check_accessible):
    page = visit("#print?from=list", "small phone", locale="fr-FR")
    expect(page.get_by_role("navigation").get_by_role("link")).to_have_text(
        ["Échelles", "Boggle", "Jouer", "Imprimer"]
    )
    field(page, "Votre liste de mots").fill("Semaine 3\n1. pain\n2. main\n3. la maison\n4. écolle")
    expect(page.locator(".words-card")).to_contain_text(
        re.compile("4 mots sur la fiche.*Vérifiez"), timeout=60_000
    )
    expect(page.locator(".preview")).to_contain_text("Prénom")
    expect(page.locator(".view [lang=en]")).to_have_count(0)
    settled(page)
    check_accessible(page)
    expect(heading(visit("#" + urlsplit(page.url).fragment), "Imprimer des jeux")).to_be_visible()

    field(page, "Langue").select_option("Deutsch")
    expect(heading(page, "Rätsel drucken")).to_be_visible()
    page.goto(page.url.partition("#")[0])
    expect(page.get_by_role("link", name="Drucken", exact=True)).to_be_visible()
    expect(heading(page, "Wortleitern und Boggle")).to_be_visible()


def test_a_list_in_another_language_offers_that_language(visit):
    page = visit(listing("maison\nécole\nchien\nvoiture\noiseau\nbeaucoup"))
    page.locator("#words-error").get_by_role("button", name="Français").click()
    expect(page.locator(".words-card")).to_contain_text("6 mots sur la fiche")


def test_a_mixed_class_gets_three_sides_and_replace_finds_its_puzzle(visit):
    page = visit(listing())
    before = key(page)
    field(page, "Help on the sheet").select_option("all")
    settled(page)
    assert page_count(page) == 4
    button(page, "Replace puzzle 2").last.click()
    expect(page.locator(".key .answer").nth(1)).not_to_have_text(before[1])
    assert key(page)[0] == before[0]
    height = page.locator(".paper").first.evaluate("(paper) => paper.offsetHeight")
    field(page, "Large print").check()
    settled(page)
    assert page.locator(".paper").first.evaluate("(paper) => paper.offsetHeight") > height


@pytest.mark.both_fronts
def test_the_practice_link_plays_the_sheets_puzzles_and_clues(visit, check_accessible):
    own = "ou où* [où: dans quel endroit]\ncopy: eau [l'eau]"
    page = visit(printing(**{"from": "own", "puzzles": own, "language": "fr", "title": "Semaine 3"}))
    button(page, "Lien d’entraînement").click(timeout=60_000)
    link = page.get_by_role("dialog").get_by_role("textbox").input_value()
    expect(page.get_by_label("code QR")).to_be_hidden()  # The address is not public.

    child = visit("#" + urlsplit(link).fragment, "small phone")
    expect(child.locator(".clue")).to_contain_text("dans quel endroit", timeout=60_000)
    expect(child.locator("h1")).to_contain_text("Semaine 3")
    type_words(child, "ou")
    expect_message(child, "Vérifie les accents")
    check_accessible(child)
    for name in "o", "ù", "OK", "Suivant":
        button(child, name).tap()
    child.reload()
    expect(child.locator(".entry .article")).to_have_text("l'", timeout=60_000)
    type_words(child, "eau")
    expect(button(child, "Revoir 1 mot manqué")).to_be_visible()
    expect(visit("#" + urlsplit(link).fragment[:-9]).locator(".problem")).to_contain_text("not whole")


def test_a_public_address_can_be_printed_as_a_qr_code(open_page, address):
    def serve_locally(page):
        def answer(route):
            asked = route.request
            url = address + urlsplit(asked.url).path
            route.fulfill(response=page.request.fetch(url, method=asked.method, data=asked.post_data))

        page.route("**/*", answer)

    twelve = "rain train snail paint afraid again wait chain brain trail explain Spain".replace(" ", "\n")
    page = open_page(f"https://words.example.org/{listing(twelve)}", before=serve_locally)
    field(page, "A QR code to practise at home").check()
    link = page.locator(".preview .qr").get_attribute("href")
    assert link.startswith("https://words.example.org/#practice?list=")
    assert len(link) < 300
    settled(page)
    assert page_count(page) == 2
    clues = [f"word{letter} - {sha512(letter.encode()).hexdigest()}" for letter in "abcdefghijkl"]
    field(page, "Your spelling list").fill("\n".join(clues))
    expect(page.locator(".sheet-notes")).to_contain_text("There is no QR code")
    page.goto(link)
    expect(page.locator(".clue")).to_be_visible()


@pytest.mark.both_fronts
def test_a_book_is_printed_on_its_own_paper_and_replace_finds_its_puzzle(visit):
    page = visit(printing(**{"from": "own", "puzzles": "black white\ncat cot\nstr/eae/dlp"}))
    field(page, "Make a book").check()
    field(page, "Author").fill("Class 4")
    field(page, "Paper").select_option("6 × 9 in")
    field(page, "Puzzles on a page").select_option("1")
    settled(page)
    book = page.locator(".preview")
    expect(book).to_contain_text("Class 4")
    expect(book).to_contain_text("Word grid")
    expect(book).not_to_contain_text("Boggle")
    expect(page.locator(".sheet-notes")).to_contain_text(f"The book has {page_count(page)} pages. A printer")
    assert b"/MediaBox [0 0 432 648]" in page.pdf(prefer_css_page_size=True)
    book.locator("[data-place='2'] slot").evaluate("(slot) => slot.assignedElements()[0].click()")
    expect(page.get_by_label("One on each line")).to_have_value(
        re.compile(r"^black white\n(?!cat cot).+\nstr")
    )
    assert saved(page, "Save book").name == "book.html"
