"""Move parsing and validation, shared by `Game.apply`, `View.why_not` and previews."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, cast

from cardrules._core.engine import Engine
from cardrules._core.errors import IllegalMoveCode, IllegalMoveError, RulesError
from cardrules._core.i18n.formatter import format_in_english
from cardrules._core.moves import Concede, Move, is_game_agnostic
from cardrules._core.state import State
from cardrules._core.values import Value
from cardrules._core.violation import CommonViolation, Violation, create_violation


def read_move(engine: Engine, rules: Value, raw_move: object) -> Move:
    """Return the `Move` for an object, text or dict. Its legality is not checked."""
    if isinstance(raw_move, Move):
        if isinstance(raw_move, engine.notation.move_types):
            return cast(Move, raw_move)
        if is_game_agnostic(raw_move):
            return read_move_dict(engine, raw_move.to_dict())
    elif not isinstance(raw_move, str) and isinstance(raw_move, Mapping):
        return read_move_dict(engine, raw_move)
    move = engine.notation.parse_move(raw_move)
    if isinstance(move, Move):
        return move
    raise _create_error(rules, move)


def read_move_dict(engine: Engine, data: object) -> Move:
    try:
        return engine.decoders.decode_move(engine, data)
    except RulesError as error:
        violation = create_violation(
            IllegalMoveCode.UNREADABLE, CommonViolation.BAD_DICT, fault=str(error)
        )
    raise IllegalMoveError(violation.code, violation.details["fault"], violation.details)


def validate_move(
    engine: Engine, rules: Value, state: State, seat: int | None, raw_move: object
) -> Move:
    """Return the `Move` for `raw_move`. Raise `IllegalMoveError` unless it is legal for `seat`."""
    if state.outcome is not None:  # a spectator's view redacts the outcome's cause
        raise _create_game_over_error(rules, engine.create_view(state, None).outcome)
    move = read_move(engine, rules, raw_move)
    if seat is None:
        raise _create_spectator_error(rules)
    legal: tuple[Move, ...] = state.legal[seat]
    if move in legal:
        return legal[legal.index(move)]
    if type(move) is Concede or (
        not legal and seat in state.to_act and state.is_unlisted_move(move)
    ):
        return move
    raise _create_illegal_move_error(engine, lambda: state, engine.create_view(state, seat), move)


def find_view_error(
    engine: Engine, view: Any, build_state: Callable[[], State], raw_move: object
) -> IllegalMoveError | None:
    """Return the error that `validate_move` raises for the seat of `view`, or None.

    :param build_state: returns a state that matches `view`. It is called only if it is needed.
    """
    if view.outcome is not None:
        return _create_game_over_error(view.rules, engine.create_view(build_state(), None).outcome)
    try:
        move = read_move(engine, view.rules, raw_move)
    except IllegalMoveError as error:
        return error.with_traceback(None)
    if view.seat is None:
        return _create_spectator_error(view.rules)
    if type(move) is Concede or move in view.legal_moves:
        return None
    if engine.build_violation_state:
        build_state = partial(engine.build_violation_state, view)
    return _create_illegal_move_error(engine, build_state, view, move)


def _create_game_over_error(rules: Value, outcome: object) -> IllegalMoveError:
    code, reason = IllegalMoveCode.GAME_OVER, CommonViolation.GAME_OVER
    return _create_error(rules, create_violation(code, reason, outcome=outcome))


def _create_spectator_error(rules: Value) -> IllegalMoveError:
    violation = create_violation(IllegalMoveCode.BAD_SEAT, CommonViolation.SPECTATOR)
    return _create_error(rules, violation)


def _create_illegal_move_error(
    engine: Engine, get_state: Callable[[], State], view: Any, move: Move
) -> IllegalMoveError:
    violation = engine.find_violation(get_state, view, move)
    if view.seat not in view.to_act:
        code = IllegalMoveCode.OUT_OF_TURN
        violation = violation or create_violation(code, CommonViolation.OUT_OF_TURN, seat=view.seat)
        violation = Violation(code, violation.details)
    violation = violation or create_violation(
        IllegalMoveCode.NOT_ASKED, CommonViolation.NOT_ASKED, move=str(move), prompt=view.prompt
    )
    return _create_error(view.rules, violation)


def _create_error(rules: Value, violation: Violation) -> IllegalMoveError:
    return IllegalMoveError(violation.code, format_in_english(violation, rules), violation.details)
