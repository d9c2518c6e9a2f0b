"""Upper bounds on the size of a game of Prestige, from a deal or from any setup.

They follow from three rules. A seat has ten resources, and every card and Assign costs at least
one. No card leaves a discard pile. A card in play uses each ability at most once per turn, unless
it is returned and paid for again.

Format 2 features relax the last two rules, within the limits on tokens, `Whenever` triggers and
attack. Without those features, each bound is that of release 1.0.
"""

from cardrules._core.state import SEATS
from cardrules.prestige._engine.amounts import get_upper_bound
from cardrules.prestige._engine.card_data import get_card_set
from cardrules.prestige._engine.tokens import MAX_TOKENS_IN_PLAY
from cardrules.prestige._engine.unit_stats import MAX_ATTACK
from cardrules.prestige._hidden_info.view_bounds import (
    MAX_TOKENS_SEEN_PER_TURN,
    compute_max_card_boost,
    compute_max_replay_boost,
    compute_max_turn_boost,
    get_max_uses_per_turn,
)
from cardrules.prestige._rules_and_view import Prestige
from cardrules.prestige.cards import (
    SELF,
    Activated,
    Aura,
    Card,
    Equipment,
    Item,
    Permanent,
    Slot,
    Unit,
)
from cardrules.prestige.cards._cost import MAX_NUMBER
from cardrules.prestige.cards._kinds import list_effects
from cardrules.prestige.cards._steps import MAX_STEPS
from cardrules.prestige.cards._subjects import TARGET_INDEX

# The move that starts an announcement, its targets, its payment and the pass in its window.
_MOVES_IN_ANNOUNCEMENT = 1 + len(TARGET_INDEX) + 1 + 1
# The resource, and a pass for each main phase and each declaration.
_OTHER_MOVES_IN_TURN = 5


class Bounds:
    def __init__(self, rules: Prestige) -> None:
        cards, copies = get_card_set(rules), rules.decks[0].cards + rules.decks[1].cards
        tokens = tuple(rules.cards[id] for id in sorted(cards.tokens))
        energy = max(len(deck.reserve) for deck in rules.decks)

        # Units never change sides. Objects can, and a side has one place.
        self.unit_slot_count = max(
            sum(isinstance(c, Unit) for c in deck.cards) for deck in rules.decks
        )
        self.unit_slot_count += MAX_TOKENS_IN_PLAY * any(
            isinstance(token, Unit) for token in tokens
        )
        objects = sum(isinstance(card, Equipment | Item) for card in copies)
        objects += (
            len(SEATS) * MAX_TOKENS_IN_PLAY * any(not isinstance(token, Unit) for token in tokens)
        )
        self.slot_count = self.unit_slot_count + objects + 1

        # No card is played while a trigger is pending.
        self.max_triggers = sum(map(_count_triggers, copies))
        self.max_triggers += MAX_TOKENS_SEEN_PER_TURN * max(map(_count_triggers, tokens), default=0)

        self.max_attack = _compute_max_static_attack(copies, tokens)
        if cards.uses_format_2_features:
            # Boosts count twice: a loaded view may hold one turn's maximum with more still to
            # resolve.
            self.max_attack += MAX_NUMBER * cards.has_growth + 2 * compute_max_turn_boost(rules)
            self.max_attack = min(self.max_attack, MAX_ATTACK)
        else:
            self.max_attack += sum(map(compute_max_card_boost, copies)) + compute_max_replay_boost(
                copies, energy
            )
        self.max_moves = _compute_max_moves(
            copies, tokens, energy, self.unit_slot_count, uses_format_2=cards.uses_format_2_features
        )

    def merge_bounds(self, other: Bounds) -> None:
        """Raise each bound so that it also covers `other`."""
        non_unit_slots = max(
            self.slot_count - self.unit_slot_count, other.slot_count - other.unit_slot_count
        )
        self.unit_slot_count = max(self.unit_slot_count, other.unit_slot_count)
        self.slot_count = self.unit_slot_count + non_unit_slots
        self.max_triggers = max(self.max_triggers, other.max_triggers)
        self.max_attack = max(self.max_attack, other.max_attack)
        self.max_moves = max(self.max_moves, other.max_moves)


def _count_ability_uses(card: Card) -> int:
    """Return the maximum number of announcements that the abilities of `card` make per turn."""
    return sum(map(get_max_uses_per_turn, list_effects(card))) if isinstance(card, Permanent) else 0


def _count_triggers(card: Card) -> int:
    return _count_ability_uses(card) - sum(
        isinstance(effect, Activated) for effect in list_effects(card)
    )


def _sum_aura_attack(card: Card, *, self_only: bool) -> int:
    """Return the maximum attack from the auras of `card`: those on `SELF`, or all the others."""
    auras = [ability for ability in getattr(card, "abilities", ()) if isinstance(ability, Aura)]
    return sum(
        max(0, get_upper_bound(aura.attack))
        for aura in auras
        if (aura.description is SELF) == self_only
    )


def _compute_max_static_attack(copies: tuple[Card, ...], tokens: tuple[Card, ...]) -> int:
    """Return the maximum base attack plus equipment and aura bonuses."""
    cards = copies + tokens
    base_attack = max(
        (c.attack + _sum_aura_attack(c, self_only=True) for c in cards if isinstance(c, Unit)),
        default=0,
    )
    equipment = sum(
        max([0, *(c.attack for c in cards if isinstance(c, Equipment) and c.slot is slot)])
        for slot in Slot
    )
    auras = sum(_sum_aura_attack(card, self_only=False) for card in copies)
    auras += (
        len(SEATS)
        * MAX_TOKENS_IN_PLAY
        * max((_sum_aura_attack(token, self_only=False) for token in tokens), default=0)
    )
    return base_attack + equipment + auras


def _compute_max_moves(
    copies: tuple[Card, ...],
    tokens: tuple[Card, ...],
    energy: int,
    units: int,
    *,
    uses_format_2: bool,
) -> int:
    abilities = [_count_ability_uses(card) for card in copies]
    announcements = 2 * energy + sum(abilities) + energy * max(abilities)
    announcements += MAX_TOKENS_SEEN_PER_TURN * max(map(_count_ability_uses, tokens), default=0)
    # Format 2 adds a mode, and for each step one take and one discard of the taken card.
    moves_per_announcement = _MOVES_IN_ANNOUNCEMENT + (1 + 2 * MAX_STEPS) * uses_format_2
    combat = 3 * units  # attackers, blockers and shares
    moves_per_turn = announcements * moves_per_announcement + combat + _OTHER_MOVES_IN_TURN
    turns = len(copies) + 2  # each but the first and the last draws a card
    mulligans, discards = 2, len(copies)
    return mulligans + turns * moves_per_turn + discards
