"""Debian's Firefox and WebKitGTK, which Playwright cannot drive. Both take WebDriver's commands."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import httpx

from tests.browser.conftest import PATIENCE, require
from tests.serving import free_port, listening

ENTER, BACKSPACE, CONTROL = "\ue007", "\ue003", "\ue009"
FIREFOX_OFFLINE = {"network.dns.disabled": True, "network.captive-portal-service.enabled": False}


class Window:
    """A browser's window, with real key presses and a real pointer."""

    def __init__(self, send):
        self._send = send

    def open(self, url):
        self._send("Navigate", {"url": url})

    def run(self, script, *arguments):
        return self._send("ExecuteScript", {"script": script, "args": arguments})

    def wait_until(self, script, *arguments):
        """Return a script's result once it is true."""
        give_up = time.monotonic() + 2 * PATIENCE / 1000
        while not (result := self.run(script, *arguments)):
            assert time.monotonic() < give_up, f"{arguments} in {self.run('return document.body.innerText')}"
            time.sleep(0.02)
        return result

    def texts(self, selector):
        """Wait for some such elements, and return their texts."""
        script = "return [...document.querySelectorAll(arguments[0])].map((one) => one.textContent)"
        return self.wait_until(script, selector)

    def middle(self, selector, text=""):
        """Wait for a visible element that holds this text, and return its middle."""
        script = """
            const [selector, text] = arguments;
            const found = [...document.querySelectorAll(selector)]
                .find((one) => one.textContent.includes(text) && one.offsetWidth > 0);
            found?.scrollIntoView({ block: "nearest" });
            const box = found?.getBoundingClientRect();
            return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };"""
        return self.wait_until(script, selector, text)

    expect = middle

    def click(self, selector, text=""):
        self.drag([self.middle(selector, text)])

    def drag(self, points):
        first, *rest = ({"type": "pointerMove", **point} for point in points)
        actions = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        self._perform("pointer", actions)

    def type(self, keys):
        self._perform("key", [{"type": move, "value": key} for key in keys for move in ("keyDown", "keyUp")])

    def press_with_control(self, key):
        moves = [("keyDown", CONTROL), ("keyDown", key), ("keyUp", key), ("keyUp", CONTROL)]
        self._perform("key", [{"type": move, "value": value} for move, value in moves])

    def _perform(self, device, actions):
        self._send("PerformActions", {"actions": [{"type": device, "id": device, "actions": actions}]})


@contextmanager
def firefox():
    """Give a window of Firefox, through Marionette: JSON messages, each after its length and a colon."""
    program, port = require(shutil.which("firefox-esr"), "firefox-esr"), free_port()
    profile = Path("profile").resolve()
    profile.mkdir()
    settings = FIREFOX_OFFLINE | {"marionette.port": port}
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items())
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with (
        listening(command, port, env=os.environ | {"HOME": str(profile)}),
        socket.create_connection(("127.0.0.1", port), timeout=120) as connection,
        connection.makefile("rb") as replies,
    ):

        def receive():
            length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
            return json.loads(replies.read(int(length)))

        def send(name, parameters):
            message = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
            connection.sendall(b"%d:%s" % (len(message), message))
            _, _, error, result = receive()
            assert error is None, error
            return result.get("value")

        receive()  # its greeting
        send("NewSession", {})
        yield Window(send)


@contextmanager
def webkit():
    """Give a window of WebKitGTK's MiniBrowser, on a virtual screen."""
    driver, port = require(shutil.which("WebKitWebDriver"), "WebKitWebDriver"), free_port()
    paths = {"Navigate": "url", "ExecuteScript": "execute/sync", "PerformActions": "actions"}
    with (
        _virtual_screen() as display,
        listening(
            [driver, f"--port={port}"], port, env=os.environ | {"DISPLAY": display, "HOME": os.getcwd()}
        ),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=120) as client,
    ):

        def post(path, parameters):
            response = client.post(path, json=parameters)
            assert response.is_success, response.text
            return response.json()["value"]

        session = f"/session/{post('/session', {'capabilities': {}})['sessionId']}"
        yield Window(lambda name, parameters: post(f"{session}/{paths[name]}", parameters))


@contextmanager
def _virtual_screen():
    command = [require(shutil.which("Xvfb"), "Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()
