"""Redaction: build one seat's view of a state. All hidden information is dropped here."""

from functools import lru_cache
from typing import Final

from cardrules._core.ending import HOST_REASONS
from cardrules._core.events import Outcome, make_cause
from cardrules._core.i18n.formatter import attach_card_names
from cardrules.prestige._engine.field import normalize_keywords
from cardrules.prestige._engine.state import AnnouncementState, CardInPlay, Seat, State
from cardrules.prestige._engine.unit_stats import compute_stats
from cardrules.prestige._explanations import Rule
from cardrules.prestige._rules_and_view import View
from cardrules.prestige._view_parts import Announcement, Combat, FieldCard, Phase, Player, Reason

# Frozen values are slow to construct, and most cards in play are unchanged after a move.
_get_field_card: Final = lru_cache(maxsize=4096)(FieldCard)


def create_view(state: State, viewer: int | None) -> View:
    first, second = state.seats
    return View(
        seat=viewer,
        to_act=state.to_act,
        legal_moves=() if viewer is None else state.get_legal_moves(viewer),
        event_count=state.count_events(),
        outcome=state.outcome and _redact_outcome(state, state.outcome),
        rules=state.rules,
        turn=state.turn,
        active=state.active if state.turn else None,
        phase=state.phase,
        players=(_build_player(first, viewer == 0), _build_player(second, viewer == 1)),
        field=tuple([_build_field_card(state, permanent) for permanent in state.field.values()]),
        next_id=state.next_id,
        announcement=_build_announcement(state, state.announcement),
        reaction=_build_announcement(state, state.reaction),
        queue=state.queue,
        batch=state.batch,
        combat=_build_combat(state),
        recovery_due=state.recovery_due,
    )


def _redact_outcome(state: State, outcome: Outcome[Reason]) -> Outcome[Reason]:
    """Return `outcome` with only the cause derivable from `state`, as a loaded view has it."""
    cause, loser = None, None if outcome.winner is None else 1 - outcome.winner
    if outcome.reason is Reason.CONCESSION and loser is not None:
        cause = make_cause(Rule.CONCESSION, None, loser)
    elif outcome.reason in HOST_REASONS:
        cause = make_cause(Rule.HOST, None, loser)
    elif outcome.reason is Reason.EMPTY_DECK and state.phase is Phase.DRAW:
        cause = make_cause(Rule.DRAW_PHASE, None, state.active)
    return Outcome(outcome.winner, outcome.reason, cause=cause)


def _build_player(seat: Seat, is_viewer: bool) -> Player:
    return Player(
        prestige=seat.prestige,
        hand=seat.hand if is_viewer else None,
        hand_size=len(seat.hand),
        known=seat.known,
        deck_size=len(seat.deck),
        discard=seat.discard,
        reserve=seat.reserve,
        ready=seat.ready,
        exhausted=seat.exhausted,
        mulligan=seat.mulligan if is_viewer else None,
        overdrawn=seat.overdrawn,
        tokens_made=seat.tokens_made,
    )


def _build_field_card(state: State, permanent: CardInPlay) -> FieldCard:
    stats = compute_stats(state, permanent) if permanent.data.is_unit else None
    return _get_field_card(
        permanent.id,
        permanent.data.id,
        permanent.controller,
        permanent.owner,
        stats.attack if stats else None,
        stats.defense if stats else None,
        normalize_keywords(stats.keywords) if stats else (),
        permanent.damage,
        permanent.boost,
        permanent.exhausted,
        permanent.captive,
        permanent.new,
        permanent.id in state.activated,
        permanent.loves,
        permanent.bearer,
        permanent.token,
        permanent.growth,
        permanent.trigger_counts,
    )


def _build_combat(state: State) -> Combat | None:
    if state.combat is None:
        return None
    return Combat(state.combat, state.attackers, state.blocks, state.shares)


def _build_announcement(
    state: State, announcement: AnnouncementState | None
) -> Announcement | None:
    if announcement is None:
        return None
    public_announcement = Announcement(
        kind=announcement.action.kind,
        seat=announcement.seat,
        card=announcement.action.card,
        source=announcement.source,
        ability=announcement.action.ability,
        stage=announcement.stage,
        targets=announcement.targets,
        cancelled=announcement.cancelled,
        step=announcement.step,
        discards=announcement.discards,
        mode=announcement.action.mode,
        that=announcement.that,
        taking=announcement.taking,
    )
    return attach_card_names(public_announcement, state.rules)
