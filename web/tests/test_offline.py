"""A site that has been visited once, with no connection or in the middle of an update."""

import shutil
import zipfile

from conftest import ROOT

SITE = ROOT / "target/starter-dist"


def kept(visit, site):
    player = visit(site).open()
    player.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    return player


def test_it_can_be_installed_and_plays_with_no_server(visit):
    player = kept(visit, SITE)
    before = player.shot("online")
    faults = player.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [fault for fault in faults if fault["errorId"] != "in-incognito"] == []
    player.server.shutdown()
    player.server.server_close()
    player.devtools.send("Network.clearBrowserCache")
    assert player.open("?from=home").shot("offline") == before


def test_an_update_is_taken_only_once_it_is_whole(visit, tmp_path):
    site = shutil.copytree(SITE, tmp_path / "site")
    player = kept(visit, site)
    before = player.shot("online")
    shutil.copytree(ROOT / "dist", site, dirs_exist_ok=True, copy_function=shutil.copy)
    shutil.copy(SITE / "game_bg.wasm", site)
    assert player.open().shot("half-updated") == before
    # The browser reports the file that it refused.
    assert all("integrity" in error for error in player.errors)
    player.errors.clear()
    shutil.copy(ROOT / "dist/game_bg.wasm", site)
    assert player.open().page.title() == "follet arcade"
    assert len(player.page.evaluate("caches.keys()")) == 1


def test_the_zip_holds_the_site_with_the_page_at_its_top():
    files = {path.relative_to(SITE).as_posix() for path in SITE.rglob("*") if path.is_file()}
    with zipfile.ZipFile(f"{SITE}.zip") as archive:
        assert set(archive.namelist()) == files and archive.testzip() is None
    assert "index.html" in files
