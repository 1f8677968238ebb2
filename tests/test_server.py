"""The JSON API: each route answers as its command does."""

import json
import re
from pathlib import Path

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from pydantic import TypeAdapter

from tests.helpers import ROOT, index_of, run
from wordladder import create_app
from wordladder.query.server.openapi import API

BOARD = "str/eae/dlp"


@pytest.fixture(scope="module")
def client(db_of):
    return TestClient(create_app(db_of(ROOT / "data"), timeout=60))


def without_notes(answer):
    return {name: value for name, value in answer.items() if name != "notes"}


def problem(response, status):
    assert response.status_code == status, response.text
    assert list(response.json()) == ["error", "option"]
    return response.json()


@pytest.mark.parametrize(
    ("query", "command", "status"),
    [
        ("ladder?start=cod&end=elk", "ladder cod elk", 0),
        ("ladder?start=cold&end=warm&view=count", "ladder cold warm --count", 0),
        ("ladder?start=cold&end=warm&view=length", "ladder cold warm --length", 0),
        ("ladder?start=cold&end=warm&view=hint", "ladder cold warm --hint", 0),
        ("ladder?start=cold&end=warm&view=all&limit=3", "ladder cold warm --all --limit 3", 0),
        ("ladder?start=cold&end=warm&avoid=cord,wold&avoid=x", "ladder cold warm --avoid cord,wold,x", 0),
        ("ladder?start=cat&end=goat&insert_delete=true", "ladder cat goat --insert-delete", 0),
        ("ladder?start=frog&end=king&lexicon=dictionary", "ladder frog king --lexicon dictionary", 0),
        ("ladder?start=ugly&end=warm", "ladder ugly warm", 1),
        ("ladder?start=ugly&end=warm&view=all", "ladder ugly warm --all", 1),
        ("check-ladder?words=cold,cord,card", "check-ladder cold cord card", 0),
        ("check-ladder?words=cold&words=card", "check-ladder cold card", 1),
        ("make-ladder?letters=4&steps=5&n=3&seed=1", "make-ladder --letters 4 --steps 5 -n 3 --seed 1", 0),
        ("make-ladder?theme=animals&steps=3-5&seed=2", "make-ladder --theme animals --steps 3-5 --seed 2", 0),
        (f"boggle?board={BOARD}&rules=word-hunt", f"boggle --tiles {BOARD} --rules word-hunt", 0),
        (f"boggle?board={BOARD}&view=score&through=1,1", f"boggle --tiles {BOARD} --score --through 1,1", 0),
        (f"boggle?board={BOARD}&view=hint", f"boggle --tiles {BOARD} --hint", 0),
        (f"boggle?board={BOARD}&show=deal", f"boggle --tiles {BOARD} --show deal", 0),
        (f"boggle?board={BOARD}&top=3", f"boggle --tiles {BOARD} --top 3", 0),
        (f"check-boggle?board={BOARD}&words=deal,zoo", f"check-boggle --tiles {BOARD} deal zoo", 1),
        ("make-board?seed=1", "make-board --seed 1", 0),
        ("make-board?seed=1&n=2&contains=cat&size=3", "make-board --seed 1 -n 2 --contains cat --size 3", 0),
        ("define?word=mice", "define mice", 0),
        ("word?word=chaos", "word chaos", 0),
    ],
)
def test_a_route_answers_as_its_command_does(client, shipped_db, query, command, status):
    response = client.get(f"/api/{query}")
    assert response.status_code == 200
    is_array = query.startswith("make-") or "view=all" in query
    answers = response.json() if is_array else [response.json()]
    printed = run(f"wl-query {command} --json", status=status).stdout.splitlines()
    assert list(map(without_notes, answers)) == list(map(json.loads, printed))

    path = "/api/" + query.partition("?")[0]
    (model,) = (
        route.response_model for route in client.app.routes if route.path == path and "GET" in route.methods
    )
    described = TypeAdapter(model)
    assert described.dump_python(described.validate_json(response.text), mode="json", exclude_unset=True) == (
        response.json()
    )


def test_the_files_are_those_of_the_commands(client, shipped_db):
    puzzles = f"cold warm\n{BOARD}"
    for name in ("sheet", "page"):
        printed = run(f"wl-query {name} - --title Week", stdin=puzzles).stdout
        asked = {"puzzles": puzzles, "title": "Week"}
        assert client.get(f"/api/{name}", params=asked).text == printed
        assert client.post(f"/api/{name}", json=asked).text == printed
    picture = client.get("/api/ladder?start=cold&end=warm&view=svg")
    assert picture.headers["content-type"].startswith("image/svg+xml")
    assert picture.text == run("wl-query ladder cold warm --svg -").stdout


def test_a_round_and_clues_are_given_in_json(client):
    answers = json.dumps({"Ann": ["deal", "tea"], "Bo": "deal"})
    check = client.get("/api/check-boggle", params={"board": BOARD, "answers": answers}).json()
    assert check["players"] == [{"player": "Ann", "score": 1}, {"player": "Bo", "score": 0}]
    asked = {"puzzles": "cat cot dot", "clues_from": {"cot": "my own clue"}}
    assert "my own clue" in client.post("/api/sheet", json=asked).text


def test_the_description_has_every_route_with_an_example_that_works(client):
    description = client.get("/openapi.json").json()
    assert list(description["paths"]) == [f"/api/{name}" for name in API]
    for path, methods in description["paths"].items():
        assert client.get(f"{path}?{methods['get']['x-example']}").status_code == 200
    models = description["components"]["schemas"]
    assert list(models["LadderAnswer"]["properties"]) == ["start", "end", "steps", "words", "notes"]
    assert list(models["Problem"]["properties"]) == ["error", "option"]


@pytest.mark.parametrize(
    ("query", "status", "option", "says"),
    [
        ("ladder?start=cold", 400, "end", "`end` is missing"),
        ("ladder?strat=cold&end=warm", 400, "strat", "This route takes: start, end"),
        ("ladder?start=cold&start=bold&end=warm", 400, "start", "twice"),
        ("ladder?start=cold&end=warm&max_rarity=x", 400, "max_rarity", 'a whole number, not "x"'),
        ("ladder?start=cold&end=warm&max_rarity=9", 400, "max_rarity", "from 1 to 5"),
        ("ladder?start=cold&end=warm&clean=maybe", 400, "clean", "true or false"),
        ("ladder?start=cold&end=warm&view=best", 400, "view", "all, count"),
        ("ladder?start=cold&end=warm&limit=2", 400, "limit", "`view=all`"),
        ("ladder?start=cold&end=warm&timeout=nan", 400, "timeout", "a number"),
        ("ladder?start=cold&end=warm&lexicon=x", 400, "lexicon", "words, dictionary"),
        ("ladder?start=colx&end=warm", 400, "start", "Near words: cold"),
        ("ladder?start=cold&end=hot", 400, "end", "`insert_delete` allows"),
        ("ladder?start=%FF%00&end=%FF%00", 400, "start", "is not in the lexicon"),
        ("ladder?start=cold&end=warm&timeout=0.000001", 503, "timeout", "Raise `timeout`"),
        ("make-ladder?letters=four&steps=3", 400, "letters", "four"),
        ("make-ladder?letters=4&steps=3&skip=cold", 400, "skip", "pair"),
        ("make-ladder?letters=2&steps=40", 422, None, ""),
        ("boggle?board=ab/c", 400, "board", "Row 2"),
        (f"boggle?board={BOARD}&show=zoo", 422, None, "not on the board"),
        (f"boggle?board={BOARD}&show=deal&view=score", 400, "show", "together"),
        (f"check-boggle?board={BOARD}", 400, "words", "nothing to check"),
        (f"check-boggle?board={BOARD}&answers=[", 400, "answers", "JSON"),
        ("sheet?puzzles=cold+warm%0Acold", 400, "puzzles", "Line 2"),
        ("info?db=words.db", 400, "db", "no parameter"),
        ("sql?statement=SELECT+1", 404, None, "no such route"),
    ],
)
def test_an_error_names_its_parameter(client, query, status, option, says):
    error = problem(client.get(f"/api/{query}"), status)
    assert says in error["error"]
    assert "--" not in error["error"]
    assert error["option"] == option or status == 422


@pytest.mark.parametrize(
    ("body", "option"),
    [
        ("", None),
        ("[]", None),
        ('{"puzzles": 3}', "puzzles"),
        ('{"x": "\\ud800"}', "x"),
        ('{"puzzles": "cat cot", "key": "false"}', "key"),
    ],
)
def test_a_wrong_body(client, body, option):
    assert problem(client.post("/api/sheet", content=body), 400)["option"] == option


def test_notes_spell_options_as_parameters(client):
    query = "/api/ladder?start=frog&end=king"
    assert "notes" not in client.get(query).json()
    (note,) = client.get(f"{query}&compare=true").json()["notes"]
    assert "`lexicon=dictionary`" in note
    assert len(client.get("/api/boggle?board=qa/te").json()["notes"]) == 1


def test_the_page_is_given_messages_in_parts(client):
    (note,) = client.post("/app/ladder", json={"start": "frog", "end": "king", "compare": "true"}).json()[
        "notes"
    ]
    assert {"option": "lexicon", "value": "dictionary"} in note
    parts = client.post("/app/ladder", json={"start": "cold", "end": "warx"}).json()["parts"]
    assert {"option": "end", "value": "warm"} in parts
    parts = client.post("/app/sheet", json={"puzzles": "cold wxrm"}).json()["parts"]
    assert parts[1]["option"] == "#lexicon"
    assert "Near words: warm" in "".join(parts[2:])


def test_the_pages_styles_leave_the_games_alone():
    static = ROOT / "query" / "browser"
    games = "".join(
        path.read_text("utf-8")
        for path in static.glob("games/*.css")
        if path.name not in ("base.css", "page.css")
    )
    ours = "".join(path.read_text("utf-8") for path in static.glob("app/styles/*.css"))
    bare_classes = set(re.findall(r"^ *\.([\w-]+)(?:,| \{)$", ours, re.MULTILINE))
    assert "masthead" in bare_classes
    assert bare_classes & set(re.findall(r"\.([\w-]+)", games)) == set()


@pytest.mark.parametrize("game", ["ladder", "board"])
def test_a_seed_gives_everyone_one_game_and_levels_differ(client, game):
    def data(level):
        return client.post("/app/game", json={"game": game, "level": level, "seed": 20270104}).json()

    assert data("medium") == data("medium")
    (easy,), (hard,) = data("easy")[f"{game}s"], data("hard")[f"{game}s"]
    if game == "ladder":
        assert len(easy["best"]) < len(hard["best"])
    else:
        assert len(easy["goal"]["points"]) > len(hard["goal"]["points"])


def test_a_spelling_list_is_given_back_with_its_corrections_and_notes(client):
    words = "Week 3 spellings\n1. rain\n2. nite\n3. b4\n4. recieve\n5. snow"
    wanted = {"words": words, "corrections": '{"nite": "night", "snow": ""}', "age": 7, "seed": 1}
    made = client.post("/app/spelling", json=wanted).json()
    read = {word["read"]: word for word in made["words"]}
    assert [word["spellings"] for word in read.values()] == [["rain"], ["night"], ["b4"], ["recieve"], []]
    assert "is kept" in read["b4"]["notes"][0][-1]
    assert "receive" in read["recieve"]["notes"][0][-1]
    (title,), (unclued,) = made["notes"]
    assert "Week 3" in title
    assert "no clue for recieve" in unclued
    places = client.post("/app/blanks", json={"puzzles": made["puzzles"]}).json()["places"]
    assert {word for word, _ in places} == {"rain", "night", "b4", "recieve"}


OWN_PUZZLES = [
    "# week 3",
    "cold warm",
    "str/eae/dlp/ano",
    "ran rain* train*",
    "",
    "pin pain main man* can",
    "dif/ref/ent : different",
]


@pytest.mark.parametrize(("number", "line"), [(1, 1), (2, 2), (3, 3), (4, 5), (5, 6)])
def test_one_puzzle_is_replaced_by_another_of_its_kind(client, number, line):
    wanted = {"puzzles": "\n".join(OWN_PUZZLES), "number": number, "level": "easy", "age": 7, "seed": 1}
    lines = client.post("/app/replace", json=wanted).json()["puzzles"].split("\n")
    new, old = lines.pop(line), OWN_PUZZLES[line]
    assert lines == [other for other in OWN_PUZZLES if other != old]
    assert new != old
    assert (new.count("/"), new.find("/")) == (old.count("/"), old.find("/"))
    assert sorted(re.findall(r"\w+\*|: \w+", new)) == sorted(re.findall(r"\w+\*|: \w+", old))
    if "*" in old:
        (other,) = (line for line in lines if "*" in line)
        assert set(new.split()).isdisjoint(other.replace("*", "").split())
    assert client.get("/api/sheet", params={"puzzles": new}).status_code == 200


def test_a_ladder_that_is_replaced_by_a_board_gets_a_note():
    index_of(["cat", "cot", "cog"]).close()
    wanted = {"puzzles": "cat cot cog*", "number": 1, "level": "easy", "age": 7, "seed": 1}
    answer = TestClient(create_app()).post("/app/replace", json=wanted).json()
    assert answer["puzzles"].endswith(" : cog")
    assert answer["notes"] == [["No other ladder was found for that word, so it has a puzzle of its own."]]


def test_a_blank_ladder_is_drawn_as_the_command_draws_it(client, shipped_db):
    query = "/api/ladder?start=cold&end=warm&blank=true"
    assert client.get(f"{query}&view=svg").text == run("wl-query ladder cold warm --svg - --blank").stdout
    assert problem(client.get(query), 400) == {"error": "`blank` needs `view=svg`.", "option": "blank"}


def test_a_small_list_in_another_script_can_be_played():
    index_of(["кот", "кит", "кет", "рот", "рок", "сок", "сон", "тон", "ток"]).close()
    client = TestClient(create_app())
    for game in ("ladder", "board"):
        response = client.post("/app/game", json={"game": game, "seed": 1})
        assert len(response.json()[f"{game}s"]) == 1


def test_it_can_be_mounted_under_a_prefix(shipped_db):
    host = FastAPI()
    host.mount("/games/words", create_app(Path(shipped_db)))
    client = TestClient(host)
    assert client.get("/games/words/api/define?word=hen").json()["word"] == "hen"
    assert 'src="static/app/main.js"' in client.get("/games/words").text
    assert client.get("/games/words/static/app/main.js").headers["content-type"].startswith("text/javascript")
    assert str(client.get("/games/words/docs").url).endswith("/games/words/#api")
    assert client.get("/games/words/openapi.json").json()["servers"] == [{"url": "/games/words"}]
