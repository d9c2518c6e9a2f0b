"""One game in the system's Firefox, over WebDriver BiDi, since Playwright cannot drive it."""

import json
import re
import shutil
import subprocess
from itertools import count

import pytest

pytest.importorskip("playwright")
pytest.importorskip("starlette")
pytest.importorskip("uvicorn")
pytest.importorskip("websockets")

from websockets.sync.client import connect

_PLAY_GAME_SCRIPT = """(async () => {
    const errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
    const query = css => document.querySelector(css);
    while (!query("[data-status=over]") && !errors.length) {
        await new Promise(resolve => setTimeout(resolve, 30));
        const asked = query("[data-status=asked], [data-status=staged]");
        const answer = asked && (query("[data-key=confirm]") ?? query("[data-move]"));
        (query("[data-key=skip]") ?? answer)?.click();
    }
    return errors.join() || query(".result-banner h2").textContent;
})()"""


def test_game_plays_to_completion_in_firefox(server, tmp_path):
    firefox = shutil.which("firefox-esr") or shutil.which("firefox")
    assert firefox, "this test requires firefox or firefox-esr on PATH"
    created = server.post("tables", {"game": "cardia", "bot": "level-1"})[1]
    (profile := tmp_path / "profile").mkdir()
    command = [firefox, "--headless", "--profile", profile, "--remote-debugging-port=0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as browser:
        try:
            address = next(filter(None, (re.search(r"ws://\S+", line) for line in browser.stderr)))
            with connect(f"{address[0]}/session", proxy=None) as socket:
                ids = count()

                def send_command(method, **params):
                    socket.send(json.dumps({"id": next(ids), "method": method, "params": params}))
                    return json.loads(socket.recv(120))["result"]

                send_command("session.new", capabilities={})
                tab = send_command("browsingContext.create", type="tab")["context"]
                url = f"{server.url}#table={created['table']}&token={created['token']}"
                send_command("browsingContext.navigate", context=tab, url=url, wait="complete")
                evaluation = send_command(
                    "script.evaluate",
                    expression=_PLAY_GAME_SCRIPT,
                    target={"context": tab},
                    awaitPromise=True,
                )
        finally:
            browser.terminate()
    assert evaluation["result"]["value"] in ("You won", "You lost", "A draw")
