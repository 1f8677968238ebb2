"""The server is safe to leave running."""

import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from threading import Event

import httpx
import pytest
from fastapi.testclient import TestClient

from tests.helpers import ROOT, index_of, run
from tests.serving import serving
from tests.test_server import problem
from wordladder import Index, IndexFileError, InputError, create_app
from wordladder.deadline import check_deadline
from wordladder.query.server import listen

LADDER = "/api/ladder?start=cat&end=dog"


@pytest.fixture
def pets():
    index_of(["cat", "cot", "cog", "dog"]).close()


@pytest.fixture
def client(pets):
    with TestClient(create_app(timeout=60)) as client:
        yield client


@pytest.fixture
def endless(monkeypatch):
    """Makes /api/word work until it is released."""

    class Work:
        begun, released, indexes = Event(), Event(), []

    def word(index, word):
        Work.indexes.append(index)
        Work.begun.set()
        while not Work.released.is_set():
            check_deadline()
        return index.ladder("cat", "dog")

    monkeypatch.setattr(Index, "word", word)
    yield Work
    Work.released.set()


def test_no_file_is_named_or_read(client, tmp_path, monkeypatch):
    monkeypatch.setattr("wordladder.db.info.digest", pytest.fail)
    info = client.get("/api/info")
    assert [lexicon["word_count"] for lexicon in info.json()["lexicons"]] == [4]
    assert not any(name in info.text for name in (str(tmp_path), "words.db", "list.txt"))

    Path("words").write_text("cot\ncog\n")
    Path("board").write_text("ca\nto\n")
    assert client.get(f"{LADDER}&block=words").json()["steps"] == 3
    assert "5 tiles" in problem(client.get("/api/boggle?board=board"), 400)["error"]
    assert "no puzzle" in problem(client.get("/api/sheet?puzzles=board"), 400)["error"]
    assert "cog" not in client.get("/api/make-ladder?ends=words").text
    problem(client.get("/static/%2E%2E/index.py"), 404)
    problem(client.get("/static/%00"), 404)


def test_a_damaged_index_is_not_named(client, monkeypatch, caplog):
    def fail(*_, **__):
        raise IndexFileError("The index /home/me/words.db is damaged.")

    monkeypatch.setattr(Index, "ladders", fail)
    assert "words.db" not in problem(client.get(LADDER), 500)["error"]
    assert "words.db" in caplog.text


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *[(host, 200) for host in ("localhost:8000", "127.0.0.1", "[::1]:80", "Words.test.:1")],
        *[(host, 400) for host in ("other.test", "localhost.other.test", "other.test@localhost", "[", "")],
    ],
)
def test_it_answers_only_for_its_own_names(pets, host, status):
    client = TestClient(create_app(allow_host="words.test"))
    assert [client.get(path, headers={"Host": host}).status_code for path in ("/", LADDER)] == [status] * 2


def test_other_origins_need_cors(pets):
    client = TestClient(create_app(cors=["https://Game.test/"]))
    assert client.get(LADDER, headers={"Origin": "http://testserver"}).status_code == 200
    for origin in ("https://other.test", "http://testserver:1", "null"):
        problem(client.get(LADDER, headers={"Origin": origin}), 403)
    problem(client.get(LADDER, headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}), 403)
    assert client.get("/", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}).is_success

    allowed = {"Origin": "https://game.test"}
    for response in (
        client.get(LADDER, headers=allowed),
        client.get("/api/ladder", headers=allowed),
        client.options("/api/sheet", headers=allowed | {"Access-Control-Request-Method": "POST"}),
    ):
        assert response.headers["access-control-allow-origin"] == "https://game.test"


def test_a_proxy_may_name_the_host_that_it_was_asked_for_if_that_is_allowed(pets):
    client = TestClient(create_app(allow_host="words.test"))

    def status(origin, forwarded):
        return client.get(LADDER, headers={"Origin": origin, "X-Forwarded-Host": forwarded}).status_code

    assert status("http://words.test:81", "words.test:81, inner.test") == 200
    assert status("http://other.test", "other.test") == status("http://other.test", "words.test") == 403
    assert status("http://words.test:82", "words.test:81") == status("null", "") == 403


@pytest.mark.parametrize(
    "path", ["/", "/static/app/main.js", LADDER, "/nothing", "/api/sheet?puzzles=cat+dog"]
)
def test_every_response_has_a_strict_policy(client, path):
    policy = client.get(path).headers["content-security-policy"]
    assert policy.startswith("default-src 'none'")
    assert "script-src" not in policy.replace("script-src 'self';", "")


@pytest.mark.parametrize(
    ("query", "option", "limit"),
    [
        ("boggle?board=" + "/".join(["*" * 21] * 20), "board", "400"),
        ("check-boggle?words=cat&board=" + "a" * 441, "board", "400"),
        ("make-board?size=20x21", "size", "400"),
        ("make-board?n=401", "n", "400"),
        ("make-ladder?letters=3&steps=2&n=401", "n", "400"),
        ("make-ladder?letters=3&steps=" + ",".join("2" * 401), "steps", "400"),
        ("sheet?puzzles=" + "cat+dog%0A" * 401, "puzzles", "400"),
        ("page?puzzles=" + "%23a/ct%0A" * 401, "puzzles", "400"),
        ("make-spelling?words=" + "%0A".join(map("".join, product("abcdefg", repeat=3))), "words", "300"),
        ('sheet?puzzles=cat+dog&clues_from={"cot":"' + "a" * 301 + '"}', "clues_from", "300"),
        ("ladder?start=cat&end=dog&timeout=61", "timeout", "60"),
    ],
    ids=lambda value: value[:20],
)
def test_a_limit_is_refused_before_any_work(client, monkeypatch, query, option, limit):
    for search in ("boggle.game.Game.listing", "boggle.game.Game.tally", "ladder.results.shortest_ladders"):
        monkeypatch.setattr(f"wordladder.query.{search}", None)
    error = problem(client.get(f"/api/{query}"), 400)
    assert error["option"] == option
    assert limit in error["error"]


def test_what_is_at_a_limit_is_answered(client):
    assert client.get("/api/boggle?board=" + "a" * 400).status_code == 200
    assert len(client.get("/api/make-board?n=400&size=2").json()) == 400
    assert client.get("/api/sheet?puzzles=%23+note%0A" + "cat+dog%0A" * 400).status_code == 200


def test_too_many_ladders_are_not_cut_short_in_silence():
    index_of(f"{n:07b}".replace("0", "a").replace("1", "b") for n in range(128)).close()
    client, query = TestClient(create_app()), "/api/ladder?start=aaaaaaa&end=bbbbbbb&view=all"
    assert "5,040" in problem(client.get(query), 400)["error"]
    assert len(client.get(f"{query}&limit=1000").json()) == 1000
    assert "1,000" in problem(client.get(f"{query}&limit=1001"), 400)["error"]


def test_a_large_body_is_refused(client):
    body = b" " * (256 * 1024 + 1)
    problem(client.post("/api/sheet", content=body), 413)
    problem(client.post("/api/sheet", content=iter([body])), 413)  # with no length stated
    problem(client.post("/api/sheet", content=body[1:]), 400)


def test_only_a_long_answer_is_compressed_and_only_on_request(client):
    def encoding(path, accepted):
        return client.get(path, headers={"Accept-Encoding": accepted}).headers.get("content-encoding")

    long = "/api/sheet?puzzles=" + "cat+dog%0A" * 20
    assert encoding(long, "gzip") == "gzip"
    assert encoding(long, "identity") is encoding(LADDER, "gzip") is None
    assert encoding(long, "gzip;q=0.5") == "gzip"


@pytest.mark.parametrize("path", ["/", "/static/icon.svg", "/openapi.json", LADDER, "/api/word"])
def test_head_answers_as_get_does(client, path):
    head, get = client.head(path), client.get(path)
    assert (head.status_code, head.headers) == (get.status_code, get.headers)


def test_a_page_keeps_to_its_timeout_after_its_puzzles_are_solved(client, monkeypatch):
    def last_in_time(puzzle_set):
        monkeypatch.setattr("wordladder.deadline.is_past_deadline", lambda: True)
        return {}

    monkeypatch.setattr("wordladder.query.publish.page.game_data", last_in_time)
    problem(client.post("/api/page", json={"puzzles": "ca/ot"}), 503)


def test_it_gives_up_at_its_timeout(pets, endless):
    error = problem(TestClient(create_app(timeout=0.05)).get("/api/word?word=cat"), 503)
    assert "the limit of 0.05 s" in error["error"]


def test_writing_a_long_answer_keeps_to_the_timeout(pets, monkeypatch):
    monkeypatch.setattr(Index, "make_board", lambda index: [index.ladder("cat", "dog")] * 1_000_000)
    problem(TestClient(create_app(timeout=0.1)).get("/api/make-board"), 503)


def test_quick_requests_go_on_beside_slow_ones(client, endless):
    with ThreadPoolExecutor(4) as clients:
        slow = [clients.submit(client.get, "/api/word?word=cat") for _ in range(4)]
        while len(endless.indexes) < 4:
            time.sleep(0.01)
        assert [client.get(LADDER).status_code for _ in range(3)] == [200] * 3
        endless.released.set()
        assert [each.result().status_code for each in slow] == [200] * 4


def test_a_rebuild_is_served_and_the_old_index_closed_after_its_last_request(client, endless):
    with ThreadPoolExecutor(1) as clients:
        begun_before = clients.submit(client.get, "/api/word?word=cat")
        endless.begun.wait()
        index_of(["cat", "dat", "dot", "dog"]).close()
        assert client.get(LADDER).json()["words"] == ["cat", "dat", "dot", "dog"]
        endless.released.set()
        assert begun_before.result().json()["words"] == ["cat", "cot", "cog", "dog"]
    with pytest.raises(InputError, match="closed"):
        endless.indexes[0].info()


def test_a_lost_or_damaged_file_leaves_the_old_index_serving(client):
    os.remove("words.db")
    assert client.get(LADDER).json()["steps"] == 3
    Path("words.db").write_text("not an index")
    assert client.get(LADDER).json()["steps"] == 3
    index_of(["cat", "dog"], force=True).close()
    assert client.get(LADDER).json()["steps"] is None


def test_a_first_build_takes_over_from_the_shipped_lists(db_of, monkeypatch):
    shipped = db_of(ROOT / "data")
    monkeypatch.setattr("wordladder.query.opening.first_use_path", lambda: shipped)
    client = TestClient(create_app())
    assert len(client.get("/api/info").json()["lexicons"]) == 2
    index_of(["cat"]).close()
    assert len(client.get("/api/info").json()["lexicons"]) == 1


@pytest.mark.parametrize("workers", [1, pytest.param(2, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("kill", "number", "status"), [(os.killpg, signal.SIGINT, 130), (os.kill, signal.SIGTERM, 0)]
)
def test_it_prints_its_address_and_ends_quietly(pets, workers, kill, number, status):
    with serving(f"--workers {workers}", start_new_session=True) as process:
        assert httpx.get(process.address + LADDER, trust_env=False).json()["steps"] == 3
        kill(process.pid, number)  # a terminal sends Ctrl-C to the whole group
        assert process.communicate() == ("", "")
        assert process.returncode == status


@pytest.mark.slow
def test_workers_end_when_their_supervisor_is_killed(pets):
    with serving("--workers 2") as process:
        process.kill()
        assert process.communicate(timeout=60) == ("", "")  # each worker holds the pipes until it ends


@pytest.mark.slow
def test_workers_survive_a_hang_up_under_nohup_and_one_that_is_killed_is_replaced(pets):
    def status():
        return httpx.get(process.address + LADDER, trust_env=False, timeout=60).status_code

    ignore_hang_ups = lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)  # noqa: E731
    with serving("--workers 2", start_new_session=True, preexec_fn=ignore_hang_ups) as process:
        assert status() == 200
        os.killpg(process.pid, signal.SIGHUP)
        assert status() == 200
        workers = subprocess.check_output(["pgrep", "-P", str(process.pid), "-f", "spawn_main"]).split()
        assert len(workers) == 2
        for worker in workers:
            os.kill(int(worker), signal.SIGKILL)
        assert (status(), process.poll()) == (200, None)


def test_a_port_in_use(pets):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        _, port = taken.getsockname()
        assert f"Port {port} is in use" in run(f"wl-query serve --port {port}", status=2).stderr


@pytest.mark.parametrize(
    "options",
    ["--port 70000", "--workers 0", "--timeout 0", "--cors game.test", "--allow-host http://a.test"],
)
def test_a_wrong_option(options):
    assert f"{options.split()[0]} must be" in run(f"wl-query serve {options}", status=2).stderr


def test_a_missing_index_is_reported_before_any_address():
    assert run("wl-query serve --port 0 --db none.db", status=3).stdout == ""


def test_it_warns_beyond_loopback_and_opens_the_browser(pets, monkeypatch):
    opened = Event()
    monkeypatch.setattr(listen, "_work", lambda listener, on_ready, **_: on_ready())
    monkeypatch.setattr("webbrowser.open", lambda address: opened.set())
    assert run("wl-query serve --port 0 --open --cors https://example.org").stderr == ""
    assert opened.wait(60)
    monkeypatch.setattr(listen, "_is_loopback", lambda listener: False)
    assert "no login" in run("wl-query serve --port 0").stderr


def test_the_help_does_not_import_the_server():
    script = (
        "import sys; from wordladder.query.cli.main import new_query_app; new_query_app()\n"
        "print(*{'fastapi', 'hypercorn', 'starlette', 'pydantic'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "\n"
