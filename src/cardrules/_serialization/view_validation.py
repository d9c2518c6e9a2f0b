"""Validation of an untrusted view, from a save or a dict."""

from typing import Any, Final

from cardrules._core import validation
from cardrules._core.base_types import View
from cardrules._core.chance import SeededRandom
from cardrules._core.ending import HOST_REASONS, Ending
from cardrules._core.engine import get_engine
from cardrules._core.error_text import format_value
from cardrules._core.errors import RulesError
from cardrules._core.game import Game, create_game, peek_state
from cardrules._core.start import SampledStart, create_sample_chance
from cardrules._core.values import Value, to_canonical_data

_CHANCE: Final = create_sample_chance(0)
_POOL: Final = _CHANCE.refill_pool(0)


def validate_loaded_view(view: View[Any]) -> View[Any]:
    """Return `view` if play can continue from it, with its outcome's ``cause`` recomputed."""
    engine = get_engine(view.rules)
    validate_view_fields(view, None)
    return validate_position(view, engine.sample_hidden_state(view, SeededRandom(_CHANCE, _POOL)))


def validate_view_fields(view: View[Any], secrets: Value | None) -> None:
    """Raise RulesError unless a state can be built from `view`, and from `secrets` if given."""
    if view.seat not in (0, 1, None):
        raise RulesError(f"view.seat must be 0, 1 or null, got {view.seat}")
    if view.event_count < 0:
        raise RulesError(f"view.event_count must be at least 0, got {view.event_count}")
    if view.outcome is not None:
        if (winner := view.outcome.winner) not in (0, 1, None):
            raise RulesError(f"view.outcome.winner must be 0, 1 or null, got {winner}")
        if view.outcome.reason in HOST_REASONS:
            Ending(view.outcome.winner, view.outcome.reason)  # raises for an invalid combination
    get_engine(view.rules).validate(view, secrets)


def validate_seats_can_move(game: Game[Any, Any]) -> None:
    if not all(map(game.legal_moves, game.to_act)):
        raise RulesError(f"each seat of view.to_act must have a legal move, got {game.to_act}")


def validate_position(view: View[Any], secrets: Value) -> View[Any]:
    """Build a state from `view` and `secrets`, and return its view, which must equal `view`."""
    game = create_game(SampledStart(view, 0, secrets, unseal=False))
    validate_seats_can_move(game)
    state = peek_state(game)
    state.events_before = view.event_count - len(state.log)
    rebuilt_view: View[Any] = game.view(view.seat)
    if rebuilt_view != view:
        validate_same_data(to_canonical_data(rebuilt_view), to_canonical_data(view), "view")
        validation.require(
            rebuilt_view.legal_moves == view.legal_moves,
            "view.legal_moves must be the legal moves of the view's position"
            f", got {len(view.legal_moves)} moves that differ from its "
            f"{len(rebuilt_view.legal_moves)}",
        )
    return rebuilt_view


def validate_same_data(expected: object, actual: object, path: str) -> None:
    """Raise a RulesError that names the first path at which `actual` differs from `expected`."""
    if expected == actual:
        return
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key in actual:
            validation.require(key in expected, f"{path} has the unknown key {format_value(key)}")
        for key, value in expected.items():
            validation.require(key in actual, f"{path} lacks the key {key!r}")
            validate_same_data(value, actual[key], key if path == "the save" else f"{path}.{key}")
    if isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        for index, pair in enumerate(zip(expected, actual, strict=True)):
            validate_same_data(*pair, f"{path}[{index}]")
    raise RulesError(
        f"{path} must be {format_value(expected)} to match the rest of "
        f"the data, got {format_value(actual)}"
    )
