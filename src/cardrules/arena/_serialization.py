"""Conversion of a match to and from JSON.

The rules and the set-up are stored as the save of the first game, before any move. A match may be
far larger than a save, so the save limits apply only to that part. Decoding validates each game's
structure but replays none, which would be as slow as playing them: `GameSummary.replay` validates
the moves.
"""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from cardrules._core import validation
from cardrules._core.engine import get_engine
from cardrules._core.error_text import format_value
from cardrules._core.errors import RulesError, SaveError
from cardrules._core.events import Outcome
from cardrules._core.game import get_start
from cardrules._core.limits import MAX_DEPTH
from cardrules._core.start import SeededStart
from cardrules._core.work import WorkLimit
from cardrules._saves import dumps, loads
from cardrules._saves.envelope import Envelope
from cardrules._serialization.decoder import decode_value, parse_seed, validate_object
from cardrules.arena._schedule import MAX_GAMES, GameSummary, Schedule, TimeUsage

ARENA_ENVELOPE = Envelope(
    format_name="cardrules-arena",
    version=3,  # version 2 added times; version 3 added `duplicate_deals`, and a seed per match
    label="result",
    loaders={"match": "Result.from_json", "tournament": "Standings.from_json"},
    has_size_limits=False,
    max_depth=2 * MAX_DEPTH,  # a result nests a save, which is held to `MAX_DEPTH` when loaded
)


@contextmanager
def open_envelope(source: object, kind: str) -> Iterator[Mapping[str, Any]]:
    """Yield the validated content of `source`. A RulesError in the block becomes a SaveError."""
    content = ARENA_ENVELOPE.decode(source, kind)
    try:
        yield content
    except RulesError as error:
        raise SaveError(f"the {kind} is not valid: {error}") from None


def _is_valid_name(name: str) -> bool:
    return bool(name) and {"Cc", "Cs"}.isdisjoint(map(unicodedata.category, name))


def escape_name(name: str) -> str:
    """Return `name`, or its escaped literal if `validate_name` would reject it."""
    return name if _is_valid_name(name) else ascii(name)


def validate_name(name: object) -> str:
    """Return `name`. It is printed in messages and tables, so control characters are rejected.

    `CONTROL_CHARACTER` is too strict here: stored results may have names with bidirectional marks.
    """
    if not (isinstance(name, str) and _is_valid_name(name)):
        raise RulesError(f"a bot's name must be a line of text, got {format_value(name)}")
    return str.__str__(name)


def encode_schedule(schedule: Schedule) -> dict[str, Any]:
    return {
        "start": json.loads(dumps(schedule.create_game(0))),
        "seed": str(schedule.seed),  # a string, because JavaScript would round the number
        "swap_seats": schedule.swap_seats,
        "duplicate_deals": schedule.duplicate_deals,
    }


def decode_schedule(data: Mapping[str, Any], work_limit: WorkLimit) -> Schedule:
    start = get_start(loads(validate_object(data.get("start"), "start"), work_limit=work_limit))
    if not isinstance(start, SeededStart):
        raise RulesError("start must be a dealt game, got a sampled game or a snapshot")
    seed = parse_seed(data.get("seed"))
    swap_seats = decode_value(bool, data.get("swap_seats"), "swap_seats")
    duplicate_deals = decode_value(bool, data.get("duplicate_deals", swap_seats), "duplicate_deals")
    validation.require(
        swap_seats or not duplicate_deals,
        "duplicate_deals requires swap_seats, got swap_seats=False",
    )
    return Schedule(start.rules, start.setup, seed, swap_seats, duplicate_deals)


def encode_games(games: Iterable[GameSummary]) -> list[dict[str, Any]]:
    return [
        {
            "number": game.number,
            "winner": game.outcome.winner,
            "reason": str(game.outcome.reason),
            "moves": game.moves,
            "forfeit": game.forfeit,
            **(
                {"microseconds": [list(usage) for usage in game.time_usage]}
                if game.time_usage
                else {}
            ),
        }
        for game in games
    ]


def decode_games(data: object, key: str, schedule: Schedule) -> tuple[GameSummary, ...]:
    entries = validation.validate_sequence(
        validation.validate_instance(data, list, key), key, MAX_GAMES
    )
    return tuple([_decode_game(validate_object(entry, "a game"), schedule) for entry in entries])


def _decode_game(data: Mapping[str, Any], schedule: Schedule) -> GameSummary:
    number = validation.validate_int(data.get("number"), "a game's number", 0, MAX_GAMES - 1)
    winner, forfeit = data.get("winner"), data.get("forfeit")
    if winner is not None or forfeit is not None:
        validation.validate_seat(winner, f"the winner of game {number}")
    reason = validation.validate_enum(
        get_engine(schedule.rules).reasons, data.get("reason"), "reason"
    )
    moves = decode_value(str, data.get("moves"), f"the moves of game {number}")
    usage = (
        map(_decode_time_usage, validation.validate_pair(data["microseconds"], "microseconds"))
        if "microseconds" in data
        else ()
    )
    forfeit = decode_value(str | None, forfeit, "forfeit")
    return GameSummary(number, Outcome(winner, reason), moves, forfeit, tuple(usage))


def _decode_time_usage(data: object) -> TimeUsage:
    # `read` caps integers at a value that a long game's microseconds exceed.
    is_triple = isinstance(data, list) and len(data) == len(TimeUsage._fields)
    validation.require(
        is_triple, f"microseconds must hold lists of 3 integers, got {format_value(data)}"
    )
    values = validation.validate_instance(data, list, "microseconds")
    return TimeUsage(
        *[validation.validate_int(value, "microseconds", 0, 1 << 62) for value in values]
    )


def decode_seconds(data: object) -> float:
    """Decode `move_seconds`, which is stored as a string so that no JSON store rounds it."""
    text = decode_value(str, data, "move_seconds")
    validation.require(
        re.fullmatch(r"[0-9]+(\.[0-9]+)?(e-[0-9]+)?", text),
        f"move_seconds must be a decimal number, got {format_value(text)}",
    )
    return float(text)
