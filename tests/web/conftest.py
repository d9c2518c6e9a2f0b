import asyncio
import json
import shutil
from contextlib import closing, contextmanager
from tempfile import TemporaryFile

import pytest

from tests.web.seeding import seed_games

TOKENS = ("first-key", "second-key")


@contextmanager
def run_server(database, *options):
    """Run the server with seeded games, and assert that it logs no traceback."""
    from benchmarks.tables import Server

    class SeededServer(Server):
        module = "tests.web.seeded_server"

    # Not `capfd`, which loses the output of a process that was started during fixture setup.
    with TemporaryFile("a+") as log:
        with SeededServer(database, log, *options) as server:
            yield server
        log.seek(0)
        assert "Traceback" not in log.read()


def run_server_with_tables(tables, directory):
    """Return `run_server` for a database with `tables`, by id. Their seats have `TOKENS`."""
    from examples.web.server.store import Credentials, Store

    async def insert_tables(store):
        for id, table in tables.items():
            await store.add_table(id, table, Credentials(TOKENS, None))

    with closing(Store(directory / "tables.sqlite3")) as store:
        asyncio.run(insert_tables(store))
    return run_server(directory / "tables.sqlite3")


@pytest.fixture(autouse=True)
def seeded_games(monkeypatch):
    seed_games(monkeypatch.setattr)


@pytest.fixture
def server(tmp_path):
    with run_server(tmp_path / "tables.sqlite3") as server:
        yield server


@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import sync_playwright

    executable = shutil.which("chromium") or shutil.which("chromium-browser")
    assert executable, "the browser tests require Chromium on PATH"
    with sync_playwright() as playwright:
        # Without a GPU, Chromium's software rasterizer would dominate the tests' CPU time.
        flags = ["--disable-gpu", "--disable-software-rasterizer"]
        browser = playwright.chromium.launch(executable_path=executable, args=flags)
        yield browser
        browser.close()


@pytest.fixture
def open_page(chromium):
    """A factory of pages, each in a new browser context or in that of `context_of`.

    Teardown asserts that no page raised an error.
    """
    from tests.web.page_driver import DESKTOP, PageDriver

    drivers, contexts = [], []

    def open_page(url=None, *, context_of=None, viewport=DESKTOP, locale="en"):
        if context_of is None:
            options = {"viewport": viewport, "locale": locale, "reduced_motion": "reduce"}
            contexts.append(chromium.new_context(**options))
            settings = json.dumps({"paced": False, "autoPass": True})
            for key in ("bot", "person"):
                script = f"localStorage['cardrules-settings-{key}'] ??= '{settings}'"
                contexts[-1].add_init_script(f"if (location.host) {script}")
        drivers.append(PageDriver(context_of.page.context if context_of else contexts[-1], url))
        return drivers[-1]

    yield open_page
    for context in contexts:
        context.close()
    assert [error for driver in drivers for error in driver.errors] == []


@pytest.fixture
def open_seat(server, open_page):
    def open_seat(table, seat=0, **options):
        player = open_page(f"{server.url}#table={table}&token={TOKENS[seat]}", **options)
        player.wait_for_status("asked", "waiting")
        return player

    return open_seat
