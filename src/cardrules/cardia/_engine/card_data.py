"""Precomputed card attributes, and the representations of a card in play.

`ChosenCard` and `CardInRow` are immutable, so instances are interned and shared by all games.
"""

from typing import Final

from cardrules._core.events import Cause, prebuild_log_entry
from cardrules._core.state import SEATS
from cardrules.cardia._cards import CARDS, Card
from cardrules.cardia._engine.bitsets import CARD_BITS
from cardrules.cardia._explanations import Rule
from cardrules.cardia._moves import Discard, Side, Target
from cardrules.cardia._view_parts import PlayedCard, RowCard
from cardrules.cardia.events import Drew, Played, SignetsChanged

_INFLUENCE_CAUSE: Final = Cause(Rule.INFLUENCE)
_MAX_CACHED_MODIFIER: Final = 40
_SIGNET_RADIX: Final = 8


class CardData:
    """A card's definition and its prebuilt moves and events. Each tuple is indexed by seat."""

    __slots__ = (
        "_row_card_cache",
        "ability_causes",
        "bit",
        "discard_move",
        "draw_events",
        "faction",
        "id",
        "influence",
        "ongoing",
        "opponent_target",
        "own_target",
        "played_face_up",
        "played_sealed",
        "seal_events",
        "unmarked_in_row",
        "win_events",
        "winning_in_row",
    )

    def __init__(self, card: Card) -> None:
        id = self.id = card.id
        self.bit = CARD_BITS[id]
        self.influence = card.influence
        self.faction = card.faction
        self.ongoing = card.ongoing
        self.ability_causes = tuple([Cause(Rule.ABILITY, id, seat) for seat in SEATS])

        self.own_target = Target(Side.MY, id)
        self.opponent_target = Target(Side.THEIR, id)
        self.discard_move = Discard(id)

        # Prebuilt log entries for the most frequent events.
        self.draw_events = tuple([prebuild_log_entry((Drew, seat, id)) for seat in SEATS])
        self.seal_events = tuple([prebuild_log_entry((Played, seat, id, False)) for seat in SEATS])
        self.win_events = tuple(
            [prebuild_log_entry((_INFLUENCE_CAUSE, SignetsChanged, s, id, 1)) for s in SEATS]
        )

        self._row_card_cache: dict[int, CardInRow] = {}
        self.played_sealed = ChosenCard(self, face_up=False)
        self.played_face_up = ChosenCard(self, face_up=True)
        self.unmarked_in_row = self.get_card_in_row(0, False, 0)
        self.winning_in_row = self.get_card_in_row(0, False, 1)

    def get_card_in_row(self, modifier: int, token: bool, signets: int) -> CardInRow:
        """Return the `CardInRow` with these markers and `signets`, cached for common values."""
        cache_key = (modifier * _SIGNET_RADIX + signets) * 2 + token
        row_card = self._row_card_cache.get(cache_key)
        if row_card is None:
            row_card = CardInRow(self, modifier, token, signets)
            if abs(modifier) <= _MAX_CACHED_MODIFIER and 0 <= signets < _SIGNET_RADIX:
                self._row_card_cache[cache_key] = row_card
        return row_card


class ChosenCard:
    """A card that has left its hand and has not joined the row yet."""

    __slots__ = ("card", "data", "face_up", "view_value")

    def __init__(self, data: CardData, *, face_up: bool) -> None:
        self.data = data
        self.card: str = data.id
        self.face_up = face_up
        self.view_value = PlayedCard(data.id, face_up)


class CardInRow:
    """A card in the row, with its modifier, token and signets."""

    __slots__ = (
        "active_ability",
        "card",
        "data",
        "influence",
        "modifier",
        "signets",
        "token",
        "view_value",
    )

    def __init__(self, data: CardData, modifier: int, token: bool, signets: int) -> None:
        self.data = data
        self.card: str = data.id
        self.influence: int = data.influence + modifier
        self.modifier = modifier
        self.token = token
        self.signets = signets
        self.active_ability: str = (
            data.id if token else ""
        )  # the card id while it has a token, else ""
        self.view_value = RowCard(self.card, self.influence, modifier, token, signets)


CARD_DATA: Final = {id: CardData(card) for id, card in CARDS.items()}


def to_card_in_row(view_value: RowCard) -> CardInRow:
    data, signets = CARD_DATA[view_value.card], view_value.signets
    if not (view_value.modifier or view_value.token) and 0 <= signets <= 1:
        return data.winning_in_row if signets else data.unmarked_in_row
    return data.get_card_in_row(view_value.modifier, view_value.token, signets)
