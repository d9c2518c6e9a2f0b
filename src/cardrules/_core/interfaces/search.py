"""What the bots require of a game beyond its rules.

Each game provides one `SearchHooks`. `HeuristicBot` and `ISMCTSBot` call its hooks directly.
`ExpertBot` creates an `ExpertEvaluator` for each move, which charges its work to a `SearchBudget`.
All three search determinizations: states that `sample_state` draws from a view.

A score is 1 for a win, 0.5 for a draw and 0 for a loss.
"""

from collections.abc import Callable
from math import tanh
from typing import Any, Final, Protocol

from attrs import frozen

from cardrules._core.base_types import View
from cardrules._core.chance import SeededRandom
from cardrules._core.events import Outcome
from cardrules._core.game import Game, get_immutable_state
from cardrules._core.moves import Move
from cardrules._core.values import Value

SEED_COUNT: Final = 1 << 64


@frozen(kw_only=True, eq=False, repr=False)
class SearchHooks[MoveT: Move = Any, ViewT: Value = Any]:
    """A game's heuristics and ISMCTS parameters."""

    choose_heuristic_move: Callable[[ViewT, SeededRandom, dict[Any, MoveT]], MoveT]
    """Return `HeuristicBot`'s move. The dict keeps that bot's planned moves between calls."""
    run_rollout: Callable[[Any, ViewT, SeededRandom], float]
    """Advance a state in place, and return the estimated score of the root view's seat."""

    default_iterations: int
    """Number of ISMCTS iterations when the user gives none."""
    exploration_constant: float
    """Weight of the exploration term in the upper confidence bound."""
    expansion_threshold: int
    """Number of visits to a non-root node before it is expanded."""
    get_prior_move: Callable[[ViewT, SeededRandom], MoveT] | None
    """Return the root move that gets a prior bonus. For games with too few iterations to separate
    the moves.
    """

    create_evaluator: Callable[[ViewT, SearchOptions], ExpertEvaluator]
    """Create the evaluator for one `ExpertBot` move. The first call imports the weights."""


class SearchBudget:
    """The work units that a search may still spend.

    Each operation has a fixed cost, roughly proportional to its run time. No clock is read, so a
    seed gives the same moves on every machine.
    """

    __slots__ = ("remaining", "stop")

    def __init__(self, remaining: int, stop: Callable[[], bool] | None = None) -> None:
        self.remaining, self.stop = remaining, stop

    def is_exhausted(self) -> bool:
        """Return whether no budget remains. Poll `stop`, which zeroes the budget if true."""
        if self.remaining > 0 and self.stop is not None and self.stop():
            self.remaining = 0
        return self.remaining <= 0


class SearchOptions:
    """The budget multiplier and the `stop` callback for one `ExpertBot` move."""

    __slots__ = ("budget_multiplier", "stop")

    def __init__(self, budget_multiplier: float, stop: Callable[[], bool] | None = None) -> None:
        self.budget_multiplier = budget_multiplier  # 1 at the default level
        self.stop = stop

    def scale_budget(self, base_budget: int) -> int:
        return int(base_budget * self.budget_multiplier)


class ExpertEvaluator(Protocol):
    """`ExpertBot`'s game-specific evaluation, for one move.

    Every `state` argument is a determinization, and no method mutates it.
    """

    @property
    def budget(self) -> SearchBudget:
        """The move's remaining budget. Each method charges its own cost to it."""

    @property
    def comparison_budget(self) -> int:
        """The part of `budget` for comparing moves across samples."""

    def is_endgame(self) -> bool:
        """Return whether both seats know every card, and only sealed choices will be hidden."""

    def get_best_response_probability(self) -> float:
        """Return the assumed probability that the opponent best-responds in a sealed choice."""

    def find_winning_move(self, state: Any) -> Any:
        """Return a move that leads to a forced win, or None."""

    def list_candidate_lines(self, state: Any) -> list[tuple[Any, ...]]:
        """Return the move sequences to compare in an open choice, the default one first."""

    def evaluate_line(self, state: Any, line: tuple[Any, ...]) -> float:
        """Return seat 0's expected score if the viewer starts with the moves of `line`."""

    def evaluate_state(self, state: Any) -> float:
        """Return seat 0's expected score after both seats have made a sealed choice."""

    def get_estimate_sample_count(self) -> int:
        """Return the number of samples over which to average `estimate_score`."""

    def estimate_score(self, state: Any) -> float:
        """Return a fast estimate of seat 0's expected score at any decision."""


def sample_state(view: View[Any], rng: SeededRandom, *, unseal: bool = False) -> Any:
    """Return a determinization: a random state that is consistent with `view`."""
    return get_immutable_state(Game.from_view(view, rng.randrange(SEED_COUNT), unseal=unseal))


def get_outcome_score(outcome: Outcome, seat: int | None) -> float:
    return 0.5 if outcome.winner is None else float(outcome.winner == seat)


def sigmoid(log_odds: float) -> float:
    """Convert `log_odds` to a probability. Unlike `exp`, `tanh` cannot overflow."""
    return 0.5 + 0.5 * tanh(log_odds / 2)
