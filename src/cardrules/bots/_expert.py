"""`ExpertBot`: the public interface of `ExpertSearch`."""

from collections.abc import Callable
from typing import Any, Final, final

from cardrules._core import validation
from cardrules._core.base_types import View
from cardrules._core.chance import Chance, SeededRandom, validate_seed
from cardrules._core.error_text import format_value
from cardrules._core.errors import RulesError
from cardrules._core.game_definition import get_game_definition
from cardrules._core.interfaces.search import SearchOptions, get_outcome_score, sample_state
from cardrules._core.moves import Move
from cardrules.bots._expert_search import ExpertSearch, Level, MoveEvaluation
from cardrules.bots._ismcts import Candidate
from cardrules.bots._protocol import require_legal_moves, validate_view

_RANDOM_RESOLUTION: Final = 1 << 53
_LEVELS: Final = (Level(0.02, 4.5), Level(0.05, 1.5), Level(0.1, 0.55), Level(1, 0), Level(10, 0))


@final
class ExpertBot:
    """A bot with a learned evaluation. It randomizes its sealed choices, to be hard to exploit.

    It searches samples of the hidden cards, and evaluates the results with a network that was
    trained by self-play. In Cardia it solves each round as a matrix game, and solves endgames
    exactly. In Prestige it plays custom cards too, and reserves energy for its Reactions.

    In Prestige it searches for a forced win: one in this turn, by at most three actions and an
    attack, that beats every block and depends on no card still to be drawn.

    It reads no clock: a search ends after a fixed amount of work. Its first choice imports the
    game's weights.

    :param seed: the same seed and the same views give the same moves. By default it is random.
    :param level: from 1, a beginner who misjudges but does nothing absurd, to 5. Level 4 takes a
        quarter of a second a move at most on the machine of :doc:`/reference/performance`, and
        level 5 about ten times as long.
    :param stop: polled during the search; once it returns true, the best move so far is
        played.
    :raises RulesError: if an argument is invalid.
    """

    def __init__(
        self, *, seed: int | None = None, level: int = 4, stop: Callable[[], bool] | None = None
    ) -> None:
        self._level = _LEVELS[validation.validate_int(level, "level", 1, len(_LEVELS)) - 1]
        if stop is not None and not callable(stop):
            raise RulesError(f"stop must be a function, got {format_value(stop)}")
        self._rng, self._stop = SeededRandom(Chance(validate_seed(seed), "expert bot")), stop

    def choose[MoveT: Move](self, view: View[MoveT]) -> MoveT:
        """Return a move sampled from :meth:`policy`. A forced move needs no search.

        :raises RulesError: if the viewer is not to act.
        """
        policy = {
            move: probability for move, probability in self.policy(view).items() if probability
        }
        threshold = self._rng.randrange(_RANDOM_RESOLUTION) / _RANDOM_RESOLUTION
        *other_moves, last_move = policy
        for move in other_moves:
            threshold -= policy[move]
            if threshold < 0:
                return move
        return last_move

    def policy[MoveT: Move](self, view: View[MoveT]) -> dict[MoveT, float]:
        """Return each legal move's probability. Only a sealed choice has several above 0.

        >>> from cardrules import Game
        >>> from cardrules.bots import ExpertBot
        >>> from cardrules.cardia import Cardia
        >>> policy = ExpertBot(seed=1).policy(Game(Cardia(), seed=7).view(0))
        >>> len(policy), round(sum(policy.values()), 6)
        (5, 1.0)

        :raises RulesError: if the viewer is not to act.
        """
        moves = require_legal_moves(view)
        if len(moves) == 1:
            return {moves[0]: 1.0}
        evaluations = self._evaluate_moves(view, include_all_moves=False)
        return {
            move: evaluations[move].probability if move in evaluations else 0.0 for move in moves
        }

    def analyze[MoveT: Move](self, view: View[MoveT]) -> tuple[Candidate[MoveT], ...]:
        """Return a candidate for each legal move, in descending order of probability, then value.

        A candidate's ``visits`` counts the samples in which it was evaluated. In a sealed choice
        its value is against the opponent's best mixed strategy, so all the moves that may be played
        have about the same value.

        :raises RulesError: if the viewer is not to act.
        """
        moves = require_legal_moves(view)
        evaluations = self._evaluate_moves(view, include_all_moves=True)
        ranked_moves = sorted(moves, key=evaluations.__getitem__, reverse=True)
        return tuple(
            Candidate(move, evaluations[move].sample_count, evaluations[move].value)
            for move in ranked_moves
        )

    def evaluate(self, view: View[Any]) -> float:
        """Return the viewer's expected score, from 0 to 1, by the network and with no search.

        It takes any seat's view, whoever is to act, so it suits ``ISMCTSBot(evaluate=...)``. The
        same view always gives the same score, whatever the bot's seed and level.

        >>> from cardrules import Game
        >>> from cardrules.bots import ExpertBot
        >>> from cardrules.cardia import Cardia
        >>> 0.4 < ExpertBot().evaluate(Game(Cardia(), seed=7).view(0)) < 0.6
        True

        :raises RulesError: for a spectator's view.
        """
        seat = validate_view(view).seat
        if seat is None:
            raise RulesError("view must be a seat's view, got a spectator's")
        if view.outcome is not None:
            return get_outcome_score(view.outcome, seat)
        evaluator = (
            get_game_definition(view.rules)
            .load_search_hooks()
            .create_evaluator(view, SearchOptions(1))
        )
        rng = SeededRandom(Chance(0, "expert's glance"))
        sample_count = evaluator.get_estimate_sample_count()
        total = sum(
            evaluator.estimate_score(sample_state(view, rng, unseal=True))
            for _ in range(sample_count)
        )
        return 1 - total / sample_count if seat else total / sample_count

    def _evaluate_moves(
        self, view: View[Any], *, include_all_moves: bool
    ) -> dict[Any, MoveEvaluation]:
        options = SearchOptions(self._level.budget_multiplier, self._stop)
        evaluator = (
            get_game_definition(view.rules).load_search_hooks().create_evaluator(view, options)
        )
        return ExpertSearch(view, evaluator, self._level, self._rng).evaluate_moves(
            include_all_moves=include_all_moves
        )
