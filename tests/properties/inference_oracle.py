"""A reference model of what a seat can infer of the other's Cardia cards, without using clues.

A *world* assigns a seat's hidden cards to zones. It is possible if some sequence of hidden draws
and choices leads to it and matches the public events. `InferenceOracle.is_possible` searches
for one by undoing the events in reverse order, in every possible way. To keep the search small,
cards that no ability has distinguished share a label.
"""

from typing import NamedTuple

from cardrules.cardia import CARDS
from cardrules.cardia import events as ce


class World(NamedTuple):
    hand: tuple  # sorted, like the deck
    deck: tuple  # without the buried cards
    played: tuple  # the face-down card, then the sealed one, where they are unseen
    buried: tuple


def get_true_world(game, seat):
    """Return the true zones of `seat`'s hidden cards."""
    view = game.view(seat)
    player = view.players[seat]
    pending_cards = [card for card in (player.face_down, player.sealed) if card]
    placed = {*player.hand, *player.buried, *player.discard, *(card.card for card in pending_cards)}
    placed |= {pair[seat].card for pair in view.encounters}
    deck = _sort_cards(set(view.rules.deck_list(seat)) - placed)
    return World(
        _sort_cards(player.hand),
        deck,
        tuple(c.card for c in pending_cards if not c.face_up),
        player.buried,
    )


def satisfies_clues(world, player):
    """Return whether `world` satisfies the clues of a view's `player`, as they are documented."""
    played = list(world.played)
    sealed = [played.pop()] if player.sealed and not player.sealed.face_up else []
    for clue in player.clues:
        covered_cards = [*world.hand, *sealed] * clue.hand + played * clue.face_down
        covered_cards += [world.buried[index] for index in clue.buried]
        if len({*covered_cards} & {*clue.cards}) < clue.at_least:
            return False
    return True


def _sort_cards(cards, *extra_cards):
    return tuple(sorted([*cards, *extra_cards]))


def _remove_cards(pile, *cards):
    remaining = list(pile)
    for card in cards:
        remaining.remove(card)
    return tuple(remaining)


# Each function maps a world to its possible predecessors before one event.


def _undo_draw(world):
    return [
        world._replace(hand=_remove_cards(world.hand, c), deck=_sort_cards(world.deck, c))
        for c in {*world.hand}
    ]


def _undo_buried_draw(world):
    return [
        world._replace(hand=_remove_cards(world.hand, c), buried=(c, *world.buried))
        for c in {*world.hand}
    ]


def _undo_play(world):
    return [
        world._replace(hand=_sort_cards(world.hand, world.played[-1]), played=world.played[:-1])
    ]


def _undo_bury(world):
    return [
        world._replace(hand=_sort_cards(world.hand, world.buried[-1]), buried=world.buried[:-1])
    ]


def _undo_shuffle(world, count):
    worlds = [world]
    for _ in range(count):
        worlds = [
            world._replace(deck=_remove_cards(world.deck, c), buried=(*world.buried, c))
            for world in worlds
            for c in {*world.deck}
        ]
    return worlds


class InferenceOracle:
    """Tracks one seat's hidden cards through a spectator's events."""

    def __init__(self, start, game, seat):
        view = start.view(None)
        self.seat = seat
        self.cards = view.rules.deck_list(seat)
        self.unburied_count, self.buried = view.players[seat].deck_size, 0
        self.face_up = []  # for each card played and not yet revealed
        self.undo_steps = []
        self.results_by_world = {}  # cached by labelled world
        # the sets of cards that abilities have revealed information about
        self.distinguished_sets = []
        events, ability = game.events(None, view.event_count), None
        for index, event in enumerate(events):
            if isinstance(event, ce.Fired):
                ability = event.ability
                if ability == "elemental" and event.seat == seat:
                    self._handle_elemental(game, events[index + 1 :])
            elif isinstance(event, ce.Named) and event.seat != seat:
                self._handle_search(ability, event.faction, events[index + 1 :])
            elif isinstance(event, ce.Revealed):
                self._handle_reveal(event.cards[seat])
            elif isinstance(event, ce.RoundBegan):
                ability = None
            elif getattr(event, "seat", None) == seat:
                self._handle_own_event(event, is_shuffled=ability in ("witch-king", "successor"))
        self.label = {
            card: tuple(card in card_set for card_set in self.distinguished_sets)
            for card in self.cards
        }

    def is_possible(self, world):
        hand, deck, played, buried = (tuple(map(self.label.get, cards)) for cards in world)
        world = World(_sort_cards(hand), _sort_cards(deck), played, buried)
        if world not in self.results_by_world:
            self.results_by_world[world] = self._has_consistent_history(world)
        return self.results_by_world[world]

    def _has_consistent_history(self, world):
        worlds = {world}
        for undo in reversed(self.undo_steps):
            worlds = {before for after in worlds for before in undo(after)}
        return bool(worlds)

    def _add_undo_step(self, undo):
        if self.distinguished_sets:  # before the first constraint, every world is possible
            self.undo_steps.append(undo)

    def _add_constraint(self, cards, predicate):
        """Add a constraint on `cards`: ``predicate(world, count)``, where `count` counts them."""
        index = len(self.distinguished_sets)
        self.distinguished_sets.append(cards)

        def count(labels):
            return sum(label[index] for label in labels)

        self._add_undo_step(lambda world: [world] if predicate(world, count) else [])

    def _handle_elemental(self, game, later_events):
        if later_events:  # the seat was prompted if a discard and a copy follow
            asked = [type(event) for event in later_events[:2]] == [ce.Discarded, ce.Fired]
        else:
            asked = game.view(None).prompt.card == "elemental"
        instant = {card for card in self.cards if not CARDS[card].ongoing}
        self._add_constraint(instant, lambda world, count: bool(count(world.hand)) == asked)

    def _handle_search(self, ability, faction, later_events):
        """Constrain the hand and deck to hold exactly the cards of `faction` discarded next."""
        named = {card for card in self.cards if CARDS[card].faction == faction}
        zones = []
        for event in later_events:
            if not isinstance(event, ce.Discarded) or event.seat != self.seat:
                break
            zones.append(event.zone)
        if ability in ("ambusher", "witch-king"):
            self._add_constraint(
                named, lambda world, count: count(world.hand) == zones.count("hand")
            )
        if ability == "witch-king":
            self._add_constraint(
                named, lambda world, count: count(world.deck + world.buried) == zones.count("deck")
            )

    def _handle_reveal(self, card):
        if not self.face_up.pop(0):
            self._add_undo_step(
                lambda world: [world._replace(played=(self.label[card], *world.played))]
            )

    def _handle_own_event(self, event, is_shuffled):
        def label():
            return self.label[event.card]

        match event:
            case ce.Drew() if self.unburied_count:
                self.unburied_count -= 1
                self._add_undo_step(_undo_draw)
            case ce.Drew():
                self.buried -= 1
                self._add_undo_step(_undo_buried_draw)
            case ce.Played(face_up=False):
                self._add_undo_step(_undo_play)
            case ce.Played() | ce.Substituted() | ce.Discarded(zone="hand"):
                self._add_undo_step(
                    lambda world: [world._replace(hand=_sort_cards(world.hand, label()))]
                )
            case ce.Buried():
                self.buried += 1
                self._add_undo_step(_undo_bury)
            case ce.Returned():
                self._add_constraint({event.card}, lambda world, count: True)
                self._add_undo_step(
                    lambda world: [
                        world._replace(hand=_remove_cards(world.hand, c))
                        for c in {*world.hand} & {label()}
                    ]
                )
            case ce.Shuffled():
                self._handle_shuffle()
            case ce.Discarded(zone="deck") if is_shuffled or self.unburied_count:
                if is_shuffled:
                    self._handle_shuffle()
                self.unburied_count -= 1
                self._add_undo_step(
                    lambda world: [world._replace(deck=_sort_cards(world.deck, label()))]
                )
            case ce.Discarded(zone="deck"):
                self.buried -= 1
                self._add_undo_step(lambda world: [world._replace(buried=(label(), *world.buried))])
        if isinstance(event, ce.Played):
            self.face_up.append(event.face_up)

    def _handle_shuffle(self):
        count, self.unburied_count, self.buried = self.buried, self.unburied_count + self.buried, 0
        self._add_undo_step(lambda world: _undo_shuffle(world, count))
