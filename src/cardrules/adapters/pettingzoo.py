"""Both games as PettingZoo environments. It needs the extra ``cardrules[pettingzoo]``.

The agents ``"player_0"`` and ``"player_1"`` are the seats. An observation is a dict with a float32
``"observation"`` and an int8 ``"action_mask"``, laid out by :class:`cardrules.encoding.Encoding`.
The only rewards come at the end: +1 for a win, -1 for a loss and 0 for a draw.

In addition to PettingZoo's interface, each environment has two properties. ``encoding`` is its
encoding. ``game`` is a copy of the current :class:`~cardrules.Game`, with all hidden information.
``state()`` has hidden information too: it is for a critic in training, never for a policy.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, SupportsIndex, final

from cardrules._core.base_types import Rules, Setup
from cardrules._core.error_text import format_value
from cardrules._core.errors import IllegalMoveCode, IllegalMoveError, RulesError
from cardrules._core.game import Game
from cardrules._core.moves import Move
from cardrules._core.state import SEATS
from cardrules.adapters._extras import create_missing_extra_error
from cardrules.adapters._scores import get_returns
from cardrules.encoding import Encoding
from cardrules.encoding._encoding import validate_action

try:
    import numpy as np
    import pettingzoo
    from gymnasium import spaces
    from numpy.typing import NDArray

    from cardrules.adapters._base_env import RENDER_MODES, BaseEnv, OnIllegal, create_mask
except ModuleNotFoundError as error:
    raise create_missing_extra_error("pettingzoo", error) from error

__all__ = ["AECEnv", "OnIllegal", "ParallelEnv", "env", "parallel_env"]

_AGENTS = ("player_0", "player_1")


class _TwoAgentEnv(BaseEnv):
    """The agents, spaces and observations that both environments share."""

    _extra_action_count = 0

    def __init__(
        self,
        rules: Rules[Any, Any],
        *,
        setup: Setup[Any] | None = None,
        render_mode: str | None = None,
        on_illegal: OnIllegal | str = OnIllegal.RAISE,
        decks: Sequence[Any] | None = None,
    ) -> None:
        super().__init__(rules, setup, render_mode, on_illegal, decks)
        self._action_count = self._encoding.action_count + self._extra_action_count
        self.metadata = {
            "name": f"{rules.game}_v{Encoding.version}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,  # an agent may act several times in a row
        }
        self.possible_agents = list(_AGENTS)
        self.agents: list[str] = []
        self.action_spaces = {agent: spaces.Discrete(self._action_count) for agent in _AGENTS}
        self.observation_spaces = {agent: self._create_observation_space() for agent in _AGENTS}
        self.state_space = self._create_observation_box(len(_AGENTS))

    def _create_observation_space(self) -> spaces.Dict:
        mask = spaces.Box(0, 1, (self._action_count,), np.int8)
        return spaces.Dict({"observation": self._create_observation_box(1), "action_mask": mask})

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """Return a ``Discrete`` space, which has the same size for both agents."""
        return self.action_spaces[_AGENTS[_get_seat(agent)]]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """Return a ``Dict`` space with the keys ``"observation"`` and ``"action_mask"``."""
        return self.observation_spaces[_AGENTS[_get_seat(agent)]]

    def state(self) -> NDArray[np.float32]:
        """Return the observations of ``player_0`` and ``player_1``, concatenated.

        Its space is ``state_space``. It contains hidden information: both hands and every sealed
        choice, but not future draws.

        :raises RulesError: before the first reset.
        """
        return np.concatenate([self._encode_observation(seat) for seat in SEATS])

    def close(self) -> None:
        """Do nothing: the environment holds no resources."""

    def _start_game(self, seed: int | None) -> Game[Any, Any]:
        game = super()._start_game(seed)
        self.agents = list(_AGENTS)
        self._render_human()
        return game

    def _get_running_game(self) -> Game[Any, Any]:
        game = self._get_game()
        if not self.agents:
            raise IllegalMoveError(IllegalMoveCode.GAME_OVER, "the episode is over: call reset()")
        return game

    def _build_observation(
        self, seat: int, *, is_acting: bool, idle_actions: Iterable[int] = ()
    ) -> dict[str, Any]:
        """Return the observation. Its mask has the legal actions, or `idle_actions` if not
        acting.
        """
        moves = self._get_moves_by_action(seat)
        mask = create_mask(moves if is_acting else idle_actions, self._action_count)
        return {"observation": self._encode_observation(seat), "action_mask": mask}


def _get_seat(agent: object) -> int:
    if agent not in _AGENTS:
        raise RulesError(f"agent must be 'player_0' or 'player_1', got {format_value(agent)}")
    return _AGENTS.index(agent)


@final
class AECEnv(_TwoAgentEnv, pettingzoo.AECEnv):  # type: ignore[misc]
    """An environment in which one agent acts at a time. Create it with :func:`env`.

    In a sealed choice ``player_0`` acts first, and ``player_1`` does not see what it chose.
    """

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Start the game ``Game(rules, seed)``. Without `seed`, use the next seed of the stream.

        :param options: ignored.
        :raises RulesError: for an invalid seed.
        """
        self.agent_selection = _AGENTS[self._start_game(seed).to_act[0]]
        self._skip_agent_selection = None  # PettingZoo's internal record of the next agent
        self.rewards = dict.fromkeys(_AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0.0)
        self.terminations = dict.fromkeys(_AGENTS, False)
        self.truncations = dict.fromkeys(_AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _AGENTS}

    def observe(self, agent: str) -> dict[str, Any]:
        """Return the observation of `agent`. Its mask is all 0 unless it is the agent to act.

        :raises RulesError: for an unknown agent, or before the first reset.
        """
        seat = _get_seat(agent)
        return self._build_observation(seat, is_acting=self._get_game().to_act[:1] == (seat,))

    def step(self, action: SupportsIndex | None) -> None:
        """Take the selected agent's action. An agent that is done steps with None.

        A wrapper may end the episode early, by setting ``truncations`` or ``terminations``. The
        game is then left unchanged.

        :raises IllegalMoveError: for an illegal action, unless that forfeits.
        :raises RulesError: before the first reset.
        """
        game = self._get_running_game()
        to_act = game.to_act
        if not to_act or self._is_done(self.agent_selection):
            self._step_done_agent(action)
            return
        seat = to_act[0]
        self._apply_action(seat, action)
        self._render_human()
        to_act = game.to_act
        self.agent_selection = _AGENTS[to_act[0] if to_act else 1 - seat]
        if not to_act:
            self.rewards = dict(zip(_AGENTS, get_returns(game.outcome), strict=True))
            self._cumulative_rewards = dict(self.rewards)
            self.terminations = dict.fromkeys(_AGENTS, True)

    def _is_done(self, agent: str) -> bool:
        return self.terminations[agent] or self.truncations[agent]

    def _step_done_agent(self, action: object) -> None:
        if action is not None:
            message = "the game is over: each agent's last action must be None"
            raise IllegalMoveError(IllegalMoveCode.GAME_OVER, message)
        for agent in self.agents:
            if not self._is_done(agent):  # the remaining agent cannot continue alone
                self.truncations[agent] = True
        self._was_dead_step(None)


@final
class ParallelEnv(_TwoAgentEnv, pettingzoo.ParallelEnv):  # type: ignore[misc]
    """An environment in which both agents act in every step. Create it with :func:`parallel_env`.

    A sealed choice is one step. An agent that is not to act has one legal action, :attr:`wait`.
    """

    _extra_action_count = 1

    @property
    def wait(self) -> int:
        """The no-op action: the last index, one past the encoding's actions."""
        return self._encoding.action_count

    def reset(
        self, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[dict[str, dict[str, Any]], dict[str, dict[str, Any]]]:
        """Start a game, as :meth:`AECEnv.reset` does. Return observations and infos.

        :raises RulesError: for an invalid seed.
        """
        self._start_game(seed)
        return self._build_observations(), {agent: {} for agent in _AGENTS}

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[
        dict[str, dict[str, Any]],
        dict[str, float],
        dict[str, bool],
        dict[str, bool],
        dict[str, dict[str, Any]],
    ]:
        """Apply both agents' actions atomically.

        Returns observations, rewards, terminations, truncations and infos.

        :raises IllegalMoveError: for an illegal action, unless that forfeits.
        :raises RulesError: unless there is an action for each agent, or before the first reset.
        """
        game = self._get_running_game()
        is_complete = isinstance(actions, Mapping) and actions.keys() == set(_AGENTS)
        if not is_complete:
            raise RulesError(
                "actions must be a dict with the keys 'player_0' and 'player_1', "
                f"got {format_value(actions)}"
            )
        moves: dict[int, Move | str | None] = {}
        forfeiting_seats = []
        for seat, agent in enumerate(_AGENTS):
            try:
                moves[seat] = self._decode_action(game, seat, actions[agent])
            except IllegalMoveError as error:
                if self._on_illegal is OnIllegal.RAISE:
                    raise IllegalMoveError(error.code, f"{agent}: {error}") from None
                forfeiting_seats.append(seat)
        if forfeiting_seats:
            # The rules have no double concession, so in that case the game is left unchanged.
            moves = {forfeiting_seats[0]: "concede"} if len(forfeiting_seats) == 1 else {}
        for seat, move in moves.items():
            if move is not None:
                self._apply_move(seat, move)
        self._render_human()
        if forfeiting_seats or game.outcome is not None:
            self.agents = []
        return (
            self._build_observations(),
            dict(zip(_AGENTS, get_returns(game.outcome), strict=True)),
            dict.fromkeys(_AGENTS, not self.agents),
            dict.fromkeys(_AGENTS, False),
            {agent: {} for agent in _AGENTS},
        )

    def _decode_action(self, game: Game[Any, Any], seat: int, action: object) -> Move | None:
        """Return the move of `action`, or None for `wait`."""
        action_index = validate_action(action, self._action_count)
        if action_index != self.wait:
            return self._get_legal_move(seat, action_index)
        if seat in game.to_act:
            message = f"an agent that is to act cannot wait. {game.view(seat).prompt}"
            raise IllegalMoveError(IllegalMoveCode.NOT_ASKED, message)
        return None

    def _build_observations(self) -> dict[str, dict[str, Any]]:
        to_act, idle_actions = (self._get_game().to_act, [self.wait]) if self.agents else ((), [])
        return {
            agent: self._build_observation(
                seat, is_acting=seat in to_act, idle_actions=idle_actions
            )
            for seat, agent in enumerate(_AGENTS)
        }


def env(
    rules: Rules[Any, Any],
    *,
    setup: Setup[Any] | None = None,
    render_mode: str | None = None,
    on_illegal: OnIllegal | str = OnIllegal.RAISE,
    decks: Sequence[Any] | None = None,
) -> AECEnv:
    """Return an environment in which one agent acts at a time.

    :param setup: a position for every game to start from, instead of a deal.
    :param render_mode: ``"ansi"``, ``"human"`` or None.
    :param on_illegal: ``"raise"`` or ``"forfeit"``.
    :param decks: as for :class:`~cardrules.encoding.Encoding`, so that the environments of all
        pairings of these decks have the same spaces. This one still plays `rules`.
    :raises RulesError: for an invalid argument, or rules that cannot be encoded.
    """
    return AECEnv(rules, setup=setup, render_mode=render_mode, on_illegal=on_illegal, decks=decks)


def parallel_env(
    rules: Rules[Any, Any],
    *,
    setup: Setup[Any] | None = None,
    render_mode: str | None = None,
    on_illegal: OnIllegal | str = OnIllegal.RAISE,
    decks: Sequence[Any] | None = None,
) -> ParallelEnv:
    """Return an environment with simultaneous play. It takes the arguments of :func:`env`.

    It is meant for Cardia. In Prestige, one agent waits in every step but the mulligan.

    :raises RulesError: for an invalid argument, or rules that cannot be encoded.
    """
    return ParallelEnv(
        rules, setup=setup, render_mode=render_mode, on_illegal=on_illegal, decks=decks
    )
