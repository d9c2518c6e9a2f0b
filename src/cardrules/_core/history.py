"""Queries on the chain of states (see `state`).

`list_moves` and `list_log_entries` read a `MoveBatch` as it is. `iter_states` and
`compute_information_key` need one state per move, so they materialize each batch, once.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from cardrules._core.engine import Engine
from cardrules._core.events import build_redacted_events
from cardrules._core.state import State
from cardrules._core.values import CANONICAL_ENCODER, hash_text

type HistoryEntry = tuple[int, Any, tuple[str, ...]]
"""`(seat, move, forced_picks)`."""


def iter_states(state: State) -> Iterator[State]:
    """Yield the state after each move up to `state`, the latest first."""
    while (state := state.materialize_history()).previous is not None:
        yield state
        state = state.previous


def list_moves(state: State) -> list[HistoryEntry]:
    """Return every move up to `state`, in order."""
    moves: list[HistoryEntry] = []
    while parent := _get_parent(state):
        if state.move_batch:
            moves += [(seat, move, ()) for seat, move in reversed(state.move_batch.moves)]
        else:
            moves.append((state.mover, state.move, state.forced_picks))
        state = parent
    return moves[::-1]


def list_log_entries(state: State, since: int) -> list[tuple[Any, ...]]:
    """Return the concatenated logs up to `state`, without the first `since` entries."""
    logs = [state.log]
    while state.events_before > since and (parent := _get_parent(state)):
        state = parent
        logs.append(state.log)
    return [entry for log in reversed(logs) for entry in log][since - state.events_before :]


def compute_information_key(engine: Engine, state: State, seat: int) -> str:
    """Return the hash chain of the first view of `seat` and the events that it saw in each move.

    Each state caches its key, so only the moves since the last call are hashed.
    """
    uncached_states = []
    state = state.materialize_history()
    while not (state.information_keys and seat in state.information_keys):
        uncached_states.append(state)
        if state.previous is None:
            key: str = engine.create_view(state, seat).key
            break
        state = state.previous.materialize_history()
    else:
        key = state.information_keys[seat]
    for state in reversed(uncached_states):
        if state.log:
            events_text = "".join([_encode_log_entry(seat, entry) for entry in state.log])
            key = hash_text(f'["{key}"{events_text}]')  # as `compute_digest([key, *events])`
        state.information_keys = {**(state.information_keys or {}), seat: key}
    return key


@lru_cache(maxsize=8192)
def _encode_log_entry(seat: int, entry: tuple[Any, ...]) -> str:
    """Return a comma and the canonical JSON of the event of `entry`, as `seat` sees it."""
    return f",{CANONICAL_ENCODER.encode(build_redacted_events(seat, [entry])[0])}"


def _get_parent(state: State) -> State | None:
    return state.move_batch.start if state.move_batch else state.previous
