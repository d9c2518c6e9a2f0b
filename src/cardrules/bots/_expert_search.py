"""`ExpertBot`'s search for one decision.

- An endgame in which all cards are known is solved exactly, if the budget allows.
- A sealed choice is a matrix game in each sample, and regret matching finds one mixed strategy for
  all of them. The opponent is assumed to best-respond with some probability, and otherwise to
  follow the `OpponentModel`.
- An open choice uses a racing algorithm: all candidate lines are evaluated in the same samples, and
  a line that is significantly worse than the best is eliminated.

Lower levels have a smaller budget, and add random noise to each line's score.
"""

from math import log, sqrt
from operator import mul
from typing import Any, Final, NamedTuple

from cardrules._core.base_types import View
from cardrules._core.chance import SeededRandom
from cardrules._core.engine import get_engine
from cardrules._core.interfaces.search import ExpertEvaluator, sample_state, sigmoid
from cardrules._core.moves import Move
from cardrules._core.state import State
from cardrules.bots._endgame import BudgetExhaustedError, EndgameSolver
from cardrules.bots._matrix_game import Matrix, run_regret_matching, solve_matrix_game
from cardrules.bots._opponent_model import OpponentModel

_SAMPLE_COST: Final = 120
_MATRIX_CELL_COST: Final = 30  # of the moves that lead to a cell, and of regret matching over it
_FALLBACK_BUDGET: Final = 10_000  # for sampling an endgame that exceeds the solver's budget
_MAX_SAMPLES: Final = 40
_MIN_RACING_SAMPLES: Final = 4
_NOISE_RESOLUTION: Final = 1_000
_MIN_PROBABILITY: Final = 0.03  # a smaller probability is treated as noise
_TIE_BREAK_WEIGHT: Final = 1e-4  # among optimal moves, prefers those that exploit mistakes
_DEFAULT_LINE_BONUS: Final = 0.002


class Level(NamedTuple):
    budget_multiplier: float
    """1 at the default level."""
    max_noise: float
    """Largest error added to a score, in log-odds, so scores of 0 and 1 are unaffected."""


class MoveEvaluation(NamedTuple):
    probability: float
    value: float
    """The mover's expected score."""
    sample_count: int


class ExpertSearch:
    def __init__(
        self, view: View[Any], evaluator: ExpertEvaluator, level: Level, rng: SeededRandom
    ) -> None:
        self.view, self.seat, self.moves = view, view.me, view.legal_moves
        self.engine, self.evaluator, self.rng = get_engine(view.rules), evaluator, rng
        self.budget, self.level = evaluator.budget, level
        self.max_samples = max(int(_MAX_SAMPLES * level.budget_multiplier), 1)
        self.noise_by_line: dict[tuple[Move, ...], float] = {}
        self.samples = [self._sample_state(view)]

    def evaluate_moves(self, *, include_all_moves: bool) -> dict[Move, MoveEvaluation]:
        """Evaluate the moves that may be played, or every legal move if `include_all_moves`."""
        state = self.samples[0]
        if self.evaluator.is_endgame():
            self.budget.remaining -= _FALLBACK_BUDGET
            try:
                return self._solve_endgame(state)
            except BudgetExhaustedError:
                self.budget.remaining = min(_FALLBACK_BUDGET, self.evaluator.comparison_budget)
        if len(state.to_act) == 2:
            return self._solve_sealed_choice(state)
        if winning_move := self.evaluator.find_winning_move(state):
            other_lines: list[tuple[Move, ...]] = [
                (move,) for move in self.moves if move != winning_move
            ]
            other_evaluations = (
                self._race_lines(other_lines) if include_all_moves and other_lines else {}
            )
            return {
                winning_move: MoveEvaluation(1.0, 1.0, 1),
                **_zero_probabilities(other_evaluations),
            }
        lines = self.evaluator.list_candidate_lines(state)
        if len(lines) == 1 and not include_all_moves:
            return {lines[0][0]: MoveEvaluation(1.0, 0.5, 0)}
        return self._race_lines(lines, self.moves if include_all_moves else ())

    def _sample_state(self, view: View[Any]) -> State:
        self.evaluator.budget.remaining -= _SAMPLE_COST
        state: State = sample_state(view, self.rng, unseal=True)
        return state

    def _apply_move(self, state: State, seat: int, move: Move) -> State:
        return state.apply_to_copy(self.engine.play_move, seat, move, state.chance)

    def _to_own_score(self, score: float) -> float:
        return 1 - score if self.seat else score

    def _add_noise(self, line: tuple[Move, ...], score: float) -> float:
        if not (self.level.max_noise and 0 < score < 1):
            return score
        if line not in self.noise_by_line:
            self.noise_by_line[line] = self.level.max_noise * (
                2 * self.rng.randrange(_NOISE_RESOLUTION) / _NOISE_RESOLUTION - 1
            )
        return sigmoid(log(score / (1 - score)) + self.noise_by_line[line])

    def _compute_budget_floor(self) -> int:
        """Return the remaining budget at which the comparison of moves ends."""
        return max(self.budget.remaining - self.evaluator.comparison_budget, 0)

    # Endgames.

    def _solve_endgame(self, state: State) -> dict[Move, MoveEvaluation]:
        scores = EndgameSolver(self.engine, self.budget).build_score_matrix(state)
        if self.seat != state.to_act[0]:
            scores = [list(column) for column in zip(*scores, strict=True)]
        scores = [[self._to_own_score(score) for score in row] for row in scores]
        biased_scores = [[score + _TIE_BREAK_WEIGHT * sum(row) for score in row] for row in scores]
        strategy, opponent_strategy = (
            solve_matrix_game(biased_scores).row_strategy,
            solve_matrix_game(scores).column_strategy,
        )
        return {
            move: MoveEvaluation(
                round(probability, 12),
                round(sum(map(mul, row, opponent_strategy, strict=True)), 12),
                1,
            )
            for move, probability, row in zip(self.moves, strategy, scores, strict=True)
        }

    # Sealed choices.

    def _solve_sealed_choice(self, state: State) -> dict[Move, MoveEvaluation]:
        budget_floor, initial_budget = self._compute_budget_floor(), self.budget.remaining
        best_response_probability, opponent_model = (
            self.evaluator.get_best_response_probability(),
            OpponentModel(),
        )
        sampled_games = [self._build_sample_game(state, opponent_model, best_response_probability)]
        cost = initial_budget - self.budget.remaining
        while (
            self.budget.remaining - cost > budget_floor
            and len(sampled_games) < self.max_samples
            and not self.budget.is_exhausted()
        ):
            sampled_games.append(
                self._build_sample_game(
                    self._sample_state(self.view), opponent_model, best_response_probability
                )
            )
        matrices = [
            opponent_model.blend_scores(responses, scores, best_response_probability)
            for responses, scores in sampled_games
        ]
        strategy, values = run_regret_matching(matrices)
        pruned_strategy = [
            probability if probability >= min(_MIN_PROBABILITY, max(strategy)) else 0.0
            for probability in strategy
        ]
        return {
            move: MoveEvaluation(probability / sum(pruned_strategy), value, len(matrices))
            for move, probability, value in zip(self.moves, pruned_strategy, values, strict=True)
        }

    def _build_sample_game(
        self, state: State, opponent_model: OpponentModel, best_response_probability: float
    ) -> tuple[tuple[Move, ...], Matrix]:
        """Return the opponent's legal moves in `state`, and the noisy score matrix."""
        opponent = 1 - self.seat
        if best_response_probability < 1:
            opponent_sample = self._sample_state(self.engine.create_view(state, opponent))
            opponent_model.update(
                opponent_sample.legal[opponent], self._build_score_matrix(opponent_sample)
            )
        rows = zip(self.moves, self._build_score_matrix(state), strict=True)
        noisy_scores = [[self._add_noise((move,), score) for score in row] for move, row in rows]
        return state.legal[opponent], noisy_scores

    def _build_score_matrix(self, state: State) -> Matrix:
        apply_move, evaluate_state, opponent = (
            self._apply_move,
            self.evaluator.evaluate_state,
            1 - self.seat,
        )
        self.budget.remaining -= _MATRIX_CELL_COST * len(state.legal[0]) * len(state.legal[1])
        sealed_states = [apply_move(state, self.seat, move) for move in state.legal[self.seat]]
        return [
            [
                self._to_own_score(evaluate_state(apply_move(sealed_state, opponent, response)))
                for response in state.legal[opponent]
            ]
            for sealed_state in sealed_states
        ]

    # Open choices.

    def _race_lines(
        self, lines: list[tuple[Move, ...]], extra_moves: tuple[Move, ...] = ()
    ) -> dict[Move, MoveEvaluation]:
        """Race `lines`, the default one first. `extra_moves` are evaluated but never played."""
        budget_floor = self._compute_budget_floor()
        candidates = [_CandidateLine(line) for line in lines]
        candidates[0].bonus = _DEFAULT_LINE_BONUS
        survivors = candidates
        for sample_index in range(self.max_samples):
            initial_budget = self.budget.remaining
            survivors = self._evaluate_in_sample(
                survivors, sample_index, budget_floor if sample_index else 0
            )
            best = max(survivors, key=_CandidateLine.get_biased_mean)
            affordable_samples = (self.budget.remaining - budget_floor) // (
                initial_budget - self.budget.remaining + 1
            )
            contenders = [
                candidate
                for candidate in survivors
                if candidate is best or candidate.can_overtake(best, self.level.budget_multiplier)
            ]
            contenders.sort(key=_CandidateLine.get_biased_mean, reverse=True)
            # Reserve budget for a few more samples, even if that eliminates a line early.
            survivors = contenders[: max(2, len(survivors) * affordable_samples // 3)]
            is_decided = len(survivors) == 1 and sample_index + 1 >= _MIN_RACING_SAMPLES
            if is_decided or self.budget.is_exhausted() or self.budget.remaining <= budget_floor:
                break
        evaluated_moves = {candidate.line[0] for candidate in candidates}
        extra_candidates = [
            _CandidateLine((move,)) for move in extra_moves if move not in evaluated_moves
        ]
        for sample_index in range(min(len(best.scores), 4) if extra_candidates else 0):
            self._evaluate_in_sample(extra_candidates, sample_index, 0)

        evaluations = {
            best.line[0]: MoveEvaluation(1.0, best.estimate_value(best), len(best.scores))
        }
        for candidate in sorted(
            candidates + extra_candidates, key=lambda candidate: -candidate.estimate_value(best)
        ):
            evaluations.setdefault(
                candidate.line[0],
                MoveEvaluation(0.0, candidate.estimate_value(best), len(candidate.scores)),
            )
        return evaluations

    def _evaluate_in_sample(
        self, candidates: list[_CandidateLine], sample_index: int, budget_floor: int
    ) -> list[_CandidateLine]:
        """Score `candidates` in one sample while the budget lasts, and return those scored."""
        if sample_index == len(self.samples):
            self.samples.append(self._sample_state(self.view))
        for index, candidate in enumerate(candidates):
            if index and self.budget.remaining <= (budget_floor if index > 1 else 0):
                return candidates[:index]
            self.budget.remaining -= _MATRIX_CELL_COST
            score = self._to_own_score(
                self.evaluator.evaluate_line(self.samples[sample_index], candidate.line)
            )
            candidate.scores.append(self._add_noise(candidate.line, score))
        return candidates


class _CandidateLine:
    """A line, and its score in each sample so far."""

    def __init__(self, line: tuple[Move, ...]) -> None:
        self.line = line
        self.scores: list[float] = []
        self.bonus = 0.0

    def get_biased_mean(self) -> float:
        return sum(self.scores) / len(self.scores) + self.bonus

    def _list_differences(self, best: _CandidateLine) -> list[float]:
        return [
            own_score - best_score
            for own_score, best_score in zip(self.scores, best.scores, strict=False)
        ]

    def can_overtake(self, best: _CandidateLine, budget_multiplier: float) -> bool:
        """Return whether the gain over `best` has a significant upper confidence bound."""
        differences = self._list_differences(best)
        mean, best_mean = sum(differences) / len(differences), best.get_biased_mean()
        # A few samples may agree by chance, especially when `best_mean` is near 0.5.
        prior_deviation = 0.3 * max(best_mean * (1 - best_mean), 0.02)
        sum_of_squares = (
            sum([(difference - mean) ** 2 for difference in differences]) + prior_deviation**2
        )
        return (
            mean + 2 * sqrt(sum_of_squares * budget_multiplier) / len(differences)
            > prior_deviation / 15 / budget_multiplier
        )

    def estimate_value(self, best: _CandidateLine) -> float:
        """Return the mean of `best` plus the mean paired difference, which cancels sample noise."""
        differences = self._list_differences(best)
        if not differences:
            return 0.5
        return min(
            max(sum(best.scores) / len(best.scores) + sum(differences) / len(differences), 0.0), 1.0
        )


def _zero_probabilities(evaluations: dict[Move, MoveEvaluation]) -> dict[Move, MoveEvaluation]:
    return {move: evaluation._replace(probability=0.0) for move, evaluation in evaluations.items()}
