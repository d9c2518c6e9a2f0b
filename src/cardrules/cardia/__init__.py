"""Duel for Cardia: two seats seal a card each round, and race for five signets.

Start with :class:`Cardia` for the options, :class:`View` for what a seat knows, :obj:`Move` for
what it can do and :class:`Setup` for a position of your own. The events are in
:mod:`cardrules.cardia.events`. This is an unofficial implementation of a published game.
"""

from cardrules._core.moves import Concede
from cardrules.cardia import _definition as _definition  # registers the game
from cardrules.cardia import events
from cardrules.cardia._cards import CARDS, Card, Faction, Location
from cardrules.cardia._explanations import Explanation, Part, Rule
from cardrules.cardia._moves import (
    Adjust,
    Bury,
    Discard,
    Marker,
    Move,
    Name,
    Pass,
    Play,
    Side,
    Strip,
    Target,
    TargetNext,
)
from cardrules.cardia._rules_and_view import Cardia, View
from cardrules.cardia._setup import Placed, Setup
from cardrules.cardia._view_parts import (
    Clue,
    Phase,
    PlayedCard,
    Player,
    PromptKind,
    Reason,
    RowCard,
    Step,
    StepKind,
    Waiting,
)

__all__ = [
    "CARDS",
    "Adjust",
    "Bury",
    "Card",
    "Cardia",
    "Clue",
    "Concede",
    "Discard",
    "Explanation",
    "Faction",
    "Location",
    "Marker",
    "Move",
    "Name",
    "Part",
    "Pass",
    "Phase",
    "Placed",
    "Play",
    "PlayedCard",
    "Player",
    "PromptKind",
    "Reason",
    "RowCard",
    "Rule",
    "Setup",
    "Side",
    "Step",
    "StepKind",
    "Strip",
    "Target",
    "TargetNext",
    "View",
    "Waiting",
    "events",
]
