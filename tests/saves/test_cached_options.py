"""Saves with the same options share their JSON and their rules, and no result shows it."""

import json

import pytest

from cardrules import Game, SaveError, dumps, loads
from cardrules._core.values import compute_digest
from cardrules._saves.encoded_json import MAX_CACHED_LENGTH, parse_compact_save
from cardrules.cardia import Cardia
from cardrules.prestige import Deck, Prestige
from cardrules.prestige.cards import Troop

SAVE = dumps(Game(Prestige(first=1), seed=1))


def encode_with_checksum(data):
    content = {key: value for key, value in data.items() if key != "checksum"}
    return json.dumps({**content, "checksum": compute_digest(content)}, separators=(",", ":"))


@pytest.mark.parametrize("rules", [Cardia(), Prestige()], ids=lambda rules: rules.game)
def test_cached_text_equals_plain_json(rules):
    game = Game(rules, seed=1)
    for text in (dumps(game), dumps(game, history=False), dumps(game.view(0))):
        assert text == encode_with_checksum(json.loads(text))
        assert parse_compact_save(text) == json.loads(text)


@pytest.mark.parametrize(
    "text",
    [
        '{"a":1,"options":{"b":1},"seed":"1","options":2}',
        '{"options":2,"options":{"b":1},"seed":"1"}',
        '{"a":1,"options":{"b":{"c":{},"seed":1}},"seed":"1"}',
        '{"a":1,"options":{"b":1},"c":{"d":{},"seed":1}}',
        '{"a":"x,"options":{"b":1},"seed":"1"}',
        '{ ,"options":{"b":1},"seed":"1"}',
        '{"a":1,"options":{"b":1},"seed":"1"} 1',
        '{"a":1,"options":{"b":1},"view":{"c":1},"view":2}',
        '{"a":1,"options":{"b":1},"view":{"c":1} "d":2}',
        '{"a":1,"options":{"b":1},"seed":"1,"snapshot":{"c":1},"d":2}',
        '{"a":1,"options":{"b":1},"seed":[1,"snapshot":{"c":1},"d":2]}',
        '{"a":1,"options":{"b":1},"seed":1,"snapshot":3,"snapshot":{"c":1},"d":2}',
    ],
)
def test_compact_parser_returns_none_or_the_result_of_json_loads(text):
    parsed = parse_compact_save(text)
    assert parsed is None or parsed == json.loads(text)


def test_true_is_rejected_after_1_was_cached():
    assert loads(SAVE).rules.first == 1
    data = json.loads(SAVE)
    data["options"]["first"] = True
    with pytest.raises(SaveError, match=r"options\.first must be an integer"):
        loads(encode_with_checksum(data))


def test_integral_float_in_options_is_read_as_an_integer():
    assert dumps(loads(SAVE.replace('"first":1', '"first":1.0'))) == SAVE


def test_mutating_a_callers_dict_changes_no_later_save():
    data = json.loads(SAVE)
    game = loads(data)
    data["options"]["cards"].clear()
    game.rules.to_dict()["decks"][0]["cards"].clear()
    assert dumps(game) == dumps(loads(SAVE)) == SAVE


def test_interleaved_pairings_each_reuse_their_rules():
    saves = [SAVE, dumps(Game(Prestige("enchanters"), seed=1))]
    first_rules = [loads(save).rules for save in saves]
    assert all(loads(save).rules is rules for save, rules in zip(saves, first_rules, strict=True))


def test_options_above_the_cached_length_round_trip():
    decks = [
        Deck(
            [Troop(f"t{seat}-{i}", 1, 1, 1, name="\U0001f600" * 30) for i in range(100)],
            "O" * 10,
            100,
        )
        for seat in (0, 1)
    ]
    save = dumps(Game(Prestige(decks), seed=1))
    assert len(save) > MAX_CACHED_LENGTH
    assert dumps(loads(save)) == save
