"""Helpers for the event summaries of both games."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cardrules._core.events import Drew
from cardrules._core.i18n.formatter import MessageFormatter
from cardrules._core.i18n.phrase_cache import PhraseCache
from cardrules._core.i18n.templates import (
    Phrase,
    decapitalize_sentence,
    get_argument_key,
    join_phrases,
)

_JOINED_SENTENCES = PhraseCache[Phrase]()


def format_card_list(formatter: MessageFormatter, cards: Iterable[str]) -> str:
    """Return the names of `cards` as a list, with a count for duplicates."""
    cards = list(cards)
    if len(cards) == 1:
        return formatter.format_name(cards[0])
    return formatter.format_list(
        formatter.format_name(card)
        if count == 1
        else formatter("story.copies", card=formatter.format_name(card), count=count)
        for card, count in Counter(cards).items()
    )


def format_draws(formatter: MessageFormatter, draw_events: Sequence[Drew]) -> str:
    """Return one sentence for consecutive `draw_events` of one seat."""
    seat, cards = draw_events[0].seat, [event.card for event in draw_events if event.card]
    if len(cards) < len(draw_events):
        return formatter("story.drew.unseen", seat, count=len(draw_events))
    return formatter(
        "story.drew", seat, count=len(draw_events), cards=format_card_list(formatter, cards)
    )


def is_routine_draw(draw_events: Sequence[Drew]) -> bool:
    """Return whether this is a single hidden draw with no cause, which summaries omit."""
    return len(draw_events) == 1 and draw_events[0].card is None and draw_events[0].cause is None


def join_after_colon(sentences: Sequence[str]) -> str:
    cache_key = tuple(map(get_argument_key, sentences))
    if cached := _JOINED_SENTENCES.get(cache_key):
        return cached[0]
    phrase = join_phrases([decapitalize_sentence(sentences[0]), *sentences[1:]], " ")
    return _JOINED_SENTENCES.store_phrase(cache_key, phrase, tuple(sentences))
