"""The game log, in one chapter per round or turn.

`Narrator.story` merges several events into one line, so a later event can change an earlier line. A
chapter is therefore resent whole whenever it gains events, and the page replaces it.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from cardrules import Event, View, cardia, prestige
from cardrules.words import Narrator
from examples.web.messages import Message

_HEADING_EVENTS = (cardia.events.RoundBegan, prestige.events.TurnBegan)


def iter_chapters(
    narrator: Narrator, view: View[Any], events: Sequence[Event], since: int = 0
) -> Iterator[Message]:
    """Yield the chapters with an event at index `since` or later. `events` is the full history."""
    start_indexes = {
        0,
        *(index for index, event in enumerate(events) if isinstance(event, _HEADING_EVENTS)),
    }
    for number, (start, end) in enumerate(pairwise(sorted({*start_indexes, len(events)}))):
        if end > since:
            has_title = isinstance(events[start], _HEADING_EVENTS)
            yield {
                "number": number,
                "title": narrator.say(events[start]) if has_title else None,
                "lines": narrator.story(events[start + has_title : end], view),
            }
