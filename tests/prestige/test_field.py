"""Cards in play: checks, places, captives, bonds, equipment and activated abilities."""

from cardrules.prestige.cards import (
    ANY_UNIT,
    MY_UNIT,
    T1,
    YOU,
    Activated,
    Description,
    Destroy,
    Dies,
    Event,
    Gain,
    Item,
    Place,
    Reaction,
    Ready,
    Seize,
    Troop,
)
from tests.prestige.duel import Duel, place_opposing, place_own


def test_replayed_card_gets_new_id_and_fresh_state():
    duel = Duel(
        place_opposing("squire", damage=1, captive=True),
        hand="atlante",
        ready="IIII",
        their_ready="O",
    )
    duel.apply("play atlante", "target #1", "pass").advance_turn().apply("play squire")
    assert duel.in_play == [2, 3]
    assert (duel[3].damage, duel[3].captive) == (0, False)


def test_state_check_repeats_until_no_unit_dies():
    duel = Duel(
        place_opposing("charlemagne", damage=2),
        place_opposing("squire", damage=2),
        hand="joust",
        ready="OOO",
    )
    assert duel.apply("play joust", "target #1").get_discards(1) == "charlemagne squire"


def test_unit_with_zero_defense_dies_on_entering():
    duel = Duel(hand="ghost", ready="O", cards=[Troop("ghost", 1, 1, 0)]).apply("play ghost")
    assert duel.get_discards(0) == "ghost"


def test_second_place_replaces_first_without_death_trigger():
    tomb = Place("tomb", 1, abilities=[Dies([Gain(YOU, 5)])])
    duel = Duel(
        place_own("tomb"),
        place_opposing("siege-camp"),
        hand="walls-of-paris",
        ready="OO",
        cards=[tomb],
    )
    duel.apply("play walls-of-paris")
    assert (duel.in_play, duel.get_discards(0), duel.prestige) == ([2, 3], "tomb", (20, 20))


# Captivity


def test_captive_cannot_attack_or_block():
    duel = Duel(
        place_own("squire", captive=True),
        place_own("rinaldo"),
        place_opposing("orlando", captive=True),
    )
    assert duel.apply("pass").options == ["attack #2", "pass"]
    assert duel.apply("attack #2").prestige == (20, 16)


def test_captive_is_not_readied_by_turn_or_effect():
    rally = Event("rally", 1, [Ready(T1)], [MY_UNIT])
    duel = Duel(
        place_own("squire", captive=True, exhausted=True), hand="rally", ready="O", cards=[rally]
    )
    assert duel.apply("play rally", "target #1")[1].exhausted
    assert duel.advance_turn().advance_turn()[1].exhausted


def test_captive_keeps_abilities_equipment_and_bond():
    gano = place_own("gano", captive=True, loves=2)
    duel = Duel(
        gano,
        place_own("charlemagne", captive=True),
        place_own("durindana", bearer=1),
        place_opposing("squire"),
        ready="G",
    )
    assert duel.format_stats(1) == "5/5"
    assert "activate #1" in duel.options


def test_captive_can_be_targeted():
    duel = Duel(place_opposing("squire", captive=True), hand="joust", ready="OOO")
    assert duel.apply("play joust").options == ["target #1"]


def test_ransom_costs_2_opens_no_window_and_does_not_ready():
    duel = Duel(
        place_own("squire", captive=True, exhausted=True),
        ready="FG",
        their_hand="treachery",
        their_ready="G",
    )
    duel.apply("ransom #1")
    assert (duel[1].captive, duel[1].exhausted, duel.view.players[0].ready) == (False, True, "")
    assert duel.game.to_act == (0,)


# Bonds


def test_damaged_lover_dies_when_bond_bonus_ends():
    duel = Duel(
        place_opposing("squire"),
        place_opposing("fiordiligi", loves=1, damage=2),
        hand="joust",
        ready="OOO",
    )
    assert duel.apply("play joust", "target #1").get_discards(1) == "squire fiordiligi"


def test_new_bond_replaces_previous_bond():
    duel = Duel(
        place_opposing("gano", loves=2), place_opposing("squire"), hand="angelica", ready="AAA"
    )
    duel.apply("play angelica", "target #1")
    assert (duel[1].loves, duel.format_stats(1)) == (3, "2/3")


def test_unit_bonded_to_enemy_can_block_but_not_attack():
    duel = Duel(place_own("angelica"), place_opposing("orlando", loves=1))
    assert duel.declare_attackers(1).options == ["block #2 #1", "pass"]
    assert duel.advance_turn().apply("pass").view.phase == "second-main"


# Equipment


def test_assign_targets_own_character_other_than_bearer():
    field = (
        place_own("squire"),
        place_own("durindana", bearer=1),
        place_own("rinaldo"),
        place_own("marauder"),
        place_opposing("gano"),
    )
    duel = Duel(*field, ready="OO")
    assert duel.apply("assign #2").options == ["target #3"]
    duel.apply("target #3")
    assert (duel.format_stats(1), duel.format_stats(3)) == ("1/2", "6/4")


def test_assign_unassigns_only_equipment_in_same_slot():
    field = (
        place_own("squire"),
        place_own("baiardo", bearer=1),
        place_own("durindana", bearer=1),
        place_own("frontino"),
    )
    duel = Duel(*field, ready="O").apply("assign #4", "target #1")
    assert [duel[id].bearer for id in (2, 3, 4)] == [None, 1, 1]


def test_equipment_stays_in_play_after_bearer_dies():
    duel = Duel(
        place_opposing("squire"), place_opposing("durindana", bearer=1), hand="joust", ready="OOO"
    )
    assert duel.apply("play joust", "target #1")[2].bearer is None


def test_reassigning_armor_can_kill_previous_bearer():
    duel = Duel(
        place_own("squire", damage=3),
        place_own("dragon-hide", bearer=1),
        place_own("rinaldo"),
        ready="O",
    )
    assert duel.apply("assign #2", "target #3").get_discards(0) == "squire"


def test_assign_opens_ability_window():
    duel = Duel(
        place_own("squire"),
        place_own("durindana"),
        ready="O",
        their_hand="treachery",
        their_ready="G",
    )
    assert duel.apply("assign #2", "target #1", "play treachery")[2].bearer is None


def test_assign_fizzles_if_equipment_is_seized_or_destroyed():
    for step in Seize(T1), Destroy(T1):
        trick = Reaction("trick", 1, [step], [Description("equipment")])
        duel = Duel(
            place_own("squire"),
            place_own("durindana"),
            ready="O",
            their_hand="trick",
            their_ready="G",
            cards=[trick],
        )
        duel.apply("assign #2", "target #1", "play trick", "target #2")
        assert duel.format_stats(1) == "1/2"


# Activated abilities


def test_free_ability_is_usable_once_per_turn():
    charm = Item("charm", 1, abilities=[Activated(0, [Gain(YOU, 1)])])
    duel = Duel(place_own("charm"), cards=[charm]).apply("activate #1")
    assert duel.options == duel.apply("pass").options == ["pass"]
    assert duel.advance_turn().advance_turn().apply("activate #1").prestige == (22, 20)


def test_exhaust_ability_is_legal_for_new_unit_but_not_exhausted_unit():
    duel = Duel(
        place_own("gano", new=True),
        place_own("gano", exhausted=True),
        place_opposing("squire"),
        ready="G",
    )
    assert duel.options == ["activate #1", "pass"]


def test_non_exhausting_ability_is_legal_on_exhausted_card():
    sentry = Troop("sentry", 1, 1, 1, abilities=[Activated(1, [Ready(T1)], [ANY_UNIT])])
    duel = Duel(place_own("sentry", exhausted=True), ready="O", cards=[sentry])
    assert not duel.apply("activate #1", "target #1")[1].exhausted
