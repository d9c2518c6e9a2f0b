"""Narration of Prestige events: one line per announcement with its effect, or per combat step.

An event type without special handling uses its own message, grouped under its cause.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import Any

import attrs

from cardrules._core.events import Cause, Event
from cardrules._core.i18n.formatter import MessageFormatter, cache_phrases
from cardrules._core.narration import (
    format_card_list,
    format_draws,
    is_routine_draw,
    join_after_colon,
)
from cardrules._core.values import get_type_name
from cardrules.prestige import events
from cardrules.prestige._explanations import Rule
from cardrules.prestige._text.messages import (
    build_arguments,
    format_announcement,
    format_card_in_play,
)
from cardrules.prestige._view_parts import AnnouncementKind

type _EventQueue = deque[Event]

_ROUTINE_EVENTS = {
    events.ChoiceSealed,
    events.PhaseBegan,
    events.Passed,
    events.Paid,
    events.ResourcesReadied,
    events.Recovered,
    events.Divided,
}
_REDUNDANT_EVENTS: dict[str, type] = {
    AnnouncementKind.PERMANENT: events.Entered,
    AnnouncementKind.ASSIGN: events.Assigned,
    AnnouncementKind.RANSOM: events.Freed,
}
_TURN_EVENTS = (events.TurnBegan, events.ResourceAdded)
_DETACH_EVENTS = (events.Unassigned, events.Unbonded)
_STANDALONE_EVENTS = (events.Announced, events.Fizzled, events.GameEnded)


def narrate_events(formatter: MessageFormatter, log: Sequence[Event]) -> Iterator[str]:
    formatter = formatter._replace(in_play={**formatter.in_play, **_find_cards_in_play(log)})
    queue = deque([e for e in log if type(e) not in _ROUTINE_EVENTS and not _is_routine(e)])
    while queue:
        event = queue[0]
        if isinstance(event, events.Announced):
            queue.popleft()
            yield _narrate_announcement(formatter, event, queue)
        elif isinstance(event, _STANDALONE_EVENTS):
            yield formatter.format_value(queue.popleft())
        elif event.cause is not None:
            yield _narrate_effect(formatter, event.cause, queue)
        elif isinstance(event, _TURN_EVENTS):
            yield _format_turn_event(formatter, queue.popleft())
        else:
            yield from _narrate_uncaused_events(formatter, queue)


@cache_phrases
def _format_turn_event(formatter: MessageFormatter, event: Event) -> str:
    """Return the sentence for an event of `_TURN_EVENTS`, which names no card."""
    return formatter.format_value(event)


def _find_cards_in_play(log: Sequence[Event]) -> dict[int, str]:
    cards = {}
    for event in log:
        if (id := getattr(event, "id", None)) and (card := getattr(event, "card", None)):
            cards[id] = card
        if (cause := event.cause) is not None and cause.id and cause.card:
            cards[cause.id] = cause.card
    return cards


def _is_routine(event: Event) -> bool:
    """Return whether `event` is omitted, although its type is not in `_ROUTINE_EVENTS`."""
    if isinstance(event, (events.Exhausted, events.Readied)):
        return event.cause is None  # by attacking, as a cost, or in the ready phase
    return isinstance(event, events.Discarded) and event.zone is events.Zone.ANNOUNCEMENT


def _pop_while(queue: _EventQueue, predicate: Callable[[Event], bool]) -> list[Any]:
    run = []
    while queue and predicate(queue[0]):
        run.append(queue.popleft())
    return run


def _pop_effect_events(cause: Cause, queue: _EventQueue) -> list[Event]:
    """Pop and return the leading events that have `cause`, and the resulting deaths."""

    def belongs_to_effect(event: Event) -> bool:
        event_cause = event.cause
        if event_cause is None:  # entering play and being assigned have no cause
            return isinstance(event, (events.Entered, events.Assigned)) and event.card == cause.card
        if isinstance(event, _STANDALONE_EVENTS):
            return False
        return (
            event_cause == cause
            or event_cause.rule == Rule.CHECK
            or event_cause.rule == cause.rule == Rule.COMBAT
        )

    return _pop_while(queue, belongs_to_effect)


def _narrate_announcement(
    formatter: MessageFormatter, announced: events.Announced, queue: _EventQueue
) -> str:
    """Return the line for `announced`. Targets are omitted if the effect follows and names them."""
    modes = _pop_while(queue, lambda event: isinstance(event, events.ModeChosen))
    targeted = _pop_while(queue, lambda event: isinstance(event, events.Targeted))
    run = _pop_effect_events(
        Cause(Rule.EFFECT, announced.card, announced.seat, announced.source), queue
    )
    redundant = _find_redundant_event(announced, run)
    if redundant is None:
        card = format_card_in_play(formatter, announced.source, announced.card)
    else:
        run.remove(redundant)
        card = format_card_in_play(formatter, redundant.id, redundant.card)
    effects = _narrate_run(formatter, run)
    if isinstance(redundant, events.Assigned):
        bearer = format_card_in_play(formatter, redundant.bearer)
        lead: str = formatter(
            "story.assigned", announced.seat, card=card, bearer=bearer, noun=bearer
        )
    else:
        targets = (
            []
            if effects
            else [format_card_in_play(formatter, event.id, event.card) for event in targeted]
        )
        mode = modes[0].mode if modes and not effects else None
        lead = format_announcement(formatter, announced.kind, announced.seat, card, targets, mode)
    if not effects:
        return formatter.format_sentence(lead)
    return formatter("story.announced", announcement=lead, effects=join_after_colon(effects))


def _find_redundant_event(announced: events.Announced, run: list[Event]) -> Any:
    """Return the event in `run` that only repeats `announced`, or None."""
    redundant_type = _REDUNDANT_EVENTS.get(announced.kind)
    return next((event for event in run if type(event) is redundant_type), None)


def _narrate_effect(formatter: MessageFormatter, cause: Cause, queue: _EventQueue) -> str:
    run = _pop_effect_events(cause, queue)
    effects = _narrate_run(formatter, run)
    is_ransom = len(run) == 1 and isinstance(run[0], events.Freed) and run[0].id == cause.id
    if cause.rule == Rule.COMBAT or cause.card is None or is_ransom:
        return " ".join(effects)
    source = format_card_in_play(formatter, cause.id, cause.card)
    return formatter("story.caused", cause=source, effects=join_after_colon(effects))


def _narrate_uncaused_events(formatter: MessageFormatter, queue: _EventQueue) -> Iterator[str]:
    """Yield the lines for the next group of events without a cause: choices and routine draws."""
    run: list[Any] = [first := queue.popleft()]
    if queue and type(queue[0]) is type(first):
        group_key = _get_group_key(first)
        run += _pop_while(queue, lambda e: e.cause is None and _get_group_key(e) == group_key)
    match run[0]:
        case events.Drew() if is_routine_draw(run):
            return
        case events.Conceded() if queue:
            return  # the outcome reports the concession
        case events.Targeted() if queue and _is_effect(queue[0]):
            return  # the effect names its targets
    yield from _narrate_group(formatter, run)


def _is_effect(event: Event) -> bool:
    caused = event.cause is not None and not isinstance(event, _STANDALONE_EVENTS)
    return caused or isinstance(event, events.Assigned)


def _narrate_run(formatter: MessageFormatter, run: list[Event]) -> list[str]:
    if len(run) <= 1:
        return list(_narrate_group(formatter, run)) if run else []
    moved = {e.id for e in run if isinstance(e, (events.Assigned, events.Seized))}
    removed = {e.id for e in run if isinstance(e, (events.Died, events.Returned, events.Vanished))}
    relevant = [e for e in run if not (isinstance(e, _DETACH_EVENTS) and e.id in moved | removed)]
    if removed:  # the engine ends bonds before a card leaves play; narrate them after it
        relevant.sort(key=lambda event: isinstance(event, _DETACH_EVENTS))
    return [
        sentence
        for _, group in groupby(relevant, _get_group_key)
        for sentence in _narrate_group(formatter, list(group))
    ]


def _get_group_key(event: Event) -> object:
    """Return a key that is equal for events that differ only in their card."""
    return _build_group_key_getter(type(event))(event)


def _create_group_key_getter(cls: type) -> Callable[[Event], object]:
    names = [field.name for field in attrs.fields(cls) if field.name not in ("id", "card", "owner")]
    return attrgetter("__class__", *names)


_build_group_key_getter: Callable[[type], Callable[[Event], object]] = cache(
    _create_group_key_getter
)


def _narrate_group(formatter: MessageFormatter, run: list[Any]) -> Iterator[str]:
    first = run[0]
    if isinstance(first, events.Drew):
        yield format_draws(formatter, run)
    elif isinstance(first, events.Discarded):
        key = "story.milled" if first.zone is events.Zone.DECK else "story.discarded"
        yield formatter(key, first.seat, cards=format_card_list(formatter, (e.card for e in run)))
    elif first.cause and first.cause.rule == Rule.COMBAT and first.cause.card:
        yield from (_narrate_combat_damage(formatter, first.cause, event) for event in run)
    elif len(run) > 1 and formatter.has_key(key := f"story.several.{get_type_name(type(first))}"):
        cards = formatter.format_list(
            format_card_in_play(formatter, event.id, event.card) for event in run
        )
        yield formatter(key, cards=cards, **build_arguments(formatter, first))
    else:
        yield from map(formatter.format_value, run)


def _narrate_combat_damage(formatter: MessageFormatter, cause: Cause, event: Event) -> str:
    source = format_card_in_play(formatter, cause.id, cause.card)
    if isinstance(event, events.Damaged):
        arguments = build_arguments(formatter, event)
        return formatter("story.strikes", source=source, noun=arguments["card"], **arguments)
    key = "story.caused"
    if isinstance(event, events.PrestigeChanged):
        key = "story.hits" if event.change < 0 else "story.glory"
    return formatter(key, cause=source, effects=join_after_colon([formatter.format_value(event)]))
