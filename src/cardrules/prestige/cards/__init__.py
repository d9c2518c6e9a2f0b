"""The vocabulary of Prestige cards. The built-in cards and your own are written in it."""

from typing import Final

from cardrules.prestige.cards._abilities import (
    Ability,
    Activated,
    Attacks,
    Aura,
    Dies,
    Discount,
    Enters,
    Happening,
    Hits,
    TurnEnd,
    TurnStart,
    Whenever,
)
from cardrules.prestige.cards._amounts import (
    Amount,
    AtLeast,
    AttackOf,
    Condition,
    Count,
    Fits,
    HandSize,
    PrestigeOf,
)
from cardrules.prestige.cards._card import Card
from cardrules.prestige.cards._cost import Affinity, Cost
from cardrules.prestige.cards._kinds import (
    Answers,
    Character,
    Equipment,
    Event,
    Item,
    Permanent,
    Place,
    Reaction,
    Slot,
    Troop,
    Unit,
)
from cardrules.prestige.cards._steps import (
    Bond,
    Boost,
    Cancel,
    Capture,
    Create,
    Damage,
    Destroy,
    Discard,
    Draw,
    Exhaust,
    Free,
    Gain,
    Grow,
    Heal,
    If,
    Lose,
    Mill,
    Mode,
    OneOf,
    Ready,
    Recover,
    Return,
    Search,
    Seize,
    Step,
    Unbond,
)
from cardrules.prestige.cards._subjects import Description, Each, Keyword, Kind, Ref, Side, Who

SELF: Final = Ref.SELF
T1: Final = Ref.T1
T2: Final = Ref.T2
T3: Final = Ref.T3
T4: Final = Ref.T4
THAT: Final = Ref.THAT
BEARER: Final = Ref.BEARER

YOU: Final = Who.YOU
OPPONENT: Final = Who.OPPONENT
BOTH: Final = Who.BOTH

MY_UNIT: Final = Description(Kind.UNIT, Side.MINE)
ENEMY_UNIT: Final = Description(Kind.UNIT, Side.THEIRS)
ANY_UNIT: Final = Description(Kind.UNIT)
MY_CHARACTER: Final = Description(Kind.CHARACTER, Side.MINE)
ENEMY_CHARACTER: Final = Description(Kind.CHARACTER, Side.THEIRS)

__all__ = [
    "ANY_UNIT",
    "BEARER",
    "BOTH",
    "ENEMY_CHARACTER",
    "ENEMY_UNIT",
    "MY_CHARACTER",
    "MY_UNIT",
    "OPPONENT",
    "SELF",
    "T1",
    "T2",
    "T3",
    "T4",
    "THAT",
    "YOU",
    "Ability",
    "Activated",
    "Affinity",
    "Amount",
    "Answers",
    "AtLeast",
    "AttackOf",
    "Attacks",
    "Aura",
    "Bond",
    "Boost",
    "Cancel",
    "Capture",
    "Card",
    "Character",
    "Condition",
    "Cost",
    "Count",
    "Create",
    "Damage",
    "Description",
    "Destroy",
    "Dies",
    "Discard",
    "Discount",
    "Draw",
    "Each",
    "Enters",
    "Equipment",
    "Event",
    "Exhaust",
    "Fits",
    "Free",
    "Gain",
    "Grow",
    "HandSize",
    "Happening",
    "Heal",
    "Hits",
    "If",
    "Item",
    "Keyword",
    "Kind",
    "Lose",
    "Mill",
    "Mode",
    "OneOf",
    "Permanent",
    "Place",
    "PrestigeOf",
    "Reaction",
    "Ready",
    "Recover",
    "Ref",
    "Return",
    "Search",
    "Seize",
    "Side",
    "Slot",
    "Step",
    "Troop",
    "TurnEnd",
    "TurnStart",
    "Unbond",
    "Unit",
    "Whenever",
    "Who",
]
