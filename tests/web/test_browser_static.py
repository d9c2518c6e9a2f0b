"""The manual's Play page. Pyodide starts slowly, so a single test covers the whole flow."""

import json
import re
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from zipfile import ZipFile

import pytest

pytest.importorskip("playwright")
pytest.importorskip("build")

from playwright.sync_api import expect

from examples.web.static import build_site
from tests.web import seeding
from tests.web.page_driver import play_game

PLAY_PAGE = Path(__file__).parents[2] / "docs" / "play.rst"


class FailingFileHandler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.endswith(self.server.failing_suffix):
            self.send_error(503)
        else:
            with suppress(ConnectionError):  # a failed start aborts its other downloads
                super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # a cached file would bypass `failing_suffix`
        super().end_headers()

    def log_message(self, *args):
        pass


def seed_site(python_directory):
    """Add an archive, unpacked last, whose `solo.py` seeds the site's games."""
    with ZipFile(python_directory / "example.zip") as example:
        source = example.read("examples/web/solo.py").decode()
    source += "\nimport seeding\nseeding.seed_games(setattr)\n"
    with ZipFile(python_directory / "seeding.zip", "w") as archive:
        archive.write(seeding.__file__, "seeding.py")
        archive.writestr("examples/web/solo.py", source)
    index = python_directory / "archives.json"
    index.write_text(json.dumps([*json.loads(index.read_text()), "seeding.zip"]))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A file server with the built site in a subdirectory, embedded in the manual's iframe."""
    root = tmp_path_factory.mktemp("site")
    build_site(root / "manual" / "play")
    seed_site(root / "manual" / "play" / "python")
    frame = re.search("<iframe.*</iframe>", PLAY_PAGE.read_text(encoding="utf-8"))[0]
    style = "<style>iframe { width: 740px; height: 700px; margin: 40px 0 900px }</style>"
    (root / "manual" / "play.html").write_text(f"{style}<a href=rules.html>Rules</a>{frame}")
    (root / "manual" / "rules.html").write_text("<a href=play.html>Play</a>")
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(FailingFileHandler, directory=root)
    ) as server:
        server.failing_suffix, server.url = (), f"http://127.0.0.1:{server.server_port}/manual/"
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


def test_static_site_retries_downloads_and_restores_game_after_reload(site, open_page):
    player, requests = open_page(), []
    player.page.context.on("request", lambda request: requests.append(request.url))
    site.failing_suffix = ".wasm"
    player.page.goto(f"{site.url}play.html")
    player.enter_frame()
    player.fill_new_game_form("cardia", opponent="level-2")
    player.press_buttons("Deal")
    expect(player.locate("form")).to_contain_text("pyodide.asm.wasm (HTTP 503)")
    site.failing_suffix = ".whl"
    player.press_buttons("Try again")
    expect(player.locate("form")).to_contain_text(".whl (HTTP 503)")
    site.failing_suffix = ()
    player.press_buttons("Try again")

    player.wait_for_status("asked")
    play_game(player, moves=1)
    player.wait_for_status("asked")
    hand = player.locate(".hand h3").all_inner_texts()
    player.page.get_by_role("link", name="Rules").click()
    player.page.get_by_role("link", name="Play").click()
    player.enter_frame()
    expect(player.locate(".table")).to_be_visible()  # the game screen, not the lobby
    player.page.reload()
    player.enter_frame()
    player.wait_for_status("asked")
    expect(player.locate(".hand h3")).to_have_text(hand)

    player.press_buttons("Menu")
    player.locate("[name=language]").select_option("it")
    expect(player.locate(".log")).to_contain_text("Peschi")
    play_game(player)
    with player.page.expect_download() as download:
        player.press_buttons("Salva la trascrizione")
    scroll_offset = player.page.evaluate("scrollY")
    player.root.get_by_role("link", name="Nuova partita").click()
    expect(player.locate("form")).to_be_visible()
    assert player.page.evaluate("scrollY") == scroll_offset
    player.locate("[type=file]").set_input_files(download.value.path())
    expect(player.question).to_contain_text("Passo 1 di")

    player.press_buttons("Menu", "Nuova partita")
    player.start_game("prestige", opponent="level-4")
    player.press_buttons("Consiglio")
    expect(player.locate("[data-move].hinted")).to_have_count(1)
    play_game(player, moves=3)

    for package in ("cardrules", "charset_normalizer"):
        assert any(url.endswith(".whl") and package in url for url in requests)
    assert [url for url in requests if not url.startswith((site.url, "blob:"))] == []
    assert player.frames == []
