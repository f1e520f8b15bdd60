"""What a browser does to a game: hiding it, leaving it, caching it and keeping keys for itself."""

import os
import shutil
import time

import pytest
from conftest import PHONE, ROOT

STORED = "follet/follet-arcade/"
TO_MENU = ["Escape", "ArrowUp", "Enter", "Enter"]
# Playwright's own calls count as a press, so this stands in for the browser's rule about fingers.
NEEDS_RELEASE = """
window.granted = [];
let isDown = false;
addEventListener("pointerdown", () => (isDown = true), true);
addEventListener("pointerup", () => (isDown = false), true);
Element.prototype.requestFullscreen = async () => granted.push(["full screen", !isDown]);
HTMLInputElement.prototype.click = function () { granted.push([this.isConnected, !isDown]); };
"""


def test_a_hidden_page_pauses_and_its_run_is_in_the_records_once(desktop):
    desktop.open("?game=dino&seed=7").keys("Space").wait(0.5).set_visibility("hidden")
    [early] = desktop.records("dino", "classic")
    assert desktop.set_visibility("visible").is_still("paused", 4.5)
    [final] = desktop.keys("Escape").wait(6).records("dino", "classic")
    assert final["score"] > early["score"] > 0


def test_back_keeps_the_run_and_forward_comes_back_paused(desktop):
    desktop.open().open("?game=dino&seed=7").keys("Space").wait(0.5).page.evaluate("window.same = true")

    def go(way):
        # Playwright waits in vain for a page to load that was only put aside.
        desktop.devtools.send("Runtime.evaluate", {"expression": f"history.{way}()"})
        time.sleep(1.5)

    def ask(expression):
        answer = desktop.devtools.send("Runtime.evaluate", {"expression": expression})
        return answer["result"].get("value")

    def picture():
        time.sleep(0.5)
        return desktop.devtools.send("Page.captureScreenshot")["data"]

    count = """JSON.parse(localStorage["follet/follet-arcade/records.json"]).data.dino.classic.length"""
    go("back")
    assert ask(count) == 1
    go("forward")
    assert ask("window.same") and ask(count) == 1
    assert picture() == picture()


def test_leaving_with_full_storage_says_what_is_lost(desktop):
    desktop.open("?game=dino").page.evaluate(
        """() => {
          for (let size = 1 << 22, key = 0; size >= 1; key++) {
            try { localStorage[key] = "x".repeat(size); } catch { size >>= 1; }
          }
        }"""
    )
    with desktop.page.expect_console_message(lambda line: "storage is full" in line.text) as told:
        desktop.keys("Space").wait(0.5).keys(*TO_MENU).shot("full-storage")
    assert "Records are not saved" in told.value.text
    desktop.page.evaluate("localStorage.clear()")
    assert len(desktop.open().records("dino", "classic")) == 1


def test_leaving_full_screen_pauses(desktop):
    desktop.open("?game=dino").keys("F11").wait(0.5).keys("Space")
    desktop.page.evaluate("document.exitFullscreen()")
    assert desktop.wait(0.3).is_still("left-full-screen")


def test_full_screen_and_the_file_chooser_wait_for_the_finger_to_lift(phone):
    phone.page.add_init_script(NEEDS_RELEASE)
    phone.open("?game=balls").tap(20, 20).shot("phone-lab-pause")
    phone.tap(270, 442).tap(195, 456).keys("Escape", "Escape").tap(110, 25).tap(195, 548)
    assert phone.page.evaluate("granted") == [["full screen", True], [True, True]]


def test_a_phone_with_no_full_screen_does_not_offer_it(visit):
    players = [visit(device=PHONE), visit(device=PHONE)]
    players[1].page.add_init_script(
        "Object.defineProperty(document, 'fullscreenEnabled', { value: undefined })"
    )
    shots = [
        player.open("?game=dino&seed=7").keys("Escape", "ArrowDown", "Enter").shot("iphone")
        for player in players
    ]
    assert shots[0] != shots[1]
    assert players[1].keys("F11").stored("settings.json") == {}


def test_a_drag_counts_where_a_browser_coalesces_nothing(phone):
    phone.page.add_init_script("PointerEvent.prototype.getCoalescedEvents = () => []")
    phone.open("?game=balls&scene=ring").tap(118, 819)
    phone.fingers("touchStart", (60, 300)).fingers("touchMove", (90, 300)).fingers("touchEnd")
    scene = phone.download(lambda: phone.keys("F2")).read_text()
    assert "velocity = [0.0, 0.0]" not in scene and scene.count("[[ball]]") == 13


def test_alt_left_is_left_to_the_browser(desktop):
    is_swallowed = """altKey => !document.querySelector("canvas").dispatchEvent(new KeyboardEvent(
        "keydown", { key: "ArrowLeft", code: "ArrowLeft", altKey, bubbles: true, cancelable: true }))"""
    page = desktop.open().page
    assert [page.evaluate(is_swallowed, alt) for alt in [False, True]] == [True, False]


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_after_an_update_no_stored_script_is_run(visit, tmp_path, is_reloaded):
    site = shutil.copytree(ROOT / "target/starter-dist", tmp_path / "site")
    # A browser trusts its copy of a file for longer the older the file is.
    for path in site.rglob("*"):
        os.utime(path, (1e9, 1e9))
    player = visit(site).open()
    shutil.rmtree(site)
    shutil.copytree(ROOT / "dist", site)
    if is_reloaded:
        player.page.reload()
        player.wait(0.5)
    player.page.goto("about:blank")
    assert player.open().page.title() == "follet arcade"


def test_what_the_first_release_stored_opens_whole(desktop):
    page = desktop.open().page
    for name in ["records.json", "settings.json"]:
        text = (ROOT / "crates/arcade/tests/stored/format-1" / name).read_text()
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [STORED + name, text])
    records, settings = desktop.stored("records.json"), desktop.stored("settings.json")
    desktop.open("?game=dino&mode=streak").keys("F4").wait(0.5)
    # A page cannot start in full screen.
    changed = {"muted": True, "ghost": True, "fullscreen": False}
    assert desktop.stored("settings.json") == settings | changed
    page.evaluate("key => localStorage.removeItem(key)", STORED + "settings.json")
    desktop.open("?game=dino&mode=streak").keys("Space").wait(0.5).keys(*TO_MENU).wait(0.3)
    now = desktop.stored("records.json")
    assert len(now["dino"].pop("streak")) == 1 and now == records
