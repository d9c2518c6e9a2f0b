"""Move pruning, for prompts whose moves are too many or too similar for a search."""

from collections.abc import Sequence
from typing import Final

from cardrules.prestige._energy import remove_resources
from cardrules.prestige._engine.state import Seat, State
from cardrules.prestige._engine.unit_stats import compute_stats
from cardrules.prestige._moves import Deal, Keep, Move, Pay, Resource, get_deal_move

_MAX_EARLY_UNIT_COST: Final = 3


def list_candidate_moves(state: State, seat: int) -> Sequence[Move]:
    """Return the moves to search. The type of the first legal move identifies the prompt."""
    legal, seat_state = state.legal[seat], state.seats[seat]
    if not legal or isinstance(legal[0], Deal):
        return list_damage_assignments(state)
    if isinstance(legal[0], Pay):
        return [max(legal, key=lambda move: _score_payment(state, seat_state, move))]
    if isinstance(legal[0], Resource):
        return [max(legal[:-1], key=lambda move: _score_resource(state, seat_state, move))]
    if isinstance(legal[0], Keep):
        return [legal[0 if _is_keepable_hand(state, seat_state) else 1]]
    return legal


def list_damage_assignments(state: State) -> list[Move]:
    """Return the moves that assign lethal damage, 0, 1 and all remaining damage."""
    blocker, remaining_damage = state.pending_share
    unit = state.field[blocker]
    amounts = [compute_stats(state, unit).defense - unit.damage, 0, 1, remaining_damage]
    return [
        get_deal_move(amount, blocker)
        for amount in dict.fromkeys(amounts)
        if 0 <= amount <= remaining_damage
    ]


def _is_keepable_hand(state: State, seat_state: Seat) -> bool:
    """Return whether the opening hand has two units, at least one of them cheap."""
    costs = [state.cards[id].energy for id in seat_state.hand if state.cards[id].is_unit]
    return len(costs) >= 2 and min(costs) <= _MAX_EARLY_UNIT_COST


def _score_resource(state: State, seat_state: Seat, move: Move) -> float:
    """Return the hand's demand for the resource of `move`. Cheap cards that lack it count most."""
    assert isinstance(move, Resource)
    owned = seat_state.ready + seat_state.exhausted
    owned_count = owned.count(move.affinity)
    demand = -0.1 * owned_count
    for id in seat_state.hand:
        card = state.cards[id]
        if card.play.cost.count(move.affinity) > owned_count:
            demand += (3 if card.is_unit else 1) if card.energy <= len(owned) + 1 else 0.3
    return demand


def _score_payment(state: State, seat_state: Seat, move: Move) -> float:
    """Return the total cost of the cards that are payable after `move`. Reactions break ties."""
    assert isinstance(move, Pay)
    remaining_energy, total = remove_resources(seat_state.ready, move.letters), 0.0
    for id in seat_state.hand:
        card = state.cards[id]
        if card.play.get_payments(remaining_energy):
            total += card.energy + (0.0 if card.answers is None else 0.5)
    return total
