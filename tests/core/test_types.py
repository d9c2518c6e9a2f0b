"""Type checkers infer precise types in a user's script. An unused ignore is an error."""

import inspect
import json
import pkgutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
from mypy import api

import cardrules
from cardrules import Game, cardia, prestige

SCRIPT = """
from typing import assert_never, assert_type

import cardrules
from cardrules import Game, cardia, prestige
from cardrules.bots import Bot, HeuristicBot, RandomBot
from cardrules.cardia import Cardia
from cardrules.prestige import Deck, Prestige
from cardrules.prestige.cards import ENEMY_UNIT, T1, Capture, Character, Enters, Exhaust

game = Game(Cardia(decks=("I", "II"), location="bazaar"), seed=7)
assert_type(game, Game[cardia.Move, cardia.View])
assert_type(Game(Prestige()), Game[prestige.Move, prestige.View])
assert_type(game.view(0), cardia.View)
assert_type(game.view(None).rules, Cardia)
assert_type(game.rules, Cardia)
assert_type(game.is_over, bool)
assert_type(game.legal_moves(0), tuple[cardia.Move, ...])
assert_type(game.undo(), tuple[int, cardia.Move | cardrules.Ending])
assert_type(Game.from_view(game.view(0), seed=1), Game[cardia.Move, cardia.View])
assert_type(cardrules.loads("", Cardia), Game[cardia.Move, cardia.View])
assert_type(cardrules.loads_view("", Prestige), prestige.View)
assert_type(RandomBot(seed=1).choose(game.view(0)), cardia.Move)


def match_exhaustively(move: cardia.Move) -> str:
    match move:
        case cardia.Play(card) | cardia.Discard(card) | cardia.Bury(card) | cardia.Target(_, card):
            return card
        case cardia.Name() | cardia.Strip() | cardia.Adjust() | cardia.TargetNext():
            return "a choice"
        case cardia.Pass() | cardia.Concede():
            return "nothing"
        case _:
            assert_never(move)


def match_partially(move: cardia.Move) -> None:
    match move:
        case cardia.Play():
            pass
        case _:
            assert_never(move)  # type: ignore[arg-type]


def use_any_game(game: Game) -> str:
    view = game.view(0)
    game.apply(view.me, view.legal_moves[0])
    return view.rules.cards[view.hand[0]].name


use_any_game(game)


class First:
    def choose(self, view: cardia.View) -> cardia.Move:
        return view.legal_moves[0]


custom: Bot[cardia.View, cardia.Move] = First()
built_in: Bot[prestige.View, prestige.Move] = HeuristicBot(seed=1)
mismatched: Bot[prestige.View, prestige.Move] = First()  # type: ignore[assignment]

game.apply(0, "play judge")
game.apply(0, cardia.Name("guild"))
game.apply(0, cardia.Name(cardia.Faction.GUILD))
game.apply(0, prestige.Keep())  # type: ignore[arg-type]
game.apply("0", "pass")  # type: ignore[arg-type]
Cardia(location=3)  # type: ignore[arg-type]
Game(Cardia(), setup=cardia.Setup(hands=(["judge"], ["djinn"]), encounters=[("surgeon", "judge")]))
game = Game(Cardia(), setup=prestige.Setup())  # type: ignore[arg-type]

ruggiero = Character(
    "ruggiero", "5 OA", 4, 3, abilities=[Enters([Exhaust(T1), Capture(T1)], targets=[ENEMY_UNIT])]
)
Prestige(decks=(Deck.parse("", cards=[ruggiero]), "raiders"), first=0)
Character("squire", "1 O", 1, 2, slot="weapon")  # type: ignore[call-arg]
"""

CLOSED_TYPES_SCRIPT = """
from typing import Any, assert_never, assert_type

import cardrules
from cardrules import Game, Outcome, Prompt, cardia, prestige
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige


def check_game_types(game: Game[cardia.Move, cardia.View], data: dict[str, Any]) -> None:
    view = game.view(0)
    assert_type(game.rules, Cardia)
    assert_type(Game(Prestige()).rules.decks, tuple[prestige.Deck, prestige.Deck])
    assert game.outcome and view.outcome and view.prompt
    assert_type(game.outcome.reason, cardia.Reason)
    assert_type(view.outcome.reason, cardia.Reason)
    assert_type(game.playout().reason, cardia.Reason)
    assert_type(view.prompt.kind, cardia.PromptKind)
    assert_type(game.events(0), tuple[cardia.events.Event, ...])
    assert_type(view.preview([data, "pass"]).events, tuple[cardia.events.Event, ...])
    assert_type(game.rules.event_from_dict(data), cardia.events.Event)
    assert_type(Cardia().event_from_dict(data), cardia.events.Event)
    assert_type(Cardia().move_from_dict(data), cardia.Move)
    assert_type(Prestige().view_from_dict(data), prestige.View)
    assert_type(Prestige.from_dict(data), Prestige)
    assert_type(prestige.Setup.from_dict(data), prestige.Setup)
    game.apply(0, data)
    for event in game.events(0):
        if isinstance(event, cardia.events.GameEnded):
            assert_type(event.outcome.reason, cardia.Reason)


def compare_prompt_kinds(prompt: Prompt[prestige.PromptKind]) -> list[bool]:
    return [
        prompt.kind == "attack",
        prompt.kind is prestige.PromptKind.ATTACK,
        prompt.kind is cardia.PromptKind.PLAY,  # type: ignore[comparison-overlap]
    ]


def compare_misspelt_kind(view: prestige.View) -> int:
    if view.prompt and view.prompt.kind == "atack":  # pyright: ignore[reportUnnecessaryComparison]
        return 1
    return 0


def match_reason(outcome: Outcome[prestige.Reason]) -> None:
    match outcome.reason:
        case prestige.Reason.PRESTIGE | prestige.Reason.EMPTY_DECK:
            pass
        case _:
            assert_never(outcome.reason)  # type: ignore[arg-type]


def check_unparameterized_types(game: Game, view: cardia.View, found: object) -> None:
    assert_type(game.events(0), tuple[cardrules.Event, ...])
    assert game.outcome
    assert_type(game.outcome.reason, str)
    general: cardrules.View[cardia.Move] = view
    outcome: Outcome | None = view.outcome
    prompt: Prompt | None = view.prompt
    events: tuple[cardrules.Event, ...] = Game(Prestige()).events(0)
    print(general, outcome, prompt, events, view.outcome == Outcome(0, "signets"))
    if isinstance(found, cardrules.Event):
        print(found.to_dict())
"""


def generate_match_function(game, omitted_count):
    """Return the source of a function that matches all events but the first `omitted_count`."""
    name = game.__name__.rpartition(".")[2]
    classes = get_args(game.events.Event)[omitted_count:]
    return f"""

def {name}_but_{omitted_count}(game: Game[{name}.Move, {name}.View]) -> None:
    for event in game.events(0):
        match event:
            case {" | ".join(f"{name}.events.{cls.__name__}()" for cls in classes)}:
                pass
            case _:
                assert_never(event){"  # type: ignore[arg-type]" * omitted_count}
"""


CLOSED_TYPES_SCRIPT += "".join(
    generate_match_function(game, omitted_count)
    for game in (cardia, prestige)
    for omitted_count in (0, 1)
)


@pytest.mark.slow
def test_mypy_infers_precise_types(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "script.py").write_text(SCRIPT)
    (tmp_path / "closed.py").write_text(CLOSED_TYPES_SCRIPT)
    report, errors, status = api.run(["--strict", "script.py", "closed.py"])
    assert status == 0, report + errors


def test_pyright_infers_closed_types(tmp_path):
    pytest.importorskip("pyright")
    settings = {
        "typeCheckingMode": "strict",
        "reportUnnecessaryTypeIgnoreComment": True,
        "extraPaths": [str(Path(cardrules.__file__).parents[1])],
    }
    (tmp_path / "pyrightconfig.json").write_text(json.dumps(settings))
    (tmp_path / "closed.py").write_text(CLOSED_TYPES_SCRIPT)
    command = [sys.executable, "-m", "pyright", "--outputjson", "--pythonpath", sys.executable]
    process = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    report = json.loads(process.stdout)
    assert report["summary"]["filesAnalyzed"] == 1
    assert report["generalDiagnostics"] == []


@pytest.mark.parametrize(
    ("game", "rules"), [(cardia, cardia.Cardia()), (prestige, prestige.Prestige())]
)
def test_event_union_is_complete_and_supports_isinstance(game, rules):
    exported = [getattr(game.events, name) for name in game.events.__all__]
    classes = {cls for cls in exported if isinstance(cls, type)}
    assert {cls for cls in classes if issubclass(cls, cardrules.Event)} == {
        *get_args(game.events.Event)
    }
    conceded_game = Game(rules, seed=1)
    conceded_game.apply(0, "concede")
    assert all(isinstance(event, game.events.Event) for event in conceded_game.events(0))
    assert not isinstance(conceded_game.outcome, game.events.Event)


def iter_public_objects():
    modules = pkgutil.walk_packages(cardrules.__path__, "cardrules.")
    for name in ["cardrules", *(module.name for module in modules if "._" not in module.name)]:
        try:
            module = import_module(name)
        except cardrules.CardRulesError:  # An adapter whose extra is not installed.
            continue
        yield from (getattr(module, export) for export in module.__all__)


def test_public_type_hints_resolve():
    public_objects = [
        public_object
        for public_object in iter_public_objects()
        if inspect.isclass(public_object) or inspect.isfunction(public_object)
    ]
    assert prestige.View in public_objects
    for public_object in public_objects:
        get_type_hints(public_object)
        for name, member in (
            inspect.getmembers_static(public_object) if inspect.isclass(public_object) else ()
        ):
            function = getattr(member, "fget", getattr(member, "__func__", member))
            is_library_function = inspect.isfunction(function) and str(
                function.__module__
            ).startswith("cardrules")
            if is_library_function and (name == "__init__" or not name.startswith("_")):
                get_type_hints(function)
    assert get_type_hints(prestige.View)["rules"] is prestige.Prestige
