"""What the commands print, and how they behave as processes."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

import wordladder
from tests.helpers import ROOT, index_of, on_terminal, run, run_process, start, wait_for
from wordladder import terminal

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT {} FROM n"


@pytest.fixture(autouse=True)
def _small_index(_own_folder):
    index_of(["cat", "cot", "cog", "dog", "act", "coat", "cag"]).close()
    Path("board.txt").write_text("co\nta\n")


@pytest.mark.parametrize(
    ("line", "stdin", "status", "out"),
    [
        ("ladder", "CAT\r\ncot\n", 0, "Enter the beginning word\nEnter the ending word\ncat -> cot"),
        ("ladder cat act", "", 1, "No word ladder found"),
        ("ladder cat act --length", "", 1, "0"),
        ("ladder cat act --json", "", 1, '{"start": "cat", "end": "act", "steps": null, "words": null}'),
        ("ladder cat cog --all", "", 0, "cat -> cag -> cog\ncat -> cot -> cog"),
        ("ladder cat cog --all --limit 1", "", 0, "cat -> cag -> cog"),
        ("ladder cat cog --count --json", "", 0, '{"start": "cat", "end": "cog", "ladder_count": 2}'),
        ("ladder cat dog --hint", "", 0, "cot, then 2 more steps"),
        ("ladder cat cog --avoid cot,dog", "", 0, "cat -> cag -> cog"),
        ("ladder hit hot --words hot,dot", "", 0, "hit -> hot"),
        ("ladder --batch - --length", "cat dog\n\ncat zzz\ncat\nCAT,act\n", 2, "4\n?\n?\n0"),
        ("ladder --batch - --lexicon nope", "cat dog\n", 2, ""),
        ("check-ladder 'cat -> cot'", "", 0, 'Valid: 1 step, which is par in the lexicon "list".'),
        ("make-ladder --letters 3 --steps 3 --max-rarity 5 --skip -", "dog cat\n", 1, ""),
        ("boggle board.txt", "", 0, "act\ncat\ncoat\ncot"),
        ("boggle - --score --rules word-hunt", "co/ta", 0, "700"),
        ("boggle --tiles xx/xx", "", 0, ""),
        ("boggle board.txt --show cat", "", 0, "c:1  o\nt:3  a:2\n\ncat: 1 point"),
        ("boggle board.txt --show dog", "", 1, ""),
        ("boggle --batch -", "cota\nxxxx\nca/tx\n", 0, "act cat coat cot\n\nact cat"),
        ("boggle --batch - --score --through 1,2", "cota\n", 0, "2"),
        (
            "check-boggle --tiles cota cat dog",
            "",
            1,
            "cat  1\ndog  not on the board\n\nScore: 1 out of 4\nBest missed: coat, act, cot",
        ),
        ("export --around dog", "", 0, "source,target\ncog,dog"),
        ("sql 'SELECT 1 AS a, NULL AS b, 2.5 AS c'", "", 0, "a\tb\tc\n1\t\t2.5"),
        ("sql - --json", "SELECT 1 AS a, x'00' AS a", 0, '{"a": 1, "a_": "00"}'),
        ("sql \"SELECT '=1+1' AS a, 'b,c' AS b, -1 AS c\" --format csv", "", 0, 'a,b,c\n\'=1+1,"b,c",-1'),
        ('sql "SELECT char(27, 9) AS a" --format table', "", 0, "a\n\\x1b\\t"),
        ("--version", "", 0, "wordladder 0.2.0"),
    ],
)
def test_answers(line, stdin, status, out):
    assert run(f"wl-query {line}", stdin, status).stdout == out + "\n" * bool(out)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("ladder cat dog --count --hint", "--count and --hint cannot be used together"),
        ("ladder cat dog --limit 2", "--limit needs --all"),
        ("ladder cat dog --max-rarity 6", "from 1 to 5"),
        ("ladder cat dog --timeout 0", "more than 0"),
        ("ladder cat dog --svg list.txt", "another format"),
        ("ladder cat dog --svg no/such.svg", "Cannot write the picture"),
        ("ladder cat '\x1b[m'", '"\\x1b[m"'),
        ("ladder", "ended before the beginning word"),
        ("boggle board.txt --score --table", "--score and --table"),
        ("boggle board.txt --tiles cota", "BOARD and --tiles"),
        ("boggle board.txt --through 3,1", "no tile 3,1"),
        ("boggle --batch board.txt --size big", "rows by columns"),
        ("boggle board.txt --rules mine", "classic, big"),
        ("boggle list.txt", "list.txt: Row 6"),
        ("boggle", "--tiles"),
        ("check-boggle board.txt --answers list.txt --answers list.txt", "twice"),
        ("make-board --dice new --size 4", "--dice and --size"),
    ],
)
def test_bad_input_is_one_plain_line(line, message):
    (error,) = run(f"wl-query {line}", status=2).stderr.splitlines()
    assert message in error


@pytest.mark.parametrize("entry", ["a\x1bb", "a\x9bb", "a\udcffb"], ids=ascii)
def test_words_that_could_command_a_terminal_are_refused(entry):
    done = run(f"wl-query ladder a-b a-c --words a-c,{entry} --svg -", status=2)
    assert (done.stdout, done.stderr.strip().isprintable()) == ("", True)


def test_any_other_words_are_taken():
    assert run("wl-query ladder a-1 b-2 --words a-1,a-2,b-2,x\u200dy").stdout == "a-1 -> a-2 -> b-2\n"


@pytest.mark.parametrize(
    ("start", "end", "stressed"),
    [
        ("pâte", "pare", "r"),
        ("pare", "pâte", "t"),
        ("می\u200cرود", "می\u200cشود", "ش"),
        ("میشود", "می\u200cرود", "ر"),
    ],
)
def test_the_changed_letter_is_found_in_the_word(start, end, stressed):
    ladders = index_of([start, end], fold_accents=True).ladders(start, end)
    first, (begins, ends) = ladders.best.changed_letters()
    assert (first, end[begins:ends]) == (None, stressed)
    assert [span.text for span in ElementTree.fromstring(ladders.svg()).findall(".//{*}tspan")] == [stressed]


def test_a_bad_line_of_a_batch_in_json():
    first, second = map(
        json.loads, run("wl-query check-ladder --batch - --json", "cat dog\n->\n", 2).stdout.splitlines()
    )
    assert (first["valid"], first["par"], second["line"], sorted(second)) == (False, 3, 2, ["error", "line"])


def test_a_batch_answers_each_line_as_it_comes(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with start("wl-query boggle --batch - --score") as process:
        for board, score in {"cota": "4\n", "xxxx": "0\n"}.items():
            print(board, file=process.stdin, flush=True)
            assert process.stdout.readline() == score


@pytest.mark.parametrize(
    ("question", "status"),
    [
        ("ladder {}cat dog", 0),
        ("ladder {}cat act", 1),
        ("ladder {}cat zzz", 2),
        ("boggle {}board.txt", 0),
        ("boggle {}no", 2),
    ],
)
def test_the_way_round_typer_prints_the_same(question, status):
    direct, by_typer = (run("wl-query " + question.format(mark), status=status) for mark in ("", "-- "))
    assert (direct.stdout, direct.stderr) == (by_typer.stdout, by_typer.stderr)


@pytest.mark.parametrize("question", [["ladder", "cat", "dog"], ["boggle", "board.txt"]])
def test_a_plain_question_imports_nothing_heavy(question):
    """Without `site`, which under an editable install has already loaded some of these."""
    script = "from wordladder.query.cli.main import main; main()"
    done = subprocess.run(
        [sys.executable, "-S", "-X", "importtime", "-c", script, *question],
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONPATH": str(Path(wordladder.__file__).parents[1])},
    )
    assert (done.returncode, "cat" in done.stdout) == (0, True), done.stderr
    heavy = {"dataclasses", "typing", "json", "pathlib", "re", "enum", "contextlib", "importlib", "datetime"}
    assert {*heavy, "wordladder.query.index"}.intersection(done.stderr.split()) == {"wordladder.query.index"}


def test_another_lexicon_is_suggested(shipped_db):
    assert "--lexicon dictionary" in run("wl-query ladder table graph", status=1).stderr


def test_a_terminal_gets_colour_notes_and_progress(monkeypatch):
    assert "c\x1b[1;36mo\x1b[0mt" in on_terminal("wl-query ladder cat cot")
    assert "--qu" in on_terminal("wl-query boggle --tiles qa/tc")
    assert run("wl-query boggle --tiles qa/tc").stderr == ""
    assert "━" in on_terminal(f"wl-build {ROOT}/data/words.4 --db other.db")
    monkeypatch.setenv("NO_COLOR", "1")
    assert on_terminal("wl-query ladder cat cot") == "cat -> cot\r\n"


def test_a_closed_output_still_gives_the_status():
    assert run_process("wl-query ladder cat dog", preexec_fn=lambda: os.close(1)).stderr == ""
    assert run_process("wl-query ladder cat zzz", status=2, preexec_fn=lambda: os.close(2)).stdout == ""


def wait_until_busy(process):
    """Until it has worked for half a second with the index open, by the system's own account."""

    def ticks():
        return int(Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11])

    def has_index():
        return any(
            os.path.realpath(link).endswith(".db") for link in Path(f"/proc/{process.pid}/fd").iterdir()
        )

    wait_for(has_index, process)
    enough = ticks() + os.sysconf("SC_CLK_TCK") // 2
    wait_for(lambda: ticks() >= enough, process)


def test_a_closed_pipe_ends_quietly():
    with start(f"wl-query sql '{ENDLESS.format('i')}'") as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (141, "")


@pytest.mark.parametrize(
    ("line", "out", "err"),
    [
        (f"sql '{ENDLESS.format('count(*)')}'", 0, ""),
        ("best-board --size 2x2 --seconds 600", 1, "Score: 4\n"),
    ],
)
@pytest.mark.skipif(sys.platform != "linux", reason="it watches the process through /proc")
def test_ctrl_c_ends_quietly(line, out, err):
    with start(f"wl-query {line}") as process:
        wait_until_busy(process)
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), len(process.stdout.readlines()), process.stderr.read()) == (130, out, err)


@pytest.mark.parametrize(("variable", "is_coloured"), [("OTHER", False), ("WT_SESSION", True)])
def test_the_older_windows_console_gets_no_colour(monkeypatch, variable, is_coloured):
    for name in ("TERM", "TERM_PROGRAM", "WT_SESSION"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv(variable, "1")
    monkeypatch.setattr(
        terminal, "sys", SimpleNamespace(platform="win32", stdout=SimpleNamespace(isatty=lambda: True))
    )
    assert (terminal.stress("a") != "a") == is_coloured
