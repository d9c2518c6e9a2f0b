"""Playouts: the engine's own rule functions, run in place without history or validation."""

from collections.abc import Callable, Sequence
from hashlib import blake2b
from typing import Any, Final

from cardrules._core.chance import Chance, RngStream
from cardrules._core.engine import Engine
from cardrules._core.error_text import format_value
from cardrules._core.errors import IllegalMoveCode, IllegalMoveError
from cardrules._core.events import Outcome
from cardrules._core.moves import Move
from cardrules._core.state import State

type Policy = Callable[[int, Sequence[Any]], object]

_WORD_BITS: Final = 60
_WORD_MASK: Final = (1 << _WORD_BITS) - 1
_MIN_WORD: Final = 1 << 28


class PlayoutChance(Chance):
    """The RNG of one playout. It holds its own state, since a playout is never undone.

    It consumes its pool one machine word at a time, since big-integer division is slow.
    """

    __slots__ = ("_hash_state", "_pool", "_word")

    def __init__(self, seed: int) -> None:
        self.has_hidden_info_hooks = False
        self._hash_state = f"playout:{seed:x}".encode()
        self._pool = self._word = 0

    def pick_card(self, stream: RngStream, candidates: Sequence[str]) -> int:
        word, count = self._word, len(candidates)
        if word < _MIN_WORD:
            word = self.take_word()
        self._word = word // count
        return word % count

    def pick_setup_option[T](self, options: Sequence[T]) -> T:
        return options[self.take_word() % len(options)]

    def take_word(self) -> int:
        if self._pool.bit_length() <= _WORD_BITS:
            self._hash_state = blake2b(self._hash_state).digest()
            self._pool = int.from_bytes(self._hash_state)
        word = self._pool & _WORD_MASK
        self._pool >>= _WORD_BITS
        return word


def play_in_place(engine: Engine, state: State, seat: int, move: Move) -> None:
    """Apply the legal `move` to `state`, which must come from `copy_without_history`."""
    state.to_act = ()
    engine.play_move(state, seat, move)


def run_random_playout(engine: Engine, state: State, chance: PlayoutChance) -> Outcome[Any]:
    play, log, word = engine.play_move, state.log, 0
    while state.outcome is None:
        if word < _MIN_WORD:
            word = chance.take_word()
            log.clear()  # The log is unused, but clearing it after every move is slow.
        seat = state.to_act[0]
        moves = state.legal[seat] or state.generate_unlisted_moves()
        state.to_act = ()
        count = len(moves)
        play(state, seat, moves[word % count])
        word //= count
    return state.outcome


def run_policy_playout(engine: Engine, state: State, policy: Policy) -> Outcome[Any]:
    while state.outcome is None:
        seat = state.to_act[0]
        moves = state.get_legal_moves(seat)
        play_in_place(engine, state, seat, _validate_policy_move(moves, policy(seat, moves)))
        state.log.clear()
    return state.outcome


def _validate_policy_move(moves: tuple[Move, ...], chosen: object) -> Move:
    for move in moves:
        if move is chosen:
            return move
    for move in moves:
        if isinstance(chosen, Move | str) and chosen in (move, str(move)):
            return move
    description = format_value(str(chosen) if isinstance(chosen, Move) else chosen)
    message = f"a policy must return one of the moves that it is given, not {description}"
    raise IllegalMoveError(IllegalMoveCode.BAD_CHOICE, message)
