"""`Setup`: a custom starting position for a game of Cardia."""

from collections.abc import Iterable
from typing import final

from attrs import field, frozen

from cardrules._core import base_types, validation
from cardrules._core.values import Value
from cardrules.cardia._rules_and_view import View

MAX_MODIFIER = 99
MAX_ROUND = 999


@final
@frozen
class Placed(Value):
    """A card in the row of a :class:`Setup`, with its markers."""

    card: str
    modifier: int = 0
    token: bool = False

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "card", validation.validate_str(self.card, "Placed.card"))
        validation.validate_int(self.modifier, "modifier", -MAX_MODIFIER, MAX_MODIFIER)
        validation.validate_instance(self.token, bool, "token")


def _convert_hands(value: Iterable[Iterable[str]]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return validation.validate_card_lists(value, "hands")


def _convert_discards(value: Iterable[Iterable[str]]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return validation.validate_card_lists(value, "discards")


def _convert_encounters(
    value: Iterable[Iterable[Placed | str]],
) -> tuple[tuple[Placed, Placed], ...]:
    pairs = (
        validation.validate_pair(encounter, "each item of encounters")
        for encounter in validation.validate_sequence(value, "encounters")
    )
    return tuple((_convert_placed(first), _convert_placed(second)) for first, second in pairs)


def _convert_placed(card: Placed | str) -> Placed:
    return card if isinstance(card, Placed) else Placed(card)


@final
@frozen(kw_only=True)
class Setup(base_types.Setup[View]):
    """A position at the start of a round's play. Every card that it does not name is in its deck.

    :raises RulesError: for a value of the wrong form. :class:`~cardrules.Game` checks the cards.
    """

    hands: tuple[tuple[str, ...], tuple[str, ...]] = field(converter=_convert_hands)
    """Each seat's hand; neither may be empty."""
    discards: tuple[tuple[str, ...], tuple[str, ...]] = field(
        default=((), ()), converter=_convert_discards
    )
    encounters: tuple[tuple[Placed, Placed], ...] = field(default=(), converter=_convert_encounters)
    """The row, oldest first: pairs of ids or :class:`Placed` cards. Signets follow from it."""
    round: int | None = None
    """The round number; by default the number of encounters plus 1."""

    def __attrs_post_init__(self) -> None:
        sizes = tuple(map(len, self.hands))
        validation.require(all(sizes), f"hands must each have at least 1 card, got sizes {sizes}")
        if self.round is not None:
            validation.validate_int(self.round, "round", 1, MAX_ROUND)
