"""Both games as OpenSpiel games. It needs the extra ``cardrules[openspiel]``.

Importing this module registers ``cardrules_cardia`` and ``cardrules_prestige`` with OpenSpiel,
which finds a game by its name when it deserialises. The rules' options are its parameters:
``pyspiel.load_game("cardrules_cardia(location=bazaar)")``.
"""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, NoReturn

from cardrules._core import validation
from cardrules._core.base_types import Rules, Setup, View
from cardrules._core.error_text import format_value
from cardrules._core.errors import RulesError
from cardrules._core.game import Game
from cardrules._core.game_definition import GAMES, GameDefinition
from cardrules.adapters import _information_state as information_state
from cardrules.adapters import _parameters as parameters
from cardrules.adapters._extras import create_missing_extra_error
from cardrules.adapters._information_state import InformationState
from cardrules.adapters._policy import BotPolicyCache
from cardrules.adapters._scores import get_returns
from cardrules.adapters._tree import Node, Tree
from cardrules.bots import Bot
from cardrules.encoding._encoding import get_max_game_length, write_game_observation

try:
    import numpy as np
    import pyspiel
    from open_spiel.python.policy import Policy
except ModuleNotFoundError as error:
    raise create_missing_extra_error("openspiel", error) from error

__all__ = ["as_policy", "load", "view_of"]

_VIEWERS = (0, 1, None)
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def load(rules: Rules[Any, Any], setup: Setup[Any] | None = None) -> pyspiel.Game:
    """Return a sequential OpenSpiel game with explicit chance, whose players are the seats.

    Its actions and observation tensors are those of :class:`cardrules.encoding.Encoding`.

    :param setup: a position to start from instead of a deal.
    :raises RulesError: for an invalid setup, or rules that cannot be encoded.
    """
    Game(rules, 0, setup=setup)  # validates `rules` and `setup`
    game_class = _CLASSES[rules.game]
    return game_class(parameters.encode_parameters(game_class.rules_type, rules, setup))


def view_of(state: pyspiel.State, seat: int | None) -> View[Any]:
    """Return the view of `seat` in `state`, as a bot takes it. ``seat=None`` is a spectator.

    At a chance node it is the view of the last decision.

    :raises RulesError: during the deal, for an invalid seat, or for a state of another game.
    """
    game = _get_node(state).game
    if game is None:
        raise RulesError(
            "state must be past the deal to have a view, got a chance node of the deal"
        )
    view: View[Any] = game.view(seat)
    return view


def as_policy(game: pyspiel.Game, bot: Bot[Any, Any], *, samples: int = 16) -> Policy:
    """Return `bot` as an OpenSpiel policy for both seats, which ``exploitability`` can evaluate.

    The bot is queried once per information state, and only if there is a choice. If it has
    ``policy(view)``, that gives the probabilities. If it has ``observe(events)``, each query goes
    to a new deep copy, which first observes all of the seat's events in that history.

    :param game: a game from :func:`load` or ``pyspiel.load_game``.
    :param samples: the number of ``choose`` calls that estimate the probabilities of a bot without
        ``policy``. 1 is exact for a deterministic bot; too few make any other look more
        predictable.
    :raises RulesError: for an invalid argument.
    """
    if not isinstance(game, _Game):
        raise RulesError(f"game must be a game from load(), got {format_value(game)}")
    return _BotPolicy(game, bot, samples)


def _get_node(state: object) -> Node:
    if not isinstance(state, _State):
        raise RulesError(f"state must be a state of a game from load(), got {format_value(state)}")
    return state._node


def _create_game_type(name: str, definition: GameDefinition) -> pyspiel.GameType:
    return pyspiel.GameType(
        short_name=f"cardrules_{name}",
        long_name=definition.title,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=2,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=parameters.get_defaults(definition.engine.rules_type),
    )


class _Game(pyspiel.Game):  # type: ignore[misc]
    rules_type: ClassVar[type[Rules[Any, Any]]]
    game_type: ClassVar[pyspiel.GameType]

    def __init__(self, params: Mapping[str, str | int] | None = None) -> None:
        normalized = parameters.normalize_parameters(self.rules_type, params or {})
        self._tree = tree = Tree(*parameters.decode_parameters(self.rules_type, normalized))
        info = pyspiel.GameInfo(
            num_distinct_actions=tree.encoding.action_count,
            max_chance_outcomes=len(tree.outcomes),
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=get_max_game_length(tree.encoding),
        )
        super().__init__(self.game_type, info, normalized)

    def new_initial_state(self) -> _State:
        return _State(self, self._tree.root, _EMPTY_INFORMATION_STATES)

    def information_state_tensor_shape(self) -> NoReturn:
        _raise_no_tensor_error()

    information_state_tensor_size = information_state_tensor_shape

    def make_py_observer(
        self, observation_type: Any = None, params: Any = None
    ) -> _Observer | None:
        """Return an observer, or None, as OpenSpiel expects, for an unsupported type."""
        # without a type, the C++ caller passes `params` first
        if isinstance(observation_type, dict):
            observation_type, params = None, observation_type
        validation.require(not params, f"params must be empty, got {format_value(params)}")
        observation_type = observation_type or pyspiel.IIGObservationType(perfect_recall=False)
        is_single_player = observation_type.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if observation_type.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            return None
        if not observation_type.public_info and (
            observation_type.perfect_recall or not is_single_player
        ):
            return None
        return _Observer(self._tree, observation_type)

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild_game, (self.rules_type.game, self.get_parameters())


def _raise_no_tensor_error() -> NoReturn:
    """Raise `RulesError`. OpenSpiel's default would return an empty tensor."""
    raise RulesError(
        "an information state has no tensor: use information_state_string() for perfect recall, "
        "or observation_tensor() for the current view"
    )


def _register_game(name: str, definition: GameDefinition) -> type[_Game]:
    """Register and return a class for one game: OpenSpiel constructs it from parameters alone."""

    class Registered(_Game):
        rules_type = definition.engine.rules_type
        game_type = _create_game_type(name, definition)

    pyspiel.register_game(Registered.game_type, Registered)
    return Registered


def _rebuild_game(name: str, params: Mapping[str, str | int]) -> _Game:
    return _CLASSES[name](params)


_EMPTY_INFORMATION_STATES = tuple(map(InformationState.create_empty, _VIEWERS))


class _State(pyspiel.State):  # type: ignore[misc]
    """A reference to a node. OpenSpiel clones and serializes its attributes, which are
    immutable.
    """

    def __init__(
        self, game: _Game, node: Node, information_states: tuple[InformationState, ...]
    ) -> None:
        super().__init__(game)
        self._node = node
        self._information_states = information_states  # one per viewer, updated lazily

    def current_player(self) -> int:
        if self._node.candidates:
            return _CHANCE
        mover = self._node.mover
        return _TERMINAL if mover is None else mover

    def is_terminal(self) -> bool:
        return self.current_player() == _TERMINAL

    def returns(self) -> list[float]:
        return get_returns(self._node.game.outcome if self._node.game else None)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(self._node.chance_probabilities.items())

    def _legal_actions(self, player: int) -> list[int]:
        return list(self._node.moves)

    def _apply_action(self, action: int) -> None:
        self._node = self._node.create_child(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == _CHANCE:
            return self._node.format_chance_action(action)
        if player == self.current_player() and action in self._node.moves:
            return str(self._node.moves[action])
        return self._node.tree.encoding.action_name(action)

    def _format_information_state(self, viewer: int | None) -> str:
        node = self._node
        self._information_states = tuple(
            info.advance_to(node) if info.viewer == viewer else info
            for info in self._information_states
        )
        return self._information_states[
            _VIEWERS.index(viewer)
        ].text + information_state.format_pending_move(node, viewer)

    def information_state_tensor(self, player: int | None = None) -> NoReturn:
        _raise_no_tensor_error()

    def resample_from_infostate(self, player_id: int, sampler: Callable[[], float]) -> _State:
        """Return a state in the same information state of `player_id`, with empty ``history()``."""
        seat, node = validation.validate_seat(player_id, "player_id"), self._node
        if node.candidates or node.game is None:
            raise RulesError("a chance node cannot be resampled")
        sample = node.tree.sample_root(node.game.view(seat), int(sampler() * 2**53))
        information_states = tuple(
            information_state.resample_information_state(info, seat, node, sample)
            for info in self._information_states
        )
        return _State(self.get_game(), sample, information_states)

    def __str__(self) -> str:
        return str(self._node)

    def __deepcopy__(self, memo: dict[int, object]) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _deserialize_state, (self.get_game(), self.serialize())


def _deserialize_state(game: _Game, state: str) -> Any:
    return game.deserialize_state(state)


class _Observer:
    """Formats an information state or an observation as text, and a full view as a tensor."""

    def __init__(self, tree: Tree, observation_type: pyspiel.IIGObservationType) -> None:
        self._is_spectator = observation_type.private_info == pyspiel.PrivateInfoType.NONE
        self._observation_type, self._encoding = observation_type, tree.encoding
        self.tensor = None
        self.dict = {}
        if observation_type.public_info and not observation_type.perfect_recall:
            self.tensor = np.zeros(tree.encoding.observation_size, np.float32)
            for name, section in tree.encoding.observation_sections.items():
                self.dict[name] = self.tensor[section.span].reshape(section.shape or (1,))

    def set_from(self, state: _State, player: int) -> None:
        game, viewer = state._node.game, self._get_viewer(player)
        if self.tensor is None:
            return
        if game is None:
            self.tensor.fill(0)
        else:
            write_game_observation(self._encoding, game, viewer, self.tensor)

    def string_from(self, state: _State, player: int) -> str:
        viewer = self._get_viewer(player)
        if self._observation_type.perfect_recall:
            return state._format_information_state(viewer)
        if self._observation_type.public_info:
            return information_state.format_observation(state._node, viewer)
        return information_state.format_private_observation(state._node, player)

    def _get_viewer(self, player: int) -> int | None:
        return None if self._is_spectator else validation.validate_seat(player, "player")


class _BotPolicy(Policy):  # type: ignore[misc]
    def __init__(self, game: _Game, bot: Bot[Any, Any], samples: int) -> None:
        super().__init__(game, [0, 1])
        self._policy_cache = BotPolicyCache(game._tree.encoding, bot, samples)

    def action_probabilities(self, state: _State, player_id: int | None = None) -> dict[int, float]:
        node = _get_node(state)
        if node.candidates or node.game is None or node.mover is None:
            raise RulesError("state must be a decision node, got a chance node or a terminal state")
        if player_id not in (None, node.mover):
            raise RulesError(
                f"player_id must be {node.mover}, who is to act, got {format_value(player_id)}"
            )
        return self._policy_cache.get_action_probabilities(node.game, node.mover)


_CLASSES = {name: _register_game(name, definition) for name, definition in GAMES.items()}
