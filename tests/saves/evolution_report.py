"""Prints a JSON report. ``test_format_evolution.py`` runs it in an extended copy of the package."""

import json
import sys
from copy import copy

import cardrules
from cardrules import Game, dumps, loads, loads_view
from cardrules.encoding import Encoding
from cardrules.prestige import Deck, Placed, Prestige, Setup, events
from cardrules.prestige.cards import T1, Description, Enters, Ready, Troop
from tests.saves.golden_checks import find_all_mismatches


def create_game(card="scout", target=(), **fields):
    """Return a game with copies of one troop in hand and on the field, one of them just played."""
    ability = Enters([Ready(T1)], [Description("place", **dict(target))])
    deck = Deck([Troop(card, 1, 1, 1, abilities=[ability], **fields)] * 40, "O" * 10)
    setup = Setup(hands=([card] * 2, []), field=[Placed(card, 0)], ready=("O", ""))
    game = Game(Prestige(deck), 0, setup=setup)
    game.apply(0, f"play {card}")
    while len(game.view(0).field) < 2:
        game.apply(game.to_act[0], "pass")
    return game


def describe_stored_data(game):
    view = game.view(0)
    return {
        "game": {"text": dumps(game), "round trips": loads(dumps(game)).view(0) == view},
        "view": {"text": dumps(view), "round trips": loads_view(dumps(view)) == view},
        "view key": view.key,
        "information key": game.information_key(0),
        "observation size": len(Encoding(game.rules).observation(view)),
    }


def report_new_fields():
    entered_event = next(
        event for event in create_game().events(0) if isinstance(event, events.Entered)
    )
    other = copy(entered_event)
    object.__setattr__(other, "note", "another")
    return {
        "on a card": describe_stored_data(create_game(foil=True)),
        "on a description": describe_stored_data(create_game(target={"min_cost": 2})),
        "on a view": describe_stored_data(create_game("omen")),
        "on a part": describe_stored_data(create_game("marked")),
        "event": {
            "shown note": entered_event.to_dict()["note"],
            "equal to another note": entered_event == other,
        },
    }


def report_new_keyword():
    return {"with the keyword": describe_stored_data(create_game(keywords=["flying"]))}


if __name__ == "__main__":
    build_report = {"fields": report_new_fields, "keyword": report_new_keyword, "nothing": dict}[
        sys.argv[1]
    ]
    common = {
        "package": cardrules.__file__,
        "faults": find_all_mismatches(),
        "plain": describe_stored_data(create_game()),
    }
    print(json.dumps(common | build_report()))
