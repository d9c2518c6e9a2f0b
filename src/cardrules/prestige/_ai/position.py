"""A position as the network's input: as if the turn ended now, with the viewer's hand visible.

Side 0 is the active seat's. Every value is the log-odds that the active seat wins.
"""

from functools import lru_cache
from math import sqrt
from typing import Final

from cardrules._core.value_network import FeatureGroup, ValueNetwork
from cardrules.prestige._ai import features
from cardrules.prestige._ai.threat import Threat, Unit
from cardrules.prestige._engine.card_data import CardData, CardSet
from cardrules.prestige._engine.state import CardInPlay, Seat, State
from cardrules.prestige._engine.unit_stats import compute_stats

type UnitCache = dict[CardInPlay, Unit]
"""The latest `Unit` of each card in play, by identity. It is valid for one network, and only while
no card is mutated in place.
"""

_MAX_ENCODED_PRESTIGE: Final = 36
_EXCESS_PRESTIGE_WEIGHT: Final = 0.5
_UNPAYABLE: Final = 99  # `missing_resources` of a card that the reserve cannot pay for


class Position:
    __slots__ = (
        "_non_unit_groups",
        "_opponent_threat",
        "_own_threat",
        "_value",
        "network",
        "prestige",
        "row_sum",
        "units",
        "units_by_id",
    )

    def __init__(
        self,
        state: State,
        viewer: int | None,
        network: ValueNetwork,
        unit_cache: UnitCache | None = None,
    ) -> None:
        """If `viewer` is None, both hands are visible."""
        if state.attackers:
            chance, state = state.chance, state.copy()
            state.chance, state.attackers, state.blocks = chance, (), ()
        active_seat, other_seat = state.seats[state.active], state.seats[1 - state.active]
        self.network, self.prestige = network, (active_seat.prestige, other_seat.prestige)
        self.row_sum = 0  # excludes the race features
        self._value: float | None = None
        self._non_unit_groups: tuple[list[FeatureGroup], list[FeatureGroup]] = ([], [])
        self.units: tuple[list[Unit], list[Unit]] = ([], [])
        self.units_by_id: dict[int, Unit] = {}
        self._add_field(state, {} if unit_cache is None else unit_cache)
        self._add_seat(state, active_seat, 0, viewer)
        self._add_seat(state, other_seat, 1, viewer)
        self._own_threat = Threat(state, self.units[0], self.units[1])
        self._opponent_threat = Threat(state, self.units[1], self.units[0])

    def _add_field(self, state: State, unit_cache: UnitCache) -> None:
        network, active, bit = self.network, state.active, 1
        for piece in state.field.values():
            is_active = piece.controller == active
            if not piece.data.is_unit:
                side = 0 if is_active else 1
                group = features.get_non_unit_features(is_active, piece.data, piece.bearer is None)
                self._non_unit_groups[side].append(group)
                self.row_sum += network.sum_rows(group, side)
                continue
            stats, unit = compute_stats(state, piece), unit_cache.get(piece)
            if (
                unit is None
                or unit.bit != bit
                or unit.is_active is not is_active
                or unit.source_stats.attack != stats.attack
                or unit.source_stats.defense != stats.defense
                or unit.source_stats.keywords != stats.keywords
            ):
                unit = unit_cache[piece] = Unit(state, piece, stats, bit, network)
            self.units_by_id[piece.id] = unit
            (self.units[0] if is_active else self.units[1]).append(unit)
            self.row_sum += unit.row_sum
            bit <<= 1

    def _add_seat(self, state: State, seat: Seat, side: int, viewer: int | None) -> None:
        resource_count = len(seat.ready) + len(seat.exhausted)
        visible_cards = seat.hand if viewer is None or viewer == seat.seat else seat.known
        reserve, can_react = state.rules.decks[seat.seat].reserve, False
        groups = self._non_unit_groups[side]
        if visible_cards:
            hand_groups, row_sum, reactions = _encode_hand(
                self.network, state.card_set, side, visible_cards, reserve, resource_count
            )
            groups += hand_groups
            self.row_sum += row_sum
            for card in reactions if not side and self.units[0] else ():
                can_react = can_react or bool(card.play.get_payments(seat.ready))
        deck_size, hidden_count = min(len(seat.deck), 24), len(seat.hand) - len(visible_cards)
        group = features.get_seat_features(
            not side, reserve, resource_count, deck_size, hidden_count, can_react
        )
        groups.append(group)
        self.row_sum += self.network.sum_rows(group, side)

    def evaluate(self) -> float:
        if self._value is None:
            self._value = self.evaluate_with_changes(
                self.row_sum, self.prestige[0], self.prestige[1], 0, 0
            )
        return self._value

    def evaluate_with_changes(
        self,
        row_sum: int,
        own_prestige: int,
        opponent_prestige: int,
        dead_mask: int,
        exhausted_mask: int,
    ) -> float:
        """Return the value with another `row_sum` and prestige, and some units dead or
        exhausted.
        """
        network = self.network
        own_damage = self._own_threat.estimate_damage(dead_mask)
        opponent_damage = self._opponent_threat.estimate_damage(dead_mask | exhausted_mask)
        value = network.compute_log_odds(
            row_sum
            + _sum_race_rows(network, 0, own_prestige, opponent_prestige - own_damage)
            + _sum_race_rows(network, 1, opponent_prestige, own_prestige - opponent_damage)
        )
        if own_prestige > _MAX_ENCODED_PRESTIGE or opponent_prestige > _MAX_ENCODED_PRESTIGE:
            value += _EXCESS_PRESTIGE_WEIGHT * (
                sqrt(max(own_prestige, _MAX_ENCODED_PRESTIGE))
                - sqrt(max(opponent_prestige, _MAX_ENCODED_PRESTIGE))
            )
        return value

    def list_features(self) -> list[list[int]]:
        """Return each side's feature indices, for training."""
        sides = []
        for side, threat in enumerate((self._own_threat, self._opponent_threat)):
            shortfall = self.prestige[1 - side] - threat.estimate_damage(0)
            groups = [
                features.get_race_features(not side, self.prestige[side], shortfall),
                *self._non_unit_groups[side],
                *[unit.feature_group for unit in self.units[side]],
            ]
            sides.append([feature for group in groups for feature in group.features])
        return sides


@lru_cache(maxsize=8192)
def _sum_race_rows(network: ValueNetwork, side: int, prestige: int, shortfall: int) -> int:
    return network.sum_rows(features.get_race_features(not side, prestige, shortfall), side)


@lru_cache(maxsize=256)
def _encode_hand(
    network: ValueNetwork,
    card_set: CardSet,
    side: int,
    ids: tuple[str, ...],
    reserve: str,
    resource_count: int,
) -> tuple[list[FeatureGroup], int, list[CardData]]:
    """Return the feature groups of the cards `ids`, their row sum, and the Reactions among them."""
    groups, row_sum, reactions = [], 0, []
    for id in ids:
        card = card_set.by_id[id]
        missing_resources = (
            max(card.energy - resource_count - 1, 0)
            if card.play.get_payments(reserve)
            else _UNPAYABLE
        )
        group = features.get_hand_card_features(not side, card, missing_resources)
        groups.append(group)
        row_sum += network.sum_rows(group, side)
        if card.answers is not None:
            reactions.append(card)
    return groups, row_sum, reactions
