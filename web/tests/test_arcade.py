"""The arcade in `dist`. ARCADE names the desktop program to compare it with."""

import gzip
import json
import os
import random
import subprocess
import tomllib

import pytest
from conftest import ROOT

SCENES = ["pair", "ring", "burst", "drop", "planets", "cradle", "billiards", "gas", "pile"]
MODES = [
    "dino classic",
    "dino streak",
    "flappy classic",
    "flappy expert",
    "fish adventure",
    "fish classic",
]
ONE_BALL = b"[[ball]]\nposition = [400, 300]\nradius = 60\n"


def simulate(*arguments):
    program = os.environ.get("ARCADE", ROOT / "target/release/follet-arcade")
    return json.loads(subprocess.check_output([program, "simulate", *map(str, arguments)]))


def saved_balls(player, action):
    return tomllib.loads(player.download(action).read_text())["ball"]


def test_the_download_is_at_most_one_and_a_half_megabytes():
    files = [path for path in (ROOT / "dist").rglob("*") if path.is_file()]
    size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files)
    print(f"{size} bytes gzipped")
    assert 100_000 < size <= 1_500_000


def test_a_run_has_the_same_hash_as_on_the_desktop(desktop, tmp_path):
    replay = "async (args) => (await import('./game.js')).replay(...args)"
    desktop.open("?game=dino").keys("Escape")
    dice, path = random.Random(1), tmp_path / "run.txt"
    for game, mode in [pair.split() for pair in MODES]:
        head = f"game {game}\nmode {mode}\nseed 7\nticks 9000\n"
        moves = ["pointer 600.5 10", "stick -0.37 0.81", "down ArrowDown", "up ArrowDown"]
        lines = "".join(
            f"{tick} down Space\n{tick + 9} up Space\n{tick + 12} {dice.choice(moves)}\n"
            for tick in range(30, 9000, 31)
        )
        path.write_text(head + lines)
        typed = simulate(game, "--inputs", path)
        assert desktop.page.evaluate(replay, [head + lines, False]) == typed["hash"]
        by_bot = simulate(game, "--mode", mode, "--seed", 7, "--ticks", 9000, "--bot")
        assert desktop.page.evaluate(replay, [head, True]) == by_bot["hash"] != typed["hash"]
    for scene in SCENES:
        in_browser = desktop.page.evaluate(replay, [f"game balls\nmode {scene}\nticks 300", False])
        assert in_browser == simulate("balls", scene, "--ticks", 300)["hash"]


def test_dino_by_keys_with_sound_and_a_best_that_survives_a_reload(desktop):
    best_corner = {"x": 350, "y": 405, "width": 300, "height": 20}
    no_best = desktop.open("?game=dino&seed=7").page.screenshot(clip=best_corner)
    assert desktop.page.evaluate("window.speaker") is None
    desktop.keys("Space").wait(0.3).keys("Space", "ArrowDown").wait(4.5).shot("dino-over")
    assert desktop.page.evaluate("[speaker.state, loudest > 0.05, scrollY]") == ["running", True, 0]
    [record] = desktop.records("dino", "classic")
    assert (record["seed"], record["score"]) == (7, simulate("dino", "--seed", 7)["score"])
    assert desktop.open("?game=dino&seed=7").page.screenshot(clip=best_corner) != no_best
    # Leaving in the middle of a run keeps it too.
    desktop.keys("Space").wait(1).open()
    assert len(desktop.records("dino", "classic")) == 2


def test_flappy_by_keys_gives_a_screenshot_and_a_clip(desktop):
    desktop.open("?game=flappy&mode=expert&seed=7").keys("Space").wait(0.3).keys("Space").wait(2.5)
    desktop.shot("flappy-over")
    assert desktop.download(lambda: desktop.keys("F12")).read_bytes().startswith(b"\x89PNG")
    assert desktop.download(lambda: desktop.keys("F9")).read_bytes().startswith(b"GIF89a")


def test_fish_by_keys_from_the_menu_and_a_setting_that_persists(desktop):
    desktop.open().shot("menu")
    desktop.keys("ArrowRight", "ArrowRight", "Enter", "Space")
    desktop.page.keyboard.down("ArrowRight")
    desktop.wait(1).keys("Space").shot("fish")
    desktop.keys("Escape", "ArrowDown", "Enter", "ArrowDown", "ArrowDown", "ArrowLeft")
    assert desktop.open().stored("settings.json")["effects_volume"] == 90


def test_the_lab_opens_a_file_and_saves_it(desktop):
    desktop.open("?game=balls&scene=gas").wait(0.5).shot("lab")
    with desktop.page.expect_file_chooser() as chooser:
        desktop.click(120, 22).shot("lab-scenes")
        desktop.click(500, 344)
    chooser.value.set_files({"name": "mine.toml", "mimeType": "text/plain", "buffer": ONE_BALL})
    desktop.wait(0.5).page.keyboard.down("e")
    desktop.wait(0.1).page.keyboard.down("d")
    [ball] = saved_balls(desktop.wait(0.5), lambda: desktop.keys("F2"))
    assert ball["radius"] == 60 and ball["position"][0] > 450


def test_the_picture_comes_back_after_a_lost_context(desktop):
    before = desktop.open("?game=dino").keys("Escape").wait(0.2).shot("lost-context")
    desktop.page.evaluate(
        """async () => {
          const context = document.querySelector("canvas").getContext("webgl2");
          const switcher = context.getExtension("WEBGL_lose_context");
          switcher.loseContext();
          await new Promise((done) => setTimeout(done, 300));
          switcher.restoreContext();
        }"""
    )
    assert desktop.wait(0.5).shot("lost-context") == before


@pytest.mark.parametrize("query", ["game=<img src=x onerror=alert(1)>", "game=dino&seed=-1"])
def test_a_bad_link_opens_the_menu(desktop, query):
    desktop.open(f"?{query}").shot("bad-link")
    assert desktop.page.locator("img").count() == 0
    desktop.keys("ArrowDown", "Enter", "Space").wait(0.5).open()
    assert len(desktop.records("dino", "streak")) == 1


def test_a_gamepad_is_plugged_in_plays_and_pauses_when_pulled_out(desktop):
    def press(button):
        for is_down in [True, False]:
            state = {"pressed": is_down, "value": int(is_down)}
            desktop.page.evaluate(f"pads[0].buttons[{button}] = {json.dumps(state)}")
            desktop.wait(0.08)

    desktop.open().page.evaluate(
        """pads[0] = { id: "pad", index: 0, mapping: "standard", connected: true, axes: [0, 0, 0, 0],
             buttons: Array(17).fill({ pressed: false, value: 0 }) }"""
    )
    for lean in [1, 0]:
        desktop.wait(0.1).page.evaluate(f"pads[0].axes[1] = {lean}")
    press(0)
    desktop.shot("pad-start")
    press(0)
    desktop.wait(0.5).page.evaluate("pads[0] = null")
    assert desktop.is_still("pad-paused")
    assert len(desktop.open().records("dino", "streak")) == 1


def test_touch_reaches_dino_and_the_pause_menu(phone):
    phone.open().shot("phone-menu")
    canvas = "(({ width, height }) => [width, height])(document.querySelector('canvas'))"
    assert phone.page.evaluate(canvas) == [780, 1688]
    phone.tap(100, 200).shot("phone-dino-start")
    phone.tap(250, 600).fingers("touchStart", (338, 792)).shot("phone-dino-duck")
    phone.fingers("touchEnd").page.evaluate("loudest = 0")
    phone.tap(250, 600).wait(0.2).shot("phone-dino-jump")
    assert phone.page.evaluate("speaker.state == 'running' && loudest > 0.05")
    phone.tap(20, 20).shot("phone-pause")
    phone.tap(270, 492).shot("phone-confirm")
    phone.tap(195, 390)
    assert len(phone.records("dino", "classic")) == 1


def test_a_shared_link_is_watched_and_raced_on_a_phone(desktop, phone):
    desktop.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    desktop.open("?game=flappy&seed=7").keys("Space").wait(0.3).keys("Space").wait(3).keys("F2")
    address, code = desktop.page.evaluate("navigator.clipboard.readText()").split("#replay=")
    assert address == desktop.address and len(code) < 80

    code = simulate("dino", "--bot", "--seed", 9, "--ticks", 900, "--share")["replay"]
    phone.open(f"#replay={code}.").shot("phone-offer")
    assert phone.keys("ArrowRight", "Enter").tap(200, 400).wait(3.7).shot("phone-race")
    assert [run["seed"] for run in phone.wait(1).records("dino", "classic")] == [9]


def test_mute_outlasts_a_reload(desktop):
    desktop.open("?game=dino").keys("F4").open("?game=dino").keys("Space", "Space").wait(0.5)
    assert desktop.page.evaluate("loudest") == 0


def test_touch_flaps_and_rewinds(phone):
    phone.open("?game=flappy&seed=7").shot("phone-flappy-start")
    phone.tap(200, 400).wait(0.2).page.evaluate("loudest = 0")
    assert phone.tap(200, 400).page.evaluate("loudest > 0.02")
    over = phone.wait(2.5).shot("phone-flappy-over")
    assert phone.tap(60, 815).wait(0.3).shot("phone-flappy-rewound") != over


def test_touch_swims_and_dashes(phone):
    phone.open("?game=fish&seed=7").shot("phone-fish-start")
    phone.tap(250, 700).fingers("touchStart", (250, 700)).fingers("touchMove", (300, 690))
    phone.wait(0.5).page.evaluate("loudest = 0")
    phone.fingers("touchStart", (300, 690), (338, 792)).shot("phone-fish-dash")
    assert phone.wait(0.2).page.evaluate("loudest > 0.02")


def test_touch_throws_a_ball(phone):
    phone.open("?game=balls&scene=ring").tap(118, 819)
    phone.fingers("touchStart", (60, 300)).fingers("touchMove", (90, 300)).shot("phone-lab")
    balls = saved_balls(phone.fingers("touchEnd"), lambda: phone.keys("F2"))
    assert len(balls) == 13 and balls[12]["velocity"][0] > 100


def test_a_lesson_is_typed_into_shared_and_saved_under_new_names(desktop, phone):
    desktop.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    desktop.open("?game=balls&scene=unequal").keys("p").click(940, 76).click(900, 118)
    desktop.keys("5", "Enter").shot("lab-typed")
    names = [desktop.download_name(lambda: desktop.keys("F2")) for _ in range(2)]
    assert names == ["unequal-001.toml", "unequal-002.toml"]
    desktop.click(120, 22).click(350, 416)
    link = desktop.page.evaluate("navigator.clipboard.readText()")
    phone.open(link.removeprefix(desktop.address)).shot("phone-lesson")
    assert [ball["mass"] for ball in saved_balls(phone, lambda: phone.keys("F2"))] == [5, 1]
