"""Main phase actions: list the legal ones, and announce the chosen one."""

from typing import Final

from cardrules.prestige import _moves as moves
from cardrules.prestige._engine.announcements import announce_action
from cardrules.prestige._engine.card_data import Action
from cardrules.prestige._engine.legality import (
    find_use_violation,
    get_playable_cards,
    get_playable_cards_with_discounts,
)
from cardrules.prestige._engine.seats import reveal_from_hand
from cardrules.prestige._engine.state import CardInPlay, State
from cardrules.prestige._engine.targets import can_fill_targets

_ONLY_PASS: Final[tuple[moves.Move, ...]] = (moves.PASS,)


def prompt_for_action(state: State) -> None:
    active = state.active
    seat = state.seats[active]
    legal: list[moves.Move] = []
    if state.card_set.has_discounts:
        cards = get_playable_cards_with_discounts(state, seat)
    else:
        cards = get_playable_cards(state.card_set, seat.ready)
    previous_id = ""
    for id in seat.hand if cards else ():
        if id in cards and id != previous_id:  # the hand is sorted, so copies are neighbours
            previous_id, card = id, cards[id]
            if not card.play.needs_targets or can_fill_targets(state, card.play, active, None):
                legal.append(card.play_move)
    for permanent in state.field.values():
        if permanent.controller == active and (permanent.data.is_usable or permanent.captive):
            card = permanent.data
            if card.activated and not find_use_violation(state, seat, permanent, card.activated):
                legal.append(moves.get_activate_move(permanent.id))
            if (
                card.assign
                and seat.ready
                and not find_use_violation(state, seat, permanent, card.assign)
            ):
                legal.append(moves.get_assign_move(permanent.id))
            if permanent.captive and not find_use_violation(state, seat, permanent, card.ransom):
                legal.append(moves.get_ransom_move(permanent.id))
    state.prompt_seat(active, (*legal, moves.PASS) if legal else _ONLY_PASS)


def play_card(state: State, seat: int, move: moves.Play) -> None:
    reveal_from_hand(state, seat, move.card)
    announce_action(state, state.cards[move.card].play, seat)


def get_action(
    permanent: CardInPlay, move: moves.Activate | moves.Assign | moves.Ransom
) -> Action | None:
    if isinstance(move, moves.Ransom):
        return permanent.data.ransom if permanent.captive else None
    return permanent.data.activated if isinstance(move, moves.Activate) else permanent.data.assign


def use_ability(
    state: State, seat: int, move: moves.Activate | moves.Assign | moves.Ransom
) -> None:
    action = get_action(state.field[move.id], move)
    assert action is not None
    if isinstance(move, moves.Activate):
        state.activated += (move.id,)
    announce_action(state, action, seat, move.id)
