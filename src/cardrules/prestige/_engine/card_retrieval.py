"""Search and Recover: a seat takes a card into its hand and reveals it."""

from cardrules.prestige import _moves as moves
from cardrules.prestige._engine.card_data import get_filter
from cardrules.prestige._engine.seats import add_known_card_to_hand, remove_card
from cardrules.prestige._engine.state import AnnouncementState, State
from cardrules.prestige.cards import Description, Recover, Search
from cardrules.prestige.events import Taken, Zone


def list_matching_cards(state: State, pile: tuple[str, ...], description: Description) -> list[str]:
    """Return the distinct ids in `pile` that match `description`, sorted."""
    card_filter = get_filter(description)
    return [card for card in sorted(set(pile)) if card_filter.matches_definition(state.cards[card])]


def begin_search(state: State, announcement: AnnouncementState, step: Search) -> None:
    """Prompt whenever the deck is non-empty, so that the prompt leaks nothing about its cards."""
    announcement.taking = bool(state.seats[announcement.seat].deck)


def begin_recover(state: State, announcement: AnnouncementState, step: Recover) -> None:
    announcement.taking = bool(
        list_matching_cards(state, state.seats[announcement.seat].discard, step.description)
    )


def _get_current_step(announcement: AnnouncementState) -> Search | Recover:
    step = announcement.action.program.steps[announcement.step - 1]
    assert isinstance(step, Search | Recover)
    return step


def prompt_for_card(state: State, announcement: AnnouncementState) -> None:
    step, seat = _get_current_step(announcement), state.seats[announcement.seat]
    pile = seat.deck if isinstance(step, Search) else seat.discard
    legal: list[moves.Move] = [
        moves.get_take_move(card) for card in list_matching_cards(state, pile, step.description)
    ]
    if isinstance(step, Search):
        legal.append(moves.PASS)
    state.prompt_seat(seat.seat, tuple(legal))


def take_card(state: State, announcement: AnnouncementState, card: str) -> None:
    seat = state.edit_seat(announcement.seat)
    if isinstance(_get_current_step(announcement), Search):
        seat.deck, zone = remove_card(seat.deck, card), Zone.DECK
    else:
        seat.discard, zone = remove_card(seat.discard[::-1], card)[::-1], Zone.DISCARD
    add_known_card_to_hand(seat, card)
    announcement.taking = False
    state.log.append((state.cause, Taken, seat.seat, card, zone))
