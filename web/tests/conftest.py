"""A web server on localhost, and Chromium as a desktop or as a phone."""

import json
import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[2]
DESKTOP = {"viewport": {"width": 1000, "height": 512}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
# Lets a test hear the game, and plug in a gamepad.
PROBES = """
window.loudest = 0;
window.AudioContext = class extends AudioContext {
  constructor(options) { super(options); window.speaker = this; }
};
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (time) {
  for (const level of this.buffer.getChannelData(0)) loudest = Math.max(loudest, level);
  start.call(this, time);
};
window.pads = [];
navigator.getGamepads = () => pads;
"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def serve(folder):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server


class Player:
    """One browser profile with the game open in it."""

    def __init__(self, browser, address, device, shots):
        self.page = browser.new_context(**device).new_page()
        self.address, self.shots, self.errors = address, shots, []
        self.page.add_init_script(PROBES)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.devtools = self.page.context.new_cdp_session(self.page)

    def open(self, query=""):
        self.page.goto(self.address + query)
        self.page.wait_for_function("document.querySelector('canvas')?.width > 300")
        return self.wait(0.2)

    def wait(self, seconds):
        """Waits for this long, and for at least as many frames as the game needs to keep up."""
        self.page.evaluate(
            """async (seconds) => {
              for (let played = 0, last = performance.now(); played < seconds * 1000; ) {
                const now = await new Promise(requestAnimationFrame);
                played += now - last > 250 ? 16 : Math.min(now - last, 100);
                last = now;
              }
            }""",
            seconds,
        )
        return self

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.wait(0.08)
        return self

    def fingers(self, kind, *points):
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        return self.wait(0.08)

    def click(self, x, y):
        self.page.mouse.click(x, y)
        return self.wait(0.15)

    def tap(self, x, y):
        return self.fingers("touchStart", (x, y)).fingers("touchEnd")

    def set_visibility(self, state):
        self.page.evaluate(
            """state => {
              Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            state,
        )
        return self

    def is_still(self, name, seconds=0.5):
        return self.wait(0.2).shot(name) == self.wait(seconds).shot(name)

    def shot(self, name):
        return self.page.screenshot(path=self.shots / f"web-{name}.png")

    def stored(self, name):
        text = self.page.evaluate(
            "key => localStorage.getItem(key)", f"follet/follet-arcade/{name}"
        )
        return json.loads(text)["data"] if text else {}

    def records(self, game, mode):
        return self.stored("records.json").get(game, {}).get(mode, [])

    def download_name(self, action):
        with self.page.expect_download() as event:
            action()
        return event.value.suggested_filename

    def download(self, action):
        with self.page.expect_download(timeout=120_000) as event:
            action()
        return Path(event.value.path())


@pytest.fixture(scope="session")
def browser():
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=[*quiet, "--enable-unsafe-swiftshader"],
            # Players' browsers keep a page alive after Back, and never unload it.
            ignore_default_args=["--disable-back-forward-cache"],
        )


@pytest.fixture
def visit(browser, tmp_path):
    """Serves a folder and opens a profile on it. Any error in the console fails the test."""
    servers, players = [], []

    def start(folder=ROOT / "dist", device=DESKTOP):
        servers.append(serve(folder))
        address = f"http://127.0.0.1:{servers[-1].server_port}/"
        players.append(Player(browser, address, device, Path(os.environ.get("SHOTS", tmp_path))))
        players[-1].server = servers[-1]
        return players[-1]

    yield start
    for player, server in zip(players, servers, strict=True):
        player.page.context.close()
        server.shutdown()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def desktop(visit):
    return visit()


@pytest.fixture
def phone(visit):
    return visit(device=PHONE)
