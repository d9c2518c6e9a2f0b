"""Determinization: samples the hidden cards of a `View`, and builds a `State` from both."""

from collections.abc import Iterator
from itertools import repeat
from typing import Final

from cardrules._core.chance import Chance, SeededRandom
from cardrules._core.error_text import format_list, format_value
from cardrules._core.errors import RulesError
from cardrules._core.events import Outcome
from cardrules._core.validation import require, subtract_from_deck
from cardrules.cardia._engine import causes, public_knowledge
from cardrules.cardia._engine.bitsets import (
    CARD_BITS,
    FULL_DECK_MASK,
    CardMask,
    get_deck_list,
    to_card_mask,
)
from cardrules.cardia._engine.card_data import CARD_DATA, ChosenCard, to_card_in_row
from cardrules.cardia._engine.round import advance_to_decision
from cardrules.cardia._engine.state import Seat, State, create_state
from cardrules.cardia._hidden_info.hidden_state import Secrets
from cardrules.cardia._hidden_info.hidden_zones import (
    get_unseen_cards,
    has_just_buried,
    is_unseen,
    list_hidden_slots,
    list_seen_cards,
    to_constraint,
)
from cardrules.cardia._hidden_info.probabilities import get_distribution
from cardrules.cardia._rules_and_view import View
from cardrules.cardia._view_parts import PlayedCard

_UNUSED_CHANCE: Final = Chance(0, "never drawn from")
_PLACEHOLDER_CARDS: Final = repeat(next(iter(CARD_DATA)))


def sample_hidden_state(view: View, rng: SeededRandom) -> Secrets:
    return Secrets((_sample_seat_cards(view, 0, rng), _sample_seat_cards(view, 1, rng)))


def _sample_seat_cards(view: View, seat: int, rng: SeededRandom) -> tuple[str, ...]:
    player = view.players[seat]
    if player.hand is not None:
        return ()
    if player.clues:
        return _sample_constrained_cards(view, seat, rng, 0)
    unseen = get_deck_list(view.rules.decks[seat]).cards.get_items(get_unseen_cards(view, seat))
    return tuple(rng.pop_sample(list(unseen), len(list_hidden_slots(player))))


def sample_hidden_state_given_hand(
    view: View, rng: SeededRandom, hand: tuple[str, ...], unseal: bool
) -> Secrets:
    """Like `sample_hidden_state`, conditioned on the opponent's hand containing `hand`."""
    seat = 1 - view.me
    _validate_hand(view, seat, hand, unseal)
    cards = _sample_constrained_cards(view, seat, rng, to_card_mask(hand))
    return Secrets(((), cards) if seat else (cards, ()))


def compute_hand_odds(view: View, seat: int, unseal: bool) -> dict[str, float]:
    """Return, by card id, the probability that `sample_hidden_state` deals it to `seat`'s hand."""
    distribution, size = get_distribution(view, seat), _get_sampled_hand_size(view, seat, unseal)
    return {
        card: distribution.get_hand_probability(CARD_BITS[card], size)
        for card in view.rules.deck_list(seat)
    }


def _get_sampled_hand_size(view: View, seat: int, unseal: bool) -> int:
    """Return the hand size of `seat` in a sampled state, including a card that is unsealed."""
    player = view.players[seat]
    sealed = is_unseen(player.sealed) or has_just_buried(view, seat)
    return player.hand_size + (unseal and sealed and view.outcome is None)


def _validate_hand(view: View, seat: int, hand: tuple[str, ...], unseal: bool) -> None:
    subtract_from_deck(hand, view.rules.deck_list(seat), seat)
    size = _get_sampled_hand_size(view, seat, unseal)
    require(
        len(hand) <= size,
        f"hand must have at most {size} cards (the hand size of seat {seat}), got {len(hand)}",
    )
    seen, discard = list_seen_cards(view, seat), view.players[seat].discard
    for card in hand:
        if card in seen:
            status = "is in its discard pile" if card in discard else "has been played"
            raise RulesError(f"seat {seat} cannot hold {format_value(card)}, which {status}")
    if not get_distribution(view, seat).can_hold(to_card_mask(hand)):
        clues = " ".join(map(str, view.players[seat].clues))
        names = format_list([format_value(card) for card in hand])
        raise RulesError(f"seat {seat} cannot hold {names}, since play has shown this: {clues}")


def _sample_constrained_cards(
    view: View, seat: int, rng: SeededRandom, required_cards: CardMask
) -> tuple[str, ...]:
    """Sample the hidden cards of `seat`, in the order of `list_hidden_slots`."""
    player = view.players[seat]
    hand, off_hand_cards = get_distribution(view, seat).sample_deal(rng, required_cards)
    # The sealed card is uniform over the hand. It is in `required_cards` only if those fill the
    # hand, in which case the caller unseals it.
    list_cards = get_deck_list(view.rules.decks[seat]).cards.get_items
    if len(hand) > player.hand_size:
        chosen = rng.choice([card for card in hand if not card & required_cards] or hand)
        hand.remove(chosen)
        off_hand_cards.insert(0 if is_unseen(player.sealed) else len(off_hand_cards), chosen)
    return tuple([list_cards(card)[0] for card in hand + off_hand_cards])


def build_state(view: View, secrets: Secrets, chance: Chance, unseal: bool) -> State:
    state = _build_public_state(view, chance)
    for seat in state.seats:
        _restore_hidden_cards(view, seat, secrets.cards[seat.seat])
    if outcome := view.outcome:
        cause = causes.get_outcome_cause(state, outcome.winner, outcome.reason)
        state.outcome = Outcome(outcome.winner, outcome.reason, cause=cause)
    if unseal and view.outcome is None:
        for seat in state.seats:
            if seat.seat != view.seat:
                _unseal_choice(state, seat)
    advance_to_decision(state)
    return state


def build_viewer_state(view: View) -> State:
    """Return the state of `view` with a placeholder for each hidden card. It cannot be played."""
    state = _build_public_state(view, _UNUSED_CHANCE)
    state.to_act, state.outcome = view.to_act, view.outcome
    for seat in state.seats:
        player = view.players[seat.seat]
        hand = player.hand
        seat.hand = (1 << player.hand_size) - 1 if hand is None else to_card_mask(hand)
        if player.buried:
            seat.buried = tuple([card or "" for card in player.buried])
        seat.deck = (1 << player.deck_size - len(seat.buried)) - 1
        if player.sealed is not None:
            seat.sealed = _restore_chosen_card(player.sealed, _PLACEHOLDER_CARDS)
        if player.face_down is not None:
            seat.face_down = _restore_chosen_card(player.face_down, _PLACEHOLDER_CARDS)
    return state


def _build_public_state(view: View, chance: Chance) -> State:
    state = create_state(view.rules, chance)
    state.location, state.round, state.phase = view.location, view.round, view.phase
    state.waiting, state.agenda = view.waiting, view.agenda
    if view.burying:
        state.burying, state.to_bury = view.burying, view.to_act
    first, second = view.players
    if first.contenders or second.contenders:
        state.contenders = (to_card_mask(first.contenders), to_card_mask(second.contenders))
    for seat in state.seats:
        index = seat.seat
        player = second if index else first
        seat.row = [to_card_in_row(encounter[index]) for encounter in view.encounters]
        seat.signets, seat.discard = player.signets, player.discard
        if player.clues:
            seat.constraints = tuple([to_constraint(clue) for clue in player.clues])
    return state


def _restore_hidden_cards(view: View, seat: Seat, sampled_cards: tuple[str, ...]) -> None:
    player = view.players[seat.seat]
    seat.deck = FULL_DECK_MASK & ~to_card_mask([*list_seen_cards(view, seat.seat), *sampled_cards])
    remaining_cards = iter(sampled_cards[player.hand_size :])
    seat.sealed = _restore_chosen_card(player.sealed, remaining_cards)
    seat.face_down = _restore_chosen_card(player.face_down, remaining_cards)
    if player.hand is not None:
        seat.hand, seat.buried = to_card_mask(player.hand), tuple(filter(None, player.buried))
    else:
        seat.hand, seat.buried = (
            to_card_mask(sampled_cards[: player.hand_size]),
            tuple(remaining_cards),
        )


def _restore_chosen_card(
    played: PlayedCard | None, sampled_cards: Iterator[str]
) -> ChosenCard | None:
    if played is None:
        return None
    card = CARD_DATA[played.card or next(sampled_cards)]
    return card.played_face_up if played.face_up else card.played_sealed


def _unseal_choice(state: State, seat: Seat) -> None:
    """Return the hidden card that `seat` has just sealed or buried to its hand."""
    if seat.sealed is not None and not seat.sealed.face_up:
        seat.hand |= seat.sealed.data.bit
        seat.sealed = None
    elif seat.seat in state.burying and seat.seat not in state.to_bury:
        seat.hand |= CARD_BITS[seat.buried[-1]]
        seat.buried = seat.buried[:-1]
        public_knowledge.remove_slot(seat, public_knowledge.FIRST_BURIED << len(seat.buried))
        state.to_bury = state.burying
