"""Prestige: a duel of units, resources and Reactions, with cards that you can write yourself.

Start with :class:`Prestige` and :class:`Deck` for the options, :class:`View` for what a seat knows,
:obj:`Move` for what it can do and :class:`Setup` for a position of your own. The vocabulary of
cards is in :mod:`cardrules.prestige.cards`, and the events in :mod:`cardrules.prestige.events`.
"""

from cardrules._core.moves import Concede
from cardrules.prestige import _definition as _definition  # registers the game
from cardrules.prestige import cards, events
from cardrules.prestige._decks.builtin import CARDS
from cardrules.prestige._decks.deck import DECKS, Deck, DeckCheck
from cardrules.prestige._decks.problems import Problem, ProblemCode
from cardrules.prestige._explanations import Explanation, Part, Rule
from cardrules.prestige._forecasts import CombatForecast
from cardrules.prestige._moves import (
    Activate,
    Assign,
    Attack,
    Block,
    Deal,
    Discard,
    Keep,
    Mode,
    Move,
    Mulligan,
    Pass,
    Pay,
    Play,
    Ransom,
    Resource,
    Take,
    Target,
)
from cardrules.prestige._rules_and_view import Prestige, View
from cardrules.prestige._setup import Placed, Setup
from cardrules.prestige._view_parts import (
    Announcement,
    AnnouncementKind,
    Bonus,
    Combat,
    CombatStage,
    FieldCard,
    Phase,
    Player,
    PromptKind,
    Reason,
    Stage,
    Trigger,
)

__all__ = [
    "CARDS",
    "DECKS",
    "Activate",
    "Announcement",
    "AnnouncementKind",
    "Assign",
    "Attack",
    "Block",
    "Bonus",
    "Combat",
    "CombatForecast",
    "CombatStage",
    "Concede",
    "Deal",
    "Deck",
    "DeckCheck",
    "Discard",
    "Explanation",
    "FieldCard",
    "Keep",
    "Mode",
    "Move",
    "Mulligan",
    "Part",
    "Pass",
    "Pay",
    "Phase",
    "Placed",
    "Play",
    "Player",
    "Prestige",
    "Problem",
    "ProblemCode",
    "PromptKind",
    "Ransom",
    "Reason",
    "Resource",
    "Rule",
    "Setup",
    "Stage",
    "Take",
    "Target",
    "Trigger",
    "View",
    "cards",
    "events",
]
