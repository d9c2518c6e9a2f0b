"""Location rules that apply at a fixed point in the round. `round` calls them."""

from cardrules.cardia._engine import causes, hands, public_knowledge
from cardrules.cardia._engine.bitsets import CARD_BITS, to_card_mask
from cardrules.cardia._engine.card_data import ChosenCard
from cardrules.cardia._engine.state import Seat, State
from cardrules.cardia._view_parts import Reason, Step, StepKind
from cardrules.cardia.events import Buried, LaidFaceDown


def snapshot_contenders(state: State) -> None:
    """Before the ability, store the non-winning cards of earlier rounds in `state.contenders`."""
    first, second = (
        to_card_mask(row_card.card for row_card in seat.row[:-1] if not row_card.signets)
        for seat in state.seats
    )
    state.contenders = (first, second)


def apply_serpent_temple(state: State) -> None:
    left, right = state.seats
    for encounter in zip(left.row, right.row, strict=True):
        for seat, row_card in enumerate(encounter):
            if row_card.signets and CARD_BITS[row_card.card] & state.contenders[seat]:
                state.agenda += (
                    Step(StepKind.DRAW, seat, None),
                    Step(StepKind.DISCARD, 1 - seat, None),
                )
    state.contenders = (0, 0)


def apply_bazaar(state: State) -> None:
    for seat in state.seats:
        if seat.hand.bit_count() <= 1:
            state.cause = causes.BAZAAR
            hands.draw_cards(state, seat, 4)


def apply_founders_day(state: State) -> None:
    winners = [seat.seat for seat in state.seats if _has_three_consecutive_wins(seat)]
    if winners:
        causes.end_game(state, winners, Reason.LOCATION)


def _has_three_consecutive_wins(seat: Seat) -> bool:
    wins = [row_card.signets > 0 for row_card in seat.row]
    return any(all(wins[start : start + 3]) for start in range(len(wins) - 2))


def apply_scrapyard(state: State) -> None:
    """Perform the end-of-round draw: 2 cards for a seat that must bury one, otherwise 1."""
    state.burying = state.to_bury = tuple(s.seat for s in state.seats if s.deck_size >= 2)
    for seat in state.seats:
        hands.draw_cards(state, seat, 2 if seat.seat in state.burying else 1)


def bury_card(state: State, seat: Seat, card: str) -> None:
    public_knowledge.add_slot(seat, public_knowledge.FIRST_BURIED << len(seat.buried))
    seat.hand ^= CARD_BITS[card]
    seat.buried += (card,)
    state.to_bury = tuple(other for other in state.to_bury if other != seat.seat)
    state.log.append((Buried, seat.seat, card))


def is_auction_house_triggered(seat: Seat) -> bool:
    """Return whether Auction House discards the top card of the deck of `seat`."""
    row = seat.row
    return len(row) >= 2 and row[-1].influence < row[-2].influence and seat.deck_size > 0


def apply_auction_house(state: State) -> None:
    for seat in state.seats:
        if is_auction_house_triggered(seat):
            state.cause = causes.AUCTION_HOUSE
            hands.discard_top_card(state, seat)


def is_haunted_catacombs_triggered(seat: Seat) -> bool:
    return len(seat.row) >= 2 and seat.row[-1].data.faction == seat.row[-2].data.faction


def apply_haunted_catacombs(state: State) -> None:
    surviving_seats = [
        seat.seat for seat in state.seats if not is_haunted_catacombs_triggered(seat)
    ]
    if len(surviving_seats) < 2:
        causes.end_game(state, surviving_seats, Reason.LOCATION)


def apply_foggy_swamp(state: State) -> list[ChosenCard | None]:
    """Move the sealed cards to `face_down`, and return the previous face-down cards by seat."""
    previous_pair = []
    for seat in state.seats:
        previous_pair.append(seat.face_down)
        if seat.face_down is not None and not seat.face_down.face_up:
            public_knowledge.update_on_reveal(seat, seat.face_down.card, public_knowledge.FACE_DOWN)
        if seat.sealed is not None and not seat.sealed.face_up:
            public_knowledge.add_slot(seat, public_knowledge.FACE_DOWN)
        seat.face_down, seat.sealed = seat.sealed, None
    state.log.append((LaidFaceDown,))
    return previous_pair
