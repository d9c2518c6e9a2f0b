"""The probability distribution of a seat's hidden cards, for sampling and for `hand_odds`.

Cards that no constraint distinguishes form a *group*, and slots that no constraint distinguishes
form a *zone*. An *allocation* is the number of cards of each group in each zone. Few allocations
satisfy the constraints, so all are enumerated and cached. The weight of an allocation is its number
of deals times its likelihood under each clue (see `likelihood`). Sampling picks an allocation by
weight and fills it uniformly at random.

Zone 0 is the hand, including a sealed card. The deck and the unconstrained slots receive the
remaining cards.
"""

from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from math import comb, perm
from typing import Final, NamedTuple

from cardrules._core.chance import SeededRandom
from cardrules._core.errors import RulesError
from cardrules._core.work import charge_work
from cardrules.cardia._cards import DECK_SIZE, Location
from cardrules.cardia._engine.bitsets import CardMask, SubsetTable, get_deck_list
from cardrules.cardia._engine.public_knowledge import FIRST_BURIED, HAND
from cardrules.cardia._engine.state import CardConstraint
from cardrules.cardia._hidden_info import likelihood
from cardrules.cardia._hidden_info.hidden_zones import (
    get_unseen_cards,
    has_just_buried,
    list_hidden_slots,
    to_constraint,
)
from cardrules.cardia._rules_and_view import View
from cardrules.cardia._view_parts import Phase, StepKind

type _Counts = tuple[int, ...]  # indexed by group
type _Allocation = tuple[_Counts, ...]  # indexed by zone

_SINGLE_CARD_MASKS: Final = SubsetTable([1 << bit for bit in range(DECK_SIZE)])
_RETURNING_CARDS: Final = ("swamp-guardian", "elemental")  # Elemental discards the card it copies
_DEFAULT_RETURN_ROUND: Final = 3  # assumed once that card has left the row
_FLOAT_RESOLUTION: Final = 1 << 53
# Real games stay far below this limit. If a tampered view exceeds it, enumeration stops and the
# allocations found so far are used.
_MAX_CONSTRAINT_CHECKS: Final = 50_000
_CONSTRAINT_CHECK_COST: Final = 50


class Evidence(NamedTuple):
    """The inputs of a `HiddenCardDistribution`, and its cache key."""

    unseen: CardMask
    hand_size: int
    off_hand_slots: tuple[int, ...]
    """The slots of the hidden face-down and buried cards."""
    constraints: tuple[CardConstraint, ...]
    elemental_constraint: CardConstraint | None
    """During Elemental's decision: the hand has an instant card, with no draw since."""
    location: Location | None
    stage: int
    burial_count: int
    """The burials since a card was taken back, or 0 if none of those can have been drawn."""


def get_distribution(view: View, seat: int) -> HiddenCardDistribution:
    player = view.players[seat]
    slots = list_hidden_slots(player)
    if has_just_buried(view, seat):
        slots[-1] = HAND
    elemental_constraint = None
    if view.agenda and view.agenda[0].kind is StepKind.DISCARD_TO_COPY:
        elemental_constraint = CardConstraint(
            get_deck_list(view.rules.decks[seat]).instant_mask, 1, HAND
        )
    if view.phase is Phase.PLAY and not (player.sealed and player.sealed.face_up):
        stage = likelihood.ROUND_OVER
    else:
        stage = likelihood.DRAWN if view.burying else likelihood.PLAYED
    off_hand_slots = tuple([slot for slot in slots if slot != HAND])
    constraints = tuple([to_constraint(clue) for clue in player.clues])
    hand_size = len(slots) - len(off_hand_slots)
    distribution = _get_cached_distribution(
        Evidence(
            get_unseen_cards(view, seat),
            hand_size,
            off_hand_slots,
            constraints,
            elemental_constraint,
            view.location,
            stage,
            min(_estimate_burial_count(view, seat), DECK_SIZE),
        )
    )
    charge_work(_CONSTRAINT_CHECK_COST * distribution.check_count)  # also on a cache hit
    if not distribution.allocations:
        raise RulesError(f"no deal fits the constraints in players[{seat}].clues")
    return distribution


def _estimate_burial_count(view: View, seat: int) -> int:
    """Return `Evidence.burial_count`, from the row index of the card that took a card back."""
    player = view.players[seat]
    if not (player.clues and len(player.buried) == player.deck_size > 0):
        return 0
    row = [encounter[seat].card for encounter in view.encounters]
    index = next((row.index(card) for card in _RETURNING_CARDS if card in row), None)
    if index is None:
        return view.round - _DEFAULT_RETURN_ROUND
    # The return removed an earlier encounter. Other removals are assumed to be evenly spread.
    other_removal_count = view.round - (view.phase is Phase.PLAY) - len(row) - 1
    return_round = index + 2 + round(other_removal_count * (index + 1) / len(row))
    return view.round - return_round


class HiddenCardDistribution:
    """Every allocation consistent with `evidence`, with its weight. A card is a one-bit mask."""

    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self.groups = _partition_cards(evidence)
        self.zones = _partition_slots(evidence)
        self.sizes = [evidence.hand_size] + [zone.bit_count() for zone in self.zones[1:]]
        self.allocations: list[_Allocation] = []
        self.weights: list[float] = []
        self.check_count = 0
        self._zone_0_probabilities: dict[CardMask, float] = {}
        self._likelihood_terms = _build_likelihood_terms(evidence)
        self._enumerate_allocations((), tuple([group.bit_count() for group in self.groups]), 1)
        self._cumulative_weights = list(accumulate(self.weights))

    def can_hold(self, required_cards: CardMask) -> bool:
        return any(self._compute_conditional_weights(required_cards))

    def get_hand_probability(self, card: CardMask, slot_count: int) -> float:
        """Return the probability that `card` is among `slot_count` given cards of zone 0."""
        if not (card & self.evidence.unseen and slot_count):
            return 0.0
        if card not in self._zone_0_probabilities:
            weight = sum(self._compute_conditional_weights(card))
            self._zone_0_probabilities[card] = weight / sum(self.weights)
        return self._zone_0_probabilities[card] * (slot_count / self.evidence.hand_size)

    def sample_deal(
        self, rng: SeededRandom, required_cards: CardMask
    ) -> tuple[list[CardMask], list[CardMask]]:
        """Return the cards of zone 0, including `required_cards`, and one card per off-hand
        slot.
        """
        totals = (
            list(accumulate(self._compute_conditional_weights(required_cards)))
            if required_cards
            else self._cumulative_weights
        )
        threshold = rng.randrange(_FLOAT_RESOLUTION) / _FLOAT_RESOLUTION * totals[-1]
        allocation = self.allocations[bisect_right(totals, threshold)]

        hand = list(_SINGLE_CARD_MASKS.get_items(required_cards))
        dealt = [hand] + [[] for _ in allocation[1:]]
        leftover: list[CardMask] = []
        for index, group in enumerate(self.groups):
            cards = list(_SINGLE_CARD_MASKS.get_items(group & ~required_cards))
            hand += rng.pop_sample(
                cards, allocation[0][index] - (group & required_cards).bit_count()
            )
            for zone in range(1, len(allocation)):
                dealt[zone] += rng.pop_sample(cards, allocation[zone][index])
            leftover += cards
        off_hand_cards: list[CardMask] = []
        for slot in self.evidence.off_hand_slots:
            zone_cards = [
                dealt[zone] for zone in range(1, len(allocation)) if self.zones[zone] & slot
            ]
            off_hand_cards += rng.pop_sample(zone_cards[0] if zone_cards else leftover, 1)
        return hand, off_hand_cards

    def _compute_conditional_weights(self, required_cards: CardMask) -> list[float]:
        """Return each weight times the fraction of its deals with `required_cards` in zone 0."""
        weights = self.weights
        for index, group in enumerate(self.groups):
            if required_count := (group & required_cards).bit_count():
                ways = perm(group.bit_count(), required_count)
                weights = [
                    weight * (perm(allocation[0][index], required_count) / ways)
                    for allocation, weight in zip(self.allocations, weights, strict=True)
                ]
        return weights

    def _enumerate_allocations(
        self, allocation: _Allocation, remaining: _Counts, deal_count: int
    ) -> None:
        """Store every valid completion of the prefix `allocation` from the `remaining` counts."""
        if len(allocation) == len(self.zones):
            self.allocations.append(allocation)
            self.weights.append(deal_count * self._compute_likelihood(allocation))
            return
        for counts in _generate_splits(self.sizes[len(allocation)], remaining):
            self.check_count += len(self.evidence.constraints)
            if self.check_count > _MAX_CONSTRAINT_CHECKS:
                return
            extended = (*allocation, counts)
            if all(
                self._is_satisfiable(constraint, extended)
                for constraint in self.evidence.constraints
            ):
                ways = deal_count
                for available, taken in zip(remaining, counts, strict=True):
                    ways *= comb(available, taken)
                leftover = tuple(
                    [available - taken for available, taken in zip(remaining, counts, strict=True)]
                )
                self._enumerate_allocations(extended, leftover, ways)

    def _is_satisfiable(self, constraint: CardConstraint, allocation: _Allocation) -> bool:
        """Return whether the unfilled zones of `allocation` can still satisfy `constraint`."""
        unfilled_zones = range(len(allocation), len(self.zones))
        capacity = sum(
            self.sizes[zone] for zone in unfilled_zones if self.zones[zone] & constraint.slots
        )
        return (
            self._count_cards(allocation, constraint.cards, constraint.slots) + capacity
            >= constraint.at_least
        )

    def _count_cards(self, allocation: _Allocation, cards: CardMask, slots: int) -> int:
        total = 0
        for zone, counts in enumerate(allocation):
            if self.zones[zone] & slots:
                for index, group in enumerate(self.groups):
                    if group & cards:
                        total += counts[index]
        return total

    def _compute_likelihood(self, allocation: _Allocation) -> float:
        product = 1.0
        for context, marked, off_hand_slots in self._likelihood_terms:
            in_hand, off_hand_count = (
                self._count_cards(allocation, marked, HAND),
                self._count_cards(allocation, marked, off_hand_slots),
            )
            product *= likelihood.compute_likelihood(context, in_hand, off_hand_count)
        return product


_get_cached_distribution: Final = lru_cache(maxsize=256)(HiddenCardDistribution)


def _partition_cards(evidence: Evidence) -> list[CardMask]:
    groups = [evidence.unseen]
    for constraint in evidence.constraints:
        groups = [
            part
            for group in groups
            for part in (group & constraint.cards, group & ~constraint.cards)
            if part
        ]
    return groups


def _partition_slots(evidence: Evidence) -> list[int]:
    zones: dict[tuple[bool, ...], int] = {}
    for slot in evidence.off_hand_slots:
        signature = tuple([bool(constraint.slots & slot) for constraint in evidence.constraints])
        if any(signature):
            zones[signature] = zones.get(signature, 0) | slot
    return [HAND, *zones.values()]


def _generate_splits(total: int, group_sizes: _Counts) -> Iterator[_Counts]:
    """Yield each tuple of counts that sums to `total` and is bounded by `group_sizes`."""
    if not group_sizes:
        if not total:
            yield ()
        return
    for first in range(min(total, group_sizes[0]), max(0, total - sum(group_sizes[1:])) - 1, -1):
        for others in _generate_splits(total - first, group_sizes[1:]):
            yield (first, *others)


def _build_likelihood_terms(
    evidence: Evidence,
) -> list[tuple[likelihood.ClueContext, CardMask, int]]:
    """Return `(context, marked_cards, off_hand_slots)` for each constraint that affects weights."""
    constraints = [
        constraint
        for constraint in evidence.constraints
        if constraint.slots & HAND and constraint != evidence.elemental_constraint
    ]
    # Exclude cards known to be in the hand: they have been neither drawn nor moved since.
    certain_cards = 0
    for constraint in constraints:
        if constraint.slots == HAND and constraint.cards.bit_count() == constraint.at_least:
            certain_cards |= constraint.cards
    hand_size = evidence.hand_size - certain_cards.bit_count()

    terms = []
    marked_so_far = certain_cards
    # Newer constraints allow more cards and are processed first. An absent card is marked once.
    for cards, at_least, slots in sorted(
        constraints, key=lambda constraint: -constraint.cards.bit_count()
    ):
        is_presence = cards.bit_count() == at_least
        marked = (
            cards & ~certain_cards if is_presence else evidence.unseen & ~cards & ~marked_so_far
        )
        if marked:
            off_hand_slots = sum(evidence.off_hand_slots) & slots
            uncertain_count = at_least - (cards & certain_cards).bit_count()
            # Only a clue that names the oldest buried card can have lost a slot to a draw.
            burial_count = (
                evidence.burial_count if is_presence and off_hand_slots & FIRST_BURIED else 0
            )
            context = likelihood.ClueContext(
                evidence.location,
                evidence.stage,
                is_presence,
                hand_size,
                off_hand_slots.bit_count(),
                uncertain_count,
                max(burial_count - off_hand_slots.bit_count(), 0),
            )
            terms.append((context, marked, off_hand_slots))
            marked_so_far |= 0 if is_presence else marked
    return terms
