"""Extracts the value network's sparse input features for one seat, between rounds.

The weights depend on these indexes: after any change here, rerun ``tools.train_expert``.
"""

from functools import cache
from typing import Final

from cardrules._core.value_network import FeatureIndexAllocator
from cardrules.cardia._cards import CARDS, Location
from cardrules.cardia._engine.bitsets import FACTION_MASKS, FULL_DECK_MASK, DeckList, SubsetTable
from cardrules.cardia._engine.delayed_effects import DELAYED_EFFECTS
from cardrules.cardia._engine.state import Seat, State

_CARD_INDEX: Final = {card: index for index, card in enumerate(CARDS)}
_ABILITY_INDEX: Final = {ability: index for index, ability in enumerate(DELAYED_EFFECTS)}
_LOCATIONS: Final = [None, *Location]
_LOCATION_INDEX: Final = {location: index for index, location in enumerate(_LOCATIONS)}
_CARD_COUNT: Final = len(CARDS)
_FOUNDERS_DAY: Final = Location.FOUNDERS_DAY
_HAUNTED_CATACOMBS: Final = Location.HAUNTED_CATACOMBS

_allocator: Final = FeatureIndexAllocator()
_LOCATION: Final = _allocator.allocate(len(_LOCATIONS))
_SIGNETS: Final = _allocator.allocate(6 * 6)  # own count by opponent's count
_SIZES: Final = _allocator.allocate(9 * 5)  # hand size by deck size
_CARDS_LEFT: Final = _allocator.allocate(8 * 8)  # own count by opponent's count
_IN_HAND: Final = _allocator.allocate(_CARD_COUNT)
_IN_HAND_BY_LOCATION: Final = _allocator.allocate(len(_LOCATIONS) * _CARD_COUNT)
_IN_HAND_BY_LAST_RESULT: Final = _allocator.allocate(4 * _CARD_COUNT)
_IN_DECK: Final = _allocator.allocate(_CARD_COUNT)
_MAX_HAND_INFLUENCE: Final = _allocator.allocate(17)
_UNBEATABLE: Final = _allocator.allocate(4 * 4)  # card count by which seats have 4 or more signets
_IN_ROW: Final = _allocator.allocate(2 * _CARD_COUNT)  # winning or not
_TOKEN: Final = _allocator.allocate(2 * _CARD_COUNT)  # in the last encounter or not
_MODIFIED: Final = _allocator.allocate(4)
_DEFICIT: Final = _allocator.allocate(8)  # influence deficit of a non-winning card
_LAST_CARD: Final = _allocator.allocate(_CARD_COUNT)
_DELAYED_EFFECT: Final = _allocator.allocate(2 * len(DELAYED_EFFECTS))  # due this round or later
_BLACKMAIL: Final = _allocator.allocate(3)
_STREAK: Final = _allocator.allocate(3)
_SAFE_CARDS: Final = _allocator.allocate(4)
_FACE_DOWN: Final = _allocator.allocate(3 * _CARD_COUNT)  # lower, equal or higher influence
_BURYING: Final = _allocator.allocate(1)
FEATURE_COUNT: Final = _allocator.size


def extract_features(state: State, seat: int) -> list[int]:
    player, opponent = state.seats[seat], state.seats[1 - seat]
    location_index, cards = _LOCATION_INDEX[state.location], _get_card_index_table(player.deck_list)
    hand_size, deck_size = player.hand.bit_count(), player.deck_size
    opponent_card_count = opponent.hand.bit_count() + opponent.deck_size
    indexes = [
        _LOCATION + location_index,
        _SIGNETS + 6 * min(player.signets, 5) + min(opponent.signets, 5),
        _SIZES + 5 * min(hand_size, 8) + min(deck_size, 4),
        _CARDS_LEFT + 8 * min(hand_size + deck_size, 7) + min(opponent_card_count, 7),
        _MAX_HAND_INFLUENCE + player.hand.bit_length(),
    ]
    last_result_offset = _IN_HAND_BY_LAST_RESULT + _CARD_COUNT * _add_row_features(
        indexes, player, opponent
    )
    location_offset = _IN_HAND_BY_LOCATION + _CARD_COUNT * location_index
    for card in cards.get_items(player.hand):
        indexes += (_IN_HAND + card, location_offset + card, last_result_offset + card)
    for card in cards.get_items(player.deck):
        indexes.append(_IN_DECK + card)

    net_modifier = _add_delayed_effect_features(indexes, state, seat) if state.waiting else 0
    unbeatable = (player.hand >> max(opponent.hand.bit_length() - net_modifier, 0)).bit_count()
    match_point_flags = 2 * (player.signets >= 4) + (opponent.signets >= 4)
    indexes.append(_UNBEATABLE + 4 * match_point_flags + min(unbeatable, 3))
    if location_index:
        _add_location_features(indexes, state, seat, net_modifier)
    return indexes


@cache
def _get_card_index_table(deck_list: DeckList) -> SubsetTable[int]:
    return SubsetTable([_CARD_INDEX[card] for card in deck_list.cards.get_items(FULL_DECK_MASK)])


def _add_row_features(indexes: list[int], player: Seat, opponent: Seat) -> int:
    """Append to `indexes`, and return the last result: 0 none, 1 won, 2 close loss, 3 loss."""
    last_result, last_index = 0, len(player.row) - 1
    for row_index, row_card in enumerate(player.row):
        card = _CARD_INDEX[row_card.card]
        if row_card.signets:
            last_result = 1
            indexes.append(_IN_ROW + card)
        else:
            deficit = opponent.row[row_index].influence - row_card.influence
            last_result = 2 if deficit <= 3 else 3
            indexes.append(_IN_ROW + _CARD_COUNT + card)
            if 0 <= deficit < 8:
                indexes.append(_DEFICIT + deficit)
        if row_card.token:
            indexes.append(_TOKEN + 2 * card + (row_index == last_index))
        if row_card.modifier:
            indexes.append(_MODIFIED + 2 * (row_card.modifier > 0) + (last_result == 1))
    if last_result:
        indexes.append(_LAST_CARD + _CARD_INDEX[player.row[last_index].card])
    return last_result


def _add_delayed_effect_features(indexes: list[int], state: State, seat: int) -> int:
    """Append to `indexes`, and return the net modifier due this round in favour of `seat`."""
    net_modifier = 0
    for effect in state.waiting:
        is_due = effect.round <= state.round + bool(state.to_bury)
        if is_due:
            net_modifier += effect.modifier if effect.seat == seat else -effect.modifier
        if effect.seat == seat:
            indexes.append(_DELAYED_EFFECT + 2 * _ABILITY_INDEX[effect.ability] + is_due)
            if effect.faction is not None:
                matching_cards = state.seats[1 - seat].hand & FACTION_MASKS[effect.faction]
                indexes.append(_BLACKMAIL + min(matching_cards.bit_count(), 2))
    return net_modifier


def _add_location_features(indexes: list[int], state: State, seat: int, net_modifier: int) -> None:
    player, opponent = state.seats[seat], state.seats[1 - seat]
    if state.location is _FOUNDERS_DAY:
        wins = [False, False, *[row_card.signets > 0 for row_card in player.row[-2:]]]
        indexes.append(_STREAK + wins[-1] * (1 + wins[-2]))
    elif state.location is _HAUNTED_CATACOMBS and player.row:
        safe_cards = player.hand & ~FACTION_MASKS[CARDS[player.row[-1].card].faction]
        indexes.append(_SAFE_CARDS + min(safe_cards.bit_count(), 3))
    elif player.face_down is not None and opponent.face_down is not None:
        card = str(player.face_down.card)
        lead = CARDS[card].influence + net_modifier - CARDS[str(opponent.face_down.card)].influence
        indexes.append(_FACE_DOWN + 3 * _CARD_INDEX[card] + (lead >= 0) + (lead > 0))
    elif seat in state.to_bury:
        indexes.append(_BURYING)
