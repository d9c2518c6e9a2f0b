"""`Batch`: the inner loop of `VectorEnv`, which validates the arguments.

Each game is one state without history, played in place. A row keeps the game's seed and moves,
from which `VectorEnv` can replay it.
"""

from array import array
from typing import Any, Final

from cardrules._core.chance import Chance, SeededRandom
from cardrules._core.engine import Draws, Engine
from cardrules._core.errors import RulesError
from cardrules._core.interfaces.encoder import (
    GameEncoder,
    Index,
    Row,
    RowFormat,
    Template,
    create_clear_function,
)
from cardrules._core.start import DEAL_LABEL
from cardrules._core.state import State

_NO_DRAWS: Final[Draws] = ((), ())
_MAX_DEALS_WITHOUT_DECISION: Final = 1_000
# A row has up to four counted card lists, and each may be replaced while it is cached.
_CACHED_COUNTS_PER_ROW: Final = 8
_MIN_CACHED_COUNTS: Final = 1_024

type StoredGame = tuple[int, int, list[Any]]
"""`(pairing, seed, moves)`."""


class BatchRow:
    """One game of the batch, and its current decision."""

    rng: SeededRandom  # draws the pairing and the seed of each game
    pairing: int
    seed: int
    moves: list[Any]  # each was made by the first seat in `to_act`
    state: State
    legal_moves: tuple[Any, ...]
    legal_actions: list[Index]  # the action of each of `legal_moves`

    def __init__(self, index: int, observation: Row) -> None:
        self.index: Final = index
        self.observation: Final = observation


class Batch:
    def __init__(
        self,
        engine: Engine,
        encoder: GameEncoder,
        pairings: list[Any],
        setup: object,
        row_count: int,
        typecode: str,
        skip_forced_moves: bool,
    ) -> None:
        size = len(encoder.layout.observation.keys)
        cache_size = _MIN_CACHED_COUNTS + _CACHED_COUNTS_PER_ROW * row_count
        row_format = RowFormat(size, typecode, cache_size)
        self._create_initial_state: Final = engine.create_initial_state
        self._play_move: Final = engine.play_move
        self._encoder: Final = encoder
        self._templates: Final = [Template(encoder, rules, row_format) for rules in pairings]
        self._setup: Final = setup
        self._skip_forced_moves: Final = skip_forced_moves
        self._action_count: Final = len(encoder.layout.actions.keys)

        self.observations: Final = memoryview(array(typecode, [0]) * (row_count * size))
        self.action_masks: Final = bytearray(row_count * self._action_count)
        self.seats: Final = memoryview(array("q", [0]) * row_count)
        self.rewards: Final = memoryview(array("f", [0]) * (2 * row_count))
        self.terminated: Final = bytearray(row_count)
        self._sparse_buffers: Final[list[tuple[object, Any]]] = [
            (buffer, create_clear_function(buffer))
            for buffer in (self.action_masks, self.rewards, self.terminated)
        ]
        self.rows: Final = [
            BatchRow(index, self.observations[index * size : (index + 1) * size])
            for index in range(row_count)
        ]

    def seed_rows(self, seed: int) -> None:
        """Give each row its own stream, so that its games depend on no other row."""
        for row in self.rows:
            row.rng = SeededRandom(Chance(seed, f"vector row {row.index}"))

    def reset_rows(self) -> None:
        self._clear_buffers()
        for row in self.rows:
            self._start_game(row)
            self._encode_row(row)

    def list_games(self) -> list[StoredGame]:
        return [(row.pairing, row.seed, row.moves) for row in self.rows]

    def restore_games(self, games: list[StoredGame]) -> None:
        for row, (pairing, seed, moves) in zip(self.rows, games, strict=False):
            self._deal_game(row, pairing, seed)
            for move in moves:
                self._apply_move(row, move)
            self._encode_row(row)

    def decode_actions(self, actions: list[Any]) -> list[Any]:
        """Return the move of each row's action, up to the first that is no legal `int`."""
        moves = []
        for row in self.rows:
            action = actions[row.index]
            if type(action) is not int:
                break
            try:
                moves.append(row.legal_moves[row.legal_actions.index(action)])
            except ValueError:
                break
        return moves

    def step_rows(self, moves: list[Any]) -> None:
        """Apply each row's legal move, replace the games that end, and encode every row."""
        self._clear_buffers()
        for row in self.rows:
            self._apply_move(row, moves[row.index])
            if self._skip_forced_moves:
                self._apply_forced_moves(row)
            outcome = row.state.outcome
            if outcome is not None:
                self.terminated[row.index] = 1
                if outcome.winner is not None:
                    self.rewards[2 * row.index + outcome.winner] = 1
                    self.rewards[2 * row.index + 1 - outcome.winner] = -1
                self._start_game(row)
            self._encode_row(row)

    def _clear_buffers(self) -> None:
        for buffer, clear_buffer in self._sparse_buffers:
            clear_buffer(buffer, 0)

    def _start_game(self, row: BatchRow) -> None:
        """Start the next game of `row` that has a decision."""
        for _ in range(_MAX_DEALS_WITHOUT_DECISION):
            self._deal_game(row, row.rng.randrange(len(self._templates)), row.rng.generate_seed())
            if self._skip_forced_moves:
                self._apply_forced_moves(row)
            if row.state.outcome is None:
                return
        raise RulesError(
            f"setup must lead to a decision, but {_MAX_DEALS_WITHOUT_DECISION} games in a row "
            f"ended without one (skip_forced_moves={self._skip_forced_moves})"
        )

    def _deal_game(self, row: BatchRow, pairing: int, seed: int) -> None:
        rules, chance = self._templates[pairing].rules, Chance(seed, DEAL_LABEL)
        row.state = self._create_initial_state(rules, chance, _NO_DRAWS, self._setup)
        row.pairing, row.seed, row.moves = pairing, seed, []

    def _apply_move(self, row: BatchRow, move: object) -> None:
        state = row.state
        seat = state.to_act[0]
        state.to_act = ()
        self._play_move(state, seat, move)
        state.log.clear()
        row.moves.append(move)

    def _apply_forced_moves(self, row: BatchRow) -> None:
        state = row.state
        # A prompt whose moves are not listed in `legal` has many.
        while state.to_act and len(moves := state.legal[state.to_act[0]]) == 1:
            self._apply_move(row, moves[0])

    def _encode_row(self, row: BatchRow) -> None:
        state, template = row.state, self._templates[row.pairing]
        seat = state.to_act[0]
        try:
            self._encoder.write_observation(row.observation, template, state, seat)
        except ValueError:
            raise RulesError(
                f"typecode {row.observation.format!r} is too narrow for the observation of "
                f"game {row.index}"
            ) from None
        self.seats[row.index] = seat
        moves = row.legal_moves = state.legal[seat] or state.get_legal_moves(seat)
        actions: list[int] = self._encoder.list_actions(state, seat, moves)
        row.legal_actions = actions
        masks, offset = self.action_masks, row.index * self._action_count
        for action in actions:
            masks[offset + action] = 1
