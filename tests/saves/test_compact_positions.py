"""A position in the text that `dumps` writes takes a fast path, which changes no result."""

import json

import pytest

from cardrules import Game, SaveError, dumps, loads, loads_view
from cardrules._core.values import CANONICAL_ENCODER, compute_digest
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige
from tests.saves.mutations import walk_fields


def create_save(rules, key):
    game = Game(rules, seed=3)
    for _ in range(8 if rules.game == "cardia" else 40):
        game.apply(game.to_act[0], game.legal_moves(game.to_act[0])[0])
    return dumps(game.view(game.to_act[0])) if key == "view" else dumps(game, history=False)


def encode_like_dumps(data):
    content = {key: value for key, value in data.items() if key != "checksum"}
    if "snapshot" in content:
        content["snapshot"] = json.loads(CANONICAL_ENCODER.encode(content["snapshot"]))
    return json.dumps({**content, "checksum": compute_digest(content)}, separators=(",", ":"))


def load_and_dump(save, key):
    try:
        return dumps(loads_view(save) if key == "view" else loads(save), history=False)
    except SaveError:
        return None


def list_edits(value):
    if isinstance(value, dict):
        return [value | {"text": "x"}, *({k: v for k, v in value.items() if k != d} for d in value)]
    return [value.upper()] if isinstance(value, str) else [2**60, [[[]]]]


@pytest.mark.parametrize("key", ["view", "snapshot"])
@pytest.mark.parametrize("rules", [Cardia(), Prestige()], ids=lambda rules: rules.game)
def test_edited_position_is_rejected_or_round_trips(rules, key):
    save = create_save(rules, key)
    data, rejected_count = json.loads(save), 0
    assert encode_like_dumps(data) == save
    for container, name, _ in list(walk_fields(data[key])):
        value = container[name]
        for container[name] in list_edits(value):
            text = encode_like_dumps(data)
            for _ in range(2):  # the second call finds the decoder's cache filled
                result = load_and_dump(text, key)
                assert result is None or json.loads(result) == json.loads(text)
            rejected_count += result is None
        container[name] = value
    assert rejected_count > 100


@pytest.mark.parametrize("key", ["view", "snapshot"])
def test_reformatted_position_loads(key):
    save = create_save(Cardia(), key)
    for text in (
        save.replace('"round":4', '"round":4.0'),
        save.replace('"round":', '"round": '),
    ):
        assert text != save
        assert load_and_dump(text, key) == save


@pytest.mark.parametrize("key", ["view", "snapshot"])
@pytest.mark.parametrize("damage", ["x", "\ud800"], ids=["letter", "surrogate"])
def test_damaged_position_fails_the_checksum(key, damage):
    text = create_save(Cardia(), key).replace('"phase":"', f'"phase":"{damage}')
    with pytest.raises(SaveError, match="checksum does not match"):
        (loads_view if key == "view" else loads)(text)


@pytest.mark.parametrize("key", ["view", "snapshot"])
@pytest.mark.parametrize("depth", [100, 5_000, 100_000])
def test_deeply_nested_position_is_rejected(key, depth):
    nested = "[" * depth + "]" * depth
    text = create_save(Cardia(), key).replace('"burying":[]', f'"burying":{nested}')
    with pytest.raises(SaveError, match="nested 32 deep"):
        (loads_view if key == "view" else loads)(text)
