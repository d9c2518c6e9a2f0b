"""The inputs of the timed calls. This module must also run on the last release.

====================  ===========================================  ======================
Scenario              Small input                                  Large input
====================  ===========================================  ======================
Cardia                a random game at move 2                      at move 20
Prestige              a random game at move 15                     at move 150
Custom cards          decks of 10 cards, 6 units in play           100 cards, 60 units
====================  ===========================================  ======================

A call with a size of its own, such as a number of games, multiplies it by `Sample.scale`.
"""

import random
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from itertools import count
from typing import Any, NamedTuple

import attrs

from cardrules import Game, Rules, View, cardia, prestige
from cardrules.prestige import cards

SCALES = (1, 10)
BUILT_IN = ("Cardia", "Prestige")
CUSTOM = "Custom cards"
SCENARIOS = (*BUILT_IN, CUSTOM)

type AnyGame = Game[Any, Any]


class Sample:
    """One decision of a game, and the inputs that are derived from it on first use."""

    def __init__(self, game: AnyGame, setup: Any, scale: int, index: int) -> None:
        self.game, self.rules, self.setup = game, game.rules, setup
        self.scale, self.index = scale, index
        self.seat = game.to_act[0]
        self.move = random.Random(index).choice(game.legal_moves(self.seat))

    def replay_game(self) -> AnyGame:
        """Return a game like `game` that has cached nothing."""
        game = Game(self.rules, self.game.seed, setup=self.setup)
        for seat, move in self.game.history:
            game.apply(seat, move)
        return game

    def create_view(self) -> View[Any]:
        return self.game.view(self.seat)

    @cached_property
    def events(self) -> tuple[Any, ...]:
        return self.game.events(self.seat)

    @cached_property
    def custom_cards(self) -> list[Any]:
        return [*self.rules.cards.values()] if self.setup else []

    @cached_property
    def example_setup(self) -> Any:
        if self.setup:
            return self.setup
        hands = [self.rules.deck_list(seat)[: self.scale] for seat in (0, 1)]
        return (cardia if self.rules.game == "cardia" else prestige).Setup(hands=hands)


class Workload(NamedTuple):
    call: Callable[[Sample, Any], object]
    """The timed call. Its second argument is the result of `prepare`."""
    prepare: Callable[[Sample], object] = lambda sample: None
    is_stateful: bool = False
    """Whether `call` mutates its argument or caches on it, so each call needs a new one."""
    scenarios: tuple[str, ...] = SCENARIOS
    scales: tuple[int, ...] = SCALES
    sample_count: int = 6
    is_new: bool = False
    """Whether the last release lacks the call."""


def list_values(value: object) -> Iterator[Any]:
    """Yield the instances of attrs classes in `value`, at any depth, except inside rules."""
    if isinstance(value, tuple | list):
        for item in value:
            yield from list_values(item)
    elif attrs.has(type(value)) and not isinstance(value, Rules):
        yield value
        yield from list_values([getattr(value, field.name) for field in attrs.fields(type(value))])


@cache
def _build_rules(scenario: str, scale: int) -> tuple[Rules[Any, Any], Any]:
    """Return `(rules, setup)`."""
    if scenario != CUSTOM:
        return cardia.Cardia() if scenario == "Cardia" else prestige.Prestige(), None
    draw = cards.Activated(1, [cards.Draw("you", 1)])
    units = [
        cards.Troop(f"unit-{index}", 1 + index % 3, 1 + index % 4, 2, abilities=[draw][: index % 2])
        for index in range(10 * scale)
    ]
    ids = [unit.id for unit in units]
    setup = prestige.Setup(
        field=[prestige.Placed(id, seat) for seat in (0, 1) for id in ids[: 3 * scale]],
        hands=[ids[-2:]] * 2,
        discards=[ids[3 * scale : 4 * scale]] * 2,
        ready=("OOOO", "OOOO"),
    )
    return prestige.Prestige(prestige.Deck(units, "O" * 10, len(units))), setup


def _generate_games(scenario: str, scale: int) -> Iterator[AnyGame]:
    rules, setup = _build_rules(scenario, scale)
    move_count = {"Cardia": 2 * scale, "Prestige": 15 * scale, CUSTOM: 2}[scenario]
    for seed in count():
        game, choose = Game(rules, seed, setup=setup), random.Random(seed).choice
        for index in count():
            if not game.to_act:
                break
            moves = game.legal_moves(game.to_act[0])
            if index >= move_count and len(moves) > 1:
                yield game
                break
            game.apply(game.to_act[0], choose(moves))


@cache
def get_samples(scenario: str, scale: int, sample_count: int) -> list[Sample]:
    """Return `sample_count` decisions that have several legal moves, one for each seed."""
    games, setup = _generate_games(scenario, scale), _build_rules(scenario, scale)[1]
    return [Sample(next(games), setup, scale, index) for index in range(sample_count)]
