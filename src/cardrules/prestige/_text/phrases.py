"""Formatting of descriptions and bonuses, shared by card text, prompts and events."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from itertools import groupby

from cardrules._core.i18n.formatter import MessageFormatter
from cardrules._core.i18n.templates import create_verbatim_phrase
from cardrules.prestige.cards import Description, Keyword, Kind, Side

# Boolean fields of `Description`, innermost modifier first. Each has a message.
_FILTERS = ("loving", "captive", "exhausted")
# Prefixes whose spelling does not determine "a" or "an": an heir, a hero, a unicorn.
_AMBIGUOUS_ARTICLE = re.compile(r"[hux0-9]|eu|ew|on[ce]")


class DescriptionStyle(Enum):
    """How a `Description` is formatted."""

    PLAIN = auto()
    """``other`` is formatted as the word "other"."""
    NOT_THIS = auto()
    """``other`` is formatted in full, because "other" could refer to an earlier card."""
    NO_OTHER = auto()
    """``other`` is omitted, because this card cannot match."""
    OUTSIDE_PLAY = auto()
    """``side`` is omitted, because a card outside play is always the controller's."""

    def uses_word_other(self, description: Description) -> bool:
        return description.other and self is DescriptionStyle.PLAIN


PLAIN = DescriptionStyle.PLAIN


def format_bonus(
    formatter: MessageFormatter, attack: int | str, defense: int | str, keywords: Iterable[Keyword]
) -> str:
    """Return text such as "+1/+0 and flight". A `str` value, such as "+X", includes its sign."""
    parts: list[str] = [formatter(f"keyword.{keyword}") for keyword in keywords]
    if attack or defense or not parts:
        parts.insert(0, "/".join(n if isinstance(n, str) else f"{n:+}" for n in (attack, defense)))
    return formatter.format_list(parts)


def format_tag(formatter: MessageFormatter, tag: str) -> str:
    """Return the display name of `tag`. Only built-in tags are translated."""
    return (
        formatter(f"tag.{tag}") if formatter.has_key(f"tag.{tag}") else create_verbatim_phrase(tag)
    )


def format_indefinite(
    formatter: MessageFormatter,
    description: Description,
    count: int = 1,
    manner: DescriptionStyle = PLAIN,
) -> str:
    """Return a phrase such as "another enemy unit" or "up to one place"."""
    text, other = (
        format_noun(formatter, description, count, manner),
        manner.uses_word_other(description),
    )
    if count == 1 and description.optional:
        return formatter("described.up-to-another" if other else "described.up-to-one", noun=text)
    if count == 1:
        return formatter("described.another" if other else "described.a", noun=text)
    key = "described.several-other" if other else "described.several"
    several = formatter(key, noun=text, number=formatter(f"number.{count}"))
    return formatter("described.up-to", several=several) if description.optional else several


def format_each(
    formatter: MessageFormatter, description: Description, manner: DescriptionStyle = PLAIN
) -> str:
    key = "described.each-other" if manner.uses_word_other(description) else "described.each"
    return formatter(key, noun=format_noun(formatter, description, 1, manner))


def format_counted(
    formatter: MessageFormatter, description: Description, count: int, manner: DescriptionStyle
) -> str:
    """Return the phrase that follows a number, such as "other units of yours"."""
    text = format_noun(formatter, description, count, manner)
    return (
        formatter("described.other", noun=text, count=count)
        if manner.uses_word_other(description)
        else text
    )


def format_noun(
    formatter: MessageFormatter, description: Description, count: int, manner: DescriptionStyle
) -> str:
    side = Side.ANY if manner is DescriptionStyle.OUTSIDE_PLAY else description.side
    # `Kind.CARD` needs "in play"; the other kinds imply it.
    zone_suffix = "+in-play" * (
        description.kind is Kind.CARD and manner is not DescriptionStyle.OUTSIDE_PLAY
    )
    text = formatter(f"noun.{description.kind}" + zone_suffix * (side is Side.ANY), count=count)
    tag_comes_last = bool(description.tag and _AMBIGUOUS_ARTICLE.match(description.tag))
    if description.tag and not tag_comes_last:
        text = formatter("described.tag", noun=text, tag=format_tag(formatter, description.tag))
    sides = [] if side is Side.ANY else [side + zone_suffix]
    for word in [*sides, *(flag for flag in _FILTERS if getattr(description, flag))]:
        text = formatter(f"described.{word}", noun=text, count=count)
    if description.tag and tag_comes_last:
        text = formatter(
            "described.tag+last", noun=text, tag=format_tag(formatter, description.tag)
        )
    if description.max_cost is not None:
        text = formatter("described.max-cost", noun=text, count=count, cost=description.max_cost)
    if description.other and manner is DescriptionStyle.NOT_THIS:
        text = formatter("described.other+than-this", noun=text, count=count)
    return text


def format_targets(formatter: MessageFormatter, targets: Iterable[Description]) -> str:
    return formatter.format_list(
        format_indefinite(formatter, description, len(list(run)))
        for description, run in groupby(targets)
    )
