"""What the Gymnasium and PettingZoo environments share: seeding, observations and rendering."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Any

from cardrules._core import validation
from cardrules._core.base_types import Rules, Setup
from cardrules._core.chance import Chance, SeededRandom, validate_seed
from cardrules._core.error_text import format_value
from cardrules._core.errors import IllegalMoveError, RulesError
from cardrules._core.game import Game
from cardrules._core.moves import Move
from cardrules.adapters._extras import create_missing_extra_error
from cardrules.encoding import Encoding
from cardrules.encoding._encoding import get_game_actions, validate_action, write_game_observation
from cardrules.render import text

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
except ModuleNotFoundError as error:
    raise create_missing_extra_error("gymnasium", error) from error

RENDER_MODES = ("ansi", "human")


class OnIllegal(StrEnum):
    """How an environment handles an action that the mask excludes."""

    RAISE = "raise"
    """Raise :class:`~cardrules.IllegalMoveError`, and change nothing."""
    FORFEIT = "forfeit"
    """The agent concedes. If both do so in one parallel step, the episode is a draw."""


def create_mask(actions: Iterable[int], action_count: int) -> NDArray[np.int8]:
    mask = np.zeros(action_count, np.int8)
    for action in actions:
        mask[action] = 1
    return mask


class BaseEnv:
    """One game at a time, and the stream of seeds for the games that follow."""

    def __init__(
        self,
        rules: Rules[Any, Any],
        setup: Setup[Any] | None,
        render_mode: str | None,
        on_illegal: OnIllegal | str,
        decks: Sequence[Any] | None,
    ) -> None:
        Game(rules, 0, setup=setup)  # validates `setup` before the first reset
        if render_mode not in (None, *RENDER_MODES):
            expected = "'ansi', 'human' or None"
            raise RulesError(f"render_mode must be {expected}, got {format_value(render_mode)}")
        self._on_illegal = validation.validate_enum(OnIllegal, on_illegal, "on_illegal")
        self._encoding = Encoding(rules, decks=decks)
        self._observation_size = self._encoding.observation_size
        self._setup = setup
        self._game: Game[Any, Any] | None = None
        self._game_seed = 0
        self._seed_rng: SeededRandom | None = None
        self._moves_cache: dict[int, dict[int, Move]] = {}  # by seat, until the next move
        self.render_mode = render_mode

    def _create_observation_box(self, count: int) -> spaces.Box:
        low, high = np.empty((2, self._encoding.observation_size), np.float32)
        for section in self._encoding.observation_sections.values():
            low[section.span], high[section.span] = section.low, section.high
        return spaces.Box(np.tile(low, count), np.tile(high, count))

    def __getstate__(self) -> dict[str, Any]:
        """Omit the seed stream, so that copies of an environment deal different games."""
        game = self._game and self._game.copy()
        return {**vars(self), "_game": game, "_seed_rng": None, "_moves_cache": {}}

    @property
    def encoding(self) -> Encoding[Any, Any]:
        """The encoding that defines the actions and the observations."""
        return self._encoding

    @property
    def game(self) -> Game[Any, Any]:
        """A copy of the current game, to save or to get a view from. It has hidden information.

        :raises RulesError: before the first reset.
        """
        return self._get_game().copy()

    def render(self) -> str | None:
        """Return the spectator's view as text in mode ``ansi``; print it in mode ``human``."""
        self._render_human()
        return text(self._get_game().view(None)) if self.render_mode == "ansi" else None

    def _render_human(self) -> None:
        """Print the game in mode ``human``, also on each reset and step: the library's only
        output.
        """
        if self.render_mode == "human":
            print(text(self._get_game().view(None)), end="\n\n")

    def _get_game(self) -> Game[Any, Any]:
        if self._game is None:
            raise RulesError("no game has begun: call reset() first")
        return self._game

    def _start_game(self, seed: int | None) -> Game[Any, Any]:
        """Start the game of `seed`, and reseed the stream. With None, take the stream's next
        seed.
        """
        if seed is None and self._seed_rng is not None:
            seed = self._seed_rng.generate_seed()
        else:
            seed = validate_seed(seed)
            self._seed_rng = SeededRandom(Chance(seed, "pettingzoo"))  # the label fixes the deals
        self._game, self._game_seed = Game(self._encoding.rules, seed, setup=self._setup), seed
        self._moves_cache = {}
        return self._game

    def _encode_observation(self, seat: int) -> NDArray[np.float32]:
        row = np.empty(self._observation_size, np.float32)
        write_game_observation(self._encoding, self._get_game(), seat, row)
        return row

    def _get_moves_by_action(self, seat: int) -> dict[int, Move]:
        if seat not in self._moves_cache:
            self._moves_cache[seat] = get_game_actions(self._encoding, self._get_game(), seat)
        return self._moves_cache[seat]

    def _get_legal_move(self, seat: int, action: int) -> Move:
        move = self._get_moves_by_action(seat).get(action)
        # `Encoding.move` raises the error for an illegal action.
        return move or self._encoding.move(self._get_game().view(seat), action)

    def _apply_move(self, seat: int, move: Move | str) -> None:
        self._get_game().apply(seat, move)
        self._moves_cache = {}

    def _apply_action(self, seat: int, action: object) -> None:
        """Play `action`. If it is illegal, raise or concede, as `on_illegal` specifies."""
        try:
            action_index = validate_action(action, self._encoding.action_count)
            move: Move | str = self._get_legal_move(seat, action_index)
        except IllegalMoveError:
            if self._on_illegal is OnIllegal.RAISE:
                raise
            move = "concede"
        self._apply_move(seat, move)
