"""Builds the `Cause` of events and outcomes."""

from typing import Final

from cardrules._core.ending import HOST_REASONS
from cardrules._core.events import Cause, make_cause
from cardrules.cardia._cards import Location
from cardrules.cardia._engine.card_data import CARD_DATA
from cardrules.cardia._engine.state import State
from cardrules.cardia._explanations import Rule
from cardrules.cardia._view_parts import Phase, Reason, Step, StepKind

SERPENT_TEMPLE: Final = Cause(Rule.SERPENT_TEMPLE)
BAZAAR: Final = Cause(Rule.BAZAAR)
AUCTION_HOUSE: Final = Cause(Rule.AUCTION_HOUSE)

_OPPONENT_STEP_KINDS: Final = frozenset(
    [StepKind.DISCARD, StepKind.DISCARD_OR_PASS, StepKind.DRAW, StepKind.DISCARD_DECK]
)


def get_step_cause(step: Step) -> Cause:
    ability, seat = step.ability, step.seat
    if ability is None:
        return SERPENT_TEMPLE
    # Elemental's draw is the only step of these kinds whose `seat` is the ability's user.
    is_opponent_step = step.kind in _OPPONENT_STEP_KINDS and ability != "elemental"
    return CARD_DATA[ability].ability_causes[1 - seat if is_opponent_step else seat]


def end_game(state: State, winners: list[int], reason: Reason) -> None:
    """End the game for `reason`. It is a draw unless `winners` has exactly one seat."""
    state.end_game(
        winners, reason, get_outcome_cause(state, winners[0] if len(winners) == 1 else None, reason)
    )


def get_outcome_cause(state: State, winner: int | None, reason: str) -> Cause:
    """Derive the outcome's cause from the final `state`, so a view saved without it regains it."""
    loser = None if winner is None else 1 - winner
    if reason == Reason.SIGNETS:
        return make_cause(Rule.SIGNETS, None, winner)
    is_end_phase = state.phase is Phase.END
    if reason == Reason.ABILITY:
        return make_cause(Rule.ABILITY, "mechanical-djinn" if is_end_phase else "djinn", winner)
    if reason == Reason.NO_CARDS and not is_end_phase:
        return make_cause(Rule.ABILITY, "puppeteer", winner)
    if reason == Reason.NO_CARDS:
        remaining_hand = state.seats[0].hand or state.seats[1].hand
        return make_cause(Rule.EMPTY_HAND, None, loser if remaining_hand else None)
    if reason == Reason.CONCESSION:
        return make_cause(Rule.CONCESSION, None, loser)
    if reason in HOST_REASONS:
        return make_cause(Rule.HOST, None, loser)
    if state.location is Location.FOUNDERS_DAY:
        return make_cause(Rule.FOUNDERS_DAY, None, winner)
    row = [] if loser is None else state.seats[loser].row
    return make_cause(Rule.HAUNTED_CATACOMBS, row[-1].card if row else None, loser)
