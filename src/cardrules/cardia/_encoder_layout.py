"""The sections of Cardia's encoding. Card ids are unique per side, so they serve as axis labels."""

from collections.abc import Sequence
from typing import Final

from cardrules._core.encoder_layout import SIDES, EncoderLayout, get_encoded_members
from cardrules.cardia._cards import Faction, Location
from cardrules.cardia._moves import Marker
from cardrules.cardia._rules_and_view import Cardia
from cardrules.cardia._view_parts import Phase, PromptKind, StepKind

_TOTAL_CARD_COUNT = 32
# Two plays, two burials, Librarian's choice, and a copy's target followed by two choices.
_MAX_MOVES_PER_ROUND = 8
_ROUNDS_AHEAD = range(3)
CLUE_ROW_COUNT: Final = 4
SEALED: Final = "sealed"
FACE_DOWN: Final = "face-down"
_PLAYED = (SEALED, FACE_DOWN)


class CardiaLayout(EncoderLayout):
    # A round takes two cards from the hands and returns one at most. A card is discarded once.
    max_game_length = _TOTAL_CARD_COUNT * _MAX_MOVES_PER_ROUND + _TOTAL_CARD_COUNT

    def __init__(self, pairings: Sequence[Cardia]) -> None:
        super().__init__(pairings, get_encoded_members(Phase), get_encoded_members(PromptKind))
        self._add_action_sections()
        self._add_observation_sections(pairings[0])

    def _add_action_sections(self) -> None:
        layout, cards = self.actions, self.cards
        layout.add_flags("play", "Play a card.", cards)
        layout.add_flags("target", "Choose a card in the row.", SIDES, cards)
        layout.add_flags("target-next", "Give Envoy's -3 to the next card.")
        layout.add_flags("strip", "Choose what Void Mage removes.", Marker)
        layout.add_flags("name", "Name a faction.", Faction)
        layout.add_flags("discard", "Discard a card.", cards)
        layout.add_flags("pass", "Give Palace Guard no card.")
        layout.add_flags("adjust", "Choose Librarian's modifier.", (+2, -2))
        layout.add_flags("bury", "Put a card under the deck.", cards)

    def _add_observation_sections(self, rules: Cardia) -> None:
        layout, cards = self.observation, self.cards
        layout.add_counts("round", "The round, from 1.")
        layout.add_flags(
            "location", "The location in play.", get_encoded_members(Location, [rules.location])
        )
        layout.add_counts("signets", "Each side's signets.", SIDES)
        layout.add_flags("played", "Whether a card is sealed, or lies in the fog.", SIDES, _PLAYED)
        layout.add_flags("played_face_up", "Whether it was played openly.", SIDES, _PLAYED)
        layout.add_flags(
            "played_card", "Which it is, if the viewer can see it.", SIDES, _PLAYED, cards
        )
        layout.add_counts("buried_size", "How many cards are buried.", SIDES)
        layout.add_counts("buried", "The viewer's buried cards: 1 comes up first.", cards)
        layout.add_flags("burying", "Who drew 2 in the Scrapyard this round.", SIDES)

        layout.add_counts("row", "Each card's encounter: 1 is the newest.", SIDES, cards)
        layout.add_numbers("row_influence", "Its influence.", SIDES, cards)
        layout.add_numbers("row_modifier", "Its modifier.", SIDES, cards)
        layout.add_flags("row_token", "Whether it has a token.", SIDES, cards)
        layout.add_counts("row_signets", "Its signets.", SIDES, cards)
        layout.add_flags("contenders", "The cards that the Serpent Temple watches.", SIDES, cards)

        rounds_ahead = _ROUNDS_AHEAD
        layout.add_flags(
            "waiting", "Abilities that wait, by user and rounds to go.", SIDES, rounds_ahead, cards
        )
        layout.add_numbers(
            "waiting_modifier", "What they give the card then revealed.", SIDES, rounds_ahead
        )
        layout.add_flags(
            "waiting_faction", "The faction that Blackmailer named.", SIDES, rounds_ahead, Faction
        )

        layout.add_flags("step", "The kind of the step that asks.", get_encoded_members(StepKind))
        layout.add_flags("step_acting", "Its acting card.", cards)
        layout.add_counts("step_count", "How many cards it has still to take.")
        layout.add_flags("step_faction", "The faction that Palace Guard named.", Faction)
        layout.add_flags("step_target", "The target that it has chosen already.", SIDES, cards)
        layout.add_counts(
            "later_steps",
            "The counts of the steps after it, added up.",
            SIDES,
            get_encoded_members(StepKind),
        )

        rows = range(CLUE_ROW_COUNT)
        layout.add_flags("known", "Hidden cards that a clue names for certain.", SIDES, cards)
        layout.add_flags(
            "clue_cards", "The cards of each clue, the surest first.", SIDES, rows, cards
        )
        layout.add_counts("clue_at_least", "How many of them lie in its places.", SIDES, rows)
        layout.add_flags("clue_hand", "Whether the hand is one of those.", SIDES, rows)
        layout.add_flags("clue_face_down", "Whether the card in the fog is.", SIDES, rows)
        layout.add_counts("clue_buried", "The first buried card that is, from 1.", SIDES, rows)
