"""Upper bounds on the triggers and boosts in a view, derived from its cards.

Both cost time and memory: triggers are resolved, and dividing an attack has one move per amount. A
view within these bounds fits its rules' encoding, and so do the views that follow it.
"""

from collections import Counter
from collections.abc import Iterable

from cardrules._core.error_text import format_value
from cardrules._core.errors import RulesError
from cardrules._core.state import SEATS
from cardrules._core.validation import require, validate_seat
from cardrules.prestige._engine.amounts import get_upper_bound
from cardrules.prestige._engine.card_data import CardData, get_card_set
from cardrules.prestige._engine.field import MAX_TRIGGERS_PER_TURN
from cardrules.prestige._engine.tokens import MAX_TOKENS_IN_PLAY, MAX_TOKENS_PER_TURN
from cardrules.prestige._engine.unit_stats import MAX_ATTACK
from cardrules.prestige._rules_and_view import Prestige, View
from cardrules.prestige._view_parts import AnnouncementKind, CombatStage, FieldCard, Phase, Trigger
from cardrules.prestige.cards import (
    Activated,
    Attacks,
    Boost,
    Card,
    Dies,
    Hits,
    Permanent,
    Step,
    Whenever,
)
from cardrules.prestige.cards._effects import Effect, walk_effect
from cardrules.prestige.cards._kinds import list_effects

MAX_TOKENS_SEEN_PER_TURN = len(SEATS) * (MAX_TOKENS_IN_PLAY + MAX_TOKENS_PER_TURN)
"""The maximum number of tokens that are in play at some point of one turn."""


def validate_triggers(view: View) -> None:
    """Validate the pending triggers of `view`.

    No card is played while a trigger is pending, so each ability of a copy is pending at most once.
    A `Whenever` can be pending as often as it has triggered, and tokens count as further copies.
    """
    triggers, announced = [*view.queue, *view.batch], view.announcement
    if announced is not None and announced.kind is AnnouncementKind.TRIGGERED:
        source, ability = announced.source or 0, announced.ability or 0
        triggers.append(Trigger(announced.seat, source, announced.card, ability, announced.that))
    if not triggers and not any(card.token for card in view.field):
        return  # the counts of the other cards in play are validated with the decks

    cards = get_card_set(view.rules).by_id
    in_play = {card.id: card for card in view.field}
    sources = {card.id: card.card for card in view.field}
    pending_counts: Counter[tuple[int, int]] = Counter()
    for trigger in triggers:
        validate_seat(trigger.seat)
        card = cards.get(trigger.card)
        require(
            card and card.find_action(AnnouncementKind.TRIGGERED, trigger.ability),
            f"a trigger must name a triggered ability, "
            f"got {trigger.ability} of {format_value(trigger.card)}",
        )
        is_valid = sources.setdefault(trigger.source, trigger.card) == trigger.card
        require(
            is_valid,
            f"a trigger's source, #{trigger.source}, is another card than {trigger.card!r}",
        )
        pending_counts[trigger.source, trigger.ability] += 1
        pending_count = pending_counts[trigger.source, trigger.ability]
        _validate_trigger(trigger, cards[trigger.card], in_play.get(trigger.source), pending_count)
    _validate_source_copies(view, Counter(sources.values()))


def _validate_trigger(
    trigger: Trigger, card: CardData, source: FieldCard | None, pending_count: int
) -> None:
    """Validate `trigger`, pending `pending_count` times. `source` is its card if still in play."""
    is_death_trigger = trigger.ability in card.triggers.get(Dies, ())
    require(
        not (is_death_trigger and source),
        f"the source of a Dies trigger must not be in play, got #{trigger.source}",
    )
    if any(watch.ability == trigger.ability for watch in card.whenever_triggers):
        trigger_count = (
            source.times_triggered[trigger.ability] if source and source.times_triggered else 0
        )
        limit = trigger_count if source else MAX_TRIGGERS_PER_TURN
        require(
            pending_count <= limit,
            f"too many triggers: a Whenever of #{trigger.source} must be pending "
            f"at most {limit} times, got {pending_count}",
        )
        require(trigger.that, f"trigger.that must be set for a Whenever, got {trigger.that}")
    else:
        require(
            pending_count == 1,
            f"too many triggers: an ability waits once at most, got {pending_count}",
        )
        keeps_bearer = card.abilities[trigger.ability].keeps_bearer
        require(
            keeps_bearer or trigger.that is None,
            f"trigger.that must be None for this ability, got {trigger.that}",
        )


def _validate_source_copies(view: View, sources: Counter[str]) -> None:
    copies = Counter(view.rules.deck_list(0) + view.rules.deck_list(1))
    tokens = get_card_set(view.rules).tokens
    for id, count in sources.items():
        if count > copies[id] and id not in tokens:
            message = f"too many triggers: the decks hold {copies[id]} of {format_value(id)}"
            raise RulesError(message)
    limit = sum(MAX_TOKENS_IN_PLAY + player.tokens_made for player in view.players)
    count = (sources - copies).total()
    require(
        count <= limit, f"too many triggers: at most {limit} tokens can be sources, got {count}"
    )


def validate_boosts(view: View) -> None:
    boosted = [(card.id, card.boost.attack) for card in view.field if card.boost]
    if not boosted:
        return
    # A view does not show cards that were played and then recovered, or tokens that left play. So
    # with format 2 features, allow the maximum for any turn.
    uses_format_2 = get_card_set(view.rules).uses_format_2_features
    limit = compute_max_turn_boost(view.rules) if uses_format_2 else _compute_max_boost_so_far(view)
    for id, attack in boosted:
        require(
            attack <= limit, f"#{id} has a boost of {attack}, but the cards played allow {limit}"
        )


def compute_max_turn_boost(rules: Prestige) -> int:
    """Return the maximum attack that one turn's boosts can give a unit under `rules`."""
    copies = rules.decks[0].cards + rules.decks[1].cards
    tokens = [rules.cards[id] for id in get_card_set(rules).tokens]
    boosts = {card.id: compute_max_card_boost(card) for card in rules.cards.values()}
    plays = sum(len(deck.reserve) for deck in rules.decks)  # each play costs at least 1
    total = sum(boosts[card.id] for card in copies if isinstance(card, Permanent))
    total += plays * max(boosts.values())
    total += MAX_TOKENS_SEEN_PER_TURN * max((boosts[token.id] for token in tokens), default=0)
    return min(total, MAX_ATTACK)


def _compute_max_boost_so_far(view: View) -> int:
    """Return the maximum attack that the effects resolved so far can have given one unit."""
    cards, card_data = view.rules.cards, get_card_set(view.rules).by_id
    used = [id for player in view.players for id in (*player.discard, *player.known)]
    unresolved_steps = [
        card_data[t.card].abilities[t.ability].steps for t in (*view.queue, *view.batch)
    ]
    for announced in filter(None, (view.announcement, view.reaction)):
        if announced.source is None:
            used.append(announced.card)
        action = card_data[announced.card].find_action(announced.kind, announced.ability)
        assert action is not None
        unresolved_steps.append(action.steps[announced.step :])
    boost_total = sum(compute_max_card_boost(cards[id]) for id in used)
    boost_total += sum(_sum_used_ability_boosts(view, card) for card in view.field)
    energy_spent = len(view.players[view.active or 0].exhausted)
    return (
        boost_total
        + compute_max_replay_boost(cards.values(), energy_spent)
        - sum(map(_sum_step_boosts, unresolved_steps))
    )


def _sum_used_ability_boosts(view: View, placed: FieldCard) -> int:
    stage = view.combat.stage if view.combat else None
    after_combat = view.phase in (Phase.SECOND_MAIN, Phase.END)
    unused: dict[type, bool] = {
        Activated: not placed.activated,
        Attacks: not after_combat and stage in (None, CombatStage.ATTACKERS),
        Hits: not after_combat and stage is not CombatStage.DAMAGE,
        Dies: True,
    }
    card = view.rules.cards[placed.card]
    return sum(
        _sum_step_boosts(ability.steps)
        for ability in list_effects(card)
        if not unused.get(type(ability))
    )


def compute_max_replay_boost(cards: Iterable[Card], energy: int) -> int:
    """Return the maximum attack that `energy` buys by repeatedly playing a returned card."""
    permanents = [card for card in cards if isinstance(card, Permanent)]
    return max(
        (energy * compute_max_card_boost(card) // card.cost.energy for card in permanents),
        default=0,
    )


def compute_max_card_boost(card: Card) -> int:
    """Return the maximum attack that the effects of `card` can give a unit in one turn."""
    return sum(
        get_max_uses_per_turn(effect)
        * _sum_step_boosts(found.step for found in walk_effect(effect))
        for effect in list_effects(card)
    )


def get_max_uses_per_turn(effect: Effect) -> int:
    return MAX_TRIGGERS_PER_TURN if isinstance(effect, Whenever) else 1


def _sum_step_boosts(steps: Iterable[Step]) -> int:
    return sum(max(0, get_upper_bound(step.attack)) for step in steps if isinstance(step, Boost))
