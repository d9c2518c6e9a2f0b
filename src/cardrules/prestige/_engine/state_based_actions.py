"""The state check: apply losses, then deaths until none remains, then queue the triggers."""

from cardrules._core.events import Cause, make_cause
from cardrules.prestige._engine.field import destroy_cards
from cardrules.prestige._engine.state import CardInPlay, State
from cardrules.prestige._engine.unit_stats import compute_stats
from cardrules.prestige._explanations import Rule
from cardrules.prestige._view_parts import Reason


def apply_state_based_actions(state: State, poisoned: tuple[int, ...] = ()) -> None:
    """Run the state check. `poisoned` has the ids of units just damaged by a unit with venom."""
    first, second = state.seats
    if first.prestige <= 0 or second.prestige <= 0 or first.overdrawn or second.overdrawn:
        survivors = [seat.seat for seat in state.seats if seat.prestige > 0 and not seat.overdrawn]
        is_out_of_prestige = first.prestige <= 0 or second.prestige <= 0
        reason = Reason.PRESTIGE if is_out_of_prestige else Reason.EMPTY_DECK
        state.end_game(
            survivors, reason, state.cause or make_cause(Rule.DRAW_PHASE, None, state.active)
        )
        return
    if state.any_unit_marked or state.card_set.has_unmarked_deaths:
        while dying := _list_dying_units(state, poisoned):
            state.cause = _get_death_cause(state.cause)
            destroy_cards(state, dying)
    if state.batch:
        queue_batch(state)


def _get_death_cause(previous_cause: Cause | None) -> Cause:
    """Return the cause of a death, derived from the cause that preceded the state check."""
    if previous_cause is None:
        return make_cause(Rule.CHECK)
    if previous_cause.rule is Rule.COMBAT:
        return previous_cause
    return make_cause(Rule.CHECK, previous_cause.card, previous_cause.seat, previous_cause.id)


def is_dead(state: State, unit: CardInPlay) -> bool:
    return unit.damage >= compute_stats(state, unit).defense


def _list_dying_units(state: State, poisoned: tuple[int, ...]) -> list[CardInPlay]:
    dying, include_unmarked = [], state.card_set.has_unmarked_deaths
    for unit in state.field.values():
        if unit.damage or unit.boost or include_unmarked:
            # Only these three can reduce a unit's defense below its base value.
            is_weakened = unit.boost or unit.growth or include_unmarked
            is_at_risk = is_weakened or unit.damage >= unit.data.base_stats.defense
            if (is_at_risk and unit.data.is_unit and is_dead(state, unit)) or unit.id in poisoned:
                dying.append(unit)
    return dying


def queue_batch(state: State) -> None:
    """Append `batch` to `queue`, ordered by active seat first, source id, then ability index."""
    batch = state.batch
    if len(batch) > 1:
        active = state.active
        batch = tuple(
            sorted(
                batch, key=lambda trigger: (trigger.seat != active, trigger.source, trigger.ability)
            )
        )
    state.queue, state.batch = state.queue + batch, ()
