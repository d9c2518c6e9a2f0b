"""Serialization of games and views to saves."""

from typing import Any

from cardrules._core.base_types import Rules, View, get_cached_for_rules, get_canonical_revision
from cardrules._core.engine import get_engine
from cardrules._core.error_text import format_value
from cardrules._core.errors import RulesError, SaveError
from cardrules._core.game import Game, get_immutable_state, get_start, peek_state
from cardrules._core.history import list_moves
from cardrules._core.start import SampledStart, SeededStart, SnapshotStart, Start, create_snapshot
from cardrules._core.validation import validate_int
from cardrules._core.values import to_canonical_data
from cardrules._saves.encoded_json import CanonicalDict, EncodedDict
from cardrules._saves.envelope import SAVE_ENVELOPE
from cardrules._saves.replay_limits import validate_move_count
from cardrules._serialization.decoder import MAX_ABS_INTEGER


def dumps(value: Game[Any, Any] | View[Any], *, history: bool = True) -> str:
    """Return a game or a view as JSON text, which every later release reads.

    A game's save holds all its secrets. A view's holds only what its seat knows.

    >>> from cardrules import Game, dumps, loads
    >>> from cardrules.cardia import Cardia
    >>> game = Game(Cardia(), seed=7)
    >>> loads(dumps(game)).view(0) == game.view(0)
    True

    :param history: if False, write a :ref:`snapshot <snapshots>` of a game: its position and its
        future draws, without its moves and events. A view has no history either way.
    :raises SaveError: if `value` is neither, or is past the limits of a save.
    """
    if not isinstance(history, bool):
        raise SaveError(f"history must be True or False, got {format_value(history)}")
    if isinstance(value, View):
        _validate_loadable_view(value, is_played=False)
        content = {**serialize_rules(value.rules), "view": serialize_view(value)}
        return SAVE_ENVELOPE.encode("view", content)
    if not isinstance(value, Game):
        raise SaveError(f"value must be a game or a view, got {format_value(value)}")
    if history:
        start, entries = get_start(value), list_moves(peek_state(value))
        validate_move_count(entries)
    else:
        start, entries = create_snapshot(get_start(value), get_immutable_state(value)), []
    if not isinstance(start, SeededStart):
        # Only the view of a sample may be one that the user built.
        _validate_loadable_view(start.view, is_played=type(get_start(value)) is not SampledStart)
    moves = [f"{seat}: {move}" for seat, move, _ in entries]
    content = {**serialize_start(start), "moves": moves}
    # The outcomes that `Game.chances` forced instead of the seed's, by 1-based move number.
    if picks := {str(n): list(forced) for n, (_, _, forced) in enumerate(entries, 1) if forced}:
        content["picks"] = picks
    return SAVE_ENVELOPE.encode("game", content)


def _validate_loadable_view(view: View[Any], *, is_played: bool) -> None:
    """Raise SaveError for a view that `loads_view` would reject."""
    validate_move_count(view.legal_moves)
    try:
        validate_int(view.event_count, "event_count", 0, MAX_ABS_INTEGER)
        engine = get_engine(view.rules)
        if is_played and engine.validate_played_view:
            engine.validate_played_view(view)
        else:
            engine.validate(view, None)
    except RulesError as error:
        raise SaveError(f"this view cannot be saved: {error}") from None


def serialize_rules(rules: Rules[Any, Any]) -> dict[str, Any]:
    """Return the keys of a save that describe `rules`. The dict is shared."""
    return get_cached_for_rules(rules, _serialize_rules)


def serialize_start(start: Start) -> dict[str, Any]:
    content = {**serialize_rules(start.rules), "seed": str(start.seed)}
    if isinstance(start, SeededStart):
        return {
            **content,
            "draws": to_canonical_data(start.draws),
            "setup": to_canonical_data(start.setup),
            "sample": None,
        }
    if isinstance(start, SnapshotStart):
        snapshot = CanonicalDict(
            view=start.view,
            secrets=start.secrets,
            outcome_cause=start.outcome_cause and start.outcome_cause.to_dict(),
            seed_label=start.seed_label,
            pools=[f"{pool:x}" for pool in start.pools],
            information_keys=start.information_keys,
        )
        draws = [list(cards) for cards in start.draws]
        return {**content, "draws": draws, "setup": None, "sample": None, "snapshot": snapshot}
    sample = {
        "view": serialize_view(start.view),
        "secrets": to_canonical_data(start.secrets),
        "unseal": start.unseal,
    }
    return {**content, "draws": [[], []], "setup": None, "sample": sample}


def _serialize_rules(rules: Rules[Any, Any]) -> dict[str, Any]:
    return {
        "game": rules.game,
        "revision": get_canonical_revision(rules),
        "options": EncodedDict(to_canonical_data(rules)),
    }


def serialize_view(view: View[Any]) -> dict[str, Any]:
    return {**to_canonical_data(view), "legal_moves": [str(move) for move in view.legal_moves]}
