"""Test helpers that build a Prestige position, apply moves to it and inspect it."""

from cardrules import Game
from cardrules.prestige import CARDS, Deck, Placed, Prestige, Setup
from cardrules.prestige.cards import Event, Troop

FILLER = Troop("filler", 99, 0, 1)
"""An unaffordable card that pads the decks."""


def place_own(card, **state):
    return Placed(card, 0, **state)


def place_opposing(card, **state):
    return Placed(card, 1, **state)


class Duel:
    """A game in the first main phase of seat 0. The cards of `field` have ids 1, 2 and so on.

    `hand`, `deck` (the cards other than fillers) and `pile` (the newest discards) are seat 0's, as
    space-separated ids such as ``"joust squire"``. `ready` is affinity letters. The ``their_``
    parameters are seat 1's.
    """

    def __init__(
        self,
        *field,
        hand="",
        ready="",
        their_hand="",
        their_ready="",
        deck="",
        pile="",
        cards=(),
        deck_sizes=(9, 9),
        **setup,
    ):
        cards_by_id = {**CARDS, **{card.id: card for card in cards}}
        hands, resources = [hand.split(), their_hand.split()], [ready, their_ready]
        decks, discards, self._unused = [], [], []
        for seat in (0, 1):
            deck_ids, discarded = ([], []) if seat else (deck.split(), pile.split())
            placed = [p.card for p in field if p.owner == seat and not p.token]
            named_cards = [cards_by_id[id] for id in hands[seat] + placed + deck_ids + discarded]
            filler_count = 40 - len(named_cards)
            decks.append(
                Deck(named_cards + [FILLER] * filler_count, resources[seat].ljust(10, "O"))
            )
            self._unused.append(["filler"] * (filler_count + len(deck_ids) - deck_sizes[seat]))
            discards.append(self._unused[seat] + discarded)
        position = Setup(field=field, hands=hands, ready=resources, discards=discards, **setup)
        self.game = Game(Prestige(decks), seed=0, setup=position)

    def apply(self, *moves):
        """Apply each of `moves` for the seat that is to act, and return `self`."""
        for move in moves:
            (seat,) = self.game.to_act
            self.game.apply(seat, move)
        return self

    def declare_attackers(self, *ids):
        """Enter combat and declare exactly the attackers with `ids`."""
        self.apply("pass", *(f"attack #{id}" for id in ids))
        return self.apply("pass") if self.view.prompt.kind == "attack" else self

    def advance_turn(self):
        """Pass until the next turn's first main phase."""
        turn = self.view.turn
        while self.game.to_act and (self.view.turn == turn or self.view.phase != "first-main"):
            self.apply("pass")
        return self

    @property
    def view(self):
        return self.game.view(None)

    @property
    def pending_decision(self):
        """The seat that is to act, and its legal moves as strings."""
        (seat,) = self.game.to_act
        return seat, [str(move) for move in self.game.legal_moves(seat)]

    @property
    def options(self):
        return self.pending_decision[1]

    @property
    def result(self):
        outcome = self.game.outcome
        return outcome and (outcome.winner, outcome.reason)

    @property
    def in_play(self):
        return [card.id for card in self.view.field]

    @property
    def prestige(self):
        return tuple(player.prestige for player in self.view.players)

    def __getitem__(self, id):
        return {card.id: card for card in self.view.field}[id]

    def format_stats(self, id):
        """Return the stats of unit `id` as text, such as ``"2/2 vigilance"``."""
        return " ".join([f"{self[id].attack}/{self[id].defense}", *self[id].keywords])

    def get_hand(self, seat):
        return " ".join(self.game.view(seat).players[seat].hand)

    def get_discards(self, seat):
        """Return the ids that `seat` has discarded since the set-up, after those of `pile`."""
        return " ".join(self.view.players[seat].discard[len(self._unused[seat]) :])

    def get_event_texts(self, seat=None):
        return [str(event) for event in self.game.events(seat)]


def play_spell(steps, *field, targets=(), cards=(), hand="", ready="O", **options):
    """Return a `Duel` in which seat 0 has just played an Event of cost 1 with `steps`."""
    cards = [Event("spell", 1, steps, targets), *cards]
    return Duel(*field, hand=f"spell {hand}", ready=ready, cards=cards, **options).apply(
        "play spell"
    )
