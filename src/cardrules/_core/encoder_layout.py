"""`EncoderLayout`: a game's action space and observation, with the sections that both share."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import Any, Final

from cardrules._core.base_types import Rules
from cardrules._core.format_versions import FIRST_FORMAT, get_member_format
from cardrules._core.tensor_layout import Axis, Layout

MY: Final = "my"
THEIR: Final = "their"
SIDES: Final = (MY, THEIR)


def get_encoded_members(enum_type: type[StrEnum], used: Collection[object] = ()) -> list[str]:
    """Return the members of `enum_type` that format 1 has or that are in `used`, as axis labels."""
    return [
        member
        for member in enum_type
        if get_member_format(enum_type, member) == FIRST_FORMAT or member in used
    ]


class EncoderLayout:
    """The sections for one or more pairings of decks. A subclass adds those of its game."""

    max_game_length: int
    """An upper bound on the number of moves in a game, from a deal or from any setup."""

    def __init__(self, pairings: Sequence[Rules[Any, Any]], phases: Axis, prompts: Axis) -> None:
        self.cards = tuple(dict.fromkeys(card for rules in pairings for card in rules.cards))
        self.actions = Layout()
        self.observation = layout = Layout()

        layout.add_flags("to_act", "Who may move.", SIDES)
        layout.add_flags("prompt", "The kind of the open question.", prompts)
        layout.add_flags("prompt_card", "The card that asks.", self.cards)
        layout.add_flags("phase", "The phase.", phases)
        layout.add_flags("outcome", "How the game ended for the viewer.", ("won", "lost", "drawn"))
        layout.add_counts("deck_list", "The copies that each side began with.", SIDES, self.cards)
        layout.add_counts("hand", "The copies in the viewer's hand.", self.cards)
        layout.add_counts("hand_size", "The size of each hand.", SIDES)
        layout.add_counts("deck_size", "The size of each deck.", SIDES)
        layout.add_counts("discard", "The copies in each discard pile.", SIDES, self.cards)
