"""The data that the JSON Schema accepts and rejects."""

import re
import sys
import tomllib
from functools import cache
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from cardrules import Rules, RulesError, json_schema
from cardrules._serialization import docstrings
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige
from tests.properties.processes import run_python
from tests.serialization.samples import GAMES, deduplicate_paths, get_samples
from tests.serialization.schema_helpers import DELETE, get_validator, list_paths, replace_at_path

ROOT = Path(__file__).parents[2]
DEFINITION_NAMES = {
    "Rules",
    "Card",
    "Setup",
    "View",
    "Move",
    "Event",
    "Explanation",
    "Preview",
    "Refusal",
}


@pytest.mark.slow
@pytest.mark.parametrize("rules", [Cardia, Prestige])
def test_schema_is_valid_and_every_definition_has_description(rules):
    schema = json_schema(rules)
    Draft202012Validator.check_schema(schema)
    assert set(schema["$defs"]) >= DEFINITION_NAMES
    assert [name for name, each in schema["$defs"].items() if not each.get("description")] == []
    assert not re.search(r":(class|attr|meth|param)|``|>>>", str(schema))


def test_descriptions_come_from_attribute_docstrings():
    definitions = json_schema(Prestige)["$defs"]
    assert definitions["View"]["properties"]["seat"]["description"].endswith(
        "`null` for a spectator."
    )
    assert "- `vigilance`: Attacking does not" in definitions["Keyword"]["description"]


def test_schema_without_sources_omits_field_descriptions(monkeypatch):
    monkeypatch.setattr(sys.modules["cardrules._core.base_types"], "__loader__", None)
    monkeypatch.setattr(
        docstrings, "_parse_field_docstrings", cache(docstrings._parse_field_docstrings.__wrapped__)
    )
    seat = json_schema(Cardia)["$defs"]["View"]["properties"]["seat"]
    assert seat == {"anyOf": [{"type": "integer"}, {"type": "null"}]}


def test_json_schema_returns_independent_copy():
    json_schema(Cardia)["$defs"]["Side"]["enum"].clear()
    assert json_schema(Cardia)["$defs"]["Side"]["enum"] == ["my", "their"]


@pytest.mark.parametrize("given", [Cardia(), Rules, "cardia", None, [], int])
def test_json_schema_requires_rules_class(given):
    with pytest.raises(RulesError, match="the class Cardia or Prestige"):
        json_schema(given)


def test_importing_cardrules_does_not_load_schema_modules():
    code = "import sys, cardrules.cardia; print(*sys.modules)"
    loaded = set(run_python("-c", code).stdout.decode().split())
    assert "cardrules._serialization.from_dict" in loaded
    assert not loaded & {
        "cardrules._serialization.schema_builder",
        "cardrules._serialization.pydantic",
        "pydantic",
    }


@pytest.mark.slow
@pytest.mark.parametrize("name", ["View", "Event"])
@pytest.mark.parametrize("game", GAMES)
def test_schema_rejects_wrong_type_or_missing_key_at_any_path(game, name):
    rules, game_samples = get_samples(game)
    data, is_valid = game_samples[name][0], get_validator(type(rules), name).is_valid
    assert is_valid(data)
    for path in deduplicate_paths(list_paths(data)):
        if "details" not in path[:-1]:
            assert not is_valid(replace_at_path(data, path, 0.5)), path
            assert type(path[-1]) is int or not is_valid(replace_at_path(data, path, DELETE)), path


@pytest.mark.parametrize("game", GAMES)
def test_schema_allows_unknown_keys_but_not_unknown_types(game):
    rules, game_samples = get_samples(game)
    for name, (data, _) in game_samples.items():
        is_valid = get_validator(type(rules), name).is_valid
        assert is_valid({**data, "later": [1]})
        assert "type" not in data or not is_valid({**data, "type": "later"})


def test_enums_are_closed_and_game_specific():
    rules, game_samples = get_samples("prestige")
    (view, _), (event, _) = game_samples["View"], game_samples["Event"]
    is_valid = get_validator(Prestige, "View").is_valid
    assert not is_valid(replace_at_path(view, ["prompt", "kind"], "atack"))
    assert not is_valid(replace_at_path(view, ["prompt", "kind"], "bury"))
    assert is_valid({**view, "outcome": {"winner": 0, "reason": "prestige", "cause": None}})
    assert not is_valid({**view, "outcome": {"winner": 0, "reason": "signets", "cause": None}})
    assert not get_validator(Prestige, "Event").is_valid(
        replace_at_path(event, ["cause", "rule"], "tie")
    )
    assert not get_validator(Cardia, "Rules").is_valid(rules.to_dict())


def test_move_schema_requires_fields_but_not_text():
    is_valid = get_validator(Prestige, "Move").is_valid
    assert is_valid({"type": "block", "blocker": 1, "attacker": 2})
    assert not is_valid({"type": "block", "blocker": 1})
    assert not is_valid({"blocker": 1, "attacker": 2})


def test_card_schema_accepts_designer_input():
    is_valid = get_validator(Prestige, "Card", closed=True).is_valid
    cards = tomllib.loads((ROOT / "examples/designer/cards.toml").read_text(encoding="utf-8"))
    assert all(map(is_valid, cards["card"]))
    troop = {"type": "troop", "id": "levy", "cost": 2, "attack": 1, "defense": 1}
    assert is_valid(troop)
    assert is_valid({**troop, "cost": "2 oa"})
    for key, value in [("attack", DELETE), ("cost", "two"), ("keywords", ["asault"]), ("id", 3)]:
        assert not is_valid(replace_at_path(troop, [key], value))


def test_rules_schema_requires_card_name_and_text():
    data, is_valid = (
        get_samples("prestige")[1]["Rules"][0],
        get_validator(Prestige, "Rules").is_valid,
    )
    assert is_valid(data)
    assert not is_valid(replace_at_path(data, ["cards", "orlando", "name"], DELETE))
    assert not is_valid(replace_at_path(data, ["cards", "orlando", "text"], DELETE))
    assert not is_valid(replace_at_path(data, ["cards", "orlando", "cost"], 1))
    assert not is_valid(replace_at_path(data, ["first"], DELETE))
