"""Cardia's `ExpertEvaluator`: plays to the end of the round, then evaluates with the network.

Within the round, each seat greedily takes the candidate move with the best network score.
"""

from collections.abc import Sequence
from typing import Final

from cardrules._core.interfaces.search import SearchBudget, SearchOptions, get_outcome_score
from cardrules._core.value_network import ValueNetwork
from cardrules.cardia._ai import weights
from cardrules.cardia._ai.features import extract_features
from cardrules.cardia._cards import Location
from cardrules.cardia._engine.bitsets import FACTION_MASKS
from cardrules.cardia._engine.round import apply_move
from cardrules.cardia._engine.state import State
from cardrules.cardia._moves import Move, Name, Side, Target
from cardrules.cardia._rules_and_view import View

NETWORK: Final = ValueNetwork(weights.ROWS, weights.OUTPUT)

_MAX_BUDGET: Final = 180_000
_COMPARISON_BUDGET: Final = 170_000
# An opponent that cannot see the bot's hand rarely finds the best response to its mixed strategy.
# Always assuming a best response scores worse against real opponents.
_BEST_RESPONSE_PROBABILITY: Final = 0.35
_MOVE_COST: Final = 15
_EVALUATION_COST: Final = 35
_MY: Final = Side.MY


class CardiaEvaluator:
    def __init__(self, view: View, network: ValueNetwork, options: SearchOptions) -> None:
        self.view, self.network = view, network
        self.budget = SearchBudget(options.scale_budget(_MAX_BUDGET), options.stop)
        self.comparison_budget = options.scale_budget(_COMPARISON_BUDGET)

    def is_endgame(self) -> bool:
        if self.view.location is Location.FOGGY_SWAMP:
            return False
        return not any(player.deck_size for player in self.view.players)

    def get_best_response_probability(self) -> float:
        return 1.0 if self.is_endgame() else _BEST_RESPONSE_PROBABILITY

    def find_winning_move(self, state: State) -> Move | None:
        return None

    def list_candidate_lines(self, state: State) -> list[tuple[Move, ...]]:
        return [(move,) for move in self.view.legal_moves]

    def evaluate_line(self, state: State, line: tuple[Move, ...]) -> float:
        return self.evaluate_state(self._apply_move(state, line[0]))

    def get_estimate_sample_count(self) -> int:
        return 3

    def estimate_score(self, state: State) -> float:
        """Return seat 0's expected score, averaged over the replies to a sealed card, if any."""
        seat = state.to_act[0]
        if is_quiescent(state) or not state.seats[1 - seat].sealed or state.agenda:
            return self._evaluate_default_line(state)
        values = [
            self._evaluate_default_line(self._apply_move(state, move)) for move in state.legal[seat]
        ]
        return sum(values) / len(values)

    def evaluate_state(self, state: State) -> float:
        """Return seat 0's expected score after greedy play to the end of the round.

        Each candidate move is scored by `_evaluate_default_line`, and only the best is expanded.
        """
        while not is_quiescent(state):
            seat = state.to_act[0]
            moves = _list_candidate_moves(state, seat)
            if len(moves) == 1:
                state = self._apply_move(state, moves[0])
                continue
            branches = [self._apply_move(state, move) for move in moves]
            values = [self._evaluate_default_line(branch) for branch in branches]
            value = min(values) if seat else max(values)
            state = branches[values.index(value)]
            if is_quiescent(state):
                return value
        return self._evaluate_leaf(state)

    def _evaluate_default_line(self, state: State) -> float:
        """Play the first candidate move until the state is quiescent, and return seat 0's score."""
        while not is_quiescent(state):
            state = self._apply_move(state, _list_candidate_moves(state, state.to_act[0])[0])
        return self._evaluate_leaf(state)

    def _apply_move(self, state: State, move: Move) -> State:
        self.budget.remaining -= _MOVE_COST
        return state.apply_to_copy(apply_move, state.to_act[0], move, state.chance)

    def _evaluate_leaf(self, state: State) -> float:
        if state.outcome is not None:
            return get_outcome_score(state.outcome, 0)
        self.budget.remaining -= _EVALUATION_COST + len(state.seats[0].row)
        return self.network.predict_score(extract_features(state, 0), extract_features(state, 1))


def is_quiescent(state: State) -> bool:
    """Return whether the game is over, or neither seat has started to play or to bury."""
    if state.outcome is not None:
        return True
    left, right = state.seats
    return not (state.agenda or left.sealed or right.sealed) and state.to_bury == state.burying


def _list_candidate_moves(state: State, seat: int) -> Sequence[Move]:
    """Return the pruned legal moves of `seat`, with the default choice first."""
    moves = state.legal[seat]
    if isinstance(moves[0], Name):
        return [_choose_faction_move(state, seat)]
    if not isinstance(moves[0], Target):
        return moves
    step = state.agenda[0]
    targets = [move for move in moves if isinstance(move, Target)]
    if step.ability == "void-mage" or (step.ability == "kinesis-mage" and step.target is None):
        return [move for move in targets if _has_markers(state, seat, move)] or moves[:1]
    if step.ability == "prodigy":
        return _filter_close_targets(state, seat, targets, own=True, max_deficit=3)
    if step.ability == "inventor" and step.target is None:
        return _filter_close_targets(state, seat, targets, own=True, max_deficit=6)
    if step.ability in ("inventor", "envoy"):
        return _filter_close_targets(state, seat, targets, own=False, max_deficit=3)
    return moves


def _choose_faction_move(state: State, seat: int) -> Move:
    """Choose by the opponent's hand and deck combined. Searching each faction would leak the
    hand.
    """
    other = state.seats[1 - seat]
    unseen = other.hand | other.deck
    name_moves = [move for move in state.legal[seat] if isinstance(move, Name)]
    name_moves.sort(key=lambda move: (unseen & FACTION_MASKS[move.faction]).bit_count())
    return name_moves[-1 if state.agenda[0].ability in ("ambusher", "witch-king") else 0]


def _has_markers(state: State, seat: int, target: Target) -> bool:
    owner = state.seats[seat if target.side is _MY else 1 - seat]
    row_card = owner.row[owner.find_row_index(target.card)]
    return row_card.token or row_card.modifier != 0


def _filter_close_targets(
    state: State, seat: int, targets: list[Target], *, own: bool, max_deficit: int
) -> list[Target]:
    """Return the targets on one side where `seat` trails by 0 to `max_deficit` influence."""
    player, other = state.seats[seat], state.seats[1 - seat]
    side_targets = [move for move in targets if (move.side is _MY) == own] or targets
    close_cards = {
        (mine if own else theirs).card
        for mine, theirs in zip(player.row, other.row, strict=True)
        if 0 <= theirs.influence - mine.influence <= max_deficit
    }
    return [move for move in side_targets if move.card in close_cards] or side_targets[-1:]
