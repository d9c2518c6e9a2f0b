"""Validation of an untrusted snapshot.

Its view and hidden state are validated like those of a sample. Then the state is built, and must
have the same view and hidden state.
"""

import re
from typing import Any, Final, Literal, TypedDict

from cardrules._core import validation
from cardrules._core.base_types import Rules
from cardrules._core.chance import Chance
from cardrules._core.engine import Draws, get_engine
from cardrules._core.error_text import format_value
from cardrules._core.errors import RulesError
from cardrules._core.events import Cause, Outcome
from cardrules._core.game import Game, create_game, peek_state
from cardrules._core.start import SnapshotStart, validate_draws
from cardrules._core.values import to_canonical_data
from cardrules._serialization.decoder import Decoder, split_required_keys
from cardrules._serialization.game_types import get_type_resolver
from cardrules._serialization.view_validation import (
    validate_same_data,
    validate_seats_can_move,
    validate_view_fields,
)

_POOL_PATTERN: Final = re.compile("[0-9a-f]{1,128}")
_KEY_PATTERN: Final = re.compile("[0-9a-f]{32}")


class _CommonFields(TypedDict):
    """The keys of ``snapshot`` that have the same type in every game."""

    outcome_cause: Cause | None
    seed_label: Literal["deal", "sample"]
    pools: tuple[str, str]
    information_keys: tuple[str, str]


def load_snapshot(data: object, rules: Rules[Any, Any], seed: int, draws: object) -> Game[Any, Any]:
    """Return the game at a save's ``snapshot``. `draws` is the save's ``draws``."""
    engine = get_engine(rules)
    decoder = Decoder(get_type_resolver(engine.rules_type), is_bounded=True)
    (view_data, secrets_data), other_data = split_required_keys(data, "snapshot", "view", "secrets")
    given = {"rules": rules, "legal_moves": ()}
    view = decoder.decode_fields(engine.view_type, view_data, "snapshot.view", given)
    is_view_canonical = decoder.is_canonical
    secrets = decoder.decode_value(engine.secrets_type, secrets_data, "snapshot.secrets")
    fields = decoder.decode_value(_CommonFields, other_data, "snapshot")
    _validate_hex(fields["pools"], _POOL_PATTERN, "pools", "1 to 128")
    _validate_hex(fields["information_keys"], _KEY_PATTERN, "information_keys", "32")
    if view.seat is not None:
        raise RulesError(f"snapshot.view.seat must be null, got {view.seat}")
    validate_view_fields(view, secrets)
    stacked = ((), ()) if draws == [[], []] else decoder.decode_value(Draws, draws, "draws")
    start = SnapshotStart(
        view=view,
        secrets=secrets,
        outcome_cause=fields["outcome_cause"],
        seed=seed,
        seed_label=fields["seed_label"],
        pools=tuple([int(pool, 16) for pool in fields["pools"]]),
        draws=validate_draws(rules, stacked) if any(stacked) else stacked,
        information_keys=fields["information_keys"],
    )
    game = create_game(start)
    validate_seats_can_move(game)
    rebuilt_view = game.view(None)
    _validate_same_value(rebuilt_view, view, "snapshot.view")
    _validate_same_value(
        engine.secrets_type.from_state(peek_state(game)), secrets, "snapshot.secrets"
    )
    _validate_outcome_cause(start, rebuilt_view.outcome)
    if not is_view_canonical:
        validate_same_data(to_canonical_data(view), view_data, "snapshot.view")
    return game


def _validate_hex(texts: tuple[str, str], pattern: re.Pattern[str], key: str, length: str) -> None:
    for seat, text in enumerate(texts):
        if not pattern.fullmatch(text):
            raise RulesError(
                f"snapshot.{key}[{seat}] must be {length} lowercase hexadecimal digits, "
                f"got {format_value(text)}"
            )


def _validate_same_value(expected: object, actual: object, path: str) -> None:
    if expected != actual:
        validate_same_data(to_canonical_data(expected), to_canonical_data(actual), path)


def _validate_outcome_cause(start: SnapshotStart, outcome: Outcome | None) -> None:
    """Require a cause exactly if the game is over. It must fit the cards and the position."""
    cause = start.outcome_cause
    if (cause is None) != (outcome is None):
        raise RulesError(
            "snapshot.outcome_cause must be null exactly if view.outcome is null"
            f", got {format_value(cause)}"
        )
    if cause is None or outcome is None:
        return
    engine = get_engine(start.rules)
    state = engine.build_state(start.view, start.secrets, Chance(0, start.seed_label), False)
    validation.require(
        outcome.cause == engine.create_view(state, None).outcome.cause
        and cause.seat in (0, 1, None)
        and (cause.card is None or cause.card in start.rules.cards),
        f"snapshot.outcome_cause must fit the position, got {cause!r}",
    )
