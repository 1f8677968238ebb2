"""A real server of the shipped lists."""

import pytest

from tests.helpers import ROOT
from tests.serving import serving


@pytest.fixture(scope="session")
def address(db_of):
    with serving(f"--db {db_of(ROOT / 'data')} --timeout 60") as process:
        yield process.address


@pytest.fixture
def visit(open_page, address):
    return lambda fragment="", *screen, **options: open_page(f"{address}/{fragment}", *screen, **options)
