"""Writes the saves under ``golden/``, each with an ``.expected.json`` file.

Run ``python -m tests.saves.write_golden`` after adding a name to `SAVE_FACTORIES`. An existing save
stands for users' data and is never overwritten. A save of 1.0 is not regenerated even if deleted.
"""

import json
from itertools import islice

from cardrules import Game, cardia, dumps, loads, prestige
from cardrules.cardia import Cardia
from cardrules.prestige import Deck, Prestige
from cardrules.prestige import cards as c
from tests.properties.tables import Table, iterate_decisions, play_to_end
from tests.saves import format_2_rules
from tests.saves.golden_checks import GOLDEN_DIRECTORY, RELEASE_1_0_DIRECTORY, describe_loaded_value

OWN_CARDS = [
    c.Character(
        "ruggiero",
        "1",
        4,
        3,
        name='Ruggiero, "l\'élu" <&> 🐎',
        abilities=[
            c.Enters([c.Exhaust(c.T1), c.Capture(c.T2)], [c.ENEMY_UNIT, c.ANY_UNIT]),
            c.Dies([c.Discard(c.BOTH, 1)]),
            c.Hits([c.Draw(c.YOU, 1)]),
        ],
    ),
    c.Troop(
        "squire",  # overrides the built-in card
        "1 O",
        1,
        4,
        abilities=[
            c.TurnStart([c.Boost(c.SELF, 1, 0)]),
            c.Activated("1", [c.Return(c.T1), c.Discard(c.OPPONENT, 1)], [c.ANY_UNIT]),
        ],
    ),
    c.Reaction("sabotage", "1", [c.Destroy(c.T1), c.Discard(c.OPPONENT, 1)], [c.ANY_UNIT]),
]
_BUILT_IN = ["durindana", "sworn-love", "walls-of-paris", "plea-for-mercy"]
OWN_DECK = Deck(OWN_CARDS[:2] * 11 + OWN_CARDS[2:] * 6 + _BUILT_IN * 3, "OOOOOAAAAA")


def play_full_game(rules):
    table = Table(rules, 2**100 + 7)
    return play_to_end(table.new_game(), table.create_rng())


def find_game(rules, predicate):
    """Return the first seeded random game at a position whose spectator view meets `predicate`."""
    games = (game for seed in range(1_000) for game in Table(rules, seed).decisions())
    return next(game for game in games if predicate(game.view(None)))


def _find_copy_effect_game():
    return find_game(
        Cardia("I", "scrapyard"),
        lambda view: view.agenda and view.agenda[0].target and view.players[1].clues,
    )


def _find_reaction_game():
    return find_game(Prestige(OWN_DECK), lambda view: view.reaction and any(view.reaction.discards))


def _play_sampled_game(game):
    sample = Game.from_view(game.view(0), seed=-5)
    decision_iterator = iterate_decisions(sample, Table(game.rules, 0).create_rng())
    for _ in range(4):
        next(decision_iterator)
    return sample


def _play_from_setup(rules, setup, draws):
    return play_to_end(Game(rules, 0, setup=setup, draws=draws), Table(rules, 0).create_rng())


def _play_cardia_setup():
    setup = cardia.Setup(
        hands=(["judge", "surgeon"], ["envoy"]),
        encounters=[(cardia.Placed("mediator", token=True), cardia.Placed("successor", -3))],
    )
    return _play_from_setup(Cardia(("I", "II"), "foggy-swamp"), setup, (["djinn"], []))


def _play_prestige_setup():
    setup = prestige.Setup(
        hands=(["joust"], ["reprisal"]),
        field=[prestige.Placed("orlando", 0), prestige.Placed("durindana", 0, bearer=1)],
        ready=("OOA", "F"),
        prestige=(5, 9),
    )
    return _play_from_setup(Prestige(), setup, ([], ["gano"]))


def _find_format_2_game(predicate):
    return find_game(format_2_rules.RULES, predicate)


def _find_announcement_game(predicate):
    return _find_format_2_game(
        lambda view: view.announcement and predicate(view, view.announcement)
    )


def _find_take_prompt_game():
    return _find_announcement_game(lambda view, announcement: announcement.taking and view.turn > 3)


def _get_actor_view(game):
    return game.view(game.to_act[0])


def _play_sword_game(revision):
    sword = c.Equipment("sword", 1, "weapon", abilities=[c.Attacks([c.Gain(c.YOU, 1)])])
    rules = Prestige(Deck([sword, "rinaldo"] * 20, "O" * 10), revision=revision)
    field = [prestige.Placed("rinaldo", 0), prestige.Placed("sword", 0, bearer=1)]
    return _play_from_setup(rules, prestige.Setup(field=field), None)


def _create_game_with_picks():
    game = Game(Cardia(), 0, draws=(["judge"], ["judge"]))
    game.apply(0, "play judge")
    return list(game.chances(1, "play judge"))[50][1]


def _find_keyword_game():
    keywords = ("wall", "reckless", "reach", "ward", "venom")
    troops = [c.Troop(keyword, 1, 2, 3, keywords=[keyword]) for keyword in keywords]
    return find_game(
        Prestige(Deck(troops * 8, "O" * 10)), lambda view: view.combat and view.combat.blocks
    )


def _end_game(game, winner, reason):
    game.end(winner, reason)
    return game


def _reload_snapshot(game, move_count=0):
    loaded = loads(dumps(game, history=False))
    for _ in islice(iterate_decisions(loaded, Table(game.rules, 0).create_rng()), move_count + 1):
        pass
    return loaded


def _create_sealed_mulligan_game():
    game = Game(Prestige(), 2**100 + 7, draws=(["joust"] * 3, ["gano"] * 3))
    game.apply(1, "mulligan")
    return game


SAVE_FACTORIES = {
    "cardia-finished": lambda: play_full_game(Cardia(("I", "II,I,I,II"), "random")),
    "cardia-mid-effect": _find_copy_effect_game,
    "cardia-position": _play_cardia_setup,
    "cardia-sample": lambda: _play_sampled_game(_find_copy_effect_game()),
    "cardia-view": lambda: _find_copy_effect_game().view(0),
    "prestige-finished": lambda: play_full_game(Prestige()),
    "prestige-mid-division": lambda: find_game(Prestige(), lambda v: v.combat and v.combat.shares),
    "prestige-own-cards": _find_reaction_game,
    "prestige-position": _play_prestige_setup,
    "prestige-sample": lambda: _play_sampled_game(_find_reaction_game()),
    "prestige-view": lambda: _find_reaction_game().view(0),
    # Format 2
    "cardia-picks": _create_game_with_picks,
    "prestige-wider-position": lambda: _play_from_setup(
        format_2_rules.RULES, format_2_rules.POSITION, None
    ),
    "prestige-wider-sample": lambda: _play_sampled_game(_find_take_prompt_game()),
    "prestige-wider-mode-view": lambda: _get_actor_view(
        _find_announcement_game(lambda _, a: a.stage == "mode")
    ),
    "prestige-wider-take-view": lambda: _get_actor_view(_find_take_prompt_game()),
    "prestige-wider-that-view": lambda: _get_actor_view(
        _find_announcement_game(lambda v, a: a.that and v.queue and v.players[a.seat].tokens_made)
    ),
    "prestige-wider-turn-end-view": lambda: _get_actor_view(
        _find_format_2_game(
            lambda view: view.recovery_due and any(card.growth for card in view.field)
        )
    ),
    "prestige-sword-revision-1": lambda: _play_sword_game(1),
    # Format 3
    "prestige-sword-revision-2": lambda: _play_sword_game(2),
    "cardia-lost-on-time": lambda: _end_game(_find_copy_effect_game(), 1, "time"),
    "prestige-agreed-view": lambda: _end_game(_find_reaction_game(), None, "agreement").view(0),
    "prestige-forfeited-view": lambda: _end_game(Game(Prestige(), 1), 0, "forfeit").view(0),
    "prestige-keywords-view": lambda: _end_game(_find_keyword_game(), None, "time").view(0),
    "cardia-agreed-view": lambda: _end_game(_find_copy_effect_game(), None, "agreement").view(0),
    "cardia-forfeited-view": lambda: _end_game(_find_copy_effect_game(), 0, "forfeit").view(1),
    "cardia-lost-on-time-view": lambda: _end_game(_find_copy_effect_game(), 1, "time").view(None),
    "prestige-keywords": _find_keyword_game,
    # Format 4
    "cardia-snapshot": lambda: _reload_snapshot(_find_copy_effect_game()),
    "cardia-sample-snapshot": lambda: _reload_snapshot(
        _play_sampled_game(_find_copy_effect_game()), move_count=2
    ),
    "prestige-snapshot": lambda: _reload_snapshot(_find_reaction_game()),
    "prestige-mulligan-snapshot": lambda: _reload_snapshot(_create_sealed_mulligan_game()),
    "prestige-finished-snapshot": lambda: _reload_snapshot(play_full_game(Prestige())),
}


def write_golden_save(name, directory=GOLDEN_DIRECTORY):
    """Write the save `name` and its expected data, unless either already exists."""
    save, expected = directory / f"{name}.json", directory / f"{name}.expected.json"
    if not any(path.exists() for path in (save, expected, RELEASE_1_0_DIRECTORY / save.name)):
        value = SAVE_FACTORIES[name]()
        texts = {save: dumps(value), expected: json.dumps(describe_loaded_value(value))}
        for path, text in texts.items():
            path.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    for name in SAVE_FACTORIES:
        write_golden_save(name)
