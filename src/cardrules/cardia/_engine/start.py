"""Creates the initial state: picks the location, then deals or applies a `Setup`."""

from cardrules._core import validation
from cardrules._core.chance import Chance
from cardrules._core.engine import Draws
from cardrules.cardia._cards import RANDOM_LOCATIONS
from cardrules.cardia._engine.bitsets import FULL_DECK_MASK, to_card_mask
from cardrules.cardia._engine.card_data import CARD_DATA
from cardrules.cardia._engine.round import advance_to_decision, deal_starting_hands
from cardrules.cardia._engine.row import recount_all_signets
from cardrules.cardia._engine.state import State, create_state
from cardrules.cardia._rules_and_view import Cardia
from cardrules.cardia._setup import Setup
from cardrules.cardia.events import LocationChosen, RoundBegan


def create_initial_state(rules: Cardia, chance: Chance, draws: Draws, setup: Setup | None) -> State:
    state = create_state(rules, chance, draws)
    if rules.location == "random":
        state.location = chance.pick_setup_option(RANDOM_LOCATIONS)
        state.log.append((LocationChosen, state.location))
    else:
        state.location = rules.location
    if setup is None:
        deal_starting_hands(state)
    else:
        _apply_setup(state, setup)
    state.log.append((RoundBegan, state.round))
    advance_to_decision(state)
    return state


def _apply_setup(state: State, setup: Setup) -> None:
    for seat in state.seats:
        hand, discard = setup.hands[seat.seat], setup.discards[seat.seat]
        row = [encounter[seat.seat] for encounter in setup.encounters]
        assigned_cards = [*hand, *discard, *(row_card.card for row_card in row)]
        seat.deck = to_card_mask(
            validation.subtract_from_deck(
                assigned_cards, seat.list_cards(FULL_DECK_MASK), seat.seat
            )
        )
        seat.hand, seat.discard = to_card_mask(hand), discard
        seat.row = [CARD_DATA[p.card].get_card_in_row(p.modifier, p.token, 0) for p in row]
    state.round = setup.round or len(setup.encounters) + 1
    # Initial signets belong to the position, so discard the events of the recount.
    log, state.log = state.log, []  # type: ignore[assignment]
    recount_all_signets(state)
    state.log = log
