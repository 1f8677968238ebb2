"""Each option is declared once, and Python, the commands and HTTP agree with that."""

import inspect

import pytest
from fastapi.testclient import TestClient

from tests.helpers import index_of
from tests.test_surface import flags
from wordladder import Index, build, create_app
from wordladder.builder.cli import OPTIONS as BUILD_OPTIONS
from wordladder.messages import as_flag
from wordladder.options import REQUIRED
from wordladder.query.cli.flags import FLAGS
from wordladder.query.options import OPTIONS

FUNCTIONS = {getattr(Index, method): options for method, options in OPTIONS.items()}
FUNCTIONS |= {Index.ladder: OPTIONS["ladders"], build: BUILD_OPTIONS}
# The annotations that take more than a command or a request can give.
WIDER = {
    "int": ("Seed",),
    "str": ("BoardSource", "PuzzleSource", "GivenWords", "StrPath"),
    "list": ("Iterable", "GivenWords", "PuzzleSource"),
    "dict": ("Mapping", "ClueSource"),
}


def command_of(method):
    return "ladder" if method == "ladders" else method.replace("_", "-")


@pytest.mark.parametrize("function", FUNCTIONS, ids=lambda function: function.__name__)
def test_a_signature_is_as_declared(function):
    parameters = inspect.signature(function).parameters.values()
    given = {p.name: p for p in parameters if p.name != "self" and not p.name.startswith("on_")}
    assert given.keys() == {option.name for option in FUNCTIONS[function]}
    for option in FUNCTIONS[function]:
        parameter, kind = given[option.name], option.type.__name__
        assert option.default == (REQUIRED if parameter.default is parameter.empty else parameter.default)
        assert not (option.positional and parameter.kind is parameter.KEYWORD_ONLY)
        alternatives = {part.partition("[")[0] for part in parameter.annotation.split(" | ")}
        assert alternatives & {kind, *WIDER.get(kind, ())}, option.name


def test_the_commands_and_the_routes_offer_every_option():
    index_of(["cat", "cot"])
    paths = TestClient(create_app(), base_url="http://localhost").get("/openapi.json").json()["paths"]
    offered = set(flags())
    for method, options in OPTIONS.items():
        command = command_of(method)
        wanted = {(command, as_flag(o.name)) for o in options if o.in_commands and not o.positional}
        assert wanted <= offered
        if route := paths.get(f"/api/{command}"):
            served = {parameter["name"] for parameter in route["get"]["parameters"]}
            assert served - {"view", "limit", "blank", "show"} == {o.name for o in options if o.in_http}


def test_a_command_that_reads_a_file_takes_its_encoding():
    for command, options in FLAGS.items():
        if any(option.files for option in options):
            assert "encoding" in {option.name for option in options}, command
