"""The server's page on an index that is not English."""

import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.app.visiting import field
from tests.serving import serving

pytestmark = pytest.mark.slow


def test_turkish_tiles_keep_the_dotted_and_dotless_i_apart(open_page, tmp_path):
    words, db = tmp_path / "turkish.txt", tmp_path / "turkish.db"
    words.write_text("kir\nkır\nsır\n", "utf-8")
    subprocess.run(["wl-build", words, "--locale", "tr", "--db", db], check=True)
    with serving(f"--db {db}") as server:
        page = open_page(f"{server.address}/#ladder?start=kir&end=sır")
        expect(page.locator(".rungs .tile")).to_have_text(list("KİRKIRSIR"))

        page = open_page(f"{server.address}/#board?board=ki/ır")
        expect(page.locator(".grid .tile")).to_have_text(list("KİIR"))

        page = open_page(f"{server.address}/#board")
        field(page, "Row 1, tile 1").click()
        page.keyboard.type("iI")
        expect(field(page, "Row 1, tile 1")).to_have_value("İ")
        expect(field(page, "Row 1, tile 2")).to_have_value("I")
