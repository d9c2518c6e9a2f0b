"""The sections of Prestige's encoding.

Ids are unbounded, so a card in play is identified by side and slot. A side's units fill the first
slots, oldest first. Its objects and its place start at a fixed slot, so that attack and block
actions need only the unit slots.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Final

from cardrules._core.encoder_layout import SIDES, EncoderLayout, get_encoded_members
from cardrules._core.errors import RulesError
from cardrules._serialization.traversal import walk_values
from cardrules.prestige._encoder_bounds import Bounds
from cardrules.prestige._engine.card_data import CardSet, get_card_set
from cardrules.prestige._engine.unit_stats import MAX_ATTACK
from cardrules.prestige._rules_and_view import Prestige
from cardrules.prestige._view_parts import (
    AnnouncementKind,
    CombatStage,
    Phase,
    PromptKind,
    Stage,
)
from cardrules.prestige.cards import Affinity, Keyword, OneOf, Recover, Search
from cardrules.prestige.cards._effects import MAX_MODES

# The maximum that format 1 cards need. Later triggers use an index, since one-hot is too large.
MAX_ONE_HOT_TRIGGERS: Final = 640

_PILES = ("reserve", "ready", "exhausted")
LAYERS: Final = ("announcement", "reaction")
_STATUSES = ("exhausted", "captive", "new", "activated", "seized")


class PrestigeLayout(EncoderLayout):
    def __init__(self, pairings: Sequence[Prestige]) -> None:
        self.bounds = bounds = Bounds(pairings[0])
        for rules in pairings[1:]:
            bounds.merge_bounds(Bounds(rules))
        if bounds.max_attack > MAX_ATTACK:
            raise RulesError(
                f"these decks cannot be encoded: their boosts, auras and equipment might raise "
                f"an attack to {bounds.max_attack}, and an encoding can divide {MAX_ATTACK} at most"
            )
        parts = list(walk_values(list(pairings)))
        self._keywords = get_encoded_members(
            Keyword, [part for part in parts if isinstance(part, Keyword)]
        )
        self._has_modes = any(isinstance(part, OneOf) for part in parts)
        self._has_takes = any(isinstance(part, Search | Recover) for part in parts)
        prompts = [PromptKind.MODE] * self._has_modes + [PromptKind.TAKE] * self._has_takes
        super().__init__(
            pairings, get_encoded_members(Phase), get_encoded_members(PromptKind, prompts)
        )
        self.max_game_length = bounds.max_moves
        self._add_action_sections(pairings)
        self._add_observation_sections()
        self._add_optional_sections([get_card_set(rules) for rules in pairings])

    def _add_action_sections(self, pairings: Sequence[Prestige]) -> None:
        layout, bounds = self.actions, self.bounds
        units, slots = range(bounds.unit_slot_count), range(bounds.slot_count)
        layout.add_flags("keep", "Keep the first hand.")
        layout.add_flags("mulligan", "Take a mulligan.")
        layout.add_flags("resource", "Bring a resource into play.", Affinity)
        layout.add_flags("play", "Play a card.", self.cards)
        layout.add_flags("activate", "Use the ability of the card in a slot.", slots)
        layout.add_flags(
            "assign", "Assign the equipment in a slot.", slots[bounds.unit_slot_count :]
        )
        layout.add_flags("ransom", "Ransom the unit in a slot.", units)
        layout.add_flags("target", "Choose a card in play.", SIDES, slots)
        layout.add_flags("pay", "Pay with these resources.", sorted(set(_iter_payments(pairings))))
        layout.add_flags("discard", "Discard a card.", self.cards)
        layout.add_flags("attack", "Declare the unit in a slot an attacker.", units)
        layout.add_flags("block", "Block: the blocker's slot, then the attacker's.", units, units)
        layout.add_flags(
            "deal", "Give so much to the blocker asked about.", range(bounds.max_attack + 1)
        )
        layout.add_flags("pass", "Pass.")

    def _add_observation_sections(self) -> None:
        keywords, stages = (
            self._keywords,
            get_encoded_members(Stage, [Stage.MODE] * self._has_modes),
        )
        layout, bounds, cards = self.observation, self.bounds, self.cards
        layout.add_counts("turn", "The turn, from 1; 0 during the set-up.")
        layout.add_flags("active", "Whose turn it is.", SIDES)
        layout.add_numbers("prestige", "Each side's prestige.", SIDES)
        layout.add_counts("resources", "Each side's resources.", SIDES, _PILES, Affinity)
        layout.add_counts("known", "The copies that everyone knows to be in a hand.", SIDES, cards)
        layout.add_flags("mulligan", "The viewer's sealed choice.", ("keep", "mulligan"))
        layout.add_flags("overdrawn", "Who had to draw from an empty deck.", SIDES)

        field, units = (SIDES, range(bounds.slot_count)), (SIDES, range(bounds.unit_slot_count))
        layout.add_flags("field", "The card in each slot.", *field, cards)
        layout.add_flags(
            "field_status", "Its state. Seized: the other side owns it.", *field, _STATUSES
        )
        layout.add_counts("field_bearer", "A link to its bearer.", *field)
        layout.add_numbers("unit_attack", "Each unit's attack, as worked out now.", *units)
        layout.add_numbers("unit_defense", "Its defense, likewise.", *units)
        layout.add_flags("unit_keywords", "Its keywords, likewise.", *units, keywords)
        layout.add_counts("unit_damage", "Its marked damage.", *units)
        layout.add_numbers(
            "unit_boost", "The part that ends this turn.", *units, ("attack", "defense")
        )
        layout.add_flags(
            "unit_boost_keywords", "The keywords that boosts gave it.", *units, keywords
        )
        layout.add_counts("unit_loves", "A link to its beloved.", *units)

        layout.add_flags("combat", "The stage of the combat.", get_encoded_members(CombatStage))
        layout.add_flags("combat_attackers", "The attackers.", *units)
        layout.add_counts("combat_blocks", "For each blocker, a link to its attacker.", *units)
        layout.add_counts("combat_shares", "The share that it has been given.", *units)
        layout.add_counts(
            "combat_dividing", "For the blocker asked about, the attack left.", *units
        )

        layout.add_flags("announced", "Who announced, and who answers.", LAYERS, SIDES)
        layout.add_flags(
            "announced_kind",
            "The kind of each announcement.",
            LAYERS,
            get_encoded_members(AnnouncementKind),
        )
        layout.add_flags("announced_card", "Its card.", LAYERS, cards)
        layout.add_counts("announced_ability", "Which of the card's abilities, from 1.", LAYERS)
        layout.add_counts("announced_source", "A link to its card in play.", LAYERS)
        layout.add_flags("announced_stage", "How far it has come.", LAYERS, stages)
        layout.add_counts("announced_targets", "Its targets: 1 is the first.", LAYERS, *field)
        layout.add_flags("announced_cancelled", "Whether it is cancelled.", LAYERS)
        layout.add_counts("announced_step", "How many of its steps have begun.", LAYERS)
        layout.add_counts("announced_discards", "The discards still owed for it.", LAYERS, SIDES)

        queue = range(bounds.max_triggers)
        layout.add_flags(
            "trigger", "Whose each waiting trigger is: the queue, then batch.", queue, SIDES
        )
        layout.add_flags("trigger_card", "Its card.", queue[:MAX_ONE_HOT_TRIGGERS], cards)
        layout.add_counts("trigger_ability", "Which of the card's abilities, from 1.", queue)
        layout.add_counts("trigger_source", "A link to its card in play.", queue)

    def _add_optional_sections(self, card_sets: list[CardSet]) -> None:
        """Add the sections that exist only if a card of `card_sets` needs them."""
        layout, bounds = self.observation, self.bounds
        has_whenever_triggers = any(cards.has_whenever_triggers for cards in card_sets)
        field, units = (SIDES, range(bounds.slot_count)), (SIDES, range(bounds.unit_slot_count))
        queue, card_data = (
            range(bounds.max_triggers),
            [card for cards in card_sets for card in cards.by_id.values()],
        )
        if self._has_modes:
            self.actions.add_flags("mode", "Pick a mode.", range(1, MAX_MODES + 1))
            layout.add_counts("announced_mode", "The mode that was picked, from 1.", LAYERS)
        if self._has_takes:
            self.actions.add_flags("take", "Take a card from the deck or the pile.", self.cards)
        if any(cards.tokens for cards in card_sets):
            layout.add_flags("field_token", "Whether the card in a slot is a token.", *field)
            layout.add_counts("tokens_made", "The tokens that each side made this turn.", SIDES)
        if any(cards.has_growth for cards in card_sets):
            layout.add_numbers(
                "unit_growth", "What a unit has grown by.", *units, ("attack", "defense")
            )
            layout.add_flags(
                "unit_growth_keywords", "The keywords that it grew.", *units, self._keywords
            )
        if any(cards.has_turn_ends for cards in card_sets):
            layout.add_flags(
                "recovery_due", "Whether boosts and damage have yet to go, in the end phase."
            )
        if has_whenever_triggers:
            abilities = range(
                max(card.ability_count for card in card_data if card.whenever_triggers)
            )
            layout.add_counts(
                "field_triggered", "Each Whenever's triggers this turn.", *field, abilities
            )
        if has_whenever_triggers or any(
            a.keeps_bearer for c in card_data for a in c.abilities.values()
        ):
            layout.add_counts("announced_that", "A link to the card that set the trigger off.")
            layout.add_counts("trigger_that", "The same for each waiting trigger.", queue)
        if later := queue[MAX_ONE_HOT_TRIGGERS:]:
            layout.add_counts(
                "later_trigger_card", "A later trigger's card: its index, from 1.", later
            )


def _iter_payments(pairings: Sequence[Prestige]) -> Iterator[str]:
    for reserve in {deck.reserve for rules in pairings for deck in rules.decks}:
        for size in range(1, len(reserve) + 1):
            yield from map("".join, combinations(reserve, size))
