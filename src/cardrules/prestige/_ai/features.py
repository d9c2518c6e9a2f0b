"""The network's input features for one seat's side of a position.

Features derive from card definitions, so they cover custom cards too. They form groups, such as one
unit or the prestige, so that a search can replace one group and reuse the rest. Most quantities use
thermometer encoding, so that each increment has its own weight.

Each feature is declared with its heuristic weight, in hundredths of log-odds, which is the whole
evaluation of the simpler bots. The trained weights depend on the feature indices: after changing
the list, run ``tools.train_expert`` again. A new keyword or step type does not change it.
"""

from functools import lru_cache
from itertools import pairwise
from math import log
from typing import Final

from cardrules._core.value_network import FeatureGroup, ValueNetwork
from cardrules.prestige import cards
from cardrules.prestige._decks.deck import DECKS
from cardrules.prestige._engine.card_data import Action, CardData

_STEP_GROUPS: Final[tuple[tuple[type[cards.Step], ...], ...]] = (
    (cards.Damage,),
    (cards.Destroy,),
    (cards.Boost,),
    (cards.Grow, cards.Heal),
    (cards.Return,),
    (cards.Exhaust,),
    (cards.Capture,),
    (cards.Ready, cards.Free, cards.Unbond),
    (cards.Bond,),
    (cards.Seize,),
    (cards.Gain,),
    (cards.Lose,),
    (cards.Draw, cards.Search, cards.Recover),
    (cards.Discard,),
    (cards.Mill,),
    (cards.Create,),
    (cards.Cancel,),
)
# The keywords that have trained weights. Others count only through their effect in the engine.
_KEYWORDS: Final = ("vigilance", "assault", "flight", "overrun", "glory", "reach", "ward", "venom")
# Each card of the training decks also has its own features. These decks never change.
_TRAINING_DECKS: Final = ("paladins", "raiders", "enchanters")
_TRAINING_CARDS: Final = {card.id: card for name in _TRAINING_DECKS for card in DECKS[name].cards}
_TRAINING_CARD_INDICES: Final = {
    _TRAINING_CARDS[id]: index for index, id in enumerate(sorted(_TRAINING_CARDS))
}
_AFFINITIES: Final = "OFIAG"
_PRESTIGE_THRESHOLDS: Final = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 20, 23, 26, 30, 36)
_MAX_SHORTFALL: Final = 12  # an attack that is this far from lethal is no threat

_HEURISTIC_WEIGHTS: Final[list[int]] = []


def _allocate_features(weights: list[int]) -> int:
    """Add a feature for each of `weights`, and return the index of the first."""
    _HEURISTIC_WEIGHTS.extend(weights)
    return len(_HEURISTIC_WEIGHTS) - len(weights)


_BIAS: Final = _allocate_features([100] * 5)  # keeps the ReLU's input positive
_PRESTIGE: Final = _allocate_features(
    [round(90 * log(b / a)) for a, b in pairwise((1, *_PRESTIGE_THRESHOLDS))]
)
_THREAT_NEXT_TURN: Final = _allocate_features([1] * 8 + [4, 6, 10, 120, 10, 5, 5])
_THREAT_LATER: Final = _allocate_features([1] * 8 + [2, 2, 3, 10, 2, 2, 2])
_RESOURCES: Final = _allocate_features([45] * 10)
_LOW_DECK_SIZE: Final = _allocate_features([-1] * 6 + [-5, -10, -15, -25, -50, -120])
# a proxy for the deck archetype
_RESERVE_AFFINITY: Final = _allocate_features([0] * len(_AFFINITIES))
_CAN_REACT: Final = _allocate_features([19])
_HIDDEN_CARDS: Final = _allocate_features([10] * 12)
_UNIT: Final = _allocate_features([8] + [9] * 9 + [5] * 9 + [0] * 6)
_CANNOT_BLOCK: Final = _allocate_features([-1] + [0] * 24)
_CANNOT_ATTACK: Final = _allocate_features([-6] * 9)
_CAPTIVE: Final = _allocate_features([4] + [3] * 9 + [2] * 9 + [0] * 6)
_KEYWORD: Final = _allocate_features([3, 1, 8, 4, 6, 2, 4, 10])
_KEYWORD_BY_ATTACK: Final = _allocate_features([1, 0, 3, 1, 2, 0, 0, 0])
_CHARACTER: Final = _allocate_features([1])
_NON_UNIT: Final = _allocate_features([14, 4, 4, 4, 4, 4])
_EQUIPMENT: Final = _allocate_features([-4])
_UNASSIGNED: Final = _allocate_features([2] * 4)
_AURA: Final = _allocate_features([4] * 3)
_DISCOUNT: Final = _allocate_features([8])
_ACTIVATED: Final = _allocate_features([6] * len(_STEP_GROUPS))
_DEATH_TRIGGER: Final = _allocate_features([3] * len(_STEP_GROUPS))
_RECURRING: Final = _allocate_features([8] * len(_STEP_GROUPS))
_HAND_COST: Final = _allocate_features([9, 1, 1, 1, 0, 0, 0])
_HAND_MISSING_RESOURCES: Final = _allocate_features([-1] * 4)
_HAND_UNIT: Final = _allocate_features([1] * 10 + [0] * 15)
_HAND_KEYWORD: Final = _allocate_features([0] * len(_KEYWORDS))
_HAND_CARD_TYPE: Final = _allocate_features([0] * 4)
_HAND_EVENT: Final = _allocate_features([0] * len(_STEP_GROUPS))
_HAND_REACTION: Final = _allocate_features([0] * len(_STEP_GROUPS))
_HAND_ABILITY: Final = _allocate_features([0] * len(_STEP_GROUPS))
_HAND_AMOUNT: Final = _allocate_features([0] * 5)
_HAND_AREA_EFFECT: Final = _allocate_features([0])
_HAND_CARD_ID: Final = _allocate_features([0] * len(_TRAINING_CARD_INDICES))
_FIELD_CARD_ID: Final = _allocate_features([0] * len(_TRAINING_CARD_INDICES))
# the active seat's features have their own indices
_FEATURES_PER_SIDE: Final = len(_HEURISTIC_WEIGHTS)
FEATURE_COUNT: Final = 2 * _FEATURES_PER_SIDE

HEURISTIC_NETWORK: Final = ValueNetwork(
    " ".join([f"{weight % 256:02x}00" for weight in _HEURISTIC_WEIGHTS * 2]), [0.01]
)


@lru_cache(maxsize=4096)
def get_race_features(is_active: bool, prestige: int, shortfall: int) -> FeatureGroup:
    """Encode the seat's `prestige`, and the `shortfall` from lethal of an attack by all its
    units.
    """
    indices = _encode_thermometer(
        _PRESTIGE,
        sum([prestige >= threshold for threshold in _PRESTIGE_THRESHOLDS]),
        len(_PRESTIGE_THRESHOLDS),
    )
    threat = _THREAT_LATER if is_active else _THREAT_NEXT_TURN
    return _build_group(
        is_active,
        indices + _encode_thermometer(threat, _MAX_SHORTFALL - shortfall, _MAX_SHORTFALL + 3),
    )


@lru_cache(maxsize=8192)
def get_seat_features(
    is_active: bool,
    reserve: str,
    resource_count: int,
    deck_size: int,
    hidden_count: int,
    can_react: bool,
) -> FeatureGroup:
    indices = _encode_thermometer(_BIAS, 5, 5) + _encode_thermometer(_RESOURCES, resource_count, 10)
    indices += _encode_thermometer(
        _LOW_DECK_SIZE, 12 - deck_size if deck_size < 6 else (24 - deck_size) // 3, 12
    )
    indices += [
        _RESERVE_AFFINITY + index for index, letter in enumerate(_AFFINITIES) if letter in reserve
    ]
    return _build_group(
        is_active,
        indices + _encode_thermometer(_HIDDEN_CARDS, hidden_count, 12) + [_CAN_REACT] * can_react,
    )


@lru_cache(maxsize=8192)
def get_unit_features(
    is_active: bool,
    card: CardData,
    attack: int,
    defense: int,
    keywords: tuple[str, ...],
    is_captive: bool,
    can_attack: bool,
) -> tuple[FeatureGroup, FeatureGroup]:
    """Return the unit's features `(if_it_can_block, if_it_cannot)`."""
    indices = _encode_abilities(card) + [_CHARACTER] * card.is_character
    if is_captive:
        group = _build_group(is_active, indices + _encode_stats(_CAPTIVE, attack, defense))
        return group, group
    indices += _encode_stats(_UNIT, attack, defense) + _encode_keywords(_KEYWORD, keywords)
    if can_attack:
        indices += _encode_keywords(_KEYWORD_BY_ATTACK, keywords) * min(attack, 9)
    else:
        indices += _encode_thermometer(_CANNOT_ATTACK, attack, 9)
    return _build_group(is_active, indices), _build_group(
        is_active, indices + _encode_stats(_CANNOT_BLOCK, attack, defense)
    )


@lru_cache(maxsize=1024)
def get_non_unit_features(is_active: bool, card: CardData, is_unassigned: bool) -> FeatureGroup:
    """Encode a card in play that is not a unit. Its bonuses are in the units' features."""
    indices = _encode_thermometer(_NON_UNIT, card.energy, 6) + _encode_abilities(card)
    if card.slot is not None:
        indices.append(_EQUIPMENT)
        if is_unassigned:
            bonus = card.base_stats
            indices += _encode_thermometer(
                _UNASSIGNED, bonus.attack + bonus.defense + len(bonus.keywords), 4
            )
    return _build_group(is_active, indices)


@lru_cache(maxsize=4096)
def get_hand_card_features(is_active: bool, card: CardData, missing_resources: int) -> FeatureGroup:
    """Encode a card in hand that will lack `missing_resources` in the seat's next turn."""
    indices = _encode_thermometer(_HAND_COST, card.energy, 7) + _encode_thermometer(
        _HAND_MISSING_RESOURCES, missing_resources, 4
    )
    indices += _encode_keywords(_HAND_KEYWORD, card.base_stats.keywords) + _encode_card_id(
        _HAND_CARD_ID, card
    )
    if card.is_unit:
        indices += _encode_stats(_HAND_UNIT, card.base_stats.attack, card.base_stats.defense)
    card_types = (
        card.slot is not None,
        card.is_place,
        bool(card.auras),
        card.activated is not None,
    )
    indices += [_HAND_CARD_TYPE + index for index, is_match in enumerate(card_types) if is_match]
    indices += _encode_steps(_HAND_EVENT if card.answers is None else _HAND_REACTION, card.play)
    for ability in card.abilities.values():
        indices += _encode_steps(_HAND_ABILITY, ability)
    for step in card.play.steps:
        if isinstance(amount := getattr(step, "amount", None), int):
            indices += _encode_thermometer(_HAND_AMOUNT, amount, 5)
        indices += [_HAND_AREA_EFFECT] * isinstance(getattr(step, "subject", None), cards.Each)
    return _build_group(is_active, indices)


def _encode_abilities(card: CardData) -> list[int]:
    """Encode the abilities that still apply once `card` is in play."""
    indices = _encode_card_id(_FIELD_CARD_ID, card) + [_DISCOUNT] * bool(card.discounts)
    for aura in card.auras:
        changes = (aura.attack > 0, aura.defense > 0, bool(aura.counts or aura.keywords))
        indices += [_AURA + index for index, change in enumerate(changes) if change]
    for index, ability in card.abilities.items():
        if ability is card.activated:
            indices += _encode_steps(_ACTIVATED, ability)
        elif index in card.triggers.get(cards.Dies, ()):
            indices += _encode_steps(_DEATH_TRIGGER, ability)
        elif index not in card.triggers.get(cards.Enters, ()):
            indices += _encode_steps(_RECURRING, ability)
    return indices


def _encode_card_id(base_index: int, card: CardData) -> list[int]:
    index = _TRAINING_CARD_INDICES.get(card._card)
    return [] if index is None else [base_index + index]


def _encode_steps(base_index: int, action: Action) -> list[int]:
    step_types = {type(step) for mode in action.modes or (action,) for step in mode.steps}
    return [
        base_index + index
        for index, group in enumerate(_STEP_GROUPS)
        if step_types.intersection(group)
    ]


def _encode_stats(base_index: int, attack: int, defense: int) -> list[int]:
    indices = [
        base_index,
        *_encode_thermometer(base_index + 1, attack, 9),
        *_encode_thermometer(base_index + 10, defense, 9),
    ]
    return indices + _encode_thermometer(base_index + 19, min(attack, defense), 6)


def _encode_keywords(base_index: int, keywords: tuple[str, ...]) -> list[int]:
    return [base_index + index for index, keyword in enumerate(_KEYWORDS) if keyword in keywords]


def _encode_thermometer(base_index: int, value: int, max_value: int) -> list[int]:
    return list(range(base_index, base_index + min(value, max_value)))


def _build_group(is_active: bool, indices: list[int]) -> FeatureGroup:
    return FeatureGroup([feature + _FEATURES_PER_SIDE * is_active for feature in indices])
