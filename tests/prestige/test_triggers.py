"""Whenever, TurnEnd, and the triggers of equipment."""

import pytest

from cardrules import Game, dumps, loads_view
from cardrules.prestige.cards import (
    ANY_UNIT,
    BEARER,
    ENEMY_UNIT,
    MY_UNIT,
    OPPONENT,
    SELF,
    T1,
    THAT,
    YOU,
    Activated,
    AttackOf,
    Attacks,
    Boost,
    Capture,
    Character,
    Create,
    Damage,
    Description,
    Destroy,
    Discard,
    Each,
    Equipment,
    Gain,
    Grow,
    Heal,
    Hits,
    Item,
    Lose,
    Ready,
    Return,
    Troop,
    TurnEnd,
    Whenever,
)
from tests.prestige.duel import Duel, place_opposing, place_own, play_spell

GAIN = [Gain(YOU, 1)]

RECRUIT = Troop("recruit", 1, 1, 1)


def create_whenever_character(happening, description=MY_UNIT, steps=GAIN, targets=()):
    return Character(
        "watcher", 1, 1, 1, abilities=[Whenever(happening, description, steps, targets)]
    )


def test_whenever_enters_triggers_for_its_own_card():
    duel = Duel(
        hand="watcher squire durindana", ready="OOO", cards=[create_whenever_character("enters")]
    )
    gained = [duel.apply(f"play {card}").prestige[0] for card in ("watcher", "squire", "durindana")]
    assert gained == [21, 22, 22]


def test_whenever_triggers_only_while_source_is_in_play():
    cards = [create_whenever_character("enters")]
    duel = play_spell(
        [Destroy(Each(MY_UNIT)), Create(RECRUIT)], place_own("watcher"), hand="watcher", cards=cards
    )
    assert duel.prestige == (20, 20)


@pytest.mark.parametrize("step", [Destroy(Each(ANY_UNIT)), Damage(Each(ANY_UNIT), 9)])
def test_whenever_dies_triggers_for_simultaneous_deaths(step):
    field = place_own("squire"), place_own("watcher"), place_own("squire"), place_opposing("squire")
    assert play_spell([step], *field, cards=[create_whenever_character("dies")]).prestige == (
        23,
        20,
    )


def test_whenever_dies_matches_state_before_death():
    cards = [create_whenever_character("dies", Description("unit", loving=True, exhausted=True))]
    field = place_own("medoro"), place_own("medoro", loves=1, exhausted=True), place_own("watcher")
    assert play_spell([Damage(Each(ANY_UNIT), 9)], *field, cards=cards).prestige == (21, 20)


def test_returned_or_replaced_card_triggers_no_death():
    cards, field = (
        [create_whenever_character("dies", Description("card"))],
        (place_own("watcher"), place_own("siege-camp"), place_opposing("squire")),
    )
    duel = play_spell(
        [Return(Each(ENEMY_UNIT))], *field, cards=cards, hand="walls-of-paris", ready="OOO"
    )
    assert duel.apply("play walls-of-paris").prestige == (20, 20)


def test_whenever_attacks_binds_that_to_attacker():
    cards = [create_whenever_character("attacks", ENEMY_UNIT, [Damage(THAT, 2)])]
    duel = Duel(
        place_own("squire"),
        place_own("rinaldo"),
        place_own("orlando"),
        place_opposing("watcher"),
        cards=cards,
    )
    duel.declare_attackers(1, 2)
    assert (duel.in_play, duel[2].damage, duel[3].damage) == ([2, 3, 4], 2, 0)


def test_whenever_captured_triggers_only_for_new_captive():
    cards = [create_whenever_character("captured", ENEMY_UNIT, [Gain(YOU, AttackOf(THAT))])]
    field = place_own("watcher"), place_opposing("rinaldo"), place_opposing("orlando", captive=True)
    assert play_spell([Capture(Each(ENEMY_UNIT))], *field, cards=cards).prestige == (24, 20)


def test_whenever_freed_triggers_on_ransom():
    cards = [create_whenever_character("freed", steps=[Ready(THAT)])]
    duel = Duel(
        place_own("watcher"),
        place_own("squire", captive=True, exhausted=True),
        ready="OO",
        cards=cards,
    )
    assert not duel.apply("ransom #2")[2].exhausted


def test_whenever_supports_targets_and_window():
    cards = [
        create_whenever_character(
            "enters", steps=[Damage(T1, AttackOf(THAT))], targets=[ENEMY_UNIT]
        )
    ]
    duel = Duel(
        place_own("watcher"),
        place_opposing("orlando"),
        hand="rinaldo",
        ready="OOOO",
        their_hand="joust",
        their_ready="O",
        cards=cards,
    )
    duel.apply("play rinaldo", "target #2")
    assert (duel.view.prompt.kind, duel.view.announcement.that) == ("react", 3)
    assert duel.apply("pass")[2].damage == 4


def test_whenever_is_limited_to_10_triggers_per_turn():
    steps = [Create(RECRUIT, 12), Return(Each(Description("troop")))]
    duel = play_spell(
        steps, place_own("watcher"), hand="squire", cards=[create_whenever_character("enters")]
    )
    assert (duel.prestige[0], duel[1].times_triggered) == (30, (10,))
    assert duel.advance_turn().advance_turn().apply("play squire").prestige[0] == 31


def test_mutually_triggering_cards_terminate():
    ghost = Troop("ghost", 1, 0, 0)
    cards = [create_whenever_character("dies", steps=[Create(ghost, 2)])]
    duel = play_spell([Create(ghost)], place_own("watcher"), place_own("watcher"), cards=cards)
    assert (duel.view.prompt.kind, duel.view.players[0].tokens_made) == ("action", 24)


def test_turn_end_triggers_in_controllers_turn_before_recovery():
    ability = TurnEnd([Lose(OPPONENT, AttackOf(SELF)), Damage(Each(ENEMY_UNIT), 1)])
    cards = [Character("herald", 1, 1, 1, abilities=[ability])]
    field = place_own("herald"), place_opposing("squire", damage=1), place_opposing("rinaldo")
    duel = play_spell([Boost(Each(MY_UNIT), 3)], *field, cards=cards).advance_turn()
    assert (duel.prestige, duel.in_play, duel.format_stats(1), duel[3].damage) == (
        (20, 16),
        [1, 3],
        "1/1",
        0,
    )
    assert duel.advance_turn().prestige == (20, 16)


def test_sample_during_turn_end_still_clears_damage():
    cards = [Item("glass", 1, abilities=[TurnEnd([Discard(YOU, 1)])])]
    duel = Duel(
        place_own("glass"),
        place_own("rinaldo", damage=2, exhausted=True),
        hand="joust",
        cards=cards,
    )
    duel.apply("pass", "pass")
    assert (duel.view.phase, duel.view.recovery_due, duel[2].damage) == ("end", True, 2)
    duel.game = Game.from_view(loads_view(dumps(duel.game.view(1))), seed=1)
    assert duel.apply(duel.options[0])[2].damage == 0


def create_lance(ability):
    return Equipment("lance", 1, "weapon", abilities=[ability])


@pytest.mark.parametrize(("attacker", "prestige_loss"), [(1, 3), (2, 1)])
def test_equipment_triggers_when_bearer_attacks(attacker, prestige_loss):
    field = place_own("squire"), place_own("squire"), place_own("lance", bearer=1)
    duel = Duel(*field, cards=[create_lance(Attacks([Boost(BEARER, 2)]))])
    assert duel.declare_attackers(attacker).prestige == (20, 20 - prestige_loss)


def test_bearer_reference_persists_after_equipment_leaves_play():
    cards = [create_lance(Hits([Destroy(SELF), Grow(BEARER, 1)]))]
    duel = Duel(place_own("squire"), place_own("lance", bearer=1), cards=cards).declare_attackers(1)
    assert (duel.in_play, duel.format_stats(1)) == ([1], "2/2")


@pytest.mark.parametrize(("bearer", "damage"), [(1, 0), (None, 3)])
def test_bearer_in_activated_ability_is_current_bearer(bearer, damage):
    field = place_own("rinaldo", damage=3), place_own("lance", bearer=bearer)
    duel = Duel(*field, cards=[create_lance(Activated(0, [Heal(BEARER)]))])
    assert duel.apply("activate #2")[1].damage == damage
