"""The five phases of a round: play, reveal, ability, after, end.

Each phase has one function, which may push steps onto `state.agenda`. `advance_to_decision`
processes the agenda and runs the next phase, until a seat must decide or the game ends.
"""

from functools import cache
from typing import Final

from cardrules._core.chance import HiddenRead
from cardrules._core.ending import Ending
from cardrules._core.events import Forecast
from cardrules._core.moves import Concede
from cardrules._core.state import SEATS
from cardrules.cardia._cards import Location
from cardrules.cardia._engine import (
    causes,
    delayed_effects,
    hands,
    locations,
    public_knowledge,
    row,
)
from cardrules.cardia._engine.abilities import fire_ability
from cardrules.cardia._engine.agenda import process_agenda, resolve_step
from cardrules.cardia._engine.card_data import CARD_DATA
from cardrules.cardia._engine.state import Seat, State, make_step
from cardrules.cardia._explanations import Rule
from cardrules.cardia._moves import Bury, Move, Play
from cardrules.cardia._view_parts import Phase, Reason, StepKind, Waiting
from cardrules.cardia.events import Conceded, Played, RoundBegan

SIGNETS_TO_WIN: Final = 5

# Module-level aliases, because enum attribute lookup is slow and every round reads these.
_PLAY: Final = Phase.PLAY
_REVEAL: Final = Phase.REVEAL
_ABILITY: Final = Phase.ABILITY
_AFTER: Final = Phase.AFTER
_END: Final = Phase.END
_SERPENT_TEMPLE: Final = Location.SERPENT_TEMPLE
_BAZAAR: Final = Location.BAZAAR
_FOUNDERS_DAY: Final = Location.FOUNDERS_DAY
_GRAND_LIBRARY: Final = Location.GRAND_LIBRARY
_SCRAPYARD: Final = Location.SCRAPYARD
_AUCTION_HOUSE: Final = Location.AUCTION_HOUSE
_HAUNTED_CATACOMBS: Final = Location.HAUNTED_CATACOMBS
_FOGGY_SWAMP: Final = Location.FOGGY_SWAMP
_get_bury_move: Final = cache(Bury)


def deal_starting_hands(state: State) -> None:
    for seat in state.seats:
        hands.draw_cards(state, seat, 2 if state.location is _GRAND_LIBRARY else 5)


def apply_move(state: State, seat: int, move: Move | Ending) -> None:
    if type(move) is Play:
        mover, other = state.seats[seat], state.seats[1 - seat]
        _play_card(state, mover, move.card)
        if other.sealed is None:
            _prompt_remaining_seat(state, other)
            return
        _run_reveal_phase(state)
    elif type(move) is Bury:
        locations.bury_card(state, state.seats[seat], move.card)
    elif type(move) is Concede:
        state.log.append((Conceded, seat))
        causes.end_game(state, [1 - seat], Reason.CONCESSION)
    elif type(move) is Ending:
        causes.end_game(state, [] if move.winner is None else [move.winner], Reason(move.reason))
    else:
        resolve_step(state, move)
    advance_to_decision(state)


def advance_to_decision(state: State) -> None:
    if state.phase is _REVEAL:
        if state.outcome or (state.agenda and process_agenda(state)):
            return
        _run_ability_phase(state)
    if state.phase is _ABILITY:
        if state.outcome or (state.agenda and process_agenda(state)):
            return
        if state.waiting or state.location:  # otherwise the after phase is a no-op
            _run_after_phase(state)
        else:
            _run_end_phase(state)
    if state.phase is _AFTER:
        if state.outcome or (state.agenda and process_agenda(state)):
            return
        _run_end_phase(state)
    if state.phase is _END and not state.outcome:
        _start_next_round(state)
    if state.phase is _PLAY and not state.outcome:
        _prompt_card_plays(state)


# 1. Play


def _prompt_card_plays(state: State) -> None:
    left, right = state.seats
    if left.sealed or right.sealed:
        _prompt_remaining_seat(state, right if left.sealed else left)
    elif state.waiting and (
        fortune_teller := delayed_effects.find_due_effect(state.waiting, state.round, _PLAY)
    ):
        first = state.seats[1 - fortune_teller.seat]
        state.prompt_seat(first.seat, first.deck_list.plays.get_items(first.hand))
    else:
        state.to_act = SEATS
        state.legal = (
            left.deck_list.plays.get_items(left.hand),
            right.deck_list.plays.get_items(right.hand),
        )


def _prompt_remaining_seat(state: State, seat: Seat) -> None:
    # Reuse `state.legal` if set: the other seat's sealed card does not change this seat's moves.
    state.prompt_seat(
        seat.seat, state.legal[seat.seat] or seat.deck_list.plays.get_items(seat.hand)
    )


def _play_card(state: State, seat: Seat, card_id: str) -> None:
    card = CARD_DATA[card_id]
    if state.waiting and (
        fortune_teller := delayed_effects.find_due_effect(state.waiting, state.round, _PLAY)
    ):
        delayed_effects.remove_effect(state, fortune_teller)
        hands.reveal_from_hand(seat, card_id)
        seat.sealed = card.played_face_up
        state.log.append((Played, seat.seat, card_id, True))
    else:
        seat.hand ^= card.bit
        seat.sealed = card.played_sealed
        state.log.append(card.seal_events[seat.seat])


# 2. Reveal


def _run_reveal_phase(state: State) -> None:
    state.phase = _REVEAL
    location = state.location
    if state.chance.has_hidden_info_hooks:
        for owner in state.seats:
            hidden = owner.face_down if location is _FOGGY_SWAMP else owner.sealed
            if hidden is not None and not hidden.face_up:
                state.chance.before_hidden_read(state, owner.seat, HiddenRead.SEALED)
    if location is _FOGGY_SWAMP:
        first, second = locations.apply_foggy_swamp(state)
    else:
        if location is _BAZAAR:
            locations.apply_bazaar(state)
        left, right = state.seats
        first, second = left.sealed, right.sealed
        if left.constraints or right.constraints:
            _update_constraints_on_reveal(left)
            _update_constraints_on_reveal(right)
        left.sealed = right.sealed = None
    if first is None or second is None:
        _run_end_phase(state)
        return
    if state.chance.has_hidden_info_hooks:
        for seat, played in enumerate((first, second)):
            if not played.face_up:
                state.chance.before_reveal(seat)
    row.add_encounter(state, first.data, second.data)
    if state.waiting or location:
        _apply_reveal_effects(state, location)


def _apply_reveal_effects(state: State, location: Location | None) -> None:
    effect = _apply_reveal_modifier(state)
    if location is _HAUNTED_CATACOMBS:
        locations.apply_haunted_catacombs(state)
    if location is _AUCTION_HOUSE:
        locations.apply_auction_house(state)
    if effect and not state.outcome:
        _resolve_blackmailer_or_librarian(state, effect)


def _apply_reveal_modifier(state: State) -> Waiting | None:
    """Apply the modifier, if any, of the effect due at this reveal. Return that effect, or None."""
    effect = delayed_effects.find_due_effect(state.waiting, state.round, _REVEAL)
    if effect and effect.modifier:
        _apply_delayed_modifier(state, effect)
    return effect


def get_forecasts(state: State, seat: int, move: Move | None) -> tuple[Forecast, ...]:
    """Return the location effects that the card of `move`, or the sealed card, will trigger.

    Both locations test each seat's card independently, so the card is simulated against itself.
    """
    sealed = state.seats[seat].sealed
    card = move.card if type(move) is Play else sealed.card if sealed and not move else None
    if card is None or state.outcome or state.location not in (_HAUNTED_CATACOMBS, _AUCTION_HOUSE):
        return ()
    simulated = state.copy_without_history(state.chance)
    row.add_encounter(simulated, CARD_DATA[card], CARD_DATA[card])
    _apply_reveal_modifier(simulated)
    is_triggered = (
        locations.is_haunted_catacombs_triggered
        if state.location is _HAUNTED_CATACOMBS
        else locations.is_auction_house_triggered
    )
    return (
        (Forecast(Rule(str(state.location)), seat, card),)
        if is_triggered(simulated.seats[seat])
        else ()
    )


def _update_constraints_on_reveal(seat: Seat) -> None:
    if seat.constraints and seat.sealed and not seat.sealed.face_up:
        public_knowledge.update_on_reveal(seat, seat.sealed.card, public_knowledge.HAND)


def _apply_delayed_modifier(state: State, effect: Waiting) -> None:
    delayed_effects.remove_effect(state, effect)
    state.cause = CARD_DATA[effect.ability].ability_causes[effect.seat]
    seat = state.seats[effect.seat]
    row.update_markers(state, seat, len(seat.row) - 1, effect.modifier)


def _resolve_blackmailer_or_librarian(state: State, effect: Waiting) -> None:
    if effect.ability == "librarian":
        delayed_effects.remove_effect(state, effect)
        state.push_step(make_step(StepKind.ADJUST, effect.seat, effect.ability))
    elif effect.ability == "blackmailer":
        delayed_effects.remove_effect(state, effect)
        opponent = state.seats[1 - effect.seat]
        if opponent.row[-1].data.faction is not effect.faction:
            state.push_step(make_step(StepKind.DISCARD, opponent.seat, effect.ability, None, 2))


def _apply_location_checks(state: State) -> bool:
    """Apply Bazaar or Founders' Day, and return whether the game has ended.

    This runs after the reveal and again after the ability.
    """
    if state.location is _BAZAAR:
        locations.apply_bazaar(state)
    elif state.location is _FOUNDERS_DAY:
        locations.apply_founders_day(state)
    return state.outcome is not None


# 3. Ability


def _run_ability_phase(state: State) -> None:
    if state.location:
        if _apply_location_checks(state):
            return
        if state.location is _SERPENT_TEMPLE:
            locations.snapshot_contenders(state)
    state.phase = _ABILITY
    left, right = state.seats
    first, second = left.row[-1], right.row[-1]
    if first.influence < second.influence:
        fire_ability(state, 0, first.data, first.card)
    elif second.influence < first.influence:
        fire_ability(state, 1, second.data, second.card)


# 4. After


def _run_after_phase(state: State) -> None:
    if state.location and _apply_location_checks(state):
        return
    state.phase = _AFTER
    if state.waiting and (
        engineer := delayed_effects.find_due_effect(state.waiting, state.round, _AFTER)
    ):
        _apply_delayed_modifier(state, engineer)
        if state.location is _FOUNDERS_DAY:
            locations.apply_founders_day(state)
    if state.location is _SERPENT_TEMPLE:
        locations.apply_serpent_temple(state)


# 5. End


def _run_end_phase(state: State) -> None:
    state.phase = _END
    state.cause = None
    left, right = state.seats
    may_have_djinn = left.deck_list.has_mechanical_djinn or right.deck_list.has_mechanical_djinn
    if may_have_djinn and (
        djinn_winners := [s.seat for s in state.seats if _has_mechanical_djinn_win(s)]
    ):
        causes.end_game(state, djinn_winners, Reason.ABILITY)
    elif (
        left.signets >= SIGNETS_TO_WIN or right.signets >= SIGNETS_TO_WIN
    ) and _find_signet_leaders(state):
        causes.end_game(state, _find_signet_leaders(state), Reason.SIGNETS)
    elif state.location is _SCRAPYARD:
        locations.apply_scrapyard(state)
    elif state.location is not _BAZAAR:
        count = 2 if state.location is _GRAND_LIBRARY else 1
        hands.draw_cards(state, left, count)
        hands.draw_cards(state, right, count)


def _has_mechanical_djinn_win(seat: Seat) -> bool:
    follows_djinn = False
    for row_card in seat.row:
        if follows_djinn:
            return row_card.signets > 0
        follows_djinn = row_card.active_ability == "mechanical-djinn"
    return False


def _find_signet_leaders(state: State) -> list[int]:
    """Return `[seat]` for the seat with more signets, or `[]` if the counts are equal."""
    left, right = state.seats
    return [] if left.signets == right.signets else [int(right.signets > left.signets)]


def _start_next_round(state: State) -> None:
    left, right = state.seats
    if state.to_bury:
        state.prompt_both_seats(_list_bury_moves(state, left), _list_bury_moves(state, right))
        return
    state.burying = ()
    if left.hand and right.hand:
        state.round += 1
        state.phase = _PLAY
        state.log.append((RoundBegan, state.round))
    else:
        seats_with_cards = [seat.seat for seat in state.seats if seat.hand]
        causes.end_game(state, seats_with_cards or _find_signet_leaders(state), Reason.NO_CARDS)


def _list_bury_moves(state: State, seat: Seat) -> tuple[Bury, ...]:
    cards = seat.list_cards(seat.hand) if seat.seat in state.to_bury else ()
    return tuple([_get_bury_move(card) for card in cards])
