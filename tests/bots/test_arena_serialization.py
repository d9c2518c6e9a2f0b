"""Serialization of results and standings."""

import json
from pathlib import Path

import pytest

import cardrules
from cardrules import Game, SaveError
from cardrules._core.values import compute_digest
from cardrules.arena import (
    Result,
    Standings,
    match,
    tournament,
)
from cardrules.bots import RandomBot
from cardrules.cardia import Cardia
from tests.bots.test_arena import FaultyBot, LastMoveBot


@pytest.fixture(scope="module")
def result():
    return match(Cardia(), (RandomBot, FaultyBot), 4, seed=-(2**70), on_error="forfeit")


def test_from_json_accepts_reformatted_and_reencoded_text(result):
    text = result.to_json()
    reformatted = json.dumps(json.loads(text), indent=2, sort_keys=True).replace("\n", "\r\n")
    for encoded in (reformatted, "\ufeff" + text, text.encode("utf-8-sig"), text.encode("utf-16")):
        assert Result.from_json(encoded) == result
    assert Result.from_json(json.loads(text, parse_int=float)).errors == result.errors != {}


@pytest.mark.parametrize(
    ("corrupt", "message"),
    [
        (lambda text: text[:-9], "truncated"),
        (lambda text: "[" * 100_000, "nested|truncated"),
        (lambda text: "[]", "not a cardrules result"),
        (lambda text: Result.from_json(text).to_dict(), "not a cardrules result"),
        (lambda text: None, "text, bytes or a dict"),
        (lambda text: text.replace('"version":3', '"version":4', 1), "upgrade cardrules"),
        (lambda text: text.replace('"winner":1', '"winner":0'), "damaged or was edited"),
        (
            lambda text: tournament(Cardia(), {"a": LastMoveBot, "b": LastMoveBot}, 1).to_json(),
            "use Stand",
        ),
    ],
)
def test_from_json_rejects_corrupted_text(result, corrupt, message):
    with pytest.raises(SaveError, match=message):
        Result.from_json(corrupt(result.to_json()))


@pytest.mark.parametrize(("name", "expected"), [("", "''"), ("a\nb", r"'a\nb'"), ("ő", "ő")])
def test_result_round_trips_with_any_factory_name(name, expected):
    result = match(Cardia(), (type(name, (LastMoveBot,), {}), RandomBot), 1)
    assert Result.from_json(result.to_json()).names[0] == expected


def tamper_with_result(result, mutate):
    data = json.loads(result.to_json())
    del data["checksum"]
    mutate(data)
    return {**data, "checksum": compute_digest(data)}


SAMPLED_GAME_SAVE = json.loads(cardrules.dumps(Game.from_view(Game(Cardia(), 0).view(0), 0)))


@pytest.mark.parametrize(
    ("mutate", "message"),
    [
        (lambda data: data.pop("games"), "games must be"),
        (lambda data: data["games"].reverse(), "numbered in order"),
        (lambda data: data.update(names=["a", "\x1b[2J"]), "a line of text"),
        (lambda data: data.update(seed="x"), "seed must be an integer"),
        (lambda data: data.update(swap_seats=False), "duplicate_deals requires swap_seats"),
        (lambda data: data.update(start=SAMPLED_GAME_SAVE), "a dealt game"),
        (lambda data: data["games"][1].update(winner=None), "winner of game 1"),
        (lambda data: data["games"][0].update(reason="luck"), "unknown reason"),
        (lambda data: data["games"][0].update(moves="0play nothing"), "illegal move"),
        (lambda data: data["games"][0].update(moves=""), "do not lead to its outcome"),
        (lambda data: data["games"][0].update(microseconds=[[1], [1]]), "lists of 3 integers"),
    ],
)
def test_invalid_content_with_valid_checksum_is_rejected(result, mutate, message):
    with pytest.raises(SaveError, match=message):
        Result.from_json(tamper_with_result(result, mutate)).game(0)


def test_standings_of_release_1_1_load():
    standings = Standings.from_json((Path(__file__).parent / "golden" / "1.1.json").read_bytes())
    result = standings.results["faulty", "random"]
    assert (result.games, result.forfeits, result.seed) == (4, (2, 0), 5)
    game = standings.results["random", "again"].game(3)
    assert game.information_key(0) == "e575e30f1e41363cc31b9acded225267"
