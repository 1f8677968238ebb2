"""The page behind Debian's nginx, with the manual's own configuration."""

import re
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.app.visiting import heading
from tests.browser.conftest import require
from tests.helpers import ROOT, index_of
from tests.serving import free_port, listening, serving

pytestmark = pytest.mark.slow

NGINX = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    %s
}
"""


@contextmanager
def proxy(site, server):
    """Give the address of nginx, under a name to which browsers send no Sec-Fetch-Site."""
    nginx = require(shutil.which("nginx") or shutil.which("/usr/sbin/nginx"), "nginx")
    port = free_port()
    site = site.replace("listen 80;", f"listen 127.0.0.1:{port};")
    Path("nginx.conf").write_text(NGINX % site.replace("http://127.0.0.1:8000", server.address))
    with listening([nginx, "-p", Path.cwd(), "-c", "nginx.conf", "-e", "stderr"], port):
        yield f"http://words.test:{port}"


def test_the_page_works_behind_nginx_or_says_why_not(open_page):
    [site] = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs" / "server.md").read_text("utf-8"), re.DOTALL)
    index_of(["cat", "cot", "cog", "dog"]).close()
    with serving("--allow-host words.test") as server:
        for prefix in ("/words/", "/"):
            with proxy(site.replace("/words/", prefix), server) as address:
                page = open_page(f"{address}{prefix}#ladder?start=cat&end=dog")
                expect(heading(page, "3 steps")).to_be_visible()
                page.goto(f"{address}{prefix}docs")
                expect(heading(page, "GET /api/ladder")).to_be_visible()

        with proxy(re.sub("proxy_set_header.*", "", site), server) as address:
            expect(open_page(f"{address}/words/").get_by_text("its scripts have not loaded")).to_be_visible()
