"""Saves load from every realistic input form, and invalid saves raise a specific error."""

import codecs
import json
import shutil
import subprocess
from collections import OrderedDict
from functools import cache
from types import MappingProxyType

import pytest

from cardrules import Game, SaveError, dumps, loads, loads_view
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige
from tests.properties.tables import snapshot_game
from tests.saves.mutations import edit_save, recompute_checksum, walk_fields
from tests.saves.write_golden import GOLDEN_DIRECTORY


@cache
def read_golden_text(name):
    return (GOLDEN_DIRECTORY / f"{name}.json").read_text().strip()


def indent_json(text):
    return json.dumps(json.loads(text), indent=2, ensure_ascii=False)


def reverse_keys(text):
    return json.dumps(json.loads(text, object_pairs_hook=lambda pairs: dict(reversed(pairs))))


def round_trip_through_javascript(text):
    if not shutil.which("node"):
        pytest.skip("needs node")
    script = "console.log(JSON.stringify(JSON.parse(require('fs').readFileSync(0, 'utf8'))))"
    return subprocess.check_output(["node", "-e", script], input=text.encode())


INPUT_FORMS = {
    "re-indented": indent_json,
    "tabs": lambda text: json.dumps(json.loads(text), indent="\t"),
    "keys sorted": lambda text: json.dumps(json.loads(text), sort_keys=True),
    "keys reversed": reverse_keys,
    "blank lines around": lambda text: f"\n\n {text}\r\n\n",
    "crlf": lambda text: indent_json(text).replace("\n", "\r\n"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "utf-8": lambda text: indent_json(text).encode(),
    "utf-8 with a mark": lambda text: indent_json(text).encode("utf-8-sig"),
    "utf-16 with a mark": lambda text: indent_json(text).encode("utf-16"),
    "utf-16-be with a mark": lambda text: (
        codecs.BOM_UTF16_BE + indent_json(text).encode("utf-16-be")
    ),
    "utf-16-le": lambda text: indent_json(text).encode("utf-16-le"),
    "utf-16-be": lambda text: indent_json(text).encode("utf-16-be"),
    "bytearray": lambda text: bytearray(text.encode()),
    "memoryview": lambda text: memoryview(text.encode()),
    "dict": json.loads,
    "ordered dicts": lambda text: json.loads(text, object_pairs_hook=OrderedDict),
    "read-only mapping": lambda text: MappingProxyType(json.loads(text)),
    "numbers as doubles": lambda text: json.loads(text, parse_int=float),
    "numbers written as doubles": lambda text: json.dumps(json.loads(text, parse_int=float)),
    "javascript": round_trip_through_javascript,
}


@pytest.mark.parametrize("form", INPUT_FORMS)
def test_every_input_form_loads_same_game(form):
    for name in ("cardia-finished", "prestige-own-cards"):
        assert snapshot_game(loads(INPUT_FORMS[form](read_golden_text(name)))) == snapshot_game(
            loads(read_golden_text(name))
        )
    for name in ("cardia-view", "prestige-view"):
        assert loads_view(INPUT_FORMS[form](read_golden_text(name))) == loads_view(
            read_golden_text(name)
        )


def test_loads_does_not_mutate_input_dict():
    data = json.loads(read_golden_text("cardia-sample"))
    loads(data)
    assert data == json.loads(read_golden_text("cardia-sample"))


def test_checksum_matches_documented_algorithm():
    data = json.loads(read_golden_text("prestige-own-cards"))
    assert recompute_checksum(data) == data


@pytest.mark.parametrize(
    ("name", "load"),
    [("cardia-position", loads), ("cardia-sample", loads), ("cardia-view", loads_view)],
)
def test_changed_or_missing_value_is_rejected(name, load):
    data = json.loads(read_golden_text(name))
    for container, key, _ in list(walk_fields(data)):
        value = container[key]
        container[key] = value + 1 if isinstance(value, int) else f"{value}1"
        with pytest.raises(SaveError):
            load(data)
        container[key] = {"of": "the wrong type"}
        if key != "checksum":
            with pytest.raises(SaveError):
                load(recompute_checksum(data))
        if isinstance(container, dict) and key != "checksum":
            del container[key]
            with pytest.raises(SaveError):
                load(recompute_checksum(data))
        container[key] = value


@pytest.mark.parametrize(
    ("corrupt", "message"),
    [
        (lambda text: text[:-20], "truncated"),
        (lambda text: "", "truncated"),
        (lambda text: text + text, "not JSON"),
        (lambda text: b"\xff\xff" + text.encode(), "not UTF-8"),
        (lambda text: text.replace('"seed":"1', '"seed":"2'), "checksum"),
        (lambda text: text.replace('"0: ', '"1: ', 1), "checksum"),
        (lambda text: text.replace('"checksum"', '"sum"'), "lacks the key 'checksum'"),
        (lambda text: text.replace('"version":1', '"version":99'), "version 99.*upgrade"),
        (lambda text: text.replace('"version":1', '"version":"1"'), "version must be"),
        (lambda text: text.replace('"revision":1', '"revision":1.5'), "cannot hold 1.5"),
        (lambda text: text.replace('"revision":1', '"revision":NaN'), "cannot hold nan"),
        (lambda text: f"[{text}]", "not a cardrules save"),
        (lambda text: json.dumps(text), "not a cardrules save"),
        (lambda text: {**json.loads(text), 1: 2}, "keys must be text"),
        (lambda text: GOLDEN_DIRECTORY, "text, bytes or a dict"),
        (lambda text: read_golden_text("cardia-view"), "use loads_view"),
    ],
)
def test_corrupt_save_raises_specific_error(corrupt, message):
    with pytest.raises(SaveError, match=message):
        loads(corrupt(read_golden_text("cardia-finished")))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"moves.2": "0: play nobody"}, "move 3, '0: play nobody', is illegal"),
        ({"moves.0": "play judge"}, "move 1 must have the form"),
        ({"moves": ...}, "lacks the key 'moves'"),
        ({"seed": 7}, "seed must be text"),
        ({"seed": "seven"}, "seed must be an integer"),
        ({"seed": "007"}, "seed must be '7'"),
        ({"game": "cardio"}, "did you mean 'cardia'"),
        ({"kind": "deck"}, "kind must be 'game', got 'deck'"),
        ({"revision": 99}, "revision 99.*upgrade"),
        ({"revision": 0}, "revision must be"),
        ({"note": "mine"}, "unknown key 'note'"),
        ({"options.location": ...}, "options lacks the key 'location'"),
        ({"draws.0": ["nobody"]}, "no card 'nobody'"),
    ],
)
def test_invalid_content_with_valid_checksum_is_rejected(changes, message):
    with pytest.raises(SaveError, match=message):
        loads(edit_save(read_golden_text("cardia-finished"), changes))


def test_wrong_kind_or_game_is_rejected():
    assert isinstance(loads(read_golden_text("cardia-finished"), Cardia).rules, Cardia)
    assert isinstance(loads_view(read_golden_text("prestige-view"), Prestige).rules, Prestige)
    with pytest.raises(SaveError, match=r"use loads$"):
        loads_view(read_golden_text("cardia-finished"))
    with pytest.raises(SaveError, match="this save is of cardia"):
        loads(read_golden_text("cardia-finished"), Prestige)
    with pytest.raises(SaveError, match="the class Cardia or Prestige"):
        loads(read_golden_text("cardia-finished"), Cardia())
    with pytest.raises(SaveError, match="must be a game or a view"):
        dumps(Cardia())


def test_view_dict_is_rejected_as_save():
    with pytest.raises(SaveError, match="not a cardrules save"):
        loads_view(Game(Cardia(), 0).view(0).to_dict())
