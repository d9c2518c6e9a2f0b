"""The initial state: a random deal, or a validated `Setup`."""

from collections.abc import Mapping

from cardrules._core import validation
from cardrules._core.chance import Chance
from cardrules._core.engine import Draws
from cardrules._core.error_text import format_suggestion, format_value
from cardrules._core.errors import RulesError
from cardrules._core.state import SEATS
from cardrules._core.validation import require
from cardrules.prestige._energy import remove_resources
from cardrules.prestige._engine.card_data import CardSet
from cardrules.prestige._engine.seats import draw_cards
from cardrules.prestige._engine.state import CardInPlay, State, create_card_in_play, create_state
from cardrules.prestige._engine.state_based_actions import is_dead
from cardrules.prestige._engine.tokens import MAX_TOKENS_IN_PLAY
from cardrules.prestige._engine.turn import advance_to_decision
from cardrules.prestige._rules_and_view import Prestige
from cardrules.prestige._setup import Setup
from cardrules.prestige._view_parts import Phase


def create_initial_state(
    rules: Prestige, chance: Chance, draws: Draws, setup: Setup | None
) -> State:
    state = create_state(rules, chance, draws)
    if setup is None:
        for seat in SEATS:
            draw_cards(state, seat, rules.starting_hand)
    else:
        _set_up_seats(state, setup)
        _set_up_field(state, setup)
        state.turn, state.phase = setup.turn, Phase.FIRST_MAIN
        state.active = (rules.first or 0) if setup.active is None else setup.active
    advance_to_decision(state)
    return state


def _set_up_seats(state: State, setup: Setup) -> None:
    for index, seat in enumerate(state.seats):
        seat.hand, seat.discard = tuple(sorted(setup.hands[index])), setup.discards[index]
        in_play = [
            placed.card for placed in setup.field if placed.owner == index and not placed.token
        ]
        used_cards = [*seat.hand, *seat.discard, *in_play]
        seat.deck = tuple(validation.subtract_from_deck(used_cards, seat.deck, index))
        seat.prestige = setup.prestige[index]
        seat.ready, seat.exhausted = setup.ready[index], setup.exhausted[index]
        used = seat.ready + seat.exhausted
        remaining = remove_resources(seat.reserve, used)
        is_supplied = len(remaining) + len(used) == len(seat.reserve)
        require(is_supplied, f"seat {index}'s reserve, {seat.reserve}, cannot supply {used}")
        seat.reserve = remaining


def _set_up_field(state: State, setup: Setup) -> None:
    permanents = []
    for id, placed in enumerate(setup.field, 1):
        if placed.token:
            validate_token(state.card_set, placed.card)
        permanent = create_card_in_play(id, state.cards[placed.card], placed.owner or 0)
        permanent.controller, permanent.damage = placed.controller, placed.damage
        permanent.exhausted, permanent.captive, permanent.new = (
            placed.exhausted,
            placed.captive,
            placed.new,
        )
        permanent.loves, permanent.bearer = placed.loves, placed.bearer
        permanent.token, permanent.growth = placed.token, placed.growth
        permanents.append(permanent)
    state.set_field(permanents, len(permanents) + 1)
    validate_field(state.field, state.card_set)
    for permanent in state.field.values():
        has_lethal_damage = permanent.data.is_unit and is_dead(state, permanent)
        require(
            not has_lethal_damage,
            f"{permanent.data.id} #{permanent.id} would die at once: "
            f"its damage must be below its defense, got {permanent.damage}",
        )


def validate_token(cards: CardSet, id: str) -> None:
    if id not in cards.tokens:
        hint = format_suggestion(id, cards.tokens)
        raise RulesError(f"no card of these decks creates a token {format_value(id)}{hint}")


def validate_field(field: Mapping[int, CardInPlay], cards: CardSet) -> None:
    token_owners = [permanent.owner for permanent in field.values() if permanent.token]
    for seat in SEATS:
        if (token_count := token_owners.count(seat)) > MAX_TOKENS_IN_PLAY:
            raise RulesError(
                f"a seat owns {MAX_TOKENS_IN_PLAY} tokens in play at most, got {token_count}"
            )
    filled_slots: set[object] = set()
    for permanent in field.values():
        if problem := _find_card_problem(permanent, cards) or _find_link_problem(
            permanent, field, filled_slots
        ):
            raise RulesError(f"{permanent.data.id} #{permanent.id}{problem}")


def _find_card_problem(permanent: CardInPlay, cards: CardSet) -> str | None:
    """Return the part of an error message after the card's name, or None if it is valid."""
    card = permanent.data
    if not card.is_permanent:
        return " is an Event or a Reaction, which is never in play"
    if not card.is_object and permanent.owner != permanent.controller:
        return (
            " cannot be seized: only an object's owner and controller may differ"
            f", got owner={permanent.owner}"
        )
    has_unit_status = permanent.damage or permanent.boost or permanent.captive or permanent.new
    if has_unit_status and not card.is_unit:
        return " is no unit, so damage, boost, captive and new must be unset, got one that is set"
    if permanent.growth is not None and not (card.is_unit and cards.has_growth):
        return ": no card can have made it grow, so growth must be None, got a bonus"
    for bonus in (permanent.boost, permanent.growth):
        for keyword in bonus.keywords if bonus else ():
            if keyword not in cards.keywords:
                return f": no card can have given it {keyword}"
    return None


def _find_link_problem(
    permanent: CardInPlay, field: Mapping[int, CardInPlay], filled_slots: set[object]
) -> str | None:
    """Like `_find_card_problem`, for its links. Add the slot that it fills to `filled_slots`."""
    card = permanent.data
    if permanent.loves is not None:
        beloved = field.get(permanent.loves)
        is_valid_link = beloved and beloved is not permanent and beloved.data.is_character
        if not (card.is_character and is_valid_link):
            return f": only a character can love, and only another, got loves={permanent.loves}"
    if permanent.bearer is not None:
        bearer = field.get(permanent.bearer)
        is_valid_link = (
            bearer and bearer.data.is_character and bearer.controller == permanent.controller
        )
        if not (card.slot and is_valid_link):
            return (
                ": only equipment is borne, by a character of its side, "
                f"got bearer={permanent.bearer}"
            )
        if (permanent.bearer, card.slot) in filled_slots:
            return f": its bearer's slot is filled, got a second {card.slot} on #{permanent.bearer}"
        filled_slots.add((permanent.bearer, card.slot))
    if card.is_place:
        if permanent.controller in filled_slots:
            return ": a seat has one place at most, got 2"
        filled_slots.add(permanent.controller)
    return None
