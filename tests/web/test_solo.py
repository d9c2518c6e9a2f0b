"""The static page's Python host, tested without a browser."""

import json

import pytest

from examples.web import solo, static


def create_saved_table(**options):
    return json.dumps(json.loads(next(solo.deal(json.dumps(options))))["saved"])


def build_move_message(number, text):
    return json.dumps({"type": "move", "number": number, "move": text})


@pytest.mark.parametrize("game", ["cardia", "prestige"])
def test_game_resumes_from_saved_table(game):
    saved_json = create_saved_table(game=game, bot="heuristic")
    for _ in range(2):
        host = solo.Solo(saved_json)
        *_, update = (json.loads(reply)["message"] for reply in host.open())
        sent = build_move_message(update["next_number"], update["view"]["legal_moves"][-1]["text"])
        *_, last = map(json.loads, host.receive(sent))
        saved_json = json.dumps(last["saved"])
    (welcome,) = (json.loads(reply)["message"] for reply in solo.Solo(saved_json).open())
    assert welcome["view"] == last["message"]["view"]
    assert welcome["next_number"] == 3


def test_illegal_move_is_rejected_with_localized_message():
    host = solo.Solo(create_saved_table(game="cardia", bot="random"), "it")
    list(host.open())
    rejection = json.loads(next(host.receive(build_move_message(1, "pass"))))["message"]
    assert (rejection["type"], rejection["code"]) == ("refusal", "not-asked")
    assert "Gioca una carta." in rejection["message"]


def test_invalid_record_is_rejected():
    (reply,) = solo.open_record(json.dumps({"record": "Dear Anna"}))
    assert json.loads(reply)["message"]["code"] == "bad-record"


def test_build_error_names_missing_tool(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(static, "_CACHE_DIRECTORY", tmp_path / "cache")
    with pytest.raises(static.BuildError, match="npm is required"):
        static.build_site(tmp_path / "site")
    assert list((tmp_path / "cache").iterdir()) == []


def test_build_does_not_overwrite_another_site(tmp_path):
    (tmp_path / "index.html").write_text("my home page")
    with pytest.raises(static.BuildError, match="must be empty or hold an earlier build"):
        static.build_site(tmp_path)
    assert (tmp_path / "index.html").read_text() == "my home page"
