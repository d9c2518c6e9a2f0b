"""`ISMCTSBot`: the public interface of the search in `_ismcts_tree`."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar, final

from attrs import frozen

from cardrules._core import validation
from cardrules._core.base_types import View
from cardrules._core.chance import Chance, SeededRandom, validate_seed
from cardrules._core.error_text import format_value
from cardrules._core.errors import RulesError
from cardrules._core.game import Game
from cardrules._core.game_definition import get_game_definition
from cardrules._core.moves import Move
from cardrules._core.values import Value
from cardrules.bots._ismcts_tree import TreeSearch
from cardrules.bots._protocol import require_legal_moves

MAX_ITERATIONS = 1_000_000_000

MoveT_co = TypeVar("MoveT_co", bound=Move, covariant=True)


@final
@frozen
class Candidate(Value, Generic[MoveT_co]):  # noqa: UP046, mypy would infer invariance
    """A search's statistics for one move."""

    move: MoveT_co
    visits: int
    """How many iterations began with this move, or in how many samples it was tried."""
    value: float
    """The mover's mean score in them, from 0 (lost) to 1 (won); 0.5 if there were none."""

    def to_dict(self) -> dict[str, Any]:
        """Return the move's dict, its visits and its value, as plain JSON data."""
        return {"move": self.move.to_dict(), "visits": self.visits, "value": self.value}


@final
class ISMCTSBot:
    """Information-set Monte Carlo tree search over samples from :meth:`cardrules.Game.from_view`.

    :param seed: the same seed and the same views give the same moves. By default it is random.
    :param iterations: how many lines of play to try for each move. By default 300 in Cardia
        and 24 in Prestige, where each takes longer.
    :param evaluate: evaluates the end of a line, in place of a rollout. It is given the
        bot's own view of an unfinished game, and returns that seat's expected score, 0 to 1.
    :param stop: called after each iteration; the search ends early once it returns true.
    :param sampler: draws the samples from your own distribution. It is called as
        ``sampler(view, seed)`` and returns a game that fits the view. The default is
        ``Game.from_view(view, seed, unseal=True)``.
    :raises RulesError: if an argument is invalid.
    """

    def __init__(
        self,
        *,
        seed: int | None = None,
        iterations: int | None = None,
        evaluate: Callable[[Any], float] | None = None,
        stop: Callable[[], bool] | None = None,
        sampler: Callable[[Any, int], Game[Any, Any]] | None = None,
    ) -> None:
        if iterations is not None:
            validation.validate_int(iterations, "iterations", 1, MAX_ITERATIONS)
        for name, function in (("evaluate", evaluate), ("stop", stop), ("sampler", sampler)):
            if function is not None and not callable(function):
                raise RulesError(f"{name} must be a function, got {format_value(function)}")
        self._rng = SeededRandom(Chance(validate_seed(seed), "ismcts bot"))
        self._iterations, self._evaluate, self._stop = iterations, evaluate, stop
        self._sampler = sampler

    def choose[MoveT: Move](self, view: View[MoveT]) -> MoveT:
        """Return the first move of :meth:`analyze`. A forced move needs no search.

        :raises RulesError: as :meth:`analyze` does.
        """
        moves = require_legal_moves(view)
        return moves[0] if len(moves) == 1 else self.analyze(view)[0].move

    def analyze[MoveT: Move](self, view: View[MoveT]) -> tuple[Candidate[MoveT], ...]:
        """Search, and return a candidate for every legal move, the most visited first.

        It searches a forced move too, for its value.

        >>> from cardrules import Game
        >>> from cardrules.bots import ISMCTSBot
        >>> from cardrules.cardia import Cardia
        >>> view = Game(Cardia(), seed=7).view(0)
        >>> candidates = ISMCTSBot(seed=1, iterations=200).analyze(view)
        >>> len(candidates), sum(candidate.visits for candidate in candidates)
        (5, 200)

        :raises RulesError: if the viewer is not to act, `evaluate` returns anything but a
            number from 0 to 1, or `sampler` anything but a game that fits the view.
        """
        moves = require_legal_moves(view)
        hooks = get_game_definition(view.rules).load_search_hooks()
        evaluate = None if self._evaluate is None else _wrap_evaluate(self._evaluate)
        sampler = _sample_unsealed_game if self._sampler is None else _wrap_sampler(self._sampler)
        search = TreeSearch(view, hooks, evaluate, sampler, self._rng)
        for _ in range(self._iterations or hooks.default_iterations):
            search.run_iteration()
            if self._stop is not None and self._stop():
                break
        edges = search.root.edges
        ranked_moves = sorted(
            moves, key=lambda move: (edges[move].visits, edges[move].biased_value), reverse=True
        )
        return tuple(
            Candidate(move, edges[move].visits, edges[move].value) for move in ranked_moves
        )


def _sample_unsealed_game(view: View[Any], seed: int) -> Game[Any, Any]:
    return Game.from_view(view, seed, unseal=True)


def _wrap_sampler(sampler: Callable[[Any, int], object]) -> Callable[[Any, int], Game[Any, Any]]:
    def sample_and_validate(view: View[Any], seed: int) -> Game[Any, Any]:
        game = sampler(view, seed)
        if not isinstance(game, Game):
            raise RulesError(f"sampler must return a game, got {format_value(game)}")
        if game.rules != view.rules or game.legal_moves(view.me) != view.legal_moves:
            raise RulesError(
                "sampler must return a game with the view's rules and legal moves"
                f", got other {'rules' if game.rules != view.rules else 'moves'}"
            )
        return game

    return sample_and_validate


def _wrap_evaluate(evaluate: Callable[[Any], float]) -> Callable[[Any], float]:
    def evaluate_and_validate(view: View[Any]) -> float:
        value = evaluate(view)
        if not (hasattr(value, "__float__") and 0 <= value <= 1):
            raise RulesError(
                f"evaluate must return a number from 0 to 1, got {format_value(value)}"
            )
        return float(value)

    return evaluate_and_validate
