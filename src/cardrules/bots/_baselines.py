"""The two baseline bots: `RandomBot` and `HeuristicBot`."""

from typing import Any, final

from cardrules._core.base_types import View
from cardrules._core.chance import Chance, SeededRandom, validate_seed
from cardrules._core.game_definition import get_game_definition
from cardrules._core.moves import Move
from cardrules.bots._protocol import require_legal_moves


@final
class RandomBot:
    """Plays a uniformly random legal move.

    :param seed: the same seed and the same views give the same moves. By default it is random.
    :raises RulesError: if `seed` is invalid.
    """

    def __init__(self, *, seed: int | None = None) -> None:
        self._rng = SeededRandom(Chance(validate_seed(seed), "random bot"))

    def choose[MoveT: Move](self, view: View[MoveT]) -> MoveT:
        """Return one of the view's legal moves.

        :raises RulesError: if the viewer is not to act.
        """
        return self._rng.choice(require_legal_moves(view))


@final
class HeuristicBot:
    """Plays like a sensible beginner, in a few milliseconds.

    In Cardia it looks ahead to the end of the round. In Prestige it simulates its actions and
    attacks, and evaluates the results with a fixed formula, so it plays custom cards too. It finds
    a win by one action and an attack, and reserves energy for a Reaction in its hand. It keeps
    its plan between calls, and searches again if the view is not the one that the plan expects.

    :param seed: the same seed and the same views give the same moves. By default it is random.
    :raises RulesError: if `seed` is invalid.
    """

    def __init__(self, *, seed: int | None = None) -> None:
        self._rng = SeededRandom(Chance(validate_seed(seed), "heuristic bot"))
        self._planned_moves: dict[Any, Any] = {}

    def choose[MoveT: Move](self, view: View[MoveT]) -> MoveT:
        """Return one of the view's legal moves.

        :raises RulesError: if the viewer is not to act.
        """
        moves = require_legal_moves(view)
        if len(moves) == 1:
            return moves[0]
        move: MoveT = (
            get_game_definition(view.rules)
            .load_search_hooks()
            .choose_heuristic_move(view, self._rng, self._planned_moves)
        )
        return move
