"""`VectorEnv`: argument validation, replay and pickling around a `Batch`."""

import operator
from collections.abc import Buffer, Iterable, Sequence
from contextlib import suppress
from copy import copy
from itertools import product
from typing import Any, NamedTuple, SupportsIndex, final

from cardrules._core import validation
from cardrules._core.base_types import Rules, Setup, View
from cardrules._core.chance import validate_seed
from cardrules._core.engine import get_engine
from cardrules._core.error_text import format_value
from cardrules._core.errors import IllegalMoveError, RulesError
from cardrules._core.game import Game
from cardrules._core.moves import Move
from cardrules.encoding._batch import Batch
from cardrules.encoding._encoding import (
    OBSERVATION_TYPECODES,
    Encoding,
    get_encoder,
    replace_decks,
    validate_action,
)

_MAX_NUM_ENVS = 1_000_000


@final
class VectorStep(NamedTuple):
    """The buffers of a :class:`VectorEnv`, with one row for each game.

    The next ``step`` or ``reset`` overwrites them, so copy what must be kept. ``numpy.asarray``
    and ``torch.frombuffer`` wrap them without a copy.
    """

    observations: memoryview[Any]
    """``(num_envs, observation_size)`` numbers of ``typecode``, for the seat that is to act."""
    action_masks: memoryview[bool]
    """``(num_envs, action_count)`` booleans: whether each action is legal for that seat."""
    seats: memoryview[int]
    """``(num_envs,)`` 64-bit integers: the seat that is to act."""
    rewards: memoryview[float]
    """``(num_envs, 2)`` 32-bit floats, by seat: +1 and -1 if this step decided the game, else 0."""
    terminated: memoryview[bool]
    """``(num_envs,)`` booleans: whether this step ended the game. If so, the row's observation,
    mask and seat are those of the next game."""


@final
class VectorEnv[MoveT: Move = Any, ViewT: View[Any] = View[Any]]:
    """A batch of games for self-play, which one call steps and encodes.

    Each row is played from the side of the seat that is to act. In a sealed choice seat 0 acts
    first, and the observation of seat 1 does not show the choice. A game that ends is replaced at
    once. A pickle or a copy continues the same games; ``reset(seed)`` gives it other ones.

    >>> from cardrules.cardia import Cardia
    >>> from cardrules.encoding import VectorEnv
    >>> env = VectorEnv(Cardia(), num_envs=2, seed=7)
    >>> step = env.reset()
    >>> step.observations.shape, step.seats.tolist()
    ((2, 810), [0, 0])
    >>> step = env.step([mask.index(True) for mask in step.action_masks.tolist()])
    >>> step.seats.tolist(), len(env.get_game(0).history)
    ([1, 1], 1)

    :param num_envs: the number of games.
    :param seed: fixes every deal and draw, so the same actions give the same games. Without one,
        each :meth:`reset` uses 128 new random bits, also in a copy.
    :param decks: as for :class:`Encoding`. Each game draws both decks from these, uniformly and
        independently.
    :param setup: a position for every game to start from, instead of a deal.
    :param skip_forced_moves: play a decision that has one legal move without asking for it.
    :param typecode: the ``array`` type code of the observations, one of ``"bhilqfd"``.
    :raises RulesError: for an invalid argument, or rules that cannot be encoded.
    """

    def __init__(
        self,
        rules: Rules[MoveT, ViewT],
        num_envs: int = 256,
        seed: int | None = None,
        *,
        decks: Sequence[Any] | None = None,
        setup: Setup[ViewT] | None = None,
        skip_forced_moves: bool = False,
        typecode: str = "f",
    ) -> None:
        validation.validate_int(num_envs, "num_envs", 1, _MAX_NUM_ENVS)
        validation.validate_instance(skip_forced_moves, bool, "skip_forced_moves")
        typecode = validation.validate_str(typecode, "typecode")
        validation.require(
            typecode in OBSERVATION_TYPECODES,
            f"typecode must be one character of 'bhilqfd', got {format_value(typecode)}",
        )
        seed = None if seed is None else validate_seed(seed)
        self._encoding = encoding = Encoding(rules, decks=decks)
        self._pairings: list[Rules[MoveT, ViewT]] = [rules]
        if encoding.decks is not None:
            pairs = product(encoding.decks, repeat=2)
            self._pairings = [replace_decks(rules, *pair) for pair in pairs]
        for pairing in self._pairings if setup is not None else ():
            Game(pairing, 0, setup=setup)  # validates `setup` before the first reset
        self._setup, self._skip_forced_moves, self._typecode = setup, skip_forced_moves, typecode
        self._batch = batch = Batch(
            get_engine(rules),
            get_encoder(encoding),
            self._pairings,
            setup,
            num_envs,
            typecode,
            skip_forced_moves,
        )
        self._step = VectorStep(
            _reshape_buffer(batch.observations, typecode, num_envs, encoding.observation_size),
            _reshape_buffer(batch.action_masks, "?", num_envs, encoding.action_count),
            _reshape_buffer(batch.seats, "q", num_envs),
            _reshape_buffer(batch.rewards, "f", num_envs, 2),
            _reshape_buffer(batch.terminated, "?", num_envs),
        )
        self._pending_seed = seed  # for the first reset
        self._is_seeded = seed is not None
        # False before the first reset, and after an exception that left some rows unstepped.
        self._is_running = False

    @property
    def encoding(self) -> Encoding[MoveT, ViewT]:
        """The encoding that defines the actions and the observations."""
        return self._encoding

    @property
    def num_envs(self) -> int:
        """The number of games."""
        return len(self._batch.rows)

    @property
    def last_step(self) -> VectorStep:
        """The result of the last :meth:`step` or :meth:`reset`, also in a pickle or a copy.

        :raises RulesError: before the first reset.
        """
        self._require_running()
        return self._step

    def reset(self, seed: int | None = None) -> VectorStep:
        """Start a new game in every row, and return the first decisions.

        :param seed: replaces the environment's seed. Without it, a seeded environment starts the
            next games of its seed.
        :raises RulesError: for an invalid seed, or as :meth:`step` does for a new game.
        """
        seed = self._pending_seed if seed is None else seed
        if seed is not None or not self._is_seeded:
            self._batch.seed_rows(validate_seed(seed))
            self._pending_seed, self._is_seeded = None, seed is not None
        self._is_running = False
        self._batch.reset_rows()
        self._is_running = True
        return self._step

    def step(self, actions: Iterable[SupportsIndex] | Buffer) -> VectorStep:
        """Take one action in each game, and return the next decisions.

        :param actions: :attr:`num_envs` integers: a list, an array, a tensor or another buffer.
        :raises IllegalMoveError: for an action that its mask excludes. The message and
            ``details["index"]`` give its row. No game changes.
        :raises RulesError: before the first reset, or if `actions` has another shape; no game
            changes. Also if an observation does not fit `typecode`, or if the games of `setup`
            end without a decision. After that, or an interrupt, the environment needs a reset.
        """
        if not self._is_running:
            self._require_running()
        batch = self._batch
        action_list = actions if type(actions) is list else _convert_to_list(actions)
        if type(action_list) is not list or len(action_list) != len(batch.rows):
            raise RulesError(
                f"actions must be a sequence of num_envs={len(batch.rows)} integers, got "
                + (f"{len(action_list)}" if type(action_list) is list else format_value(actions))
            )
        moves = batch.decode_actions(action_list)
        if len(moves) != len(action_list):
            moves = self._decode_other_actions(action_list)
        self._is_running = False
        batch.step_rows(moves)
        self._is_running = True
        return self._step

    def _decode_other_actions(self, actions: list[Any]) -> list[Move]:
        """Return the moves of `actions` that are not all legal `int` objects, or raise."""
        moves = []
        for row, action in zip(self._batch.rows, actions, strict=True):
            try:
                number = validate_action(action, self._encoding.action_count)
                if number not in row.legal_actions:
                    game = self.get_game(row.index)
                    self._encoding.move(game.view(game.to_act[0]), number)  # raises
            except IllegalMoveError as error:
                message = f"actions[{row.index}]: {error}"
                raise IllegalMoveError(error.code, message, {"index": row.index}) from None
            moves.append(row.legal_moves[row.legal_actions.index(number)])
        return moves

    def get_game(self, index: SupportsIndex) -> Game[MoveT, ViewT]:
        """Return an independent game at the position of row `index`, with its history.

        It is replayed from its start, and has all hidden information.

        :raises RulesError: if `index` is not in ``range(num_envs)``, or before the first reset.
        """
        self._require_running()
        with suppress(TypeError):
            index = index if isinstance(index, bool) else operator.index(index)
        row = self._batch.rows[validation.validate_int(index, "index", 0, self.num_envs - 1)]
        game = Game(self._pairings[row.pairing], row.seed, setup=self._setup)
        for move in row.moves:
            game.apply(game.to_act[0], move)
        return game

    def _require_running(self) -> None:
        validation.require(
            self._is_running, "no games are running, at first or after a failed step: call reset()"
        )

    def __getstate__(self) -> dict[str, Any]:
        batch = self._batch
        has_rngs = self._is_running or (self._is_seeded and self._pending_seed is None)
        return {
            "arguments": {
                "rules": self._encoding.rules,
                "num_envs": self.num_envs,
                "seed": self._pending_seed,
                "decks": self._encoding.decks,
                "setup": self._setup,
                "skip_forced_moves": self._skip_forced_moves,
                "typecode": self._typecode,
            },
            "is_seeded": self._is_seeded,
            "rngs": [copy(row.rng) for row in batch.rows] if has_rngs else [],
            "games": batch.list_games() if self._is_running else [],
            "rewards": batch.rewards.tobytes(),
            "terminated": bytes(batch.terminated),
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        VectorEnv.__init__(self, **state["arguments"])
        batch = self._batch
        self._is_seeded, self._is_running = state["is_seeded"], bool(state["games"])
        for row, rng in zip(batch.rows, state["rngs"], strict=False):
            row.rng = rng
        batch.restore_games(state["games"])
        batch.rewards.cast("B")[:] = state["rewards"]
        batch.terminated[:] = state["terminated"]

    def __repr__(self) -> str:
        return f"<VectorEnv of {self.num_envs} games of {self._encoding.rules.game}>"


def _reshape_buffer(buffer: Buffer, typecode: Any, *shape: int) -> memoryview[Any]:
    return memoryview(buffer).cast("B").cast(typecode, shape)


def _convert_to_list(actions: Any) -> object:
    """Return a sequence or a buffer as a list, and anything else as another type."""
    if hasattr(actions, "tolist"):  # arrays and tensors, whose items are not `int` objects
        return actions.tolist()
    is_sequence = isinstance(actions, Sequence | Buffer) and not isinstance(actions, str)
    return list(actions) if is_sequence else None
