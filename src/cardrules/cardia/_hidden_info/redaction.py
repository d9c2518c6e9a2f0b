"""Builds a `View` from a `State`. This module removes all information hidden from the viewer."""

from typing import Final

from cardrules.cardia._engine import public_knowledge
from cardrules.cardia._engine.card_data import ChosenCard
from cardrules.cardia._engine.state import CardConstraint, Seat, State
from cardrules.cardia._rules_and_view import View
from cardrules.cardia._view_parts import Clue, PlayedCard, Player

_HIDDEN_CARD: Final = PlayedCard(None, face_up=False)


def create_view(state: State, viewer: int | None) -> View:
    left, right = state.seats
    return View(
        seat=viewer,
        to_act=state.to_act,
        legal_moves=() if viewer is None else state.legal[viewer],
        event_count=state.count_events(),
        outcome=state.outcome,
        rules=state.rules,
        round=state.round,
        phase=state.phase,
        location=state.location,
        players=(
            _create_player(state, left, viewer == 0),
            _create_player(state, right, viewer == 1),
        ),
        encounters=tuple(
            [
                (left.row[index].view_value, right.row[index].view_value)
                for index in range(len(left.row))
            ]
        ),
        waiting=state.waiting,
        agenda=state.agenda,
        burying=state.burying,
    )


def _create_player(state: State, seat: Seat, is_viewer: bool) -> Player:
    return Player(
        hand=seat.list_cards(seat.hand) if is_viewer else None,
        hand_size=seat.hand.bit_count(),
        deck_size=seat.deck_size,
        discard=seat.discard,
        signets=seat.signets,
        sealed=_redact_chosen_card(seat.sealed, is_viewer),
        face_down=_redact_chosen_card(seat.face_down, is_viewer),
        buried=seat.buried if is_viewer else (None,) * len(seat.buried),
        clues=tuple([_create_clue(seat, constraint) for constraint in seat.constraints]),
        contenders=seat.list_cards(state.contenders[seat.seat]),
    )


def _redact_chosen_card(chosen: ChosenCard | None, is_viewer: bool) -> PlayedCard | None:
    if chosen is None:
        return None
    return chosen.view_value if is_viewer or chosen.face_up else _HIDDEN_CARD


def _create_clue(seat: Seat, constraint: CardConstraint) -> Clue:
    return Clue(
        cards=seat.list_cards(constraint.cards),
        at_least=constraint.at_least,
        hand=bool(constraint.slots & public_knowledge.HAND),
        face_down=bool(constraint.slots & public_knowledge.FACE_DOWN),
        buried=tuple(
            i
            for i in range(len(seat.buried))
            if constraint.slots & public_knowledge.FIRST_BURIED << i
        ),
    )
