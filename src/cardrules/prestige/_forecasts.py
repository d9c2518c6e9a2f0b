"""The preview's warning of a defense that is certain to lose, found by simulating the combat."""

from collections import Counter
from contextlib import suppress
from typing import Any, final

from attrs import frozen

from cardrules._core.chance import ChanceNodeReached, HiddenInfoReached
from cardrules._core.events import Forecast, build_redacted_events
from cardrules.prestige._engine.combat import compute_lethal_damage
from cardrules.prestige._engine.state import State
from cardrules.prestige._engine.turn import apply_move
from cardrules.prestige._explanations import Rule
from cardrules.prestige._moves import Deal, Move
from cardrules.prestige._view_parts import CombatStage
from cardrules.prestige.events import PrestigeChanged


@final
@frozen
class CombatForecast(Forecast):
    """The seat's defense loses the game, however the attacker divides its damage.

    ``card`` is the attacker that costs the seat the most prestige.
    """

    rule: Rule
    """Always ``combat``."""
    seat: int
    card: str
    damage: int
    """The least prestige that the seat loses to combat damage."""
    prestige: int
    """The seat's prestige before that damage."""


def get_forecasts(state: State, seat: int, move: Move | None) -> tuple[CombatForecast, ...]:
    """Return a forecast if the defense that `move` completes, or for None the declared one, loses.

    One division is simulated: lethal damage to each blocker in turn, which minimizes the damage
    that overruns. No other prestige change in combat depends on the division.
    """
    stage = CombatStage.DIVISION if move is None else CombatStage.BLOCKERS
    if state.combat is not stage or seat == state.active or state.outcome or state.announcement:
        return ()
    simulated = state.copy_without_history(state.chance)
    # A lost game ends before any trigger, so hidden information is reached only if `seat` survives.
    with suppress(ChanceNodeReached, HiddenInfoReached):
        if move is not None:
            _apply_in_place(simulated, seat, move)
        while simulated.combat is CombatStage.DIVISION and simulated.outcome is None:
            blocker, remaining = simulated.pending_share
            share = min(remaining, compute_lethal_damage(simulated, simulated.field[blocker]))
            _apply_in_place(simulated, state.active, Deal(share, blocker))
    outcome = simulated.outcome
    if not (outcome and outcome.cause and outcome.cause.rule is Rule.COMBAT):
        return ()
    damage_by_attacker: Counter[Any] = Counter()
    for event in build_redacted_events(seat, simulated.log):
        if isinstance(event, PrestigeChanged) and event.change < 0:
            damage_by_attacker[event.cause] -= event.change
    [(cause, _)] = damage_by_attacker.most_common(1)
    prestige = state.seats[seat].prestige
    return (CombatForecast(Rule.COMBAT, seat, cause.card, damage_by_attacker.total(), prestige),)


def _apply_in_place(state: State, seat: int, move: Move) -> None:
    state.to_act = ()
    apply_move(state, seat, move)
