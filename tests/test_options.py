"""Each option is declared once, and Python, the commands and HTTP all offer it."""

import inspect
import subprocess
import sys
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from tests.helpers import ROOT, index_of
from tests.test_surface import flags
from wordladder import Index, create_app
from wordladder.messages import as_flag


def test_the_commands_and_the_routes_offer_every_option():
    index_of(["cat", "cot"])
    paths = TestClient(create_app(), base_url="http://localhost").get("/openapi.json").json()["paths"]
    offered = set(flags())
    for command in {command for command, _ in offered} - {"wl-build", "serve"}:
        parameters = inspect.signature(getattr(Index, command.replace("-", "_"))).parameters
        keywords = {name for name, each in parameters.items() if each.kind is each.KEYWORD_ONLY}
        assert {(command, as_flag(name)) for name in keywords - {"compare", "on_progress"}} <= offered
        if route := paths.get(f"/api/{command}"):
            served = {parameter["name"] for parameter in route["get"]["parameters"]}
            assert served - {"view", "limit", "blank", "timeout"} == parameters.keys() - {
                "self",
                "encoding",
                "timeout",
            }


def test_a_command_that_reads_a_file_takes_its_encoding():
    offered = set(flags())
    reading = {command for command, flag in offered if flag in ("--block", "--batch", "--skip")}
    assert len(reading) == 10
    assert {(command, "--encoding") for command in reading} <= offered


@pytest.mark.slow
def test_a_type_checker_knows_the_signatures():
    pytest.importorskip("mypy")
    Path("use.py").write_text(
        "from wordladder import open_index\n"
        "reveal_type(open_index().ladder('a', end='b', clean=True, timeout=1))\n"
        "open_index().ladder('a', 'b', clen=True)\n"
        "open_index().sheet('a b', key='false')\n"
    )
    command = [sys.executable, "-m", "mypy", "--follow-imports=silent", "use.py"]
    found = subprocess.run(command, env={"MYPYPATH": ROOT / "src"}, capture_output=True, text=True).stdout
    assert 'results.Ladder | None"' in found
    assert 'use.py:3: error: Unexpected keyword argument "clen"' in found
    assert 'use.py:4: error: Argument "key"' in found
    assert "Found 2 errors" in found
