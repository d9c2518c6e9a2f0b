"""Cardia's `HiddenCardAssignment`, for the replay of a seat's record.

The engine's constraints (see `public_knowledge`) hold all public information about hidden cards, so
all assignments that satisfy them are equivalent.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations, product
from typing import Final, NamedTuple

from cardrules._core.chance import HiddenRead
from cardrules._core.error_text import format_list, format_value
from cardrules._core.interfaces.records import NOTHING, SOMETHING, ReadOutcome, ZoneContents
from cardrules._core.work import charge_work
from cardrules.cardia._engine import public_knowledge
from cardrules.cardia._engine.bitsets import CARD_BITS, FULL_DECK_MASK, CardMask, to_card_mask
from cardrules.cardia._engine.card_data import CARD_DATA
from cardrules.cardia._engine.round import advance_to_decision
from cardrules.cardia._engine.state import CardConstraint, State
from cardrules.cardia._hidden_info.hidden_zones import find_violated_constraint
from cardrules.cardia._moves import Bury, Discard, Move, Play

# Indices of the hidden zones. Each buried card has its own zone, starting at `_BURIED`.
_HAND: Final = 0
_DECK: Final = 1
_SEALED: Final = 2
_FACE_DOWN: Final = 3
_BURIED: Final = 4

_REASSIGNMENT_COST: Final = 400
_SEARCH_NODE_COST: Final = 60


class _Zone(NamedTuple):
    cards: tuple[str, ...]
    constraint_bit: int
    """The zone's bit in a constraint's zone mask."""


class CardiaCardAssignment:
    def __init__(self, state: State, seat: int, pinned_choices: Collection[str]) -> None:
        self.state, self.seat, self.pinned_choices = state, state.seats[seat], pinned_choices

    def _get_zones(self) -> list[_Zone]:
        seat = self.seat
        sealed, face_down = (
            (chosen.card,) if chosen and not chosen.face_up else ()
            for chosen in (seat.sealed, seat.face_down)
        )
        return [
            _Zone(seat.list_cards(seat.hand), public_knowledge.HAND),
            _Zone(seat.list_cards(seat.deck), public_knowledge.NO_SLOTS),
            _Zone(sealed, public_knowledge.HAND),
            _Zone(face_down, public_knowledge.FACE_DOWN),
            *(
                _Zone((card,), public_knowledge.FIRST_BURIED << depth)
                for depth, card in enumerate(seat.buried)
            ),
        ]

    def _get_hidden_cards(self, card_mask: CardMask = FULL_DECK_MASK) -> tuple[str, ...]:
        seat = self.seat
        played = [
            choice.card for choice in (seat.sealed, seat.face_down) if choice and not choice.face_up
        ]
        return seat.list_cards(
            card_mask & (seat.hand | seat.deck | to_card_mask([*seat.buried, *played]))
        )

    def _get_single_card_zone(self, read: HiddenRead) -> int:
        if read is HiddenRead.SEALED:
            return _FACE_DOWN if self.seat.face_down else _SEALED
        return {HiddenRead.PICK_FROM_HAND: _HAND, HiddenRead.PICK_FROM_DECK: _DECK}.get(
            read, _BURIED
        )

    def list_outcomes(self, read: HiddenRead, card_mask: CardMask) -> Sequence[ReadOutcome]:
        seat = self.seat
        played = seat.face_down or seat.sealed
        if read is HiddenRead.SEALED and played and played.card in self.pinned_choices:
            return [(ZoneContents((played.card,)),)]
        cards = self._get_hidden_cards(card_mask or FULL_DECK_MASK)
        match read:
            case HiddenRead.ANY_IN_HAND:
                return [(ZoneContents((SOMETHING,)),), (ZoneContents((NOTHING,)),)]
            case HiddenRead.HAND:
                subsets = (
                    subset for size in range(len(cards) + 1) for subset in combinations(cards, size)
                )
                return [(_create_shown(subset, "hand"),) for subset in subsets]
            case HiddenRead.DECK:
                decks = combinations(cards, seat.deck_size)
                return [self._build_deck_outcome(deck, cards) for deck in decks]
            case HiddenRead.HAND_AND_DECK:
                return [
                    tuple(
                        _create_shown(
                            [card for card, zone in zip(cards, zones, strict=True) if zone == name],
                            name,
                        )
                        for name in ("hand", "deck")
                    )
                    for zones in product(("hand", "deck", "face down"), repeat=len(cards))
                ]
        return [(ZoneContents((card,)),) for card in cards]

    def _build_deck_outcome(self, deck: Sequence[str], hidden: Sequence[str]) -> ReadOutcome:
        """Return the outcome for `deck`, with the hand as an alternative if it is all the rest."""
        remaining = [card for card in hidden if card not in deck]
        is_hand = len(remaining) == self.seat.hand.bit_count()
        return (_create_shown(deck, "deck"), *[_create_shown(remaining, "hand")] * is_hand)

    def get_current_outcome(self, read: HiddenRead, card_mask: CardMask) -> ReadOutcome:
        seat = self.seat
        hand = _create_shown(seat.list_cards(seat.hand & card_mask), "hand")
        deck = _create_shown(
            seat.list_cards((seat.deck | to_card_mask(seat.buried)) & card_mask), "deck"
        )
        match read:
            case HiddenRead.ANY_IN_HAND:
                return (ZoneContents((SOMETHING if seat.hand & card_mask else NOTHING,)),)
            case HiddenRead.HAND:
                return (hand,)
            case HiddenRead.DECK:
                return (deck,)
            case HiddenRead.HAND_AND_DECK:
                return hand, deck
        return (ZoneContents(self._get_zones()[self._get_single_card_zone(read)].cards),)

    def try_apply_outcome(
        self, read: HiddenRead, card_mask: CardMask, outcome: ReadOutcome
    ) -> bool:
        all_zones = frozenset(range(_BURIED + len(self.seat.buried)))
        zones_by_name = {
            "hand": frozenset([_HAND]),
            "deck": all_zones - {_HAND, _SEALED, _FACE_DOWN},
        }
        if read is HiddenRead.ANY_IN_HAND and outcome[0].words == (SOMETHING,):
            return any(
                self._try_reassign({card: zones_by_name["hand"]})
                for card in self._get_hidden_cards(card_mask)
            )
        if not card_mask:
            return self._try_reassign(
                {outcome[0].words[0]: frozenset([self._get_single_card_zone(read)])}
            )
        allowed_zones = dict.fromkeys(self._get_hidden_cards(card_mask), all_zones)
        for shown in outcome:
            shown_zones = zones_by_name[shown.zone or "hand"]
            for card in allowed_zones:
                allowed_zones[card] &= (
                    shown_zones if card in shown.words else all_zones - shown_zones
                )
        return self._try_reassign(allowed_zones)

    def try_enable_move(self, move: Move) -> bool:
        if not isinstance(move, Play | Discard | Bury) or move.card not in self.state.rules.cards:
            return True  # `validate_move` decides whether it is legal
        is_possible = move.card in self._get_hidden_cards() and self._try_reassign(
            {move.card: frozenset([_HAND])}
        )
        self.state.to_act, self.state.legal = (), ((), ())
        advance_to_decision(self.state)
        return is_possible

    def explain_conflict(self, cards: Sequence[str]) -> str:
        for card in cards:
            if card in CARD_BITS and card not in self.seat.list_cards(FULL_DECK_MASK):
                return f"its deck has no {format_value(card)}"
            if card in CARD_BITS and (
                card not in self._get_hidden_cards() or cards.count(card) > 1
            ):
                return f"its one {format_value(card)} has been seen already"
        clues = [
            f"{f.at_least} of {format_list(self.seat.list_cards(f.cards))}"
            for f in self.seat.constraints
        ]
        return "that does not fit what is asked" + (
            f", or what play has proved: it holds at least {'; and '.join(clues)}" if clues else ""
        )

    def _try_reassign(self, allowed_zones: Mapping[str, frozenset[int]]) -> bool:
        """Move each card of `allowed_zones` to one of its zones. Return False if impossible."""
        charge_work(_REASSIGNMENT_COST)
        zones, allowed_zones = self._get_zones(), dict(allowed_zones)
        for zone_index in (_SEALED, _FACE_DOWN):
            for card in zones[zone_index].cards:
                if card in self.pinned_choices:
                    pinned_zone = frozenset([zone_index])
                    allowed_zones[card] = allowed_zones.get(card, pinned_zone) & pinned_zone
        zone_by_card = {
            card: zone_index for zone_index, zone in enumerate(zones) for card in zone.cards
        }
        if all(zone_by_card[card] in allowed_zones[card] for card in allowed_zones):
            return True
        constraints = self.seat.constraints
        assignment = _find_single_swap(
            zones, zone_by_card, allowed_zones, constraints
        ) or _find_assignment(zones, allowed_zones, constraints)
        if assignment is None:
            return False
        seat = self.seat
        seat.hand, seat.deck = to_card_mask(assignment[_HAND]), to_card_mask(assignment[_DECK])
        seat.buried = tuple(cards[0] for cards in assignment[_BURIED:])
        if assignment[_SEALED]:
            seat.sealed = CARD_DATA[assignment[_SEALED][0]].played_sealed
        if assignment[_FACE_DOWN]:
            seat.face_down = CARD_DATA[assignment[_FACE_DOWN][0]].played_sealed
        return True


def _create_shown(cards: Sequence[str], zone: str) -> ZoneContents:
    return ZoneContents(tuple(sorted(cards)) or (NOTHING,), zone)


def _find_single_swap(
    zones: list[_Zone],
    zone_by_card: Mapping[str, int],
    allowed_zones: Mapping[str, frozenset[int]],
    constraints: Sequence[CardConstraint],
) -> list[list[str]] | None:
    """Fast path of `_find_assignment`: return the result of one swap, or None if none suffices."""
    card, *other_misplaced = [
        card for card in allowed_zones if zone_by_card[card] not in allowed_zones[card]
    ]
    for other, other_zone in () if other_misplaced else zone_by_card.items():
        if other_zone in allowed_zones[card] and zone_by_card[card] in allowed_zones.get(
            other, [zone_by_card[card]]
        ):
            swap = {card: other, other: card}
            assignment = [[swap.get(id, id) for id in zone.cards] for zone in zones]
            constraint_bits = [zone.constraint_bit for zone in zones for _ in zone.cards]
            if not find_violated_constraint(
                constraints, constraint_bits, [id for cards in assignment for id in cards]
            ):
                return assignment
    return None


def _find_assignment(
    zones: list[_Zone],
    allowed_zones: Mapping[str, frozenset[int]],
    constraints: Sequence[CardConstraint],
) -> list[list[str]] | None:
    """Return the cards of each zone in an assignment that satisfies all conditions, or None."""
    cards = sorted(
        (card for zone in zones for card in zone.cards),
        key=lambda card: (
            card not in allowed_zones,
            not any(constraint.cards & CARD_BITS[card] for constraint in constraints),
        ),
    )
    # Group equivalent zones, so that the search does not try their permutations.
    groups_by_key: dict[object, list[int]] = {}
    for zone_index, zone in enumerate(zones):
        is_counted = tuple(
            bool(constraint.slots & zone.constraint_bit) for constraint in constraints
        )
        groups_by_key.setdefault(
            (is_counted, tuple(zone_index in card_zones for card_zones in allowed_zones.values())),
            [],
        ).append(zone_index)
    groups = list(groups_by_key.values())
    counted_by_group = [
        [bool(constraint.slots & zones[g[0]].constraint_bit) for constraint in constraints]
        for g in groups
    ]

    @cache
    def search_groups(
        index: int, capacities: tuple[int, ...], deficits: tuple[int, ...]
    ) -> tuple[int, ...] | None:
        """Return each card's group from `index` on, given the cards that constraints lack."""
        charge_work(_SEARCH_NODE_COST * (1 + len(constraints)))
        remaining_cards = to_card_mask(cards[index:])
        for constraint_index, (constraint, deficit) in enumerate(
            zip(constraints, deficits, strict=True)
        ):
            free_slots = sum(
                capacity
                for capacity, row in zip(capacities, counted_by_group, strict=True)
                if row[constraint_index]
            )
            if deficit > min(free_slots, (constraint.cards & remaining_cards).bit_count()):
                return None
        if not remaining_cards:
            return ()
        card = cards[index]
        for group in iter_open_groups(card, capacities):
            next_capacities = tuple(
                capacity - (other == group) for other, capacity in enumerate(capacities)
            )
            next_deficits = tuple(
                max(0, deficit - (is_counted and bool(constraint.cards & CARD_BITS[card])))
                for constraint, deficit, is_counted in zip(
                    constraints, deficits, counted_by_group[group], strict=True
                )
            )
            if (suffix := search_groups(index + 1, next_capacities, next_deficits)) is not None:
                return group, *suffix
        return None

    def iter_open_groups(card: str, capacities: tuple[int, ...]) -> Iterator[int]:
        for group, capacity in enumerate(capacities):
            if capacity and (card not in allowed_zones or groups[group][0] in allowed_zones[card]):
                yield group

    sizes = tuple(sum(len(zones[zone_index].cards) for zone_index in group) for group in groups)
    card_groups = search_groups(0, sizes, tuple(constraint.at_least for constraint in constraints))
    if card_groups is None:
        return None
    assignment: list[list[str]] = [[] for _ in zones]
    for card, group in zip(cards, card_groups, strict=True):
        open_zones = (i for i in groups[group] if len(assignment[i]) < len(zones[i].cards))
        assignment[next(open_zones)].append(card)
    return assignment
