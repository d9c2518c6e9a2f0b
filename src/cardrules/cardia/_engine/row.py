"""Mutates the row and its markers, and recomputes the affected signets after each change."""

from typing import Final

from cardrules.cardia._engine import public_knowledge
from cardrules.cardia._engine.card_data import CARD_DATA, CardData, CardInRow
from cardrules.cardia._engine.hands import add_to_discard_pile
from cardrules.cardia._engine.signets import compute_signets as compute_signets
from cardrules.cardia._engine.state import Seat, State
from cardrules.cardia.events import (
    EncounterLeft,
    ModifierChanged,
    Returned,
    Revealed,
    SignetsChanged,
    Substituted,
    TokenChanged,
    Zone,
)

_ROW: Final = Zone.ROW


def is_losing(state: State, seat: Seat, index: int) -> bool:
    opposing = state.seats[1 - seat.seat].row[index]
    return opposing.signets > 0 and not seat.row[index].signets


def _recount_signets(state: State, index: int) -> None:
    left, right = state.seats
    first, second = compute_signets(left.row, right.row, index)
    if first != left.row[index].signets:
        _set_signets(state, left, index, first)
    if second != right.row[index].signets:
        _set_signets(state, right, index, second)


def _recount_token_dependents(state: State, card: str, index: int) -> None:
    """Recount the other encounters that depend on a token on `card` at row `index`."""
    if card == "judge":
        recount_all_signets(state)
    elif card in ("treasurer", "counselor") and index > 0:
        _recount_signets(state, index - 1)


def recount_all_signets(state: State) -> None:
    for index in range(len(state.seats[0].row)):
        _recount_signets(state, index)


def _set_signets(state: State, seat: Seat, index: int, signets: int) -> None:
    old = seat.row[index]
    seat.row[index] = old.data.get_card_in_row(old.modifier, old.token, signets)
    seat.signets += signets - old.signets
    state.log.append((state.cause, SignetsChanged, seat.seat, old.card, signets - old.signets))


def add_encounter(state: State, first: CardData, second: CardData) -> None:
    left, right = state.seats
    state.log.append((Revealed, (first.id, second.id)))
    # New cards have no token and no following encounter, so only a tie needs `compute_signets`.
    influence_difference = first.influence - second.influence
    left.row.append(first.winning_in_row if influence_difference > 0 else first.unmarked_in_row)
    right.row.append(second.winning_in_row if influence_difference < 0 else second.unmarked_in_row)
    if influence_difference > 0:
        left.signets += 1
        state.log.append(first.win_events[0])
    elif influence_difference < 0:
        right.signets += 1
        state.log.append(second.win_events[1])
    else:
        left_signets, right_signets = compute_signets(left.row, right.row, len(left.row) - 1)
        if left_signets:
            _award_tie_by_judge(state, left, left_signets)
        if right_signets:
            _award_tie_by_judge(state, right, right_signets)


def _award_tie_by_judge(state: State, seat: Seat, signets: int) -> None:
    state.cause = CARD_DATA["judge"].ability_causes[seat.seat]
    _set_signets(state, seat, len(seat.row) - 1, signets)


def update_markers(
    state: State, seat: Seat, index: int, change: int, token: bool | None = None
) -> None:
    """Add `change` to the modifier at `index`, set `token` unless it is None, and recount."""
    if _set_markers(state, seat, index, change, token):
        _recount_token_dependents(state, seat.row[index].card, index)
    elif not change:
        return
    _recount_signets(state, index)


def _set_markers(state: State, seat: Seat, index: int, change: int, token: bool | None) -> bool:
    """Set the markers without recounting signets, and return whether the token changed."""
    old = seat.row[index]
    card, had_token = old.card, old.token
    has_token = had_token if token is None else token
    seat.row[index] = old.data.get_card_in_row(old.modifier + change, has_token, old.signets)
    if change:
        state.log.append((state.cause, ModifierChanged, seat.seat, card, change))
    if has_token != had_token:
        state.log.append((state.cause, TokenChanged, seat.seat, card, has_token))
    return has_token != had_token


def move_markers(state: State, seat: Seat, source: int, destination: int) -> None:
    moved = seat.row[source]
    _set_markers(state, seat, source, -moved.modifier, False)
    _set_markers(state, seat, destination, moved.modifier, moved.token or None)
    recount_all_signets(state)


def _clear_markers_and_signets(state: State, seat: Seat, index: int) -> CardInRow:
    """Remove the markers and signets of a card that leaves the row, and return the old card."""
    row_card = seat.row[index]
    if row_card.modifier or row_card.token:
        _set_markers(state, seat, index, -row_card.modifier, False)
    if row_card.signets:
        seat.signets -= row_card.signets
        state.log.append((state.cause, SignetsChanged, seat.seat, row_card.card, -row_card.signets))
    return row_card


def remove_encounter(state: State, index: int, returned_to: Seat | None = None) -> None:
    """Remove the encounter at `index`. Discard both cards, except that of `returned_to`."""
    if state.waiting and index == len(state.seats[0].row) - 1:
        # Cancel Engineer's +5, whose target is in this round's encounter.
        state.waiting = tuple([effect for effect in state.waiting if effect.round > state.round])
    had_token = False
    for seat in state.seats:
        row_card = _clear_markers_and_signets(state, seat, index)
        had_token = had_token or row_card.token
        seat.row.pop(index)
        if seat is returned_to:
            seat.hand |= row_card.data.bit
            public_knowledge.add_constraint(seat, row_card.data.bit, 1, public_knowledge.HAND)
            state.log.append((state.cause, Returned, seat.seat, row_card.card))
        else:
            add_to_discard_pile(state, seat, row_card.card, _ROW)
    state.log.append((state.cause, EncounterLeft, index))
    if had_token:
        recount_all_signets(state)
    elif 0 < index < len(state.seats[0].row):
        _recount_signets(state, index - 1)  # its following encounter has changed


def replace_card(state: State, seat: Seat, index: int, card: str) -> None:
    old = _clear_markers_and_signets(state, seat, index)
    add_to_discard_pile(state, seat, old.card, _ROW)
    seat.row[index] = CARD_DATA[card].unmarked_in_row
    state.log.append((state.cause, Substituted, seat.seat, card, index))
    if old.token:
        _recount_token_dependents(state, old.card, index)
    _recount_signets(state, index)
