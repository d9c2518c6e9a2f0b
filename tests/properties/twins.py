"""Twin games: identical for one viewer, and otherwise as different as the rules allow.

A twin has another seed, another sealed choice, and stacked draws and a `Setup` in which the cards
hidden from the viewer are permuted. It is built from the events and the documented rules, never
from a view, so it is independent of the redaction under test.
"""

from collections import Counter, defaultdict
from copy import replace
from itertools import count

from cardrules import Game, cardia
from cardrules.cardia import Cardia
from cardrules.cardia import events as ce
from cardrules.prestige import events as pe
from tests.properties.tables import SEATS


def create_twin(game, table, viewer, rng):
    secrets_factory = (
        _build_cardia_secrets if isinstance(table.rules, Cardia) else _build_prestige_secrets
    )
    hands, draws, swaps = zip(
        *(
            secrets_factory(game.events(seat), table, seat, seat != viewer and rng)
            for seat in SEATS
        ),
        strict=True,
    )
    setup = table.setup and replace(table.setup, hands=hands)
    twin = Game(table.rules, _find_seed_with_same_lot(table), draws=draws, setup=setup)
    for seat, move in game.history:
        sealed = isinstance(move, cardia.Play | cardia.Bury)
        twin.apply(seat, type(move)(swaps[seat].get(move.card, move.card)) if sealed else move)
    if _is_last_move_sealed(twin) and twin.history[-1][0] != viewer:
        seat, _ = twin.undo()
        twin.apply(seat, rng.choice(twin.legal_moves(seat)))
    return twin


def _is_last_move_sealed(game):
    if not game.history:
        return False
    before = game.copy()
    before.undo()
    return before.to_act == SEATS


def _find_seed_with_same_lot(table):
    def get_lot(seed):
        game = Game(table.rules, seed, setup=table.setup)
        if isinstance(table.rules, Cardia):
            return game.view(None).location
        for seat in SEATS if table.setup is None else ():
            game.apply(seat, "keep")
        return game.view(None).active

    expected = get_lot(table.seed)
    return next(seed for seed in count(table.seed + 1) if get_lot(seed) == expected)


def _build_cardia_secrets(events, table, seat, rng):
    """Return ``(hand, draws, swap)`` for `seat`. With an `rng`, its hidden cards are permuted."""
    hand = table.setup.hands[seat] if table.setup else ()
    swap = _create_cardia_permutation(events, table, seat, rng) if rng else {}
    picks, buried = [], set()
    for event in events:
        match event:
            case ce.Buried() if event.seat == seat:
                buried.add(event.card)
            case ce.Shuffled() if event.seat == seat:
                buried.clear()
            case ce.Drew() | ce.Substituted() | ce.Discarded(zone="deck") if event.seat == seat:
                if event.card not in buried:  # drawing a buried card is not a chance node
                    picks.append(event.card)
                buried.discard(event.card)
    return [swap.get(card, card) for card in hand], [swap.get(card, card) for card in picks], swap


def _create_cardia_permutation(events, table, seat, rng):
    """Return a permutation of the hidden cards, within groups that no ability distinguished."""
    seen, searched, ability, elemental = set(), set(), None, False
    if table.setup:
        seen |= {
            *table.setup.discards[seat],
            *(encounter[seat].card for encounter in table.setup.encounters),
        }
    for event in events:
        match event:
            case ce.Revealed():
                seen.add(event.cards[seat])
            case ce.Discarded() | ce.Substituted() | ce.Played(face_up=True) if event.seat == seat:
                seen.add(event.card)
            case ce.Fired():
                ability = event.ability
                elemental |= ability == "elemental" and event.seat == seat
            case ce.Named() if event.seat != seat and ability in ("ambusher", "witch-king"):
                searched.add(event.faction)
    equivalent_cards = defaultdict(list)
    for card in map(cardia.CARDS.get, table.rules.deck_list(seat)):
        if card.id not in seen:
            group_key = (card.faction in searched and card.faction, elemental and card.ongoing)
            equivalent_cards[group_key].append(card.id)
    return {
        card: other
        for cards in equivalent_cards.values()
        for card, other in zip(cards, rng.sample(cards, len(cards)), strict=True)
    }


def _build_prestige_secrets(events, table, seat, rng):
    """Like `_build_cardia_secrets`. Prestige cards have copies, so each is tracked by index."""
    deck = Counter(table.rules.deck_list(seat))
    received_cards = list(table.setup.hands[seat]) if table.setup else []
    if table.setup:
        deck -= Counter(table.setup.discards[seat])
        deck -= Counter(
            placed.card for placed in table.setup.field if placed.owner == seat and not placed.token
        )
    first_hand, shuffled_back, returned = len(received_cards), [], []
    unseen = list(range(len(received_cards)))
    for event in events:
        match event:
            case pe.Drew() if event.seat == seat:
                unseen.append(len(received_cards))
                received_cards.append(event.card)
            case pe.Mulliganed() if event.seat == seat:
                shuffled_back, received_cards, unseen = received_cards, [], []
            case pe.Returned() if event.owner == seat:
                returned.append(event.card)
            case pe.Discarded(zone="deck") if event.seat == seat:
                received_cards.append(event.card)  # a public chance outcome
            case pe.Taken() if event.seat == seat:
                returned.append(event.card)
                deck[event.card] -= event.zone == "deck"
            case pe.Announced(source=None) | pe.Discarded(zone="hand") if event.seat == seat:
                if event.card in returned:
                    returned.remove(event.card)
                else:
                    unseen.remove(
                        next(index for index in unseen if received_cards[index] == event.card)
                    )
    if rng:
        shuffled_back = rng.sample(list(table.rules.deck_list(seat)), len(shuffled_back))
        deck -= Counter(card for index, card in enumerate(received_cards) if index not in unseen)
        replacements = rng.sample(list(deck.elements()), len(unseen))
        for index, card in zip(unseen, replacements, strict=True):
            received_cards[index] = card
    return received_cards[:first_hand], shuffled_back + received_cards[first_hand:], {}


def get_private_data(game):
    """Return each seat's private player data, in which twins should differ."""
    return [game.view(seat).players[seat] for seat in SEATS]
