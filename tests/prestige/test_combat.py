import pytest

from cardrules.prestige.cards import (
    ENEMY_CHARACTER,
    ENEMY_UNIT,
    MY_CHARACTER,
    T1,
    T2,
    YOU,
    Attacks,
    Aura,
    Bond,
    Capture,
    Character,
    Description,
    Destroy,
    Exhaust,
    Free,
    Gain,
    Hits,
    Item,
    Reaction,
    Return,
    Troop,
)
from tests.prestige.duel import Duel, place_opposing, place_own


def test_attacker_must_be_ready_and_not_new_without_assault():
    field = (
        place_own("squire"),
        place_own("squire", exhausted=True),
        place_own("squire", new=True),
        place_own("outrider", new=True),
        place_own("war-chest"),
    )
    assert Duel(*field).apply("pass").options == ["attack #1", "attack #4", "pass"]


def test_assault_from_equipment_allows_attack():
    duel = Duel(place_own("squire", new=True), place_own("baiardo", bearer=1))
    assert duel.declare_attackers(1).prestige == (20, 18)


def test_attackers_without_vigilance_exhaust_after_declaration():
    duel = Duel(place_own("squire"), place_own("paris-guard")).apply("pass", "attack #1")
    assert not duel[1].exhausted
    duel.apply("attack #2")
    assert (duel[1].exhausted, duel[2].exhausted, duel.prestige) == (True, False, (20, 17))


def test_vigilance_is_evaluated_before_attackers_exhaust():
    drum = Item(
        "drum", 1, abilities=[Aura(Description("unit", exhausted=True), 0, 0, ["vigilance"])]
    )
    duel = Duel(place_own("squire"), place_own("drum"), cards=[drum]).declare_attackers(1)
    assert (duel[1].exhausted, duel.format_stats(1)) == (True, "1/2 vigilance")


def test_block_prompt_is_skipped_without_attackers():
    assert (
        Duel(place_own("squire"), place_opposing("squire")).declare_attackers().view.phase
        == "second-main"
    )


def test_new_ready_unit_blocks_without_exhausting():
    duel = Duel(
        place_own("squire"),
        place_own("squire"),
        place_opposing("isabella", new=True),
        place_opposing("gano", exhausted=True),
    )
    assert duel.declare_attackers(1, 2).options == ["block #3 #1", "block #3 #2", "pass"]
    duel.apply("block #3 #2")
    assert (duel[3].exhausted, duel.prestige) == (False, (20, 19))


def test_combat_damage_is_simultaneous_and_blocked_attack_costs_no_prestige():
    duel = (
        Duel(place_own("ferrau"), place_opposing("marauder"))
        .declare_attackers(1)
        .apply("block #2 #1")
    )
    assert (duel.in_play, duel.prestige) == ([], (20, 20))


def create_triple_block_duel():
    duel = Duel(
        place_own("orlando"),
        place_opposing("isabella"),
        place_opposing("melissa"),
        place_opposing("rinaldo"),
    )
    return duel.declare_attackers(1).apply("block #4 #1", "block #3 #1", "block #2 #1")


def test_attack_is_divided_in_id_order_with_remainder_to_last_blocker():
    duel = create_triple_block_duel()
    assert duel.pending_decision == (0, [f"deal {n} #2" for n in range(7)])
    assert duel.apply("deal 1 #2").options == [f"deal {n} #3" for n in range(6)]
    duel.apply("deal 2 #3")
    assert [card.damage for card in duel.view.field] == [5, 1, 2, 3]


def test_division_prompt_is_skipped_when_no_attack_remains():
    duel = create_triple_block_duel().apply("deal 6 #2")
    assert (duel.view.phase, duel.in_play) == ("second-main", [1, 3, 4])


def test_attackers_divide_in_id_order():
    duel = Duel(
        place_own("squire"), place_own("squire"), *[place_opposing("melissa")] * 4
    ).declare_attackers(2, 1)
    duel.apply("block #3 #2", "block #4 #2", "block #5 #1", "block #6 #1")
    assert duel.options == ["deal 0 #5", "deal 1 #5"]


def test_negative_attack_deals_no_damage_and_triggers_no_hit():
    monk = Troop("monk", 1, 0, 1, abilities=[Hits([Gain(YOU, 1)])])
    duel = Duel(
        place_own("monk"), place_opposing("palace-of-illusions"), cards=[monk]
    ).declare_attackers(1)
    assert (duel.format_stats(1), duel.prestige) == ("-1/1", (20, 20))


def react_to_attack_trigger(steps, targets):
    """A 3/3 attacks, and its trigger lets the defender play a Reaction."""
    cards = [
        Character("herald", 1, 3, 3, abilities=[Attacks([Gain(YOU, 1)])]),
        Reaction("trap", 1, steps, targets),
    ]
    duel = Duel(
        place_own("herald"),
        place_opposing("squire", exhausted=True),
        their_hand="trap",
        their_ready="G",
        cards=cards,
    )
    return duel.declare_attackers(1).apply(
        "play trap", *(f"target #{n + 1}" for n in range(len(targets)))
    )


@pytest.mark.parametrize(
    "steps", [[Destroy(T1)], [Return(T1)], [Capture(T1)], [Capture(T1), Free(T1)]]
)
def test_destroyed_returned_or_captured_attacker_leaves_combat(steps):
    assert react_to_attack_trigger(steps, [ENEMY_UNIT]).prestige == (21, 20)


def test_exhausted_or_enemy_bonded_attacker_stays_in_combat():
    duel = react_to_attack_trigger([Exhaust(T1), Bond(T1, T2)], [ENEMY_CHARACTER, MY_CHARACTER])
    assert (duel[1].loves, duel.prestige) == (2, (21, 17))


def test_combat_damage_wins_game():
    duel = Duel(place_own("mandricardo"), prestige=(20, 4)).apply("pass", "attack #1")
    assert (duel.result, duel.get_hand(0)) == ((0, "prestige"), "")
