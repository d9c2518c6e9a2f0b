"""State changes of cards in play, and the triggers that they cause."""

from functools import lru_cache
from typing import Final

from cardrules._core.work import ACTIVE_METER
from cardrules.prestige import events
from cardrules.prestige._engine.card_data import CardData
from cardrules.prestige._engine.seats import add_known_card_to_hand
from cardrules.prestige._engine.state import CardInPlay, State, create_card_in_play
from cardrules.prestige._engine.unit_stats import MAX_ATTACK, clamp, matches_filter
from cardrules.prestige._view_parts import Bonus, Trigger
from cardrules.prestige.cards import Dies, Enters, Happening, Keyword
from cardrules.prestige.cards._abilities import Triggered

MAX_TRIGGERS_PER_TURN: Final = 10
"""The limit for each `Whenever` ability."""

# Frozen values are slow to construct and have few distinct instances, so they are cached.
_get_trigger: Final = lru_cache(maxsize=4096)(Trigger)
_get_bonus: Final = lru_cache(maxsize=4096)(Bonus)
_NO_BOOST: Final = Bonus(0, 0, ())


def trigger_abilities(state: State, permanent: CardInPlay, happening: type[Triggered]) -> None:
    if happening in permanent.data.triggers:
        for ability in permanent.data.triggers[happening]:
            bearer = permanent.bearer if permanent.data.abilities[ability].keeps_bearer else None
            state.batch += (
                _get_trigger(
                    permanent.controller, permanent.id, permanent.data.id, ability, bearer
                ),
            )


def trigger_with_equipment(state: State, unit: CardInPlay, happening: type[Triggered]) -> None:
    """Trigger the `happening` abilities of `unit` and of the equipment that it bears."""
    trigger_abilities(state, unit, happening)
    cards = state.card_set
    if cards.has_equipment_triggers and (state.rules.revision > 1 or cards.uses_format_2_features):
        for permanent in state.field.values():
            if permanent.bearer == unit.id:
                trigger_abilities(state, permanent, happening)


def trigger_whenever_abilities(state: State, happening: Happening, id: int) -> None:
    """Trigger each `Whenever` for `happening` that matches the current state of card `id`."""
    that = state.field[id]
    sources = [permanent for permanent in state.field.values() if permanent.data.whenever_triggers]
    if (meter := ACTIVE_METER.get()) is not None:
        meter.charge(
            len(state.field) + sum([5 * len(source.data.whenever_triggers) for source in sources])
        )
    for source in sources:
        for trigger_data in source.data.whenever_triggers:
            is_same_happening = trigger_data.happening is happening
            if is_same_happening and matches_filter(
                that, trigger_data.filter, source.controller, source.id
            ):
                _trigger_within_limit(state, state.field[source.id], trigger_data.ability, id)


def _trigger_within_limit(state: State, source: CardInPlay, ability: int, that: int) -> None:
    counts = list(source.trigger_counts or [0] * source.data.ability_count)
    if counts[ability] < MAX_TRIGGERS_PER_TURN:
        if (meter := ACTIVE_METER.get()) is not None:
            meter.charge(20 + len(state.batch) // 8)
        counts[ability] += 1
        state.edit_card(source.id).trigger_counts = tuple(counts)
        state.batch += (_get_trigger(source.controller, source.id, source.data.id, ability, that),)


def enter_play(state: State, card_data: CardData, seat: int, *, token: bool = False) -> None:
    if card_data.is_place:
        for old in state.field.values():
            if old.data.is_place and old.controller == seat:
                _leave_play(state, old.id, events.Replaced)
    permanent = create_card_in_play(state.next_id, card_data, seat)
    state.next_id += 1
    state.field = state.field.copy()
    state.field[permanent.id] = permanent
    state.stats_cache = None
    if card_data.gives_bonus:
        state.bonus_sources += (permanent.id,)
    if token:
        permanent.token = True
        state.log.append((state.cause, events.Created, permanent.id, card_data.id, seat))
    else:
        state.log.append((events.Entered, permanent.id, card_data.id, seat))
    trigger_abilities(state, permanent, Enters)
    if state.card_set.has_whenever_triggers:
        trigger_whenever_abilities(state, Happening.ENTERS, permanent.id)


def destroy_cards(state: State, permanents: list[CardInPlay]) -> None:
    """Destroy `permanents` simultaneously: all triggers are collected before any card leaves."""
    for permanent in permanents:
        trigger_abilities(state, permanent, Dies)
        if state.card_set.has_whenever_triggers:
            trigger_whenever_abilities(state, Happening.DIES, permanent.id)
    for permanent in permanents:
        _leave_play(state, permanent.id, events.Died)


def return_to_hand(state: State, permanent: CardInPlay) -> None:
    _leave_play(state, permanent.id, events.Returned)


def _leave_play(
    state: State, id: int, event_type: type[events.Died | events.Replaced | events.Returned]
) -> None:
    for other in state.field.values():
        if other.loves == id:
            remove_bond(state, other)
        elif other.bearer == id:
            unassign_equipment(state, other)
    state.field = state.field.copy()
    permanent = state.field.pop(id)
    state.stats_cache = None
    if permanent.data.gives_bonus:
        state.bonus_sources = tuple([source for source in state.bonus_sources if source != id])
    _leave_combat(state, id)
    card = permanent.data.id
    if permanent.token:
        if event_type is events.Returned:
            state.log.append((state.cause, events.Vanished, id, card))
            return
    elif event_type is events.Returned:
        add_known_card_to_hand(state.edit_seat(permanent.owner), card)
    else:
        state.edit_seat(permanent.owner).discard += (card,)
    state.log.append((state.cause, event_type, id, card, permanent.owner))


def _leave_combat(state: State, id: int) -> None:
    if id in state.attackers:
        state.attackers = tuple([attacker for attacker in state.attackers if attacker != id])


def _edit_status(state: State, permanent: CardInPlay) -> CardInPlay:
    """Return `permanent` for mutation of `exhausted`, `captive` or `loves`, which auras read."""
    if state.card_set.has_status_auras:
        state.stats_cache = None
    return state.edit_card(permanent.id)


def exhaust_card(state: State, permanent: CardInPlay) -> None:
    if not permanent.exhausted:
        _edit_status(state, permanent).exhausted = True
        state.log.append((state.cause, events.Exhausted, permanent.id, permanent.data.id))


def ready_card(state: State, permanent: CardInPlay) -> None:
    if permanent.exhausted and not permanent.captive:
        _edit_status(state, permanent).exhausted = False
        state.log.append((state.cause, events.Readied, permanent.id, permanent.data.id))


def damage_unit(state: State, permanent: CardInPlay, amount: int) -> None:
    if amount > 0:
        state.edit_card(permanent.id).damage += amount
        state.any_unit_marked = True
        state.log.append((state.cause, events.Damaged, permanent.id, permanent.data.id, amount))


def heal_unit(state: State, permanent: CardInPlay) -> None:
    if permanent.damage:
        state.edit_card(permanent.id).damage = 0
        state.log.append((state.cause, events.Healed, permanent.id, permanent.data.id))


def grow_unit(
    state: State, permanent: CardInPlay, attack: int, defense: int, keywords: tuple[Keyword, ...]
) -> None:
    old = permanent.growth or _NO_BOOST
    new = _get_bonus(
        clamp(old.attack + attack),
        clamp(old.defense + defense),
        normalize_keywords(old.keywords + keywords),
    )
    if new != old:
        state.edit_card(permanent.id).growth = None if new == _NO_BOOST else new
        attack, defense = new.attack - old.attack, new.defense - old.defense
        state.log.append(
            (
                state.cause,
                events.Grew,
                permanent.id,
                permanent.data.id,
                attack,
                defense,
                keywords,
            )
        )


def boost_unit(
    state: State, permanent: CardInPlay, attack: int, defense: int, keywords: tuple[Keyword, ...]
) -> None:
    old = permanent.boost or _NO_BOOST
    if state.card_set.uses_format_2_features:
        attack = clamp(old.attack + attack, MAX_ATTACK) - old.attack
        defense = clamp(old.defense + defense, MAX_ATTACK) - old.defense
    total = _get_bonus(
        old.attack + attack, old.defense + defense, normalize_keywords(old.keywords + keywords)
    )
    state.edit_card(permanent.id).boost = total
    state.any_unit_marked = True
    state.log.append(
        (state.cause, events.Boosted, permanent.id, permanent.data.id, attack, defense, keywords)
    )


_KEYWORDS: Final = tuple(Keyword)


def normalize_keywords(keywords: tuple[Keyword, ...]) -> tuple[Keyword, ...]:
    return tuple([k for k in _KEYWORDS if k in keywords]) if len(keywords) > 1 else keywords


def clear_damage_and_boosts(state: State) -> None:
    for permanent in state.field.values():
        if permanent.damage or permanent.boost:
            healed = state.edit_card(permanent.id)
            healed.damage, healed.boost = 0, None
            state.log.append((events.Recovered, permanent.id, permanent.data.id))
    state.any_unit_marked = False


def capture_unit(state: State, permanent: CardInPlay) -> None:
    if not permanent.captive:
        _edit_status(state, permanent).captive = True
        _leave_combat(state, permanent.id)
        state.log.append((state.cause, events.Captured, permanent.id, permanent.data.id))
        if state.card_set.has_whenever_triggers:
            trigger_whenever_abilities(state, Happening.CAPTURED, permanent.id)


def free_unit(state: State, permanent: CardInPlay) -> None:
    if permanent.captive:
        _edit_status(state, permanent).captive = False
        state.log.append((state.cause, events.Freed, permanent.id, permanent.data.id))
        if state.card_set.has_whenever_triggers:
            trigger_whenever_abilities(state, Happening.FREED, permanent.id)


def create_bond(state: State, lover: CardInPlay, beloved: CardInPlay) -> None:
    _edit_status(state, lover).loves = beloved.id
    state.log.append((state.cause, events.Bonded, lover.id, lover.data.id, beloved.id))


def remove_bond(state: State, permanent: CardInPlay) -> None:
    if permanent.loves is not None:
        _edit_status(state, permanent).loves = None
        state.log.append((state.cause, events.Unbonded, permanent.id, permanent.data.id))


def assign_equipment(state: State, equipment: CardInPlay, bearer: int) -> None:
    for old in state.field.values():
        if old.bearer == bearer and old.data.slot is equipment.data.slot:
            unassign_equipment(state, old)
    state.edit_card(equipment.id).bearer = bearer
    state.stats_cache = None
    state.log.append((events.Assigned, equipment.id, equipment.data.id, bearer))


def unassign_equipment(state: State, permanent: CardInPlay) -> None:
    if permanent.bearer is not None:
        state.edit_card(permanent.id).bearer = None
        state.stats_cache = None
        state.log.append((state.cause, events.Unassigned, permanent.id, permanent.data.id))


def seize_object(state: State, permanent: CardInPlay, seat: int) -> None:
    unassign_equipment(state, permanent)
    if permanent.controller != seat:
        state.edit_card(permanent.id).controller = seat
        state.stats_cache = None
        state.log.append((state.cause, events.Seized, permanent.id, permanent.data.id, seat))
