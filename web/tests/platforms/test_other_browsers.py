"""The arcade in Firefox and WebKit, on the desktop and sound server of .ci/browsers-test."""

import array
import json
import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from conftest import ROOT, serve
from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from test_arcade import MODES, SCENES, simulate


def firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit(downloads):
    (downloads / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{downloads}"\n')
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    environment = {**os.environ, "XDG_CONFIG_HOME": str(downloads)}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(options, service)


@pytest.fixture(params=[firefox, webkit])
def browser(request, tmp_path):
    server, driver = serve(ROOT / "dist"), request.param(tmp_path)
    driver.set_window_size(1000, 700)
    driver.set_script_timeout(120)
    driver.get(f"http://127.0.0.1:{server.server_port}/?game=dino&seed=1")
    wait_for_game(driver)
    yield driver
    driver.quit()
    server.shutdown()


def wait_for(driver, expression):
    return WebDriverWait(driver, 60).until(lambda _: driver.execute_script(f"return {expression}"))


def wait_for_game(driver):
    wait_for(driver, "document.querySelector('canvas')?.width > 300")
    time.sleep(1)


def press(driver, key):
    webdriver.ActionChains(driver).key_down(key).pause(0.2).key_up(key).pause(0.2).perform()


def scores(driver):
    text = wait_for(driver, "localStorage.getItem('follet/follet-arcade/records.json')")
    return json.loads(text)["data"]["dino"]["classic"]


def test_it_plays_sounds_keeps_its_records_and_downloads(browser, tmp_path):
    heard = tmp_path / "heard.raw"
    recorder = subprocess.Popen(["parec", "-d", "out.monitor", "--format=s16le", "--raw", heard])
    for _ in range(3):
        press(browser, Keys.SPACE)
    assert len(scores(browser)) == 1
    time.sleep(2)
    recorder.terminate()
    recorder.wait()
    assert max(array.array("h", heard.read_bytes())) > 600
    browser.save_screenshot(Path(os.environ.get("SHOTS", tmp_path)) / f"{browser.name}.png")

    browser.refresh()
    wait_for_game(browser)
    press(browser, Keys.SPACE)
    WebDriverWait(browser, 60).until(lambda _: len(scores(browser)) == 2)

    browser.execute_script(
        "document.querySelector('canvas').dispatchEvent("
        "new KeyboardEvent('keydown', { code: 'F12', key: 'F12' }))"
    )
    saved = tmp_path / "screenshot-001.png"
    WebDriverWait(browser, 30).until(lambda _: saved.exists() and saved.stat().st_size > 1000)
    assert saved.read_bytes().startswith(b"\x89PNG")


def test_each_game_and_scene_has_the_desktops_hash(browser):
    # Firefox's driver cannot import a module itself.
    browser.execute_script(
        "document.body.append(Object.assign(document.createElement('script'), {"
        "type: 'module', text: 'import { replay } from \"./game.js\"; window.replay = replay' }))"
    )
    wait_for(browser, "'replay' in window")

    def replay(recording, with_bot):
        return browser.execute_script("return window.replay(...arguments)", recording, with_bot)

    for game, mode in [pair.split() for pair in MODES]:
        wanted = simulate(game, "--mode", mode, "--bot", "--seed", 7, "--ticks", 9000)["hash"]
        assert replay(f"game {game}\nmode {mode}\nseed 7\nticks 9000", True) == wanted
    for scene in SCENES:
        wanted = simulate("balls", scene, "--ticks", 300)["hash"]
        assert replay(f"game balls\nmode {scene}\nticks 300", False) == wanted
