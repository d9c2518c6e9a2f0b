"""`State`: the game-independent fields of a position, and the chain of states that is the history.

A state is immutable unless `is_mutable` is set. A mutable state is the head of its chain, and
exactly one `Game` refers to it. Clearing the flag freezes it, which costs nothing.

`apply_to_copy` plays a move on a copy, which links to the original through `previous`. The copy is
shallow: an engine may share a field with `previous` until a move changes it.

A copy per move would be a third of the cost of random play, so `advance` copies only a frozen
state. It plays further moves in place, and lists them in a `MoveBatch`. The states between those
moves do not exist. Moves are deterministic, so `materialize_history` can rebuild them by a replay,
which it caches. `MAX_BATCH_LENGTH` bounds the cost of that replay.

The same replay makes an in-place move atomic. `is_dirty` is set during the move, and the batch
lists only completed moves. After an exception the flag stays set, and the next reader replaces the
state by the result of `materialize_history`. No handler runs at the time of the failure, so a
`KeyboardInterrupt` or `RecursionError` cannot interrupt a rollback.

Previews, playouts and bots need no history. They mutate the result of `copy_without_history`.

States and their fields have no ``__init__``, since `copy` must start from a blank instance, and
runs very often. A factory function beside each class initializes a new one.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache
from types import FunctionType
from typing import Any, Final, Generic, Self, TypeVar

from cardrules._core.chance import Chance
from cardrules._core.events import Cause, GameEnded, Log, Outcome
from cardrules._core.moves import Move

SEATS: Final[tuple[int, ...]] = (0, 1)
SINGLE_SEAT: Final[tuple[tuple[int, ...], ...]] = ((0,), (1,))
"""`to_act` for each seat by itself."""
MAX_BATCH_LENGTH: Final = 32

# An identity test of a seat is fast, and rejects True, 1.0 and -1.
FIRST: Final[object] = 0
SECOND: Final[object] = 1


_MoveT = TypeVar("_MoveT", bound=Move, default=Any)


@lru_cache(maxsize=4096, typed=True)
def _intern_outcome(
    winner: int | None, reason: str, rule: str, card: str | None, seat: int | None, id: int | None
) -> Outcome[Any]:
    return Outcome(winner, reason, cause=Cause(rule, card, seat, id))


class MoveBatch:
    """The moves that were played in place on one state, and the immutable state before them."""

    __slots__ = ("materialized", "moves", "play_move", "start")

    def __init__(
        self, start: State, play_move: Callable[[Any, int, Any], None], seat: int, move: object
    ) -> None:
        self.start = start
        self.play_move = play_move
        self.moves: list[tuple[int, Any]] = [(seat, move)]
        self.materialized: State | None = None


class State(Generic[_MoveT]):
    __slots__ = (
        "cause",
        "chance",
        "events_before",
        "forced_picks",
        "information_keys",
        "is_dirty",
        "is_mutable",
        "legal",
        "log",
        "move",
        "move_batch",
        "mover",
        "outcome",
        "previous",
        "to_act",
    )

    chance: Chance
    to_act: tuple[int, ...]
    legal: tuple[tuple[_MoveT, ...], ...]
    outcome: Outcome[Any] | None
    # The rule that the engine is resolving. It is set before any event that cites it is logged.
    cause: Cause | None

    # The history: the preceding state, the move that led to this one, and that move's events.
    previous: Self | None
    mover: int
    move: _MoveT
    log: Log
    events_before: int
    # The chance outcomes of that move, if the caller chose them instead of the seed.
    forced_picks: tuple[str, ...]
    # If set, it replaces `previous`, `mover` and `move`, and `log` covers all of its moves.
    move_batch: MoveBatch | None
    is_mutable: bool
    is_dirty: bool
    # Cache of `compute_information_key`, by seat. Only immutable states have one.
    information_keys: dict[int | None, str] | None

    def init_core_fields(self, chance: Chance) -> None:
        """Set the fields of this base class to their values before the first move."""
        self.chance = chance
        self.to_act = ()
        self.legal = ((), ())
        self.outcome = self.previous = self.move_batch = self.information_keys = self.cause = None
        self.forced_picks = ()
        self.is_mutable = self.is_dirty = False
        self.log = []  # type: ignore[assignment]
        self.events_before = 0

    def copy(self) -> Self:
        """Return a shallow copy of the subclass's fields. The caller sets those of this class."""
        raise NotImplementedError

    def unshare_fields(self) -> None:
        """Replace each mutable field that `copy` shares with the original by a copy of it."""

    def reset_rng(self) -> None:
        """Reset the seats' RNG streams and stacked draws. The fields must be unshared."""
        raise NotImplementedError

    def get_key(self) -> Hashable:
        """Return a hashable form of all that affects further play or a seat's knowledge."""
        raise NotImplementedError

    def apply_to_copy(
        self, play: Callable[[Self, int, _MoveT], None], seat: int, move: _MoveT, chance: Chance
    ) -> Self:
        """Return an immutable successor after the legal `move`. This state must not change
        again.
        """
        state = self.copy()
        state.previous = self
        state.mover = seat
        state.move = move
        state.chance = chance
        state.events_before = self.events_before + len(self.log)
        state.log = []  # type: ignore[assignment]
        state.legal = self.legal
        state.to_act = state.forced_picks = ()
        state.outcome = state.move_batch = state.information_keys = None
        state.is_mutable = state.is_dirty = False
        play(state, seat, move)
        return state

    def copy_without_history(self, chance: Chance) -> Self:
        """Return an unshared copy that draws from `chance`, for the caller to mutate."""
        clone = self.copy()
        clone.init_core_fields(chance)
        clone.to_act, clone.legal, clone.outcome = self.to_act, self.legal, self.outcome
        clone.unshare_fields()
        clone.reset_rng()
        return clone

    def advance(self, play: Callable[[Self, int, _MoveT], None], seat: int, move: _MoveT) -> Self:
        """Return the mutable state after the legal `move`: this one if possible, else a copy."""
        batch = self.move_batch
        if not self.is_mutable or (batch is not None and len(batch.moves) == MAX_BATCH_LENGTH):
            self.is_mutable = False
            state = self.apply_to_copy(play, seat, move, self.chance)
            state.is_mutable = True
            return state
        if batch is None:
            batch = self._start_batch(play)
        self.is_dirty = True
        self.to_act = ()
        play(self, seat, move)
        batch.moves.append((seat, move))
        self.is_dirty = False
        return self

    def _start_batch(self, play: Callable[[Self, int, _MoveT], None]) -> MoveBatch:
        """Replace the link to `previous` by a batch that holds the move which led here."""
        assert self.previous is not None
        batch = MoveBatch(self.previous, play, self.mover, self.move)
        # The engine's copy-on-write needs `previous` for as long as any field is shared.
        self.unshare_fields()
        self.move_batch, self.previous = batch, None
        return batch

    def materialize_history(self) -> State:
        """Freeze this state, and return its position as a state that has no `move_batch`."""
        self.is_mutable = False
        batch = self.move_batch
        if batch is None:
            return self
        if batch.materialized is None:
            state = batch.start
            for seat, move in batch.moves:
                state = state.apply_to_copy(batch.play_move, seat, move, state.chance)
            batch.materialized = state
        return batch.materialized

    def count_events(self) -> int:
        return self.events_before + len(self.log)

    def estimate_prompt_work(self) -> int:
        """Return the units (see `work`) that one move spends on scans of the cards in play."""
        return 0

    def find_legal_by_identity(self, seat: object, move: object) -> _MoveT | None:
        """Return `move` if that object is in `legal[seat]`, and so needs no validation."""
        if (seat is FIRST or seat is SECOND) and not self.is_dirty:
            for legal in self.legal[0 if seat is FIRST else 1]:
                if legal is move:
                    return legal
        return None

    def get_legal_moves(self, seat: int) -> tuple[_MoveT, ...]:
        return self.legal[seat] or (self.generate_unlisted_moves() if seat in self.to_act else ())

    # A prompt with very many legal moves leaves `legal` empty, so that the history does not retain
    # them. The subclass then overrides these two methods.

    def generate_unlisted_moves(self) -> tuple[_MoveT, ...]:
        return ()

    def is_unlisted_move(self, move: _MoveT) -> bool:
        return False

    def prompt_seat(self, seat: int, moves: tuple[_MoveT, ...]) -> None:
        self.to_act = SINGLE_SEAT[seat]
        self.legal = ((), moves) if seat else (moves, ())

    def prompt_both_seats(self, first: tuple[_MoveT, ...], second: tuple[_MoveT, ...]) -> None:
        """Prompt each seat that has moves. They may answer in either order."""
        self.to_act = SEATS if first and second else SINGLE_SEAT[0 if first else 1]
        self.legal = (first, second)

    def end_game(self, winners: list[int], reason: str, cause: Cause) -> None:
        """Set `outcome` and log it. The game is a draw unless `winners` has exactly one seat."""
        winner = winners[0] if len(winners) == 1 else None
        self.outcome = _intern_outcome(winner, reason, cause.rule, cause.card, cause.seat, cause.id)
        self.to_act, self.legal = (), ((), ())
        self.log.append((cause, GameEnded, self.outcome))


def is_compiled() -> bool:
    return not isinstance(is_compiled, FunctionType)
