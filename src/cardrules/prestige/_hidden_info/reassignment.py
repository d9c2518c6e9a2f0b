"""Prestige's `HiddenCardAssignment`, for the replay of a seat's record.

The only public constraint is the set of known cards in the hand, so any other card of the hand can
be swapped with any card of the deck.
"""

from collections import Counter
from collections.abc import Collection, Sequence

from cardrules._core.chance import HiddenRead
from cardrules._core.error_text import format_list, format_value
from cardrules._core.interfaces.records import ReadOutcome, ZoneContents
from cardrules.prestige._engine.seats import insert_card, remove_card
from cardrules.prestige._engine.state import State
from cardrules.prestige._engine.turn import advance_to_decision
from cardrules.prestige._moves import Discard, Keep, Move, Mulligan, Play, Take

_KEEP, _MULLIGAN = str(Keep()), str(Mulligan())


class PrestigeCardAssignment:
    def __init__(self, state: State, seat: int, pinned_choices: Collection[str]) -> None:
        self.state, self.seat, self.pinned_choices = state, state.edit_seat(seat), pinned_choices

    def _get_unknown_hand_cards(self) -> list[str]:
        return list((Counter(self.seat.hand) - Counter(self.seat.known)).elements())

    def list_outcomes(self, read: HiddenRead, card_mask: int) -> Sequence[ReadOutcome]:
        if read is HiddenRead.SEALED:
            return [(ZoneContents((_KEEP,)),), (ZoneContents((_MULLIGAN,)),)]
        return [
            (ZoneContents((card,)),)
            for card in sorted({*self.seat.deck, *self._get_unknown_hand_cards()})
        ]

    def get_current_outcome(self, read: HiddenRead, card_mask: int) -> ReadOutcome:
        return (ZoneContents((_MULLIGAN if self.seat.mulligan else _KEEP,)),)

    def try_apply_outcome(self, read: HiddenRead, card_mask: int, outcome: ReadOutcome) -> bool:
        word = outcome[0].words[0]
        if read is not HiddenRead.SEALED:
            return self._try_move_to_deck(word)
        if self.pinned_choices and word not in self.pinned_choices:
            return False
        self.seat.mulligan = word == _MULLIGAN
        return True

    def try_enable_move(self, move: Move) -> bool:
        if not isinstance(move, Play | Discard | Take) or move.card not in self.state.cards:
            return True  # `validate_move` decides whether it is legal
        if isinstance(move, Take):  # the card may be in the discard pile, so a failure is no error
            self._try_move_to_deck(move.card)
        elif not self._try_move_to_hand(move.card):
            return False
        self.state.to_act, self.state.legal = (), ((), ())
        advance_to_decision(self.state)
        return True

    def explain_conflict(self, cards: Sequence[str]) -> str:
        card, seat = cards[0], self.seat
        copy_count = self.state.rules.deck_list(seat.seat).count(card)
        if not copy_count:
            return f"its deck has no {format_value(card)}"
        if card in seat.deck:
            return f"its hand is {format_list(seat.known) if seat.known else 'empty'}"
        return f"its deck has {copy_count} of {format_value(card)}, and each has been seen"

    def _try_move_to_hand(self, card: str) -> bool:
        if card not in self.seat.hand and card in self.seat.deck:
            for other in self._get_unknown_hand_cards()[:1]:
                self._swap_cards(other, card)
        return card in self.seat.hand

    def _try_move_to_deck(self, card: str) -> bool:
        if card not in self.seat.deck and self.seat.deck and card in self._get_unknown_hand_cards():
            self._swap_cards(card, self.seat.deck[0])
        return card in self.seat.deck

    def _swap_cards(self, hand_card: str, deck_card: str) -> None:
        seat = self.seat
        seat.hand = insert_card(remove_card(seat.hand, hand_card), deck_card)
        seat.deck = insert_card(remove_card(seat.deck, deck_card), hand_card)
