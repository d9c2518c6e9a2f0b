"""Rules revisions: which one new, derived and loaded rules have, and what it changes."""

import copy
import json
from pathlib import Path

import attrs
import pytest

from cardrules import Game, dumps, loads, records
from cardrules.prestige import Deck, Placed, Prestige, Setup
from cardrules.prestige.cards import YOU, Attacks, Equipment, Gain, Hits

SWORD = Equipment("sword", 1, "weapon", abilities=[Attacks([Gain(YOU, 1)]), Hits([Gain(YOU, 2)])])


def build_sword_deck(extra_card="squire"):
    return Deck([SWORD, extra_card] + ["rinaldo"] * 38, "O" * 10)


def attack_with_sword(rules):
    game = Game(rules, 0, setup=Setup(field=[Placed("rinaldo", 0), Placed("sword", 0, bearer=1)]))
    game.apply_all(0, ["pass", "attack #1"])
    return game


def load_revision_1_rules():
    save = (Path(__file__).parents[1] / "saves/golden/prestige-sample.json").read_bytes()
    assert json.loads(save)["revision"] == 1
    return loads(save).rules


def replace_in_dict(rules, decks):
    data = Prestige(decks).to_dict()
    return Prestige.from_dict(rules.to_dict() | {"decks": data["decks"], "cards": data["cards"]})


@pytest.mark.parametrize(
    ("extra_card", "options", "expected_prestige", "expected_revision"),
    [
        ("squire", {}, 23, 2),
        ("squire", {"revision": 1}, 20, 1),
        ("harpy", {}, 23, 2),
        ("harpy", {"revision": 1}, 23, 2),
    ],
)
def test_only_revision_1_skips_equipment_triggers(
    extra_card, options, expected_prestige, expected_revision
):
    game = attack_with_sword(Prestige(build_sword_deck(extra_card), **options))
    for restored in (game, loads(dumps(game)), records.read(records.write(game)).game):
        assert restored.view(0).players[0].prestige == expected_prestige
        assert restored.rules.revision == expected_revision
    assert Prestige.from_dict(game.rules.to_dict()) == game.rules


@pytest.mark.parametrize("derive", [attrs.evolve, copy.replace, replace_in_dict])
@pytest.mark.parametrize("create_rules", [Prestige, load_revision_1_rules])
def test_derived_rules_take_newest_revision(create_rules, derive):
    rules = derive(create_rules(), decks=build_sword_deck())
    assert rules.revision == 2
    assert attack_with_sword(rules).view(0).players[0].prestige == 23


def test_derived_rules_keep_revision_that_original_depends_on():
    assert copy.replace(Prestige(build_sword_deck(), revision=1), first=0).revision == 1


@pytest.mark.parametrize(("extra_card", "is_equivalent"), [("harpy", True), ("squire", False)])
def test_revisions_share_equality_and_key_only_if_equivalent(extra_card, is_equivalent):
    old, new = (Prestige(build_sword_deck(extra_card), revision=revision) for revision in (1, 2))
    assert (old == new) is is_equivalent
    assert (len({old, new}) == 1) is is_equivalent
    assert (Game(old, 0).view(0).key == Game(new, 0).view(0).key) is is_equivalent
