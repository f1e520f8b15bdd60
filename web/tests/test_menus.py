"""The menus example, as .ci/web-build builds it into `target/menus-dist`."""

import re

from conftest import PHONE, ROOT

SITE = ROOT / "target/menus-dist"
PAD = """{ id: "pad", index: %d, mapping: "standard", connected: true, axes: [0, 0, 0, 0],
           buttons: Array(17).fill({ pressed: false, value: 0 }) }"""


def greeting(player):
    return player.keys("Enter").page.evaluate("document.querySelector('canvas').getAttribute('alt')")


def recording(player):
    player.page.evaluate("document.querySelector('canvas').focus()")
    return player.download(lambda: player.keys("F8")).read_text()


def compose(player, *steps):
    for text in steps:
        selection = {"selectionStart": len(text), "selectionEnd": len(text)}
        player.devtools.send("Input.imeSetComposition", {"text": text, **selection})
        player.wait(0.08)


def test_a_field_takes_keys_dead_keys_and_input_methods(visit):
    player = visit(SITE).open().keys("a", "Space", "b", "x", "Backspace", "ArrowLeft", "c", "End")
    for steps, result in [(["´"], "é"), (["に", "にほ", "にほん"], "日本")]:
        compose(player, *steps)
        player.devtools.send("Input.insertText", {"text": result})
    assert greeting(player.wait(0.1)) == "Hello, a cbé日本"
    player.page.keyboard.down("Backspace")
    player.wait(1).page.keyboard.up("Backspace")
    assert greeting(player) == "Hello, "

    before = player.keys("Tab").shot("menus")
    assert player.page.evaluate("document.activeElement.tagName") == "CANVAS"
    assert player.keys("ArrowRight").shot("menus") != before
    assert "blur" not in recording(player)


def test_a_tap_on_the_field_opens_a_phones_keyboard(visit):
    player = visit(SITE, PHONE)
    player.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47}})
    has_keyboard = "document.activeElement.tagName == 'INPUT'"
    assert not player.open().page.evaluate(has_keyboard)
    box = player.page.locator("input[aria-label=Text]").bounding_box()
    assert box["height"] >= 44
    middle = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert player.tap(*middle).page.evaluate(has_keyboard)
    # Such a keyboard sends no keys: it rewrites the word.
    compose(player, "h", "helo, and more than the field holds", "hel")
    player.devtools.send("Input.insertText", {"text": "hello"})
    assert greeting(player.wait(0.1)) == "Hello, hello"
    player.shot("phone-menus")
    assert not player.tap(middle[0], middle[1] + 50).page.evaluate(has_keyboard)
    assert re.search(r"window \d+ 780 1688 2 0 47 0 0", recording(player))


def test_each_pad_has_its_own_number_sticks_and_triggers(visit):
    player = visit(SITE).open()
    for change in [
        "pads[0] = " + PAD % 0,
        "pads[1] = " + PAD % 1,
        "pads[1].axes[2] = 1; pads[1].buttons[7] = { pressed: true, value: 1 }",
        "pads[0] = null",
        "pads[2] = " + PAD % 2,
        "pads[2].axes[1] = -1",
    ]:
        player.page.evaluate(change)
        player.wait(0.15)
    lines = [line.split(" ", 1)[1].replace("-0", "0") for line in recording(player).splitlines()]
    wanted = ["pad 2 0 0 1 0 0 1", "unplug 1", "pad 1 0 -1 0 0 0 0", "down StickUp 1"]
    assert [line for line in dict.fromkeys(lines) if line in wanted] == wanted, lines
    assert "down PadTriggerRight 2" in lines
