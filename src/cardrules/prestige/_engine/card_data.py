"""Card attributes that the engine reads, precomputed once from each card's definition."""

from functools import lru_cache
from typing import Final, NamedTuple, assert_never

from cardrules._core.base_types import get_cached_for_rules
from cardrules._core.events import Cause
from cardrules._core.state import SEATS
from cardrules._serialization.traversal import walk_values
from cardrules.prestige._decks.deck import collect_tokens
from cardrules.prestige._energy import list_payments
from cardrules.prestige._engine.effect_program import EffectProgram
from cardrules.prestige._explanations import Rule
from cardrules.prestige._moves import Discard, Pay, Play
from cardrules.prestige._revisions import has_bearer_trigger, uses_format_2_features
from cardrules.prestige._rules_and_view import Prestige
from cardrules.prestige._view_parts import AnnouncementKind, Stage
from cardrules.prestige.cards import (
    ANY_UNIT,
    BEARER,
    MY_CHARACTER,
    Activated,
    Amount,
    Answers,
    Attacks,
    Aura,
    Card,
    Character,
    Cost,
    Count,
    Description,
    Dies,
    Discount,
    Equipment,
    Event,
    Grow,
    HandSize,
    Happening,
    Hits,
    Keyword,
    Kind,
    OneOf,
    Permanent,
    Place,
    Reaction,
    Side,
    Step,
    TurnEnd,
    Unit,
    Whenever,
)
from cardrules.prestige.cards._abilities import Triggered
from cardrules.prestige.cards._effects import Effect, uses_reference
from cardrules.prestige.cards._subjects import MATCHING_KINDS

RANSOM_COST: Final = Cost(2)
_ZERO_COST: Final = Cost(0)
_KIND_BIT: Final = {kind: 1 << index for index, kind in enumerate(MATCHING_KINDS)}


class CardFilter:
    """A `Description`, flattened for fast matching."""

    __slots__ = (
        "allows_opposing",
        "allows_own",
        "captive",
        "excludes_source",
        "exhausted",
        "is_kind_and_side_only",
        "kind",
        "kind_mask",
        "loving",
        "max_cost",
        "tag",
    )

    def __init__(self, description: Description) -> None:
        self.kind = description.kind
        self.kind_mask = sum(
            [bit for kind, bit in _KIND_BIT.items() if self.kind in MATCHING_KINDS[kind]]
        )
        self.allows_own = (
            description.side is not Side.THEIRS
        )  # relative to the ability's controller
        self.allows_opposing = description.side is not Side.MINE
        self.excludes_source = description.other
        self.captive = description.captive
        self.exhausted = description.exhausted
        self.max_cost = description.max_cost
        self.tag = description.tag
        self.loving = description.loving
        self.is_kind_and_side_only = description == Description(description.kind, description.side)

    def matches_definition(self, card: CardData) -> bool:
        """Return whether the kind, cost and tags of `card` match. Outside play, only these
        apply.
        """
        return (
            card.kind_bit & self.kind_mask != 0
            and (self.max_cost is None or card.energy <= self.max_cost)
            and (self.tag is None or self.tag in card.tags)
        )


get_filter: Final = lru_cache(maxsize=1024)(CardFilter)


class _EmptyEffect(NamedTuple):
    """The effect of an action that the rules define: it has no steps."""

    targets: tuple[Description, ...] = ()
    steps: tuple[Step, ...] = ()


def get_cost_and_effect(
    card: Card, kind: AnnouncementKind, ability: int | None
) -> tuple[Cost, Effect]:
    if ability is not None:
        assert isinstance(card, Permanent)
        effect = card.abilities[ability]
        assert not isinstance(effect, Aura | Discount)
        return effect.cost if isinstance(effect, Activated) else _ZERO_COST, effect
    if kind is AnnouncementKind.RANSOM:
        return RANSOM_COST, _EmptyEffect()
    if kind is AnnouncementKind.ASSIGN:
        assert isinstance(card, Equipment)
        return card.assign, _EmptyEffect((MY_CHARACTER,))
    return card.cost, card if isinstance(card, Event | Reaction) else _EmptyEffect()


class Action:
    """An action that a card can announce. For a `OneOf`, one of `modes` replaces it."""

    __slots__ = (
        "_payments",
        "ability",
        "card",
        "causes",
        "cost",
        "energy",
        "exhausts",
        "filters",
        "first_stage",
        "keeps_bearer",
        "kind",
        "mode",
        "modes",
        "needs_targets",
        "program",
        "required_filters",
        "steps",
        "targets",
        "window",
    )

    def __init__(
        self,
        card: Card,
        kind: AnnouncementKind,
        ability: int | None = None,
        mode: int | None = None,
        discount: int = 0,
    ) -> None:
        cost, effect = get_cost_and_effect(card, kind, ability)
        if discount:
            cost = Cost(max(cost.energy - discount, len(cost.letters), 1), cost.letters)
        self.exhausts = isinstance(effect, Activated) and effect.exhaust
        # Whether `BEARER` is bound to the card's bearer at the time that the ability triggers.
        self.keeps_bearer = isinstance(effect, Attacks | Hits | Dies) and uses_reference(
            effect, BEARER
        )
        self.mode = mode
        self.modes: tuple[Action, ...] = ()
        if effect.steps and isinstance(choice := effect.steps[0], OneOf):
            effect = _EmptyEffect() if mode is None else choice.modes[mode - 1]
            if mode is None:
                numbers = range(1, len(choice.modes) + 1)
                self.modes = tuple([Action(card, kind, ability, number) for number in numbers])
        self.first_stage = Stage.MODE if self.modes else Stage.TARGETS
        self.card, self.kind, self.ability = card.id, kind, ability
        self.cost, self.energy = str(cost), cost.energy
        self.targets, self.program = effect.targets, EffectProgram(effect.steps)
        self.steps = self.program.steps
        self.filters = tuple([get_filter(description) for description in effect.targets])
        self.required_filters = tuple(
            [get_filter(description) for description in effect.targets if not description.optional]
        )
        self.needs_targets = bool(self.required_filters or self.modes)
        self.causes = tuple([Cause(Rule.EFFECT, card.id, seat) for seat in SEATS])  # if in hand
        self._payments = dict[str, tuple[Pay, ...]]()
        self.window = _WINDOW_BY_KIND.get(kind)  # None if there is no Reaction window

    def get_payments(self, ready: str) -> tuple[Pay, ...]:
        """Return every exact payment of `cost` from the `ready` resources."""
        cached = self._payments.get(ready)
        if cached is None:
            cached = self._payments[ready] = list_payments(self.cost, ready)
        return cached


_WINDOW_BY_KIND: Final = {
    AnnouncementKind.EVENT: Answers.EVENT,
    AnnouncementKind.ACTIVATED: Answers.ABILITY,
    AnnouncementKind.TRIGGERED: Answers.ABILITY,
    AnnouncementKind.ASSIGN: Answers.ABILITY,
}
_KIND_BY_CARD_TYPE: Final = {Event: AnnouncementKind.EVENT, Reaction: AnnouncementKind.REACTION}


class Stats:
    """Attack, defense and keywords. A keyword that comes from two sources is listed twice."""

    __slots__ = ("attack", "defense", "keywords")

    def __init__(self, attack: int, defense: int, keywords: tuple[Keyword, ...]) -> None:
        self.attack = attack
        self.defense = defense
        self.keywords = keywords


class AuraData(Stats):
    """An `Aura`, flattened for fast evaluation."""

    __slots__ = ("counts", "depends_on_status", "filter", "is_self_only")

    def __init__(self, aura: Aura) -> None:
        attack, defense, subject = aura.attack, aura.defense, aura.description
        super().__init__(
            attack if isinstance(attack, int) else 0,
            defense if isinstance(defense, int) else 0,
            aura.keywords,
        )
        self.is_self_only = not isinstance(subject, Description)
        self.filter = get_filter(subject if isinstance(subject, Description) else ANY_UNIT)
        self.counts: tuple[Count | None, Count | None] | None = None  # for attack and defense
        if isinstance(attack, Count) or isinstance(defense, Count):
            self.counts = (
                attack if isinstance(attack, Count) else None,
                defense if isinstance(defense, Count) else None,
            )
        descriptions = [part for part in walk_values([aura]) if isinstance(part, Description)]
        self.depends_on_status = any(
            description.captive or description.exhausted or description.loving
            for description in descriptions
        )


class TriggerData:
    """A `Whenever`, flattened for fast matching."""

    __slots__ = ("ability", "filter", "happening")

    def __init__(self, index: int, ability: Whenever) -> None:
        self.ability = index
        self.happening: Happening = ability.happening
        self.filter = get_filter(ability.description)


class CardData:
    """A card's definition, flattened for fast access. It is never mutated."""

    __slots__ = (
        "_card",
        "_discounted_plays",
        "abilities",
        "ability_count",
        "activated",
        "answers",
        "assign",
        "auras",
        "base_stats",
        "can_kill_unmarked",
        "discard_move",
        "discounts",
        "energy",
        "gives_bonus",
        "has_growth",
        "id",
        "is_character",
        "is_object",
        "is_permanent",
        "is_place",
        "is_unit",
        "is_usable",
        "keywords",
        "kind_bit",
        "kinds",
        "play",
        "play_move",
        "ransom",
        "slot",
        "tags",
        "triggers",
        "whenever_triggers",
    )

    def __init__(self, card: Card) -> None:
        self.id, self.tags = card.id, card.tags
        self._card = card
        self._discounted_plays: dict[int, Action] = {}
        self.energy = card.cost.energy
        self.play_move, self.discard_move = Play(card.id), Discard(card.id)

        self.kinds, self.kind_bit = MATCHING_KINDS[card.kind], _KIND_BIT[card.kind]
        self.is_permanent = isinstance(card, Permanent)
        self.is_unit = isinstance(card, Unit)
        self.is_character = isinstance(card, Character)
        self.is_object = Kind.OBJECT in self.kinds
        self.is_place = isinstance(card, Place)
        self.slot = card.slot if isinstance(card, Equipment) else None
        self.answers = card.answers if isinstance(card, Reaction) else None

        # A unit's base stats, or the bonus that equipment gives.
        self.base_stats = Stats(0, 0, ())
        if isinstance(card, Unit | Equipment):
            self.base_stats = Stats(card.attack, card.defense, card.keywords)

        self.play = Action(card, _KIND_BY_CARD_TYPE.get(type(card), AnnouncementKind.PERMANENT))
        self.ransom = Action(card, AnnouncementKind.RANSOM)
        self.assign = Action(card, AnnouncementKind.ASSIGN) if self.slot else None
        self.activated: Action | None = None
        self.auras: tuple[AuraData, ...] = ()
        self.triggers: dict[type[Triggered], tuple[int, ...]] = {}
        self.whenever_triggers: tuple[TriggerData, ...] = ()
        self.discounts: tuple[tuple[CardFilter, int], ...] = ()
        self.abilities: dict[int, Action] = {}
        abilities = card.abilities if isinstance(card, Permanent) else ()
        self.ability_count = len(abilities)
        for index, ability in enumerate(abilities):
            if isinstance(ability, Aura):
                self.auras += (AuraData(ability),)
            elif isinstance(ability, Activated):
                self.activated = Action(card, AnnouncementKind.ACTIVATED, index)
                self.abilities[index] = self.activated
            elif isinstance(ability, Triggered):
                self.triggers[type(ability)] = (*self.triggers.get(type(ability), ()), index)
                self.abilities[index] = Action(card, AnnouncementKind.TRIGGERED, index)
            elif isinstance(ability, Whenever):
                self.whenever_triggers += (TriggerData(index, ability),)
                self.abilities[index] = Action(card, AnnouncementKind.TRIGGERED, index)
            elif isinstance(ability, Discount):
                self.discounts += ((get_filter(ability.description), ability.amount),)
            else:
                assert_never(ability)

        self.gives_bonus = bool(self.slot or self.auras)
        self.is_usable = bool(self.activated or self.assign)
        parts = list(walk_values([card]))
        self.has_growth = any(isinstance(part, Grow) for part in parts)
        self.keywords = frozenset([part for part in parts if isinstance(part, Keyword)])
        # Whether the card can reduce a defense to 0 without damage or a boost.
        has_lethal_defense = (
            self.base_stats.defense <= 0 if self.is_unit else self.base_stats.defense < 0
        )
        defense_changes = [part.defense for part in parts if isinstance(part, Grow | Aura)]
        self.can_kill_unmarked = has_lethal_defense or any(map(_can_be_negative, defense_changes))

    def get_discounted_play(self, discount: int) -> Action:
        if discount not in self._discounted_plays:
            self._discounted_plays[discount] = Action(self._card, self.play.kind, discount=discount)
        return self._discounted_plays[discount]

    def find_action(
        self, kind: AnnouncementKind, ability: int | None, mode: int | None = None
    ) -> Action | None:
        """Return the action with this `kind`, `ability` and `mode`, or None if the card has
        none.
        """
        actions = [self.play, self.ransom, self.assign, *self.abilities.values()]
        found = next(
            (
                action
                for action in actions
                if action and action.kind is kind and action.ability == ability
            ),
            None,
        )
        if found is None or mode is None:
            return found
        return next((mode_action for mode_action in found.modes if mode_action.mode == mode), None)


def _can_be_negative(number: int | Amount) -> bool:
    if isinstance(number, int):
        return number < 0
    return number.times < 0 or not isinstance(number, Count | HandSize)


_FORMAT_1_KEYWORDS: Final = frozenset([Keyword.VIGILANCE, Keyword.ASSAULT])
_get_card_data = lru_cache(maxsize=1024)(CardData)


class CardSet:
    """The `CardData` of every card in one set of rules, and feature flags derived from them.

    The engine skips a feature's rule while its ``has_`` flag is false, so a flag that is needlessly
    true affects only speed.
    """

    __slots__ = (
        "by_id",
        "has_discounts",
        "has_equipment_triggers",
        "has_flight",
        "has_glory_or_overrun",
        "has_growth",
        "has_status_auras",
        "has_tokens",
        "has_turn_ends",
        "has_unmarked_deaths",
        "has_whenever_triggers",
        "keywords",
        "playable_cache",
        "tokens",
        "uses_format_2_features",
    )

    def __init__(self, rules: Prestige) -> None:
        self.by_id = {id: _get_card_data(card) for id, card in rules.cards.items()}
        cards = self.by_id.values()
        self.keywords = _FORMAT_1_KEYWORDS.union(*[card.keywords for card in cards])
        self.tokens = frozenset(collect_tokens(rules.cards.values()))
        self.uses_format_2_features = any(map(uses_format_2_features, rules.cards.values()))

        self.has_discounts = any(card.discounts for card in cards)
        self.has_flight = Keyword.FLIGHT in self.keywords
        self.has_equipment_triggers = any(map(has_bearer_trigger, rules.cards.values()))
        self.has_glory_or_overrun = not self.keywords.isdisjoint([Keyword.GLORY, Keyword.OVERRUN])
        self.has_growth = any(card.has_growth for card in cards)
        self.has_status_auras = any(aura.depends_on_status for card in cards for aura in card.auras)
        self.has_tokens = bool(self.tokens)
        self.has_turn_ends = any(TurnEnd in card.triggers for card in cards)
        self.has_unmarked_deaths = any(card.can_kill_unmarked for card in cards)
        self.has_whenever_triggers = any(card.whenever_triggers for card in cards)

        self.playable_cache: dict[str, dict[str, CardData]] = {}  # see `get_playable_cards`


def get_card_set(rules: Prestige) -> CardSet:
    return get_cached_for_rules(rules, CardSet)
