"""Test helper that builds a Cardia position from compact notation, plays it and inspects it."""

import re

from cardrules import Game
from cardrules.cardia import CARDS, Cardia, Faction, Placed, Setup


class Table:
    """A seeded game from a `Setup`. Card lists are space-separated ids: ``"judge djinn"``.

    In `row`, ``"judge*"`` has a token and ``"judge+2"`` a modifier. `decks` lists each deck's cards
    in draw order, and `picks` the random picks before those. Each seat's deck name is inferred from
    its cards, and its unused cards start in the discard pile.
    """

    def __init__(self, hand0, hand1, *, row=(), decks=("", ""), location=None, picks=("", "")):
        hands = [hand0.split(), hand1.split()]
        encounters = [
            [_parse_placed_card(token_text) for token_text in encounter.split()]
            for encounter in row
        ]
        used_cards = [
            [*hands[seat], *decks[seat].split(), *(pair[seat].card for pair in encounters)]
            for seat in (0, 1)
        ]
        rules = Cardia([_infer_deck_name(cards) for cards in used_cards], location)
        self._unused = [[c for c in rules.deck_list(s) if c not in used_cards[s]] for s in (0, 1)]
        self.game = Game(
            rules,
            seed=0,
            setup=Setup(hands=hands, discards=self._unused, encounters=encounters),
            draws=[f"{picks[seat]} {decks[seat]}".split() for seat in (0, 1)],
        )

    def play_round(self, card0, card1, *moves):
        """Play `card0` and `card1`, then apply `moves` to the decisions that follow."""
        self.game.apply(0, f"play {card0}")
        self.game.apply(1, f"play {card1}")
        return self.apply_moves(*moves)

    def apply_moves(self, *moves):
        for move in moves:
            (seat,) = self.game.to_act
            self.game.apply(seat, move)
        return self

    @property
    def view(self):
        return self.game.view(None)

    @property
    def pending_decision(self):
        """`(seat, move_texts)` of the only seat to act."""
        (seat,) = self.game.to_act
        return seat, [str(move) for move in self.game.legal_moves(seat)]

    @property
    def is_round_resolved(self):
        """Whether the round was resolved with no decision pending."""
        return not self.view.agenda and self.view.phase in ("play", "end")

    @property
    def result(self):
        outcome = self.game.outcome
        return outcome and (outcome.winner, outcome.reason)

    @property
    def row(self):
        return [f"{first.card} {second.card}" for first, second in self.view.encounters]

    @property
    def influence(self):
        return [(first.influence, second.influence) for first, second in self.view.encounters]

    @property
    def signets(self):
        return [(first.signets, second.signets) for first, second in self.view.encounters]

    def get_token_cards(self, seat):
        return " ".join(pair[seat].card for pair in self.view.encounters if pair[seat].token)

    def get_hand(self, seat):
        return " ".join(self.game.view(seat).players[seat].hand)

    def get_discards(self, seat):
        """Return the cards that `seat` has discarded since the setup."""
        return " ".join(self.view.players[seat].discard[len(self._unused[seat]) :])

    def get_deck_size(self, seat):
        return self.view.players[seat].deck_size

    def get_event_texts(self, seat=None):
        return [str(event) for event in self.game.events(seat)]


def _parse_placed_card(token_text):
    card, modifier, token = re.fullmatch(r"([a-z-]+?)([+-]\d+)?(\*)?", token_text).groups()
    return Placed(card, int(modifier or 0), bool(token))


def _infer_deck_name(cards):
    deck_by_faction = {CARDS[card].faction: CARDS[card].deck for card in cards}
    return ",".join(deck_by_faction.get(faction, "I") for faction in Faction)
