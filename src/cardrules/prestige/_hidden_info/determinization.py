"""Determinization: sample the hidden state of a view, and build a full state from both."""

from collections import Counter
from collections.abc import Mapping
from typing import Final

from cardrules._core.chance import Chance, SeededRandom
from cardrules._core.error_text import format_value
from cardrules._core.validation import require, subtract_from_deck
from cardrules.prestige._engine.card_data import CardData, Stats
from cardrules.prestige._engine.damage_assignment import find_prompted_share
from cardrules.prestige._engine.state import (
    AnnouncementState,
    CardInPlay,
    FieldStatsCache,
    Seat,
    State,
    create_card_in_play,
    create_state,
)
from cardrules.prestige._engine.turn import advance_to_decision
from cardrules.prestige._hidden_info.hidden_state import Secrets
from cardrules.prestige._hidden_info.probabilities import (
    compute_copy_probability,
    sample_hand_containing,
)
from cardrules.prestige._rules_and_view import View
from cardrules.prestige._view_parts import Announcement, FieldCard, Phase

_UNUSED_CHANCE: Final = Chance(0, "never drawn from")


def list_seen_cards(view: View, seat: int) -> list[str]:
    player = view.players[seat]
    cards = [*(player.known if player.hand is None else player.hand), *player.discard]
    cards += [card.card for card in view.field if card.owner == seat and not card.token]
    for played in (view.announcement, view.reaction):
        if played is not None and played.source is None and played.seat == seat:
            cards.append(played.card)
    return cards


def _list_unseen_cards(view: View, seat: int) -> list[str]:
    cards = list(view.rules._deck_lists[seat])
    for card in list_seen_cards(view, seat):
        cards.remove(card)
    return cards


def sample_hidden_state(view: View, rng: SeededRandom) -> Secrets:
    first, second = (
        ()
        if player.hand is not None
        else tuple(
            rng.pop_sample(_list_unseen_cards(view, seat), player.hand_size - len(player.known))
        )
        for seat, player in enumerate(view.players)
    )
    return Secrets((first, second), _sample_mulligans(view, rng))


def _sample_mulligans(view: View, rng: SeededRandom) -> tuple[bool, bool]:
    is_sealed = view.phase is Phase.MULLIGAN
    return is_sealed and rng.randrange(2) == 1, is_sealed and rng.randrange(2) == 1


def sample_hidden_state_given_hand(
    view: View, rng: SeededRandom, hand: tuple[str, ...], unseal: bool
) -> Secrets:
    """Sample a hidden state in which the opponent's hand contains `hand`.

    `unseal` is unused, since a sealed choice in Prestige moves no card.
    """
    seat = 1 - view.me
    player, unseen = view.players[seat], _list_unseen_cards(view, seat)
    subtract_from_deck(hand, view.rules.deck_list(seat), seat)
    size, known = player.hand_size, len(player.known)
    require(len(hand) <= size, f"hand names {len(hand)} cards, but seat {seat} holds {size}")
    required = Counter(hand) - Counter(player.known)
    for card, count in required.items():
        max_copies = unseen.count(card) + player.known.count(card)
        require(
            count <= unseen.count(card),
            f"seat {seat} can hold {max_copies} of {format_value(card)} at most: "
            "every other copy has been played or discarded",
        )
    require(
        required.total() <= size - known,
        f"hand leaves no room for what seat {seat} is known to hold: {', '.join(player.known)}",
    )
    cards = tuple(sample_hand_containing(rng, unseen, size - known, required))
    return Secrets(((), cards) if seat else (cards, ()), _sample_mulligans(view, rng))


def compute_hand_odds(view: View, seat: int, unseal: bool) -> dict[str, float]:
    """Return each card's probability of being in the hand of `seat` in `sample_hidden_state`."""
    player, unseen = view.players[seat], Counter(_list_unseen_cards(view, seat))
    total, hidden_count = unseen.total(), player.hand_size - len(player.known)
    return {
        card: 1.0
        if card in player.known
        else compute_copy_probability(unseen[card], total, hidden_count)
        for card in dict.fromkeys(view.rules.deck_list(seat))
    }


def build_state(view: View, secrets: Secrets, chance: Chance, unseal: bool) -> State:
    state = build_public_state(view, chance)
    for seat in state.seats:
        _restore_hand_and_deck(view, seat, secrets.cards[seat.seat])
        has_chosen = view.phase is Phase.MULLIGAN and seat.seat not in view.to_act
        if has_chosen and seat.seat != view.seat and not unseal:
            seat.mulligan = secrets.mulligans[seat.seat]
    advance_to_decision(state)
    return state


def build_public_state(view: View, chance: Chance = _UNUSED_CHANCE) -> State:
    """Return the state of `view` without its hidden hands and decks, for rule queries."""
    state = create_state(view.rules, chance)
    state.turn, state.active, state.phase = view.turn, view.active or 0, view.phase
    for seat, player in zip(state.seats, view.players, strict=True):
        seat.known, seat.discard, seat.mulligan = player.known, player.discard, player.mulligan
        seat.prestige, seat.overdrawn = player.prestige, player.overdrawn
        seat.tokens_made = player.tokens_made
        seat.reserve, seat.ready, seat.exhausted = player.reserve, player.ready, player.exhausted
    state.set_field([build_card_in_play(state.cards, card) for card in view.field], view.next_id)
    state.activated = tuple([card.id for card in view.field if card.activated])
    state.announcement = _build_announcement_state(state, view.announcement)
    state.reaction = _build_announcement_state(state, view.reaction)
    state.queue, state.batch = view.queue, view.batch
    state.recovery_due = view.recovery_due
    if view.combat is not None:
        state.combat, state.attackers = view.combat.stage, view.combat.attackers
        state.blocks, state.shares = view.combat.blocks, view.combat.shares
    state.outcome = view.outcome
    return state


def build_viewer_state(view: View) -> State:
    """Return the state of `view` with a placeholder for each hidden card. It cannot be played."""
    state = build_public_state(view)
    state.to_act = view.to_act
    for seat in state.seats:
        player = view.players[seat.seat]
        seat.hand = ("",) * player.hand_size if player.hand is None else player.hand
        seat.deck = ("",) * player.deck_size
    if state.bonus_sources:
        # Without a bond, growth or a boost, a unit's stats in the view are those that are cached.
        cache = state.stats_cache = FieldStatsCache()
        for card in view.field:
            if card.attack is not None and not (card.loves or card.growth or card.boost):
                cache.unit_stats[card.id] = Stats(card.attack, card.defense or 0, card.keywords)
    if state.combat is not None and (share := find_prompted_share(view)):
        state.pending_share = (share[0].blocker, share[1])
    return state


def _restore_hand_and_deck(view: View, seat: Seat, sampled_cards: tuple[str, ...]) -> None:
    player = view.players[seat.seat]
    deck = _list_unseen_cards(view, seat.seat)
    for card in sampled_cards:
        deck.remove(card)
    seat.deck = tuple(deck)
    seat.hand = tuple(sorted(player.known + sampled_cards if player.hand is None else player.hand))


def build_card_in_play(cards: Mapping[str, CardData], card: FieldCard) -> CardInPlay:
    permanent = create_card_in_play(card.id, cards[card.card], card.owner)
    permanent.controller, permanent.damage, permanent.boost = (
        card.controller,
        card.damage,
        card.boost,
    )
    permanent.exhausted, permanent.captive, permanent.new = card.exhausted, card.captive, card.new
    permanent.loves, permanent.bearer = card.loves, card.bearer
    permanent.token, permanent.growth, permanent.trigger_counts = (
        card.token,
        card.growth,
        card.times_triggered,
    )
    return permanent


def _build_announcement_state(
    state: State, announced: Announcement | None
) -> AnnouncementState | None:
    if announced is None:
        return None
    action = state.cards[announced.card].find_action(
        announced.kind, announced.ability, announced.mode
    )
    assert action is not None
    announcement = AnnouncementState(action, announced.seat, announced.source)
    announcement.stage, announcement.targets = announced.stage, announced.targets
    announcement.cancelled, announcement.step = announced.cancelled, announced.step
    announcement.discards, announcement.taking = announced.discards, announced.taking
    announcement.that = announced.that
    return announcement
