"""Summarizes Cardia's events: one line per reveal, and one per resolved ability.

Signet changes are netted over each group of events, so intermediate changes are omitted.
"""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

from cardrules._core.events import Cause, Event
from cardrules._core.i18n.formatter import MessageFormatter, cache_phrases
from cardrules._core.narration import (
    format_card_list,
    format_draws,
    is_routine_draw,
    join_after_colon,
)
from cardrules.cardia import events
from cardrules.cardia._cards import CARDS
from cardrules.cardia._explanations import Rule
from cardrules.cardia._text.messages import format_delayed_effect, format_owned_card
from cardrules.cardia.events import Zone

type _EventQueue = deque[Event]

_CHOICE_EVENTS = (events.Targeted, events.Named, events.Passed)
_MARKER_EVENTS = (events.ModifierChanged, events.TokenChanged)
_REVEAL_TERMINATORS = (events.Fired, events.RoundBegan, events.Revealed, events.GameEnded)
_TOP_CARD_DISCARD_CAUSES = ("saboteur", Rule.AUCTION_HOUSE)


def narrate_events(formatter: MessageFormatter, event_log: Sequence[Event]) -> Iterator[str]:
    queue = deque(event_log)
    while queue:
        event = queue[0]
        if isinstance(event, events.Revealed):
            yield from _narrate_reveal(formatter, event, queue)
        elif isinstance(event, events.Fired):
            yield from _narrate_ability(formatter, event, queue)
        elif isinstance(event, _CHOICE_EVENTS) or (
            event.cause and not isinstance(event, _REVEAL_TERMINATORS)
        ):
            yield from _narrate_continuation(formatter, queue)
        elif isinstance(event, events.Drew):
            group = _pop_draws(event, queue)
            if not is_routine_draw(group):
                yield format_draws(formatter, group)
        else:
            queue.popleft()
            sealed = isinstance(event, events.Played) and not event.face_up
            if not sealed and not (isinstance(event, events.Conceded) and queue):
                yield formatter.format_value(event)


def _pop_draws(first: events.Drew, queue: _EventQueue) -> list[events.Drew]:
    group = []
    while queue and isinstance(drew := queue[0], events.Drew):
        if drew is not first and (drew.seat != first.seat or drew.cause != first.cause):
            break
        group.append(drew)
        queue.popleft()
    return group


# The reveal


def _narrate_reveal(
    formatter: MessageFormatter, revealed: events.Revealed, queue: _EventQueue
) -> Iterator[str]:
    """Yield the lines of a reveal. Influences are compared after delayed modifiers apply."""
    queue.popleft()
    influences = [CARDS[card].influence for card in revealed.cards]
    signets = [0, 0]
    deferred = []
    while queue and not _is_past_reveal(queue[0]):
        event = queue.popleft()
        if isinstance(event, events.SignetsChanged):
            signets[event.seat] += event.change
        elif isinstance(event, events.ModifierChanged):
            influences[event.seat] += event.change
            yield _format_with_cause(formatter, event.cause, [formatter.format_value(event)])
        else:
            deferred.append(event)
    cards = [
        format_owned_card(formatter, seat, revealed.cards[seat], influences[seat])
        for seat in (0, 1)
    ]
    if influences[0] != influences[1]:
        winner = int(influences[1] > influences[0])
        yield formatter("story.beats", winner=cards[winner], loser=cards[1 - winner])
    elif sum(signets) == 1:
        yield formatter("story.tie.judge", signets.index(1), first=cards[0], second=cards[1])
    else:
        yield formatter(
            "story.tie.judges" if any(signets) else "story.tie", first=cards[0], second=cards[1]
        )
    queue.extendleft(reversed(deferred))


def _is_past_reveal(event: Event) -> bool:
    return isinstance(event, _REVEAL_TERMINATORS) or bool(
        event.cause and event.cause.card == "engineer"
    )


# Abilities and locations


def _narrate_ability(
    formatter: MessageFormatter, fired: events.Fired, queue: _EventQueue
) -> Iterator[str]:
    queue.popleft()
    group = _pop_caused_events(_create_ability_cause(fired.ability, fired.seat), queue)
    following = queue[0] if queue else None
    if CARDS[fired.ability].ongoing:
        group = [event for event in group if not isinstance(event, events.TokenChanged)]
        key = f"story.ongoing.{fired.ability}"
        if not group and formatter.has_key(f"{key}+idle"):  # there may be no encounter before it
            key += "+idle"
        effects = [formatter(key, fired.seat), *_format_effects(formatter, group, True)]
    elif following and all(isinstance(event, events.Targeted) for event in group):
        effects = []
        if isinstance(following, events.Fired) and following.card == fired.card:
            return  # the copied ability's line covers this event
    else:
        effects = _format_effects(formatter, group, _is_finished(queue))
    arguments = {
        "card": format_owned_card(formatter, fired.seat, fired.card),
        "ability": formatter.format_name(fired.ability),
    }
    key = "story.fired" if fired.ability == fired.card else "story.copied"
    if effects:
        yield formatter(key, None, effects=join_after_colon(effects), **arguments)
    elif following is None or _is_continued_by(fired, following):
        yield formatter.format_value(fired)
    else:
        yield formatter(f"{key}.in-vain", None, **arguments)


@lru_cache(maxsize=128)
def _create_ability_cause(ability: str, seat: int) -> Cause:
    return Cause(Rule.ABILITY, ability, seat)


def _is_finished(queue: _EventQueue) -> bool:
    """Return whether play continued. A concession or `Game.end` can interrupt an ability."""
    return bool(queue) and not isinstance(queue[0], (events.Conceded, events.GameEnded))


def _is_continued_by(fired: events.Fired, following: Event) -> bool:
    if isinstance(following, events.GameEnded):
        cause = following.outcome.cause
        return cause is None or cause.card == fired.ability
    return isinstance(following, (events.Fired, events.Conceded))


def _narrate_continuation(formatter: MessageFormatter, queue: _EventQueue) -> Iterator[str]:
    """Yield the line for a location's effects, or for an ability that fired before `queue`."""
    cause = next((event.cause for event in queue if not isinstance(event, _CHOICE_EVENTS)), None)
    group = _pop_caused_events(cause, queue)
    if queue and isinstance(queue[0], events.Fired) and isinstance(group[-1], events.Targeted):
        group.pop()
    if effects := _format_effects(formatter, group, _is_finished(queue)):
        yield _format_with_cause(
            formatter, cause if any(event.cause for event in group) else None, effects
        )


def _pop_caused_events(cause: Cause | None, queue: _EventQueue) -> list[Event]:
    """Pop and return the leading events of `queue` that have `cause` or are choice events."""
    group = []
    while queue and (
        isinstance(queue[0], _CHOICE_EVENTS)
        or (
            cause
            and queue[0].cause
            and queue[0].cause == cause
            and not isinstance(queue[0], _REVEAL_TERMINATORS)
        )
    ):
        group.append(queue.popleft())
    return group


def _format_with_cause(formatter: MessageFormatter, cause: Cause | None, effects: list[str]) -> str:
    if cause is None or not (cause.card or formatter.has_key(f"name.{cause.rule}")):
        return " ".join(effects)
    source = (
        format_owned_card(formatter, cause.seat, cause.card)
        if cause.card
        else formatter.format_name(cause.rule)
    )
    return formatter("story.caused", cause=source, effects=join_after_colon(effects))


def _format_effects(
    formatter: MessageFormatter, group: Sequence[Event], is_finished: bool
) -> list[str]:
    """Return the sentences for `group`. `is_finished` means that no more of its events follow."""
    if not group:
        return []
    removed_cards = {
        (e.seat, e.card)
        for e in group
        if isinstance(e, events.Returned)
        or (isinstance(e, events.Discarded) and e.zone is Zone.ROW)
    }
    changed_cards = removed_cards | {
        (e.seat, e.card) for e in group if isinstance(e, _MARKER_EVENTS)
    }
    reported_events = [
        event
        for event in group
        if not isinstance(event, (events.SignetsChanged, events.EncounterLeft, events.Shuffled))
        and not (isinstance(event, _MARKER_EVENTS) and (event.seat, event.card) in removed_cards)
        and not (isinstance(event, events.Targeted) and (event.seat, event.card) in changed_cards)
    ]
    sentences = [
        s
        for _, similar in groupby(reported_events, _get_group_key)
        for s in _format_similar_events(formatter, list(similar))
    ]
    if is_finished and reported_events and isinstance(reported_events[-1], events.Named):
        sentences.append(formatter("story.none-found"))
    return sentences + list(_format_signet_changes(formatter, group, removed_cards))


def _get_group_key(event: Event) -> tuple[object, ...]:
    zone = getattr(event, "zone", None)
    return type(event), zone, None if zone is Zone.ROW else getattr(event, "seat", None)


def _format_similar_events(formatter: MessageFormatter, group: list[Any]) -> Iterator[str]:
    first, count = group[0], len(group)
    match first:
        case events.Drew():
            yield format_draws(formatter, group)
        case events.Discarded(zone=Zone.ROW):
            cards = formatter.format_list(
                format_owned_card(formatter, event.seat, event.card) for event in group
            )
            yield formatter("story.discarded.row", cards=cards, count=count)
        case events.Discarded(seat=seat, zone=zone, cause=cause):
            cards = format_card_list(formatter, (event.card for event in group))
            if zone is Zone.HAND:
                yield formatter("story.discarded", seat, cards=cards)
            else:
                is_top_card = cause and (cause.card or cause.rule) in _TOP_CARD_DISCARD_CAUSES
                key = "story.discarded.top" if is_top_card else "story.discarded.deck"
                yield formatter(key, seat, cards=cards, count=count)
        case events.EffectSet(effect):
            yield formatter.format_sentence(format_delayed_effect(formatter, effect))
        case events.Passed(seat):
            yield formatter("story.passed", seat)
        case _:
            yield from map(formatter.format_value, group)


def _format_signet_changes(
    formatter: MessageFormatter, group: Sequence[Event], removed_cards: set[tuple[int, str]]
) -> Iterator[str]:
    """Yield the net signet change of each card, losses before gains."""
    net_changes: dict[tuple[int, str], int] = defaultdict(int)
    for event in group:
        if isinstance(event, events.SignetsChanged):
            net_changes[event.seat, event.card] += event.change
    for (seat, card), change in sorted(net_changes.items(), key=lambda item: item[1] > 0):
        if change and (seat, card) in removed_cards:
            yield formatter("story.signets-gone", seat, count=-change)
        elif change:
            yield _format_signet_change(formatter, seat, card, change)


@cache_phrases
def _format_signet_change(formatter: MessageFormatter, seat: int, card: str, change: int) -> str:
    return formatter.format_value(events.SignetsChanged(seat, card, change))
