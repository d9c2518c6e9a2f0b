"""The preview's warning of a defense that loses under every division of damage."""

import pickle
import random

import pytest

from cardrules import json_schema
from cardrules.prestige import Block, CombatForecast, Pass, Prestige, Rule
from cardrules.prestige.cards import Character, Draw, Hits, Keyword, Troop
from cardrules.words import Narrator
from tests.prestige.duel import Duel, place_opposing, place_own


def create_combat(attackers, blockers, prestige, **options):
    """Return a duel in which all of seat 0's `attackers` attack, and seat 1 is to block."""
    field = [*map(place_own, attackers), *map(place_opposing, blockers)]
    duel = Duel(*field, prestige=(20, prestige), **options)
    return duel.declare_attackers(*range(1, len(attackers) + 1))


def get_warnings(duel, *moves):
    return duel.game.view(1).preview(moves).warnings


def test_lethal_unblocked_attack_warns_with_damage_and_prestige():
    duel = create_combat(["squire", "rinaldo"], ["marauder"], 5)
    (warning,) = get_warnings(duel, "pass")
    assert warning == CombatForecast(Rule.COMBAT, 1, "rinaldo", 5, 5)
    assert pickle.loads(pickle.dumps(warning)) == warning
    assert duel.game.view(1).preview(["pass"]).to_dict()["warnings"] == [
        {
            "rule": "combat",
            "seat": 1,
            "card": "rinaldo",
            "damage": 5,
            "prestige": 5,
            "text": "Seat 1 loses the game with this defense: "
            "at least 5 damage against 5 prestige.",
        }
    ]
    assert get_warnings(duel) == get_warnings(duel, "block #3 #1") == ()


def test_double_block_warns_before_and_during_the_division():
    duel = create_combat(["rinaldo", "squire"], ["marauder", "marauder"], 1)
    expected = (CombatForecast(Rule.COMBAT, 1, "squire", 1, 1),)
    assert get_warnings(duel, "block #3 #1") == ()
    assert get_warnings(duel, "block #3 #1", "block #4 #1") == expected
    duel.apply("block #3 #1", "block #4 #1")
    assert get_warnings(duel) == expected
    assert duel.game.view(0).preview(["deal 1 #3"]).warnings == ()


def test_attacker_gets_no_warning_for_an_assumed_pass():
    duel = Duel(place_own("rinaldo"), place_opposing("squire"), prestige=(20, 1))
    preview = duel.game.view(0).preview(["pass", "attack #1"], assume_pass=True)
    assert (preview.view.outcome.winner, preview.warnings) == (0, ())


@pytest.mark.parametrize(("prestige", "warning_count"), [(3, 1), (4, 0)])
def test_warning_ignores_hidden_cards_and_draw_triggers(prestige, warning_count):
    raider = Character("raider", 1, 3, 3, abilities=[Hits([Draw("you", 1)])])
    warnings = {
        get_warnings(
            create_combat(["raider"], ["squire"], prestige, cards=[raider], hand=hand), "pass"
        )
        for hand in ("joust", "raised-shield", "squire")
    }
    assert [len(each) for each in warnings] == [warning_count]


def list_division_results(game):
    """Return `(seat 1 lost, damage to its prestige)` for every division of the damage."""
    if game.outcome or game.view(0).prompt.kind != "deal":
        changes = [getattr(event, "change", 0) for event in game.events(0)]
        return [(game.outcome is not None, -sum(min(change, 0) for change in changes))]
    results = []
    for move in game.view(0).legal_moves:
        branch = game.copy()
        branch.apply(0, move)
        results += list_division_results(branch)
    return results


def test_warning_matches_exhaustive_search_of_divisions():
    rng, cases = random.Random(0), set()
    keywords = [Keyword.OVERRUN, Keyword.OVERRUN, Keyword.GLORY, Keyword.VENOM]
    for _ in range(150):
        cards = [
            Troop(
                f"unit-{index}",
                1,
                rng.randint(1, 6),
                rng.randint(1, 3),
                keywords=[rng.choice(keywords)],
            )
            for index in range(5)
        ]
        ids = [card.id for card in cards]
        duel = create_combat(ids[:2], ids[2:], rng.randint(1, 4), cards=cards)
        moves = [Block(blocker, rng.choice((1, 1, 2))) for blocker in (3, 4, 5)]
        moves = rng.choice([moves, [*moves[:2], Pass()]])
        warnings = get_warnings(duel, *moves)
        losses, damages = zip(*list_division_results(duel.apply(*moves).game), strict=True)
        assert [warning.damage for warning in warnings] == [min(damages)] * all(losses)
        cases.add((any(losses), all(losses)))
    assert cases == {(False, False), (True, False), (True, True)}


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "You lose the game with this defense: at least 4 damage against your 3 prestige."),
        ("it", "Con questa difesa perdi la partita: il danno è almeno 4, contro 3 di prestigio."),
        (
            "hu",
            "Ezzel a védekezéssel elveszíted a játékot: legalább 4 sebzést kapsz, "
            "és 3 presztízsed van.",
        ),
    ],
)
def test_warning_is_localized(language, expected):
    duel = create_combat(["rinaldo"], ["squire"], 3)
    assert Narrator(duel.game.rules, language, you=1).say(*get_warnings(duel, "pass")) == expected


def test_schema_defines_combat_forecast_as_an_extension_of_forecast():
    definitions = json_schema(Prestige)["$defs"]
    base, extension = (definitions[name]["properties"] for name in ("Forecast", "CombatForecast"))
    assert extension.keys() - base.keys() == {"damage", "prestige"}
    assert extension["rule"]["$ref"] == base["rule"]["$ref"]
