"""Values derived from the field: filter matches, and each unit's attack, defense and keywords.

Bonuses from equipment and auras depend on the whole field, so they are cached in the state's
`FieldStatsCache`, which the `field` module invalidates. Bonds, growth and boosts are not cached.
"""

from typing import Final

from cardrules._core.work import ACTIVE_METER
from cardrules.prestige._engine.card_data import AuraData, CardFilter, Stats, get_filter
from cardrules.prestige._engine.state import CardInPlay, FieldStatsCache, State
from cardrules.prestige._explanations import Part, Rule
from cardrules.prestige.cards import Count, Keyword
from cardrules.prestige.cards._cost import MAX_NUMBER

MAX_ATTACK: Final = 9_999
"""The cap on attack and on boosts if a card uses a format 2 feature, as amounts can multiply."""

_MAX_REPEATED_KEYWORDS: Final = 64  # beyond it duplicates are dropped, to keep a sum linear
_ALLY_BOND_BONUS: Final = Stats(0, +1, ())
_ENEMY_BOND_BONUS: Final = Stats(0, 0, ())


def matches_filter(
    permanent: CardInPlay, card_filter: CardFilter, seat: int, source: int | None
) -> bool:
    """Return whether `permanent` matches `card_filter` for an ability of `source` and `seat`."""
    if not (
        card_filter.allows_own if permanent.controller == seat else card_filter.allows_opposing
    ):
        return False
    return permanent.data.kind_bit & card_filter.kind_mask != 0 and (
        card_filter.is_kind_and_side_only
        or (
            not (card_filter.excludes_source and permanent.id == source)
            and (permanent.captive or not card_filter.captive)
            and (permanent.exhausted or not card_filter.exhausted)
            and (permanent.loves is not None or not card_filter.loving)
            and card_filter.matches_definition(permanent.data)
        )
    )


def count_matches(state: State, card_filter: CardFilter, seat: int, source: int | None) -> int:
    if (meter := ACTIVE_METER.get()) is not None:
        meter.charge(20 + 2 * len(state.field))
    return sum(
        [matches_filter(permanent, card_filter, seat, source) for permanent in state.field.values()]
    )


def clamp(number: int, limit: int = MAX_NUMBER) -> int:
    return max(-limit, min(number, limit))


def compute_stats(state: State, unit: CardInPlay, parts: list[Part] | None = None) -> Stats:
    """Return the attack, defense and keywords of `unit`, and append each term to `parts`."""
    total = unit.data.base_stats
    if parts is not None:
        parts.append(_build_part(Rule.PRINTED, unit, total))
        total = _compute_field_stats(state, FieldStatsCache(), unit, parts)
    elif state.bonus_sources:
        cache = state.stats_cache = state.stats_cache or FieldStatsCache()
        total = cache.unit_stats.get(unit.id) or _compute_field_stats(state, cache, unit)
    if unit.loves:
        bond = _ENEMY_BOND_BONUS if is_bonded_to_enemy(state, unit) else _ALLY_BOND_BONUS
        total = _add_stats(total, bond)
        if parts is not None:
            parts.append(_build_part(Rule.BOND, state.field[unit.loves], bond))
    if unit.growth:
        growth = Stats(unit.growth.attack, unit.growth.defense, unit.growth.keywords)
        total = _add_stats(total, growth)
        if parts is not None:
            parts.append(_build_part(Rule.GROWTH, None, growth))
    if unit.boost:
        boost = Stats(unit.boost.attack, unit.boost.defense, unit.boost.keywords)
        total = _add_stats(total, boost)
        if parts is not None:
            parts.append(_build_part(Rule.BOOST, None, boost))
    if total.attack > MAX_ATTACK and state.card_set.uses_format_2_features:
        if parts is not None:
            parts.append(_build_part(Rule.LIMIT, None, Stats(MAX_ATTACK - total.attack, 0, ())))
        return Stats(MAX_ATTACK, total.defense, total.keywords)
    return total


def has_keyword(state: State, unit: CardInPlay, keyword: Keyword) -> bool:
    return keyword in state.card_set.keywords and keyword in compute_stats(state, unit).keywords


def _compute_field_stats(
    state: State, cache: FieldStatsCache, unit: CardInPlay, parts: list[Part] | None = None
) -> Stats:
    """Return the base stats of `unit` plus equipment and aura bonuses, and store them in
    `cache`.
    """
    base_stats = unit.data.base_stats
    total = Stats(base_stats.attack, base_stats.defense, base_stats.keywords)
    aura_count = 0
    for id in state.bonus_sources:
        source = state.field[id]
        aura_count += len(source.data.auras)
        if source.bearer == unit.id:
            _add_in_place(total, source.data.base_stats)
            if parts is not None:
                parts.append(_build_part(Rule.EQUIPMENT, source, source.data.base_stats))
        for aura in source.data.auras:
            if (
                unit.id == id
                if aura.is_self_only
                else matches_filter(unit, aura.filter, source.controller, id)
            ):
                bonus = (
                    aura
                    if aura.counts is None
                    else _compute_counting_aura_bonus(state, cache, aura, source)
                )
                _add_in_place(total, bonus)
                if parts is not None:
                    parts.append(_build_part(Rule.AURA, source, bonus))
    if (meter := ACTIVE_METER.get()) is not None:
        meter.charge(20 + len(state.bonus_sources) + aura_count * (9 if total.keywords else 4))
    cache.unit_stats[unit.id] = total
    return total


def _add_in_place(total: Stats, bonus: Stats) -> None:
    total.attack += bonus.attack
    total.defense += bonus.defense
    if bonus.keywords:
        total.keywords += bonus.keywords
        if len(total.keywords) > _MAX_REPEATED_KEYWORDS:
            total.keywords = tuple(dict.fromkeys(total.keywords))


def _compute_counting_aura_bonus(
    state: State, cache: FieldStatsCache, aura: AuraData, source: CardInPlay
) -> Stats:
    bonus = cache.aura_stats.get((aura, source.id))
    if bonus is None:
        assert aura.counts is not None
        if (meter := ACTIVE_METER.get()) is not None:
            meter.charge(40)
        attack, defense = [_evaluate_count(state, cache, amount, source) for amount in aura.counts]
        bonus = cache.aura_stats[aura, source.id] = _add_stats(aura, Stats(attack, defense, ()))
    return bonus


def _evaluate_count(
    state: State, cache: FieldStatsCache, amount: Count | None, source: CardInPlay
) -> int:
    if amount is None:
        return 0
    card_filter, seat = get_filter(amount.description), source.controller
    ids = cache.matching_ids.get((card_filter, seat))
    if ids is None:
        if (meter := ACTIVE_METER.get()) is not None:
            meter.charge(30 + 6 * len(state.field))
        ids = {
            permanent.id
            for permanent in state.field.values()
            if matches_filter(permanent, card_filter, seat, None)
        }
        cache.matching_ids[card_filter, seat] = ids
    return clamp(amount.times * (len(ids) - (card_filter.excludes_source and source.id in ids)))


def _build_part(rule: Rule, source: CardInPlay | None, bonus: Stats) -> Part:
    card, id = (source.data.id, source.id) if source else (None, None)
    return Part(rule, card, id, bonus.attack, bonus.defense, bonus.keywords)


def _add_stats(total: Stats, bonus: Stats) -> Stats:
    keywords = total.keywords + bonus.keywords
    return Stats(total.attack + bonus.attack, total.defense + bonus.defense, keywords)


def is_bonded_to_enemy(state: State, unit: CardInPlay) -> bool:
    return unit.loves is not None and state.field[unit.loves].controller != unit.controller
