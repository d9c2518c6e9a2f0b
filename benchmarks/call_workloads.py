"""A workload for each public call of games, views, values, saves and decks.

In each lambda, ``s`` is the `Sample`. This module must also run on the last release.
"""

import inspect
import json
import random
from collections.abc import Callable
from functools import partial
from itertools import islice
from operator import attrgetter
from typing import Any

import attrs

import cardrules
from benchmarks.samples import BUILT_IN, CUSTOM, AnyGame, Sample, Workload, list_values
from benchmarks.workloads import play_random_game
from cardrules import Game, IllegalMoveError, Rules, cardia, dumps, loads, loads_view
from cardrules.prestige import Deck, Prestige
from cardrules.prestige.cards import Card

_SNAPSHOT = {"history": False} if "history" in inspect.signature(dumps).parameters else {}
"""The last release has no snapshots, so its stateless host stores the whole game."""
_PRESTIGE = ("Prestige", CUSTOM)


def build_property_workloads(
    class_name: str, names: str, prepare: Callable[[Sample], object], **options: Any
) -> dict[str, Workload]:
    """Return a workload for each of the space-separated `names` of the result of `prepare`."""
    return {
        f"{class_name}.{name}": Workload(
            lambda _, value, get=attrgetter(name): get(value), prepare, **options
        )
        for name in names.split()
    }


def _with_copy(call: Callable[[Sample, Any], object]) -> Workload:
    return Workload(call, lambda s: s.game.copy(), is_stateful=True)


def with_view(call: Callable[[Sample, Any], object], **options: Any) -> Workload:
    """Return a workload whose `call` gets a new view each time."""
    return Workload(call, Sample.create_view, is_stateful=True, **options)


def _to_json_data(value: Any) -> Any:
    return json.loads(json.dumps(value.to_dict()))


def _serve_request(sample: Sample, request: tuple[str, str]) -> None:
    game = loads(request[0])
    game.apply(sample.seat, request[1])
    dumps(game, **_SNAPSHOT)
    game.view(sample.seat).to_dict()


def _host_move(sample: Sample, game: AnyGame) -> None:
    event_count = len(sample.events)
    game.apply(sample.seat, sample.move)
    for seat in (0, 1):
        game.view(seat).to_dict()
        for event in game.events(seat, event_count):
            event.to_dict()


def _play_random_games(sample: Sample, _: None) -> None:
    for seed in [sample.index] * sample.scale:
        play_random_game(sample.rules, seed, random.Random(seed).choice)


def get_illegal_move(sample: Sample) -> str:
    """Return the text of a move that plays a card of the deck, and is not legal."""
    legal_texts = set(map(str, sample.game.legal_moves(sample.seat)))
    texts = (f"play {card}" for card in sample.rules.deck_list(sample.seat))
    return next(text for text in texts if text not in legal_texts)


def _find_explainable(sample: Sample) -> Any:
    """Return a view of the game that has something to explain, and that argument."""
    game, choose = sample.game.copy(), random.Random(0).choice
    while not (getattr(view := game.view(0), "field", None) or getattr(view, "encounters", None)):
        game.apply(game.to_act[0], choose(game.legal_moves(game.to_act[0])))
    return view, view.field[0].id if hasattr(view, "field") else 0


def _get_last_move_events(sample: Sample) -> Any:
    game = sample.game.copy()
    game.undo()
    view = game.view(0)
    return view, sample.game.events(0, view.event_count)


def _bind_constructors(values: Any) -> list[Callable[[], object]]:
    return [
        partial(type(value), **{f.alias: getattr(value, f.name) for f in fields if f.init})
        for value in values
        for fields in [attrs.fields(type(value))]
    ]


def _build_value_workloads(
    label: str, get_values: Callable[[Sample], Any], **options: Any
) -> dict[str, Workload]:
    """Return the workloads of the methods that all values have. One call takes all the values."""
    return {
        f"Value.__init__, {label}": Workload(
            lambda _, constructors: [construct() for construct in constructors],
            lambda s: _bind_constructors(get_values(s)),
            **options,
        ),
        f"Value.to_dict, {label}": Workload(
            lambda _, values: [value.to_dict() for value in values], get_values, **options
        ),
        f"Value.__str__, {label}": Workload(
            lambda _, values: [*map(str, values)], get_values, **options
        ),
    }


def _list_card_parts(sample: Sample) -> list[Any]:
    values = list_values([*sample.rules.cards.values()])
    return [value for value in values if hasattr(value, "to_dict")]


def _get_card(sample: Sample) -> Any:
    return [*sample.rules.cards.values()][sample.index]


def _get_deck(sample: Sample) -> Deck:
    assert isinstance(sample.rules, Prestige)
    return sample.rules.decks[sample.index % 2]


def _get_deck_arguments(sample: Sample) -> tuple[str, list[Any], int]:
    return str(_get_deck(sample)), sample.custom_cards, _get_deck(sample).size


def _get_error(sample: Sample) -> Any:
    return sample.create_view().why_not(get_illegal_move(sample))


CORE_WORKLOADS = {
    "stateless request": Workload(
        _serve_request, lambda s: (dumps(s.game, **_SNAPSHOT), str(s.move))
    ),
    "stateless request, mid-game": Workload(
        _serve_request,
        lambda s: (dumps(s.game, **_SNAPSHOT), str(s.move)),
        scenarios=BUILT_IN,
        scales=(6,),
        sample_count=12,
    ),
    "hosted move": _with_copy(_host_move),
    "random games": Workload(_play_random_games, scenarios=BUILT_IN, sample_count=3),
    "dumps, game": Workload(lambda s, _: dumps(s.game)),
    "dumps, game after loads": Workload(
        lambda _, game: dumps(game), lambda s: loads(dumps(s.game)), is_stateful=True
    ),
    "dumps, snapshot": Workload(lambda s, _: dumps(s.game, history=False), is_new=True),
    "dumps, view": with_view(lambda _, view: dumps(view)),
    "loads, game": Workload(lambda _, save: loads(save), lambda s: dumps(s.game)),
    "loads, dict": Workload(lambda _, save: loads(save), lambda s: json.loads(dumps(s.game))),
    "loads, snapshot": Workload(
        lambda _, save: loads(save), lambda s: dumps(s.game, history=False), is_new=True
    ),
    "loads_view": Workload(lambda _, save: loads_view(save), lambda s: dumps(s.create_view())),
    "json_schema": Workload(
        lambda s, _: cardrules.json_schema(type(s.rules)),
        scenarios=BUILT_IN,
        scales=(1,),
        sample_count=1,
    ),
    # Game
    "Game.__init__": Workload(lambda s, _: Game(s.rules, s.index, setup=s.setup)),
    "Game.__str__": Workload(lambda s, _: str(s.game)),
    "Game.apply": _with_copy(lambda s, game: game.apply(s.seat, s.move)),
    "Game.apply, text": _with_copy(lambda s, game: game.apply(s.seat, str(s.move))),
    "Game.apply, dict": _with_copy(lambda s, game: game.apply(s.seat, s.move.to_dict())),
    "Game.apply_all": _with_copy(lambda s, game: game.apply_all(s.seat, [s.move])),
    "Game.can_take_back": Workload(
        lambda s, seat: s.game.can_take_back(seat), lambda s: s.game.history[-1][0]
    ),
    "Game.chances": Workload(lambda s, _: [*islice(s.game.chances(s.seat, s.move), 10)]),
    "Game.copy": Workload(lambda s, _: s.game.copy()),
    "Game.end": _with_copy(lambda _, game: game.end(0, "time")),
    "Game.events": Workload(lambda s, _: s.game.events(s.seat)),
    "Game.from_view": with_view(lambda s, view: Game.from_view(view, s.index)),
    "Game.information_key": Workload(
        lambda s, game: game.information_key(s.seat), Sample.replay_game, is_stateful=True
    ),
    "Game.legal_moves": Workload(lambda s, _: s.game.legal_moves(s.seat)),
    "Game.playout": Workload(lambda s, _: s.game.playout(s.index)),
    "Game.undo": _with_copy(lambda _, game: game.undo()),
    "Game.view": Workload(lambda s, _: s.game.view(s.seat)),
    **build_property_workloads("Game", "history key outcome rules seed to_act", attrgetter("game")),
    **build_property_workloads("Game", "is_over", attrgetter("game"), is_new=True),
    # View
    "View.explain": Workload(
        lambda _, pair: pair[0].explain(pair[1]), _find_explainable, is_stateful=True
    ),
    "View.hand_odds": with_view(lambda _, view: view.hand_odds()),
    "View.is_legal": with_view(lambda s, view: view.is_legal(s.move), is_new=True),
    "View.movements": Workload(lambda _, pair: pair[0].movements(pair[1]), _get_last_move_events),
    "View.preview": with_view(lambda s, view: view.preview([s.move])),
    "View.why_not, legal": with_view(lambda s, view: view.why_not(s.move)),
    "View.why_not, illegal": Workload(
        lambda _, pair: pair[0].why_not(pair[1]),
        lambda s: (s.create_view(), get_illegal_move(s)),
        is_stateful=True,
    ),
    **build_property_workloads("View", "key prompt", Sample.create_view, is_stateful=True),
    **build_property_workloads("View", "hand me", Sample.create_view),
    # Rules and other values
    "Rules.deck_list": Workload(lambda s, _: s.rules.deck_list(0)),
    "Rules.event_from_dict": Workload(
        lambda s, dicts: [*map(s.rules.event_from_dict, dicts)],
        lambda s: [*map(_to_json_data, s.events)],
    ),
    "Rules.from_dict": Workload(
        lambda _, data: Rules.from_dict(data), lambda s: _to_json_data(s.rules), sample_count=1
    ),
    "Rules.move_from_dict": Workload(
        lambda s, data: s.rules.move_from_dict(data), lambda s: _to_json_data(s.move)
    ),
    "Rules.parse_move": Workload(lambda s, text: s.rules.parse_move(text), lambda s: str(s.move)),
    "Rules.view_from_dict": Workload(
        lambda s, data: s.rules.view_from_dict(data), lambda s: _to_json_data(s.create_view())
    ),
    **build_property_workloads("Rules", "cards", attrgetter("rules")),
    "Setup.from_dict": Workload(
        lambda s, data: type(s.example_setup).from_dict(data),
        lambda s: _to_json_data(s.example_setup),
    ),
    **_build_value_workloads("rules", lambda s: [s.rules], sample_count=1),
    **_build_value_workloads("setup", lambda s: [s.example_setup], sample_count=1),
    **_build_value_workloads("cards", _list_card_parts, sample_count=1),
    **_build_value_workloads("deck", lambda s: [_get_deck(s)], scenarios=_PRESTIGE),
    **_build_value_workloads("view", lambda s: [s.create_view()], is_stateful=True),
    **_build_value_workloads("events", attrgetter("events")),
    **_build_value_workloads("move", lambda s: [s.move]),
    **_build_value_workloads("preview", lambda s: [s.create_view().preview([s.move])]),
    **build_property_workloads("Move", "type", attrgetter("move"), is_new=True),
    **build_property_workloads("Event", "type", lambda s: s.events[-1], is_new=True),
    **build_property_workloads(
        "Ending", "type", lambda _: cardrules.Ending(0, "time"), is_new=True, scales=(1,)
    ),
    **build_property_workloads(
        "Location", "text", lambda _: cardia.Location.BAZAAR, scenarios=("Cardia",), scales=(1,)
    ),
    "IllegalMoveError.__init__": Workload(
        lambda _, error: IllegalMoveError(error.code, "text", error.details), _get_error
    ),
    "IllegalMoveError.to_dict": Workload(lambda _, error: error.to_dict(), _get_error),
    # Prestige's cards and decks
    "Card.from_dict": Workload(
        lambda _, data: Card.from_dict(data),
        lambda s: _to_json_data(_get_card(s)),
        scenarios=_PRESTIGE,
    ),
    **build_property_workloads("Card", "text", _get_card),
    **build_property_workloads("Card", "kind warnings", _get_card, scenarios=_PRESTIGE),
    "Cost.__init__": Workload(
        lambda _, cost: type(cost)(cost.energy, cost.letters),
        lambda s: _get_card(s).cost,
        scenarios=_PRESTIGE,
    ),
    "Cost.__str__": Workload(
        lambda _, cost: str(cost), lambda s: _get_card(s).cost, scenarios=_PRESTIGE
    ),
    "Deck.check": Workload(
        lambda _, arguments: Deck.check(*arguments),
        _get_deck_arguments,
        scenarios=_PRESTIGE,
        sample_count=2,
    ),
    "Deck.check, misspelled": Workload(
        lambda _, arguments: Deck.check(arguments[0].replace("i", "y"), *arguments[1:]),
        _get_deck_arguments,
        scenarios=_PRESTIGE,
        sample_count=1,
    ),
    "Deck.parse": Workload(
        lambda _, arguments: Deck.parse(*arguments),
        _get_deck_arguments,
        scenarios=_PRESTIGE,
        sample_count=2,
    ),
    "Deck.from_dict": Workload(
        lambda s, data: Deck.from_dict(data, s.custom_cards),
        lambda s: _get_deck(s).to_dict(),
        scenarios=_PRESTIGE,
    ),
}
