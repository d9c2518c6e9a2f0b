"""The rules that a `Cause` can name, and the `Explanation` of an encounter."""

from enum import StrEnum
from typing import final

from attrs import frozen

from cardrules._core import explanation
from cardrules._core.values import Value


class Rule(StrEnum):
    """The rule that a :class:`~cardrules.Cause` or a :class:`Part` names."""

    ABILITY = "ability"
    """The ability of the card, used by the seat. For a copy, the card is the one copied."""
    INFLUENCE = "influence"
    """The higher influence wins."""
    TIE = "tie"
    """Equal influence is a tie."""
    PRINTED = "printed"
    """A card's printed influence."""
    MODIFIER = "modifier"
    """The modifier on a card."""
    WINNER = "winner"
    """A winning card carries a signet."""
    SIGNETS = "signets"
    """The seat has five signets or more, and more than the other."""
    EMPTY_HAND = "empty-hand"
    """The seat has no card to play; with no seat, neither has."""
    CONCESSION = "concession"
    """The seat gave up."""
    HOST = "host"
    """The host ended the game. The seat, if any, lost."""
    SERPENT_TEMPLE = "serpent-temple"
    BAZAAR = "bazaar"
    AUCTION_HOUSE = "auction-house"
    FOUNDERS_DAY = "founders-day"
    """The seat wins three neighbouring encounters; with no seat, both do."""
    HAUNTED_CATACOMBS = "haunted-catacombs"
    """The seat's card has the faction of its card before; with no seat, both have."""


@final
@frozen
class Part(Value):
    """One contribution to the result of an encounter."""

    rule: Rule
    card: str | None
    """The card whose influence, ability or win this is; None for a tie."""
    seat: int | None
    """The seat that owns `card`."""
    influence: int = 0
    """This part's contribution to the influence of `seat`."""
    signets: tuple[int, int] = (0, 0)
    """This part's contribution to each seat's signets."""


@final
@frozen
class Explanation(explanation.Explanation):
    """An encounter's winner, and the terms that decide it. Pairs are in seat order."""

    position: int
    """The encounter's index in the row."""
    cards: tuple[str, str]
    influences: tuple[int, int]
    signets: tuple[int, int]
    """A card wins if it has any."""
    parts: tuple[Part, ...]
    """Each card's influence, then each rule that decided the winner in turn, then the signets."""
