"""The starter project, as .ci/web-build builds it into `target/starter-dist`."""

import shutil

from conftest import ROOT

SITE = ROOT / "target/starter-dist"


def test_the_starter_loads_its_picture_and_moves_it(visit):
    player = visit(SITE).open()
    before = player.shot("starter")
    assert player.wait(0.2).shot("starter") == before
    assert player.keys("ArrowRight").shot("starter") != before


def test_a_missing_asset_is_shown_on_the_page(visit, tmp_path):
    site = shutil.copytree(SITE, tmp_path / "site")
    (site / "assets/cactus.png").rename(site / "assets/Cactus.png")
    page = site / "index.html"
    page.write_text(page.read_text().replace("cactus.png", "Cactus.png"))
    player = visit(site)
    player.page.goto(player.address)
    player.page.get_by_text('did you mean "Cactus.png"?').wait_for()
    player.shot("missing-asset")
    assert "cactus.png" in player.errors.pop()
