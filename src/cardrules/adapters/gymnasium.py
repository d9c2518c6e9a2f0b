"""One learner against a bot, as a Gymnasium environment. It needs ``cardrules[gymnasium]``.

An observation is a float32 array, laid out by :class:`cardrules.encoding.Encoding`. Each ``info``
has the learner's ``"seat"`` and an int8 ``"action_mask"``. The only reward comes at the end: +1 for
a win, -1 for a loss and 0 for a draw.

``reset(seed=7)`` deals ``Game(rules, 7)``, and fixes the learner's seat, the opponent's seed and
all later games. ``step`` plays an action, and then the opponent's moves up to the learner's next
decision. In a sealed choice seat 0 acts first, and seat 1 does not see what it chose. If a game
ends before the learner's first decision, the episode has one step, which ignores its action.

An exception of the opponent propagates, and its illegal move raises :class:`~cardrules.RulesError`.
Either ends the episode.

In addition to Gymnasium's interface, the environment has ``action_masks()``, which returns the mask
as booleans, and two properties. ``encoding`` is its encoding. ``game`` is a copy of the current
:class:`~cardrules.Game`, with all hidden information.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, SupportsIndex, final

from cardrules._core import validation
from cardrules._core.base_types import Rules, Setup
from cardrules._core.chance import Chance, SeededRandom, validate_seed
from cardrules._core.ending import Ending
from cardrules._core.error_text import format_value
from cardrules._core.errors import IllegalMoveCode, IllegalMoveError, RulesError
from cardrules._core.state import SEATS
from cardrules.adapters._extras import create_missing_extra_error
from cardrules.adapters._scores import get_returns
from cardrules.bots import Bot, RandomBot
from cardrules.bots._driver import BOT_SEED_COUNT, BotDriver

try:
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray

    from cardrules.adapters._base_env import RENDER_MODES, BaseEnv, create_mask
except ModuleNotFoundError as error:
    raise create_missing_extra_error("gymnasium", error) from error

__all__ = ["make_env"]


@final
class _SingleAgentEnv(BaseEnv, gymnasium.Env):  # type: ignore[misc]
    """An environment in which a bot has the other seat."""

    def __init__(
        self,
        rules: Rules[Any, Any],
        opponent: Callable[..., Bot[Any, Any]],
        seat: int | None,
        decks: Sequence[Any] | None,
        setup: Setup[Any] | None,
        on_illegal: str,
        render_mode: str | None,
    ) -> None:
        super().__init__(rules, setup, render_mode, on_illegal, decks)
        if not callable(opponent):
            raise RulesError(
                "opponent must be a bot's class, or a functools.partial of it, "
                f"got {format_value(opponent)}"
            )
        self._opponent_factory = opponent
        self._allowed_seats = SEATS if seat is None else (validation.validate_seat(seat),)
        self._seat = self._allowed_seats[0]
        self._opponent: BotDriver | None = None  # None once it has received `game_ended`
        self._is_running = False  # whether `step` may be called
        self.metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}
        self.action_space = gymnasium.spaces.Discrete(self._encoding.action_count)
        self.observation_space = self._create_observation_box(1)

    def reset(
        self, *, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        if seed is not None:
            seed = validate_seed(seed)
            gymnasium.Env.reset(self, seed=abs(seed))  # seeds `np_random`, for wrappers
        self.close()
        game = self._start_game(seed)
        # A hash of the game's seed, so that the opponent's seed does not reveal the deal.
        rng = SeededRandom(Chance(self._game_seed, "gymnasium opponent"))
        bot = self._opponent_factory(seed=rng.randrange(BOT_SEED_COUNT))
        self._seat = rng.choice(self._allowed_seats)
        self._opponent = BotDriver(bot, 1 - self._seat)
        self._opponent.notify_game_began(game)
        self._play_opponent_moves()
        self._is_running = True
        return self._build_observation()

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.float32], float, bool, bool, dict[str, Any]]:
        game = self._get_game()
        if not self._is_running:
            raise IllegalMoveError(IllegalMoveCode.GAME_OVER, "the episode is over: call reset()")
        if game.to_act:
            self._apply_action(self._seat, action)
            self._is_running = False  # stays so if the opponent raises
            self._play_opponent_moves()
        self._is_running = bool(game.to_act)
        observation, info = self._build_observation()
        return observation, get_returns(game.outcome)[self._seat], not game.to_act, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return the mask of legal actions. sb3-contrib's `MaskablePPO` calls it by name."""
        return self._create_mask().astype(bool)

    def close(self) -> None:
        """End the episode. To the opponent, an unfinished game ends with the learner conceding."""
        self._is_running = False
        opponent, self._opponent = self._opponent, None
        if opponent is not None:
            game = self.game
            if game.outcome is None:
                game.apply(self._seat, "concede")
            opponent.notify_game_ended(game)

    def _play_opponent_moves(self) -> None:
        game, seat, opponent = self._get_game(), 1 - self._seat, self._opponent
        assert opponent is not None
        while game.to_act[:1] == (seat,):
            move = opponent.choose_move(game, game.view(seat))
            try:
                # only the host may apply an `Ending`; as text it is an illegal move
                self._apply_move(seat, str(move) if isinstance(move, Ending) else move)
            except IllegalMoveError as error:
                raise RulesError(f"opponent chose an illegal move: {error}") from error
        self._render_human()
        if not game.to_act:
            self.close()

    def _create_mask(self) -> NDArray[np.int8]:
        actions = self._get_moves_by_action(self._seat) or [0]  # 0 if the game ended in `reset`
        return create_mask(actions if self._is_running else (), self._encoding.action_count)

    def _build_observation(self) -> tuple[NDArray[np.float32], dict[str, Any]]:
        observation = self._encode_observation(self._seat)
        return observation, {"action_mask": self._create_mask(), "seat": self._seat}


def make_env(
    rules: Rules[Any, Any],
    opponent: Callable[..., Bot[Any, Any]] = RandomBot,
    *,
    seat: int | None = None,
    decks: Sequence[Any] | None = None,
    setup: Setup[Any] | None = None,
    on_illegal: str = "raise",
    render_mode: str | None = None,
) -> gymnasium.Env[NDArray[np.float32], SupportsIndex]:
    """Return an environment in which one learner plays against a bot.

    :param opponent: a bot's class, or a :func:`functools.partial` of it. It is called as
        ``opponent(seed=...)`` in every reset. The bot's ``game_began``, ``observe`` and
        ``game_ended`` are called as in the arena: see :class:`~cardrules.bots.Bot`.
    :param seat: the learner's seat. By default each reset draws one.
    :param decks: as for :class:`~cardrules.encoding.Encoding`, so that the environments of all
        pairings of these decks have the same spaces. This one still plays `rules`.
    :param setup: a position for every game to start from, instead of a deal.
    :param on_illegal: ``"raise"``, which changes nothing, or ``"forfeit"``, which loses the game.
        Gymnasium's ``check_env`` ignores masks, so it needs ``"forfeit"``.
    :param render_mode: ``"ansi"``, ``"human"`` or None. Both show the spectator's view.
    :raises RulesError: for an invalid argument, or rules that cannot be encoded.
    """
    return _SingleAgentEnv(rules, opponent, seat, decks, setup, on_illegal, render_mode)
