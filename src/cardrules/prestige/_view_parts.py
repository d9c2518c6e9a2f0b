"""The enums and values that make up a view of Prestige."""

from enum import StrEnum
from typing import final

from attrs import frozen

from cardrules._core.i18n.formatter import LocalizedValue
from cardrules._core.values import Value
from cardrules.prestige._moves import Block, Deal
from cardrules.prestige.cards import Keyword


class Reason(StrEnum):
    """Why a game ended."""

    PRESTIGE = "prestige"
    EMPTY_DECK = "empty-deck"
    CONCESSION = "concession"
    TIME = "time"
    """Like the next two, by :meth:`cardrules.Game.end`."""
    FORFEIT = "forfeit"
    AGREEMENT = "agreement"


class Phase(StrEnum):
    """The set-up, and the seven phases of a turn."""

    MULLIGAN = "mulligan"
    READY = "ready"
    DRAW = "draw"
    RESOURCE = "resource"
    FIRST_MAIN = "first-main"
    COMBAT = "combat"
    SECOND_MAIN = "second-main"
    END = "end"


class PromptKind(StrEnum):
    """The kind of decision that a prompt requests."""

    MULLIGAN = "mulligan"
    RESOURCE = "resource"
    ACTION = "action"
    TARGET = "target"
    PAY = "pay"
    REACT = "react"
    DISCARD = "discard"
    ATTACK = "attack"
    BLOCK = "block"
    DEAL = "deal"
    MODE = "mode"
    TAKE = "take"


class AnnouncementKind(StrEnum):
    """The kind of action or trigger that was announced."""

    PERMANENT = "permanent"
    """A unit, an object or a place is being played."""
    EVENT = "event"
    REACTION = "reaction"
    ACTIVATED = "activated"
    TRIGGERED = "triggered"
    ASSIGN = "assign"
    RANSOM = "ransom"


class Stage(StrEnum):
    """The current stage of an announcement."""

    MODE = "mode"
    TARGETS = "targets"
    PAYMENT = "payment"
    WINDOW = "window"
    ANSWERED = "answered"
    """Its window is closed; it resolves after the Reaction."""
    RESOLVING = "resolving"


class CombatStage(StrEnum):
    """The current stage of a combat."""

    ATTACKERS = "attackers"
    BLOCKERS = "blockers"
    """From the end of the declaration of attackers, so also while their abilities resolve."""
    DIVISION = "division"
    DAMAGE = "damage"
    """Damage has been dealt, and what it triggered is resolving."""


@final
@frozen
class Bonus(Value):
    """The total of a unit's boosts in this turn, or of its growth."""

    attack: int
    defense: int
    keywords: tuple[Keyword, ...]


@final
@frozen
class FieldCard(Value):
    """A card in play."""

    id: int
    card: str
    controller: int
    owner: int
    attack: int | None
    """The current attack, which can be negative; None unless it is a unit."""
    defense: int | None
    """The current defense, without subtracting damage; None unless it is a unit."""
    keywords: tuple[Keyword, ...]
    """A unit's current keywords."""
    damage: int
    boost: Bonus | None
    """Already counted in attack, defense and keywords."""
    exhausted: bool
    captive: bool
    new: bool
    activated: bool
    """Whether its activated ability has been announced this turn."""
    loves: int | None
    """The id of its beloved."""
    bearer: int | None
    """The id of the character that bears it."""
    token: bool = False
    growth: Bonus | None = None
    """Already counted in attack, defense and keywords."""
    times_triggered: tuple[int, ...] = ()
    """This turn's ``Whenever`` trigger count for each of its ``abilities``. Empty if all are 0."""


@final
@frozen
class Player(Value):
    """One seat's cards and resources, as the viewer knows them."""

    prestige: int
    hand: tuple[str, ...] | None
    """Sorted by id; None unless this is the viewer."""
    hand_size: int
    known: tuple[str, ...]
    """The cards in this hand that were revealed to both seats."""
    deck_size: int
    discard: tuple[str, ...]
    """Oldest first."""
    reserve: str
    """Like :attr:`ready` and :attr:`exhausted`, letters in affinity order."""
    ready: str
    exhausted: str
    mulligan: bool | None
    """The viewer's own sealed choice while the other seat has yet to choose; otherwise None."""
    overdrawn: bool
    """Whether it had to draw from an empty deck, and so loses at the next check."""
    tokens_made: int = 0
    """The number of tokens that this seat has created this turn."""


@final
@frozen
class Announcement(LocalizedValue):
    """An action or a trigger that has been announced and has not finished resolving."""

    _has_text = True

    kind: AnnouncementKind
    seat: int
    card: str
    source: int | None
    """The id that its card has, or had, in play."""
    ability: int | None
    """For a triggered or activated ability, its index in the card's ``abilities``."""
    stage: Stage
    targets: tuple[int | None, ...]
    """The targets chosen so far. An empty one is None; during resolution, so is a lost one."""
    cancelled: bool
    step: int
    """While it is resolving, which step began last: from 1, counting those inside an ``If``."""
    discards: tuple[int, int]
    """The number of cards that each seat must still discard for the current step."""
    mode: int | None = None
    """The mode that was picked, from 1. Its targets and steps are the announcement's."""
    that: int | None = None
    """The id that ``THAT`` refers to, as in :class:`Trigger`."""
    taking: bool = False
    """Whether the current step, a ``Search`` or a ``Recover``, waits for its card."""


@final
@frozen
class Trigger(Value):
    """A triggered ability that is pending announcement."""

    seat: int
    source: int
    """The id that its card has, or had, in play."""
    card: str
    ability: int
    """The ability's index in the card's ``abilities``."""
    that: int | None = None
    """The id that ``THAT`` stands for; or ``BEARER``, in an ``Attacks``, ``Hits`` or ``Dies``."""


@final
@frozen
class Combat(Value):
    """The current combat."""

    stage: CombatStage
    attackers: tuple[int, ...]
    """Sorted by id."""
    blocks: tuple[Block, ...]
    """Sorted by blocker."""
    shares: tuple[Deal, ...]
    """The shares of damage assigned so far."""
