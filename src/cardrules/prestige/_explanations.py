"""The rules that a `Cause` names, and the explanation of a card in play."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import final

from attrs import evolve, frozen

from cardrules._core import explanation
from cardrules._core.error_text import format_value
from cardrules._core.errors import IllegalMoveCode, RulesError
from cardrules._core.events import Event
from cardrules._core.values import Value
from cardrules.prestige.cards import Keyword
from cardrules.prestige.events import Boosted, Grew, Recovered


class Rule(StrEnum):
    """The rule that a :class:`~cardrules.Cause` or a :class:`Part` names."""

    EFFECT = "effect"
    """What the seat announced with the card: playing it, an ability, an Assign or a ransom."""
    COMBAT = "combat"
    """Combat damage. The card is the unit that dealt it; a death or the game's end names none."""
    CHECK = "check"
    """A unit's damage reached its defense. The card, if any, is that of the preceding effect."""
    DRAW_PHASE = "draw-phase"
    """The seat could not make its turn's draw."""
    CONCESSION = "concession"
    """The seat conceded."""
    HOST = "host"
    """The host ended the game. The seat, if any, lost."""
    PRINTED = "printed"
    """The card's printed values."""
    EQUIPMENT = "equipment"
    """The bonus of equipment that the unit bears."""
    AURA = "aura"
    BOND = "bond"
    """The unit loves the card. That gives it defense, or else keeps it from attacking."""
    BOOST = "boost"
    """A boost from the card; with no card, all of this turn's added up."""
    GROWTH = "growth"
    """Growth from the card; with no card, all of it added up."""
    LIMIT = "limit"
    """The reduction that caps an attack at 9,999."""


@final
@frozen
class Part(Value):
    """One term of a unit's attack, defense or keywords."""

    rule: Rule
    card: str | None
    """The card that it comes from; None for a sum or the limit."""
    id: int | None
    """The id that this card has, or had, in play. An Event or a Reaction has none."""
    attack: int
    defense: int
    keywords: tuple[Keyword, ...]


@final
@frozen
class Explanation(explanation.Explanation):
    """The terms of a card's values, and the reasons why it cannot attack or block."""

    id: int
    card: str
    attack: int | None
    """The sum over :attr:`parts`; None unless it is a unit."""
    defense: int | None
    """The sum over :attr:`parts`, without subtracting damage; None unless it is a unit."""
    keywords: tuple[Keyword, ...]
    damage: int
    parts: tuple[Part, ...]
    """The terms, with the printed values first. Empty unless it is a unit."""
    cannot_attack: IllegalMoveCode | None
    """The code that would reject an attack by this unit now, or None. A keyword gives
    ``bad-target``."""
    cannot_block: IllegalMoveCode | None
    """The code that would reject a block by this unit now, or None."""


def itemize_bonuses(summary: Explanation, events: Iterable[object]) -> Explanation:
    """Return `summary` with a part per boost and growth, where `events` add up to the total."""
    parts_by_rule: dict[Rule, list[Part]] = {Rule.BOOST: [], Rule.GROWTH: []}
    for event in events:
        if not isinstance(event, Event):
            raise RulesError(
                f"events cannot hold {format_value(event)}: each item must be an Event"
            )
        if isinstance(event, Recovered) and event.id == summary.id:
            parts_by_rule[Rule.BOOST].clear()
        elif (
            isinstance(event, Boosted | Grew) and event.id == summary.id and (cause := event.cause)
        ):
            rule = Rule.BOOST if isinstance(event, Boosted) else Rule.GROWTH
            bonus = event.attack, event.defense, event.keywords
            parts_by_rule[rule].append(Part(rule, cause.card, cause.id, *bonus))

    def iter_parts() -> Iterator[Part]:
        for part in summary.parts:
            items = parts_by_rule.get(part.rule, [])
            yield from items if items and _sum_parts(items) == _sum_parts([part]) else [part]

    return evolve(summary, parts=tuple(iter_parts()))


def _sum_parts(parts: list[Part]) -> tuple[int, int, set[Keyword]]:
    keywords = {keyword for part in parts for keyword in part.keywords}
    return sum(part.attack for part in parts), sum(part.defense for part in parts), keywords
