"""Effects scheduled for a later round: the modifier and the phase of each."""

from typing import Final

from cardrules.cardia._cards import Faction, Location
from cardrules.cardia._engine.state import State, make_waiting
from cardrules.cardia._view_parts import Phase, Waiting
from cardrules.cardia.events import EffectSet

_PLAY: Final = Phase.PLAY
_FOGGY_SWAMP: Final = Location.FOGGY_SWAMP


class DelayedEffectData:
    def __init__(self, phase: Phase, modifier: int = 0) -> None:
        self.phase = phase  # the phase in which the effect applies
        self.modifier = modifier  # added to the card that the effect's seat reveals in that round


DELAYED_EFFECTS: Final = {
    "surgeon": DelayedEffectData(Phase.REVEAL, -5),
    "fortune-teller": DelayedEffectData(Phase.PLAY),
    "clockmaker": DelayedEffectData(Phase.REVEAL, +3),
    "envoy": DelayedEffectData(Phase.REVEAL, -3),
    "librarian": DelayedEffectData(Phase.REVEAL),
    "blackmailer": DelayedEffectData(Phase.REVEAL),
    "engineer": DelayedEffectData(Phase.AFTER, +5),
}


def get_delay_rounds(ability: str, location: Location | None) -> int:
    """Return the rounds until `ability` applies. Foggy Swamp delays each reveal by one round."""
    return 2 if location is _FOGGY_SWAMP and DELAYED_EFFECTS[ability].phase is not _PLAY else 1


def schedule_effect(state: State, ability: str, seat: int, faction: Faction | None = None) -> None:
    round = state.round + get_delay_rounds(ability, state.location)
    effect = make_waiting(ability, seat, round, DELAYED_EFFECTS[ability].modifier, faction)
    state.waiting += (effect,)
    state.log.append((state.cause, EffectSet, effect))


def find_due_effect(effects: tuple[Waiting, ...], round: int, phase: Phase) -> Waiting | None:
    """Return the effect scheduled for `phase` of `round`, or None. At most one matches."""
    for effect in effects:
        if effect.round == round and DELAYED_EFFECTS[effect.ability].phase is phase:
            return effect
    return None


def remove_effect(state: State, effect: Waiting) -> None:
    remaining = list(state.waiting)
    remaining.remove(effect)
    state.waiting = tuple(remaining)
