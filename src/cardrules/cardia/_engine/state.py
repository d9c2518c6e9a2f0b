"""The complete mutable state of a Cardia game, including hidden information."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Final, NamedTuple

from cardrules._core import state as core
from cardrules._core.chance import Chance, RngStream
from cardrules._core.engine import Draws
from cardrules.cardia._cards import Location
from cardrules.cardia._engine.bitsets import (
    CARD_COUNTS,
    FULL_DECK_MASK,
    CardMask,
    DeckList,
    get_deck_list,
)
from cardrules.cardia._engine.card_data import CardInRow, ChosenCard
from cardrules.cardia._moves import Move
from cardrules.cardia._rules_and_view import Cardia
from cardrules.cardia._view_parts import Phase, Step, Waiting

_PLAY: Final = Phase.PLAY


class CardConstraint(NamedTuple):
    """At least `at_least` of `cards` are in the bitmask `slots` (see `public_knowledge`)."""

    cards: CardMask
    at_least: int
    slots: int


class Seat(RngStream):
    """One seat's cards, including its half of the row."""

    __slots__ = (
        "buried",
        "constraints",
        "deck",
        "deck_list",
        "discard",
        "face_down",
        "hand",
        "row",
        "sealed",
        "signets",
    )

    deck_list: DeckList
    deck: CardMask  # excludes `buried`, which is drawn last
    buried: tuple[str, ...]
    hand: CardMask
    sealed: ChosenCard | None
    face_down: ChosenCard | None
    row: list[CardInRow]
    signets: int
    discard: tuple[str, ...]
    constraints: tuple[CardConstraint, ...]

    def copy(self) -> Seat:
        clone = Seat()
        clone.seat = self.seat
        clone.pool = self.pool
        clone.stacked = self.stacked
        clone.deck_list = self.deck_list
        clone.deck = self.deck
        clone.buried = self.buried
        clone.hand = self.hand
        clone.sealed = self.sealed
        clone.face_down = self.face_down
        clone.row = self.row.copy()
        clone.signets = self.signets
        clone.discard = self.discard
        clone.constraints = self.constraints
        return clone

    def get_key(self) -> Hashable:
        """Return a hashable key. It omits `discard`, whose contents follow from the other
        fields.
        """
        chosen = (
            self.sealed and self.sealed.view_value,
            self.face_down and self.face_down.view_value,
        )
        row = tuple([row_card.view_value for row_card in self.row])
        return self.deck, self.buried, self.hand, chosen, row, self.constraints

    def list_cards(self, card_mask: CardMask) -> tuple[str, ...]:
        return self.deck_list.cards.get_items(card_mask)

    def find_row_index(self, card: str) -> int:
        """Return the row index of this seat's `card`, which must be in the row."""
        index = len(self.row) - 1
        while self.row[index].card != card:
            index -= 1
        return index

    @property
    def deck_size(self) -> int:
        return CARD_COUNTS[self.deck] + len(self.buried)


def _create_seat(index: int, deck: str, stacked: tuple[str, ...]) -> Seat:
    seat = Seat()
    seat.seat = seat.pool = index
    seat.stacked = stacked
    seat.deck_list = get_deck_list(deck)
    seat.deck = FULL_DECK_MASK
    seat.buried = ()
    seat.hand = 0
    seat.sealed = None
    seat.face_down = None
    seat.row = []
    seat.signets = 0
    seat.discard = ()
    seat.constraints = ()
    return seat


class State(core.State[Move]):
    __slots__ = (
        "agenda",
        "burying",
        "contenders",
        "location",
        "phase",
        "round",
        "rules",
        "seats",
        "to_bury",
        "waiting",
    )

    rules: Cardia
    seats: tuple[Seat, ...]
    location: Location | None
    round: int
    phase: Phase
    waiting: tuple[Waiting, ...]
    agenda: tuple[Step, ...]
    contenders: tuple[CardMask, ...]
    burying: tuple[int, ...]
    to_bury: tuple[int, ...]

    def copy(self) -> State:
        clone = State()
        clone.seats = (self.seats[0].copy(), self.seats[1].copy())
        clone.rules = self.rules
        clone.location = self.location
        clone.round = self.round
        clone.phase = self.phase
        clone.waiting = self.waiting
        clone.agenda = self.agenda
        clone.contenders = self.contenders
        clone.burying = self.burying
        clone.to_bury = self.to_bury
        return clone

    def reset_rng(self) -> None:
        for seat in self.seats:
            seat.reset_rng()

    def get_key(self) -> Hashable:
        progress = (self.round, self.phase, self.to_act, self.outcome, self.waiting, self.agenda)
        location = (self.location, self.contenders, self.burying)
        return progress, location, self.seats[0].get_key(), self.seats[1].get_key()

    def push_step(self, step: Step) -> None:
        """Insert `step` at the front of `agenda`."""
        self.agenda = (step, *self.agenda) if self.agenda else (step,)


def create_state(rules: Cardia, chance: Chance, stacked: Draws = ((), ())) -> State:
    state = State()
    state.init_core_fields(chance)
    state.rules = rules
    state.seats = (
        _create_seat(0, rules.decks[0], stacked[0]),
        _create_seat(1, rules.decks[1], stacked[1]),
    )
    state.location = None
    state.round = 1
    state.phase = _PLAY
    state.waiting = ()
    state.agenda = ()
    state.contenders = (0, 0)
    state.burying = ()
    state.to_bury = ()
    return state


# These frozen values are slow to construct and have few distinct instances, so they are cached.
make_step = lru_cache(maxsize=4096)(Step)
make_waiting = lru_cache(maxsize=4096)(Waiting)
