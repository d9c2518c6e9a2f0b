"""Validation of a view from a user or a file: play must be able to continue from it."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from cardrules._core.error_text import format_value
from cardrules._core.errors import RulesError
from cardrules._core.state import SEATS
from cardrules._core.validation import require, subtract_from_deck, validate_int, validate_seat
from cardrules.prestige._engine.card_data import Action, get_card_set
from cardrules.prestige._engine.damage_assignment import find_next_share, find_prompted_share
from cardrules.prestige._engine.discounts import get_payable_action_from_view
from cardrules.prestige._engine.field import MAX_TRIGGERS_PER_TURN, normalize_keywords
from cardrules.prestige._engine.legality import is_out_of_reach
from cardrules.prestige._engine.start import validate_field, validate_token
from cardrules.prestige._engine.state import CardInPlay
from cardrules.prestige._engine.tokens import MAX_TOKENS_PER_TURN
from cardrules.prestige._engine.unit_stats import MAX_ATTACK
from cardrules.prestige._hidden_info.determinization import (
    build_card_in_play,
    build_public_state,
    list_seen_cards,
)
from cardrules.prestige._hidden_info.hidden_state import Secrets
from cardrules.prestige._hidden_info.view_bounds import validate_boosts, validate_triggers
from cardrules.prestige._rules_and_view import View
from cardrules.prestige._view_parts import (
    Announcement,
    AnnouncementKind,
    Bonus,
    Combat,
    CombatStage,
    Phase,
    Stage,
)
from cardrules.prestige.cards import Recover, Search
from cardrules.prestige.cards._cost import MAX_NUMBER, validate_resources

_MAX_VALUE = 10**8
# Dividing an attack has one move per amount, so boosts are capped regardless of the cards.
_MAX_BOOST = 30_000
_PROMPTING_PHASES = (
    Phase.MULLIGAN,
    Phase.RESOURCE,
    Phase.FIRST_MAIN,
    Phase.COMBAT,
    Phase.SECOND_MAIN,
)
_CHOICE_STAGES = (Stage.MODE, Stage.TARGETS)
_KINDS_PLAYED_FROM_HAND = (
    AnnouncementKind.PERMANENT,
    AnnouncementKind.EVENT,
    AnnouncementKind.REACTION,
)


def validate_view(view: View, secrets: Secrets | None) -> None:
    is_mulligan_phase = view.phase is Phase.MULLIGAN
    validate_int(
        view.turn, "turn", 0 if is_mulligan_phase else 1, 0 if is_mulligan_phase else _MAX_VALUE
    )
    require(
        view.active in ((None,) if is_mulligan_phase else SEATS),
        f"active must be None in the mulligan phase and a seat after it, got {view.active}",
    )
    if view.to_act not in ((), (0,), (1,), SEATS):
        raise RulesError(f"to_act must list seats in order, got {format_value(view.to_act)}")
    _validate_numbers(view)
    for seat in SEATS:
        _validate_seat(view, seat, secrets)
    cards = get_card_set(view.rules)
    for card in view.field:
        if card.token:
            validate_token(cards, card.card)
    field = {card.id: build_card_in_play(cards.by_id, card) for card in view.field}
    validate_field(field, cards)
    _validate_counters_and_growth(view, field)
    _validate_pending_effects(view, field)
    validate_triggers(view)
    validate_boosts(view)
    require(
        (view.combat is not None) == (view.phase is Phase.COMBAT),
        f"combat must be set in the combat phase and only then, got phase {view.phase}",
    )
    if view.combat is not None:
        _validate_combat(view, view.combat, field)
    if is_mulligan_phase:
        is_initial_deal = not (
            view.field or view.announcement or any(p.discard or p.known for p in view.players)
        )
        require(
            is_initial_deal and (view.to_act or view.outcome),
            "in the mulligan phase, field, announcement, discard and known must be empty, "
            "and to_act or outcome must be set",
        )


def _validate_counters_and_growth(view: View, field: Mapping[int, CardInPlay]) -> None:
    """Validate the per-turn counters and the growth of each card in `field`."""
    cards = get_card_set(view.rules)
    for player in view.players:
        validate_int(
            player.tokens_made, "tokens_made", 0, MAX_TOKENS_PER_TURN if cards.tokens else 0
        )
    is_turn_end = view.phase is Phase.END and cards.has_turn_ends
    require(
        is_turn_end or not view.recovery_due,
        "recovery_due must be false unless TurnEnd abilities are resolving, got true",
    )
    for permanent in field.values():
        if not permanent.trigger_counts and permanent.growth is None:
            continue
        whenevers = [trigger_data.ability for trigger_data in permanent.data.whenever_triggers]
        has_counts = (
            any(permanent.trigger_counts)
            and len(permanent.trigger_counts) == permanent.data.ability_count
        )
        require(
            has_counts or not permanent.trigger_counts,
            f"#{permanent.id}: times_triggered must be empty, or have one count per ability "
            "and a nonzero total"
            f", got {permanent.trigger_counts}",
        )
        for ability, trigger_count in enumerate(permanent.trigger_counts):
            validate_int(
                trigger_count, "times_triggered", 0, MAX_TRIGGERS_PER_TURN * (ability in whenevers)
            )
        if permanent.growth is not None:
            _validate_bonus(permanent.growth, "growth", MAX_NUMBER)


def _validate_bonus(bonus: Bonus, field_name: str, limit: int) -> None:
    for change in (bonus.attack, bonus.defense):
        validate_int(change, field_name, -limit, limit)
    require(
        bonus.keywords == normalize_keywords(bonus.keywords),
        f"{field_name} must list each keyword once, in order, got {', '.join(bonus.keywords)}",
    )


def _validate_numbers(view: View) -> None:
    validate_int(view.next_id, "next_id", 1, _MAX_VALUE)
    for card in view.field:
        validate_seat(card.controller, "controller")
        validate_seat(card.owner, "owner")
        validate_int(card.damage, "damage", 0, _MAX_VALUE)
        if card.keywords and card.keywords != normalize_keywords(card.keywords):
            raise RulesError(
                f"#{card.id}: keywords must be listed once, in order, "
                f"got {', '.join(card.keywords)}"
            )
        if card.boost is not None:
            uses_format_2 = get_card_set(view.rules).uses_format_2_features
            _validate_bonus(card.boost, "a boost", MAX_ATTACK if uses_format_2 else _MAX_BOOST)
    in_play = [card.id for card in view.field]
    if in_play != sorted(set(in_play)):
        raise RulesError(f"field must be sorted by id, without duplicates, got {in_play}")
    referenced_ids: list[int | None] = [
        id for t in (*view.queue, *view.batch) for id in (t.source, t.that)
    ]
    for announced in filter(None, (view.announcement, view.reaction)):
        validate_seat(announced.seat)
        referenced_ids += [announced.source, announced.that, *announced.targets]
    for id in (*in_play, *referenced_ids):
        if id is not None:
            validate_int(id, "an id", 1, view.next_id - 1)


def _validate_seat(view: View, seat: int, secrets: Secrets | None) -> None:
    player, is_viewer = view.players[seat], seat == view.seat
    if (player.hand is not None) != is_viewer:
        raise RulesError(
            f"players[{seat}].hand: a view shows its own hand and no other, got seat={view.seat}"
        )
    if not (player.mulligan is None or (is_viewer and not view.turn)):
        raise RulesError(
            f"players[{seat}].mulligan must be None except for the viewer "
            f"in turn 0, got {player.mulligan}"
        )
    validate_int(player.prestige, "prestige", -_MAX_VALUE, _MAX_VALUE)
    unseen = subtract_from_deck(list_seen_cards(view, seat), view.rules.deck_list(seat), seat)
    hidden = 0 if is_viewer else player.hand_size - len(player.known)
    if not (0 <= hidden == len(unseen) - player.deck_size <= len(unseen)):
        raise RulesError(
            f"players[{seat}]: cards are miscounted: hand_size {player.hand_size} and "
            f"deck_size {player.deck_size} must account for {len(unseen)} unseen cards"
        )
    if list(player.known) != sorted(player.known):
        raise RulesError(f"players[{seat}].known must be sorted by id, got {player.known}")
    if player.hand is not None:
        if len(player.hand) != player.hand_size:
            raise RulesError(
                f"players[{seat}].hand_size must be {len(player.hand)}, got {player.hand_size}"
            )
        if player.known and not Counter(player.known) <= Counter(player.hand):
            raise RulesError(
                f"players[{seat}].known must be a subset of its hand, got {player.known}"
            )
    if secrets is not None:
        if len(secrets.cards[seat]) != hidden:
            raise RulesError(
                f"secrets.cards[{seat}] must have {hidden} cards, got {len(secrets.cards[seat])}"
            )
        subtract_from_deck(secrets.cards[seat], unseen, seat)
    _validate_resources(
        (player.reserve, player.ready, player.exhausted), view.rules.decks[seat].reserve, seat
    )


@lru_cache(maxsize=4096)
def _validate_resources(piles: tuple[str, str, str], reserve: str, seat: int) -> None:
    if any(validate_resources(pile, "resources") != pile for pile in piles):
        raise RulesError(
            f"players[{seat}]: reserve, ready and exhausted must be in affinity order, got {piles}"
        )
    is_complete = validate_resources("".join(piles), "resources") == reserve
    if not is_complete:
        raise RulesError(f"seat {seat}'s resources are not those of its reserve, got {piles}")


def _validate_pending_effects(view: View, field: Mapping[int, CardInPlay]) -> None:
    announced, reaction = view.announcement, view.reaction
    if announced is None:
        has_pending_work = view.queue or view.batch or view.phase not in _PROMPTING_PHASES
        require(
            reaction is None and (view.outcome or not has_pending_work),
            "play cannot stop here: without an announcement, reaction, queue and batch must be "
            f"empty and the phase must have a prompt, got phase {view.phase}",
        )
        return
    _validate_announcement(view, announced, field)
    require(
        announced.kind is not AnnouncementKind.REACTION, "announcement.kind must not be 'reaction'"
    )
    require(
        view.phase not in (Phase.MULLIGAN, Phase.RESOURCE),
        f"announcement must be None in the {view.phase} phase, got the kind {announced.kind}",
    )
    if reaction is not None:
        _validate_announcement(view, reaction, field)
        is_response = reaction.kind is AnnouncementKind.REACTION and reaction.seat != announced.seat
        require(
            is_response and announced.stage is Stage.ANSWERED,
            "the Reaction does not fit: reaction must be the other seat's Reaction, "
            f"and announcement.stage must be 'answered', got '{announced.stage}'",
        )
    innermost = reaction or announced
    if view.outcome is None:
        require(
            _is_awaiting_move(view, innermost),
            f"play cannot stop here: the announcement has no prompt in stage '{innermost.stage}'",
        )
        resolving = innermost.stage is Stage.RESOLVING
        require(
            resolving or not view.batch,
            f"batch waits for no resolution: stage must be 'resolving', got '{innermost.stage}'",
        )
    require(
        announced.kind is not AnnouncementKind.PERMANENT or not view.queue,
        f"queue must be empty while a permanent is announced, got {len(view.queue)} triggers",
    )


def _is_awaiting_move(view: View, announced: Announcement) -> bool:
    """Return whether `announced` has a prompt. Otherwise loading the view would advance play."""
    if announced.stage is Stage.PAYMENT:
        action = (
            get_card_set(view.rules)
            .by_id[announced.card]
            .find_action(announced.kind, announced.ability)
        )
        assert action is not None
        return _count_payments(view, announced, action) > 1
    if announced.stage is Stage.WINDOW:
        opponent = view.players[1 - announced.seat]
        return bool(opponent.hand_size and opponent.ready)
    return announced.stage in _CHOICE_STAGES or announced.taking or any(announced.discards)


def _count_payments(view: View, announced: Announcement, action: Action) -> int:
    return len(
        get_payable_action_from_view(view, announced, action).get_payments(
            view.players[announced.seat].ready
        )
    )


def _validate_announcement(
    view: View, announced: Announcement, field: Mapping[int, CardInPlay]
) -> None:
    card = get_card_set(view.rules).by_id.get(announced.card)
    action = card.find_action(announced.kind, announced.ability, announced.mode) if card else None
    require(
        action,
        f"{format_value(announced.card)} has no action with kind '{announced.kind}', "
        f"ability {announced.ability} and mode {announced.mode}",
    )
    assert action is not None
    require(
        (announced.source is None) == (announced.kind in _KINDS_PLAYED_FROM_HAND),
        f"source must be None if and only if the card is played from hand, got {announced.source}",
    )
    require(
        bool(action.modes) == (announced.stage is Stage.MODE),
        f"stage must be 'mode' if and only if a mode is unchosen, got '{announced.stage}'",
    )
    triggered = announced.kind is AnnouncementKind.TRIGGERED
    require(
        triggered or announced.that is None,
        f"that must be None unless kind is 'triggered', got {announced.that}",
    )
    unpaid = announced.stage in (*_CHOICE_STAGES, Stage.PAYMENT)
    require(
        unpaid or action.window or announced.stage is Stage.RESOLVING,
        f"kind '{announced.kind}' has no window, got stage '{announced.stage}'",
    )
    require(
        announced.stage is not Stage.RESOLVING or action.steps,
        "stage must not be 'resolving' for an action without steps",
    )
    if unpaid:
        require(
            _count_payments(view, announced, action),
            f"players[{announced.seat}].ready must cover the cost of the announcement"
            f", got {view.players[announced.seat].ready!r}",
        )
    if announced.source is not None and announced.kind is not AnnouncementKind.TRIGGERED:
        source = field.get(announced.source)
        require(
            source.data is card if source else not unpaid,
            f"source must be the announced card in play, got #{announced.source}",
        )
    chosen_count, target_count = len(announced.targets), len(action.targets)
    require(
        chosen_count < target_count
        if announced.stage is Stage.TARGETS
        else chosen_count == target_count,
        f"targets are miscounted: {chosen_count} of {target_count} in stage '{announced.stage}'",
    )
    resolving = announced.stage is Stage.RESOLVING
    for target, description in zip(announced.targets, action.targets, strict=False):
        require(
            resolving or target or description.optional,
            "a required target must not be None before stage 'resolving'",
        )
    validate_int(announced.step, "step", 0, len(action.steps) * resolving)
    if announced.taking:
        step = action.steps[announced.step - 1] if announced.step else None
        has_deck = view.players[announced.seat].deck_size
        can_take = isinstance(step, Recover) or (isinstance(step, Search) and has_deck)
        require(
            can_take and not any(announced.discards),
            "taking must be false unless the current step is a Search or a Recover with a prompt"
            ", got true",
        )
    for player, owed in zip(view.players, announced.discards, strict=True):
        validate_int(owed, "discards", 0, player.hand_size * resolving)


def _validate_combat(view: View, combat: Combat, field: Mapping[int, CardInPlay]) -> None:
    def is_unit(id: int, *, attacking: bool) -> bool:
        unit = field.get(id)
        return bool(unit and unit.data.is_unit and (unit.controller == view.active) == attacking)

    blockers = [block.blocker for block in combat.blocks]
    for ids, attacking in ((list(combat.attackers), True), (blockers, False)):
        is_valid = ids == sorted(set(ids)) and all(is_unit(id, attacking=attacking) for id in ids)
        require(is_valid, f"attackers and blockers must be units of their sides, by id, got {ids}")
    if any(block.attacker not in combat.attackers for block in combat.blocks):
        raise RulesError(f"each block's attacker must be in combat.attackers, got {combat.blocks}")
    if combat.blocks and get_card_set(view.rules).has_flight:
        state = build_public_state(view)
        for block in combat.blocks:
            is_unblockable = is_out_of_reach(state, field[block.attacker], field[block.blocker])
            require(
                not is_unblockable,
                f"only a unit with flight or reach blocks one with flight, got #{block.blocker}",
            )
    attacks = {card.id: card.attack or 0 for card in view.field if card.id in combat.attackers}
    for index, share in enumerate(combat.shares):
        next_block = find_next_share(attacks, combat.blocks, combat.shares[:index])
        is_valid_share = (
            next_block
            and share.blocker == next_block[0].blocker
            and 0 <= share.amount <= next_block[1]
        )
        require(
            is_valid_share,
            f"combat.shares[{index}] must name the next blocker and at most the remaining attack"
            f", got {share}",
        )
    require(
        not combat.shares or combat.stage is CombatStage.DIVISION,
        f"combat.shares must be empty in stage '{combat.stage}', got {len(combat.shares)}",
    )
    if combat.stage is CombatStage.DIVISION:
        require(
            find_prompted_share(view), "combat.stage is 'division', but no damage is left to divide"
        )
    if combat.stage is CombatStage.DAMAGE:
        require(
            not combat.attackers,
            f"combat.attackers must be empty in stage 'damage', got {combat.attackers}",
        )
    if combat.blocks:
        declared = combat.stage is not CombatStage.ATTACKERS
        require(
            declared and view.announcement is None,
            "combat.blocks must be empty in stage 'attackers' and during an announcement"
            f", got {len(combat.blocks)} blocks",
        )
