"""The rule of each keyword, and the bots' handling of it."""

import pytest

from cardrules import IllegalMoveError, dumps, loads
from cardrules.bots import ExpertBot, HeuristicBot
from cardrules.prestige import cards as c
from cardrules.prestige.cards import (
    YOU,
    Gain,
    Hits,
    Troop,
)
from cardrules.words import LANGUAGES, Narrator
from tests.prestige.duel import Duel, place_opposing, place_own


def create_troop(id, attack, defense, *keywords):
    return c.Troop(id, 1, attack, defense, keywords=keywords)


CARDS = [
    create_troop("tower", 5, 5, "wall"),
    create_troop("berserker", 5, 5, "reckless"),
    create_troop("archer", 2, 3, "reach"),
    create_troop("hawk", 2, 2, "flight"),
    create_troop("monk", 1, 1, "ward"),
    create_troop("asp", 1, 1, "venom"),
    create_troop("slug", 0, 3, "venom"),
    create_troop("wyrm", 5, 9, "venom", "overrun"),
    create_troop("giant", 6, 6),
    create_troop("ox", 0, 3),
    c.Equipment("amulet", 1, "talisman", keywords=["ward"]),
    c.Event("dart", 1, [c.Damage(c.T1, 1)], [c.ANY_UNIT]),
    c.Event("hail", 1, [c.Damage(c.Each(c.ENEMY_UNIT), 1)]),
    c.Event("rust", 1, [c.Destroy(c.T1)], [c.Description("equipment")]),
    c.Reaction("veil", 1, [c.Boost(c.T1, keywords=["ward"])], [c.MY_UNIT]),
]


def create_duel(*field, **options):
    return Duel(*field, cards=CARDS, **options)


def get_violation_reason(duel, move):
    seat = duel.game.to_act[0]
    with pytest.raises(IllegalMoveError) as caught:
        duel.game.apply(seat, move)
    assert len({Narrator(duel.game.rules, code).say(caught.value) for code in LANGUAGES}) == 3
    return caught.value.details["reason"]


def test_wall_blocks_but_cannot_attack():
    duel = create_duel(place_own("tower"), place_own("giant"), place_opposing("tower")).apply(
        "pass"
    )
    assert duel.options == ["attack #2", "pass"]
    assert get_violation_reason(duel, "attack #1") == "wall"
    assert duel.apply("attack #2").options == ["block #3 #2", "pass"]


def test_reckless_unit_attacks_but_cannot_block():
    duel = create_duel(
        place_own("berserker"), place_opposing("berserker"), place_opposing("ox")
    ).declare_attackers(1)
    assert duel.options == ["block #3 #1", "pass"]
    assert get_violation_reason(duel, "block #2 #1") == "reckless"


def test_explanation_reports_keyword_restriction():
    view = create_duel(place_own("tower"), place_own("berserker")).game.view(0)
    assert str(view.explain(1)) == "Tower #1 is 5/5 with wall, as printed. It cannot attack."
    assert str(view.explain(2)).endswith("with reckless, as printed. It cannot block.")


def test_reach_blocks_flight_and_is_blockable_by_any_unit():
    duel = create_duel(
        place_own("hawk"), place_own("archer"), place_opposing("archer"), place_opposing("ox")
    ).declare_attackers(1, 2)
    assert duel.options == ["block #3 #1", "block #3 #2", "block #4 #2", "pass"]
    assert loads(dumps(duel.apply("block #3 #1").game)).view(0) == duel.game.view(0)


def test_ward_prevents_only_opposing_targeting():
    duel = create_duel(
        place_own("monk"), place_opposing("monk"), hand="dart hail", ready="OO"
    ).apply("play dart")
    assert duel.options == ["target #1"]
    assert get_violation_reason(duel, "target #2") == "ward"
    assert duel.apply("target #1", "play hail").in_play == []


def test_card_is_unplayable_if_only_target_has_ward():
    assert create_duel(place_opposing("monk"), hand="dart", ready="O").options == ["pass"]


def test_equipment_ward_protects_only_bearer():
    duel = create_duel(
        place_opposing("squire"), place_opposing("amulet", bearer=1), hand="dart rust", ready="O"
    )
    assert duel.options == ["play rust", "pass"]


def test_target_that_gains_ward_is_lost():
    duel = create_duel(
        place_opposing("asp"), hand="dart", ready="O", their_hand="veil", their_ready="O"
    )
    assert duel.apply("play dart", "target #1", "play veil", "target #1").in_play == [1]


@pytest.mark.parametrize(("attacker", "blocker"), [("asp", "giant"), ("giant", "asp")])
def test_venom_kills_regardless_of_defense(attacker, blocker):
    assert (
        create_duel(place_own(attacker), place_opposing(blocker))
        .declare_attackers(1)
        .apply("block #2 #1")
        .in_play
        == []
    )


def test_venom_requires_positive_damage():
    assert create_duel(place_own("giant"), place_opposing("slug")).declare_attackers(1).apply(
        "block #2 #1"
    ).in_play == [1]
    duel = create_duel(
        place_own("asp"), place_opposing("ox"), place_opposing("ox")
    ).declare_attackers(1)
    assert duel.apply("block #2 #1", "block #3 #1", "deal 0 #2").in_play == [1, 2]


def test_venom_does_not_change_overrun_damage():
    duel = (
        create_duel(place_own("wyrm"), place_opposing("ox"))
        .declare_attackers(1)
        .apply("block #2 #1")
    )
    assert (duel.in_play, duel.prestige) == ([1], (20, 18))


@pytest.mark.parametrize("bot_factory", [HeuristicBot, ExpertBot])
def test_bots_account_for_keywords(bot_factory):
    def choose_move(duel):
        return str(bot_factory(seed=1).choose(duel.game.view(duel.game.to_act[0])))

    assert (
        choose_move(create_duel(place_own("giant"), place_opposing("asp")).apply("pass")) == "pass"
    )
    assert (
        choose_move(create_duel(place_own("giant"), place_opposing("asp")).declare_attackers(1))
        == "block #2 #1"
    )
    assert (
        choose_move(create_duel(place_own("hawk"), place_opposing("archer")).apply("pass"))
        == "pass"
    )
    assert (
        choose_move(
            create_duel(place_own("asp"), place_opposing("berserker"), prestige=(3, 1)).apply(
                "pass"
            )
        )
        == "attack #1"
    )


GAIN = [Gain(YOU, 1)]


def create_keyword_cards(*keywords, attack=5):
    return [Troop("gifted", 1, attack, 3, keywords=keywords)]


def test_flight_is_blocked_only_by_flight():
    field = (
        place_own("gifted"),
        place_own("squire"),
        place_opposing("rinaldo"),
        place_opposing("gifted"),
    )
    duel = Duel(*field, cards=create_keyword_cards("flight")).declare_attackers(1, 2)
    assert duel.options == ["block #3 #2", "block #4 #1", "block #4 #2", "pass"]
    error = duel.game.view(1).why_not("block #3 #1")
    assert str(error) == "Rinaldo #3 cannot block Gifted #1, which has flight."


def test_block_prompt_is_skipped_if_no_attacker_is_blockable():
    duel = Duel(
        place_own("gifted"), place_opposing("rinaldo"), cards=create_keyword_cards("flight")
    ).declare_attackers(1)
    assert (duel.view.phase, duel.prestige) == ("second-main", (20, 15))


@pytest.mark.parametrize(
    ("blocker", "prestige_loss"),
    [
        (place_opposing("squire"), 3),
        (place_opposing("rinaldo", damage=3), 4),
        (place_opposing("orlando"), 0),
    ],
)
def test_overrun_deals_excess_damage_to_opponent(blocker, prestige_loss):
    duel = (
        Duel(place_own("gifted"), blocker, cards=create_keyword_cards("overrun"))
        .declare_attackers(1)
        .apply("block #2 #1")
    )
    assert duel.prestige == (20, 20 - prestige_loss)
    assert f"#2 takes {5 - prestige_loss} damage." in " ".join(duel.get_event_texts())


def test_overrun_applies_per_share_and_triggers_one_hit():
    ram = Troop("ram", 1, 9, 9, keywords=["overrun"], abilities=[Hits(GAIN)])
    for share, prestige_loss in [(9, 7), (4, 5), (1, 6)]:
        duel = Duel(
            place_own("ram"), place_opposing("squire"), place_opposing("squire"), cards=[ram]
        ).declare_attackers(1)
        assert duel.apply("block #2 #1", "block #3 #1", f"deal {share} #2").prestige == (
            21,
            20 - prestige_loss,
        )


def test_blocker_does_not_overrun():
    duel = Duel(
        place_own("squire"), place_opposing("gifted"), cards=create_keyword_cards("overrun")
    ).declare_attackers(1)
    assert duel.apply("block #2 #1").prestige == (20, 20)


@pytest.mark.parametrize(("block", "prestige"), [("pass", (25, 15)), ("block #2 #1", (25, 20))])
def test_glory_gains_prestige_equal_to_combat_damage(block, prestige):
    duel = Duel(
        place_own("gifted"), place_opposing("rinaldo"), cards=create_keyword_cards("glory")
    ).declare_attackers(1)
    assert duel.apply(block).prestige == prestige


def test_glory_applies_before_state_check():
    field = place_own("orlando"), place_own("rinaldo"), place_opposing("gifted")
    duel = (
        Duel(*field, cards=create_keyword_cards("glory"), prestige=(20, 2))
        .declare_attackers(1, 2)
        .apply("block #3 #2")
    )
    assert (duel.result, duel.prestige, duel.in_play) == (None, (20, 1), [1])


def test_glory_with_zero_attack_gains_nothing():
    duel = Duel(
        place_own("gifted"),
        place_opposing("palace-of-illusions"),
        cards=create_keyword_cards("glory", attack=0),
    )
    assert duel.declare_attackers(1).prestige == (20, 20)
