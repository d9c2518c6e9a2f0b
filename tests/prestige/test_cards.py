"""A scenario for each built-in card."""

from collections import Counter

import pytest

from cardrules.prestige import CARDS, DECKS
from tests.prestige.duel import Duel, place_opposing, place_own


@pytest.mark.parametrize(
    ("card", "kind", "payment", "stats"),
    [
        ("squire", "character", "O", "1/2"),
        ("medoro", "character", "A", "1/1"),
        ("paris-guard", "troop", "OG", "2/2 vigilance"),
        ("fiordiligi", "character", "AG", "2/2"),
        ("isabella", "character", "AG", "1/3"),
        ("brandimarte", "character", "OGG", "3/3 vigilance"),
        ("angelica", "character", "AGG", "2/3"),
        ("astolfo", "character", "OGG", "2/3"),
        ("bradamante", "character", "OAGG", "3/2"),
        ("rinaldo", "character", "OGGG", "4/4"),
        ("charlemagne", "character", "OOGGGGG", "4/5 vigilance"),
        ("orlando", "character", "OGGGGG", "6/6"),
        ("marauder", "troop", "F", "2/1"),
        ("outrider", "troop", "OF", "2/1 assault"),
        ("brunello", "character", "OG", "1/1"),
        ("pinabello", "character", "OG", "2/2"),
        ("ferrau", "character", "OOF", "3/2 assault"),
        ("gano", "character", "OOG", "2/3"),
        ("marfisa", "character", "OOOF", "4/3"),
        ("mandricardo", "character", "OOOF", "4/3"),
        ("agramante", "character", "OOOFG", "3/5"),
        ("gradasso", "character", "OOOOF", "5/4"),
        ("rodomonte", "character", "OOOOFF", "6/4 assault"),
        ("melissa", "character", "OI", "0/4"),
        ("atlante", "character", "OOOI", "2/4"),
        ("alcina", "character", "OOOII", "3/4"),
    ],
)
def test_unit_enters_as_new_and_its_cost_is_paid(card, kind, payment, stats):
    duel = Duel(hand=card, ready=payment).apply(f"play {card}")
    assert (CARDS[card].kind, duel.format_stats(1), duel[1].new) == (kind, stats, True)
    assert duel.view.players[0].exhausted == payment


@pytest.mark.parametrize(
    ("card", "slot", "payment", "stats"),
    [
        ("durindana", "weapon", "OO", "3/2"),
        ("armor-of-hector", "armor", "OO", "2/4 vigilance"),
        ("baiardo", "mount", "OO", "2/3 assault"),
        ("ring-of-angelica", "talisman", "AA", "2/3"),
        ("sword-of-nimrod", "weapon", "FF", "3/2"),
        ("dragon-hide", "armor", "FF", "1/5"),
        ("frontino", "mount", "GG", "2/3 assault"),
        ("hippogriff", "mount", "IIII", "2/3 vigilance assault"),
    ],
)
def test_equipment_gives_bonus_to_bearer(card, slot, payment, stats):
    duel = Duel(place_own("squire"), hand=card, ready=payment).apply(f"play {card}")
    assert duel.format_stats(1) == "1/2"
    duel.apply("assign #2", "target #1")
    assert (CARDS[card].slot, duel.format_stats(1)) == (slot, stats)
    assert duel.view.players[0].ready == ""


def test_starter_decks_have_expected_reserves_and_card_kinds():
    starter_decks = [DECKS["paladins"], DECKS["raiders"]]
    assert [deck.reserve for deck in starter_decks] == ["OOOOOAAAAA", "FFFFFGGGGG"]
    assert [Counter(card.kind for card in deck.cards) for deck in starter_decks] == [
        {"character": 20, "troop": 3, "equipment": 4, "place": 2, "event": 7, "reaction": 4},
        {
            "character": 16,
            "troop": 6,
            "equipment": 3,
            "item": 1,
            "place": 2,
            "event": 8,
            "reaction": 4,
        },
    ]


# Paladins


def test_medoro_gains_two_prestige():
    assert Duel(hand="medoro", ready="A").apply("play medoro").prestige == (22, 20)


def test_fiordiligi_bonds_to_another_friendly_character():
    duel = Duel(
        place_own("squire"),
        place_own("paris-guard"),
        place_opposing("gano"),
        hand="fiordiligi",
        ready="AA",
    )
    assert duel.apply("play fiordiligi").options == ["target #1"]
    duel.apply("target #1")
    assert (duel[4].loves, duel.format_stats(4), duel.format_stats(1)) == (1, "2/3", "1/2")


def test_isabella_draws_on_death():
    duel = Duel(place_opposing("isabella"), hand="joust", ready="OOO").apply(
        "play joust", "target #1"
    )
    assert (duel.get_hand(0), duel.get_hand(1)) == ("", "filler")


def test_angelica_bonds_enemy_to_herself():
    duel = Duel(place_opposing("gano"), hand="angelica", ready="AAA").apply(
        "play angelica", "target #1"
    )
    assert (duel[1].loves, duel[2].loves) == (2, None)


def test_astolfo_frees_unbonds_and_readies_another_unit():
    orlando = place_own("orlando", captive=True, exhausted=True, loves=3)
    duel = Duel(place_own("astolfo"), orlando, place_opposing("angelica"), ready="O")
    assert duel.apply("activate #1").options == ["target #2"]
    duel.apply("target #2")
    assert (duel[2].captive, duel[2].loves, duel[2].exhausted) == (False, None, False)
    assert duel[1].exhausted


def test_bradamante_exhausts_and_captures():
    duel = Duel(place_opposing("marauder"), hand="bradamante", ready="OOAA")
    duel.apply("play bradamante", "target #1")
    assert (duel[1].exhausted, duel[1].captive) == (True, True)


def test_charlemagne_boosts_other_friendly_characters():
    duel = Duel(
        place_own("charlemagne"),
        place_own("squire"),
        place_own("marauder"),
        place_opposing("squire"),
    )
    assert [duel.format_stats(id) for id in duel.in_play] == ["4/5 vigilance", "2/3", "2/1", "1/2"]


def test_walls_of_paris_raises_friendly_defense():
    duel = Duel(
        place_own("marauder"), place_opposing("marauder"), hand="walls-of-paris", ready="OO"
    )
    duel.apply("play walls-of-paris")
    assert (duel.format_stats(1), duel.format_stats(2)) == ("2/2", "2/1")


def test_fountain_of_love_gains_two_prestige_at_own_turn_start():
    duel = Duel(hand="fountain-of-love", ready="A").apply("play fountain-of-love")
    assert duel.advance_turn().prestige == (20, 20)
    assert duel.advance_turn().prestige == (22, 20)


def test_taken_prisoner_exhausts_captures_and_draws():
    duel = Duel(place_opposing("gano"), hand="taken-prisoner", ready="OO")
    duel.apply("play taken-prisoner", "target #1")
    assert (duel[1].exhausted, duel[1].captive, duel.get_hand(0)) == (True, True, "filler")


def test_sworn_love_bonds_two_characters_mutually_and_draws():
    duel = Duel(place_own("squire"), place_own("rinaldo"), hand="sworn-love", ready="A")
    duel.apply("play sworn-love", "target #2", "target #1")
    assert (duel.format_stats(1), duel.format_stats(2), duel.get_hand(0)) == (
        "1/3",
        "4/5",
        "filler",
    )


@pytest.mark.parametrize(("card", "payment"), [("joust", "OOO"), ("savage-blow", "FF")])
def test_joust_and_savage_blow_deal_three_damage(card, payment):
    duel = Duel(place_opposing("rinaldo"), place_own("squire"), hand=card, ready=payment)
    assert duel.apply(f"play {card}").options == ["target #1"]
    assert (duel.apply("target #1")[1].damage, duel.get_discards(0)) == (3, card)


def test_call_to_arms_boosts_only_units_already_in_play():
    duel = Duel(
        place_own("marauder"), place_opposing("marauder"), hand="call-to-arms squire", ready="OOO"
    )
    duel.apply("play call-to-arms", "play squire")
    assert [duel.format_stats(id) for id in duel.in_play] == ["3/2 vigilance", "2/1", "1/2"]


def announce_joust(unit, reaction, resources, *others):
    duel = Duel(
        place_opposing(unit),
        *others,
        hand="joust",
        ready="OOO",
        their_hand=reaction,
        their_ready=resources,
    )
    return duel.apply("play joust", "target #1")


def test_raised_shield_prevents_lethal_damage():
    duel = announce_joust("squire", "raised-shield", "O").apply("play raised-shield", "target #1")
    assert (duel.format_stats(1), duel[1].damage) == ("1/5", 3)


@pytest.mark.parametrize(("card", "payment"), [("plea-for-mercy", "A"), ("dispel", "III")])
def test_plea_for_mercy_and_dispel_cancel_an_event(card, payment):
    duel = announce_joust("squire", card, payment).apply(f"play {card}")
    assert (duel[1].damage, duel.get_discards(0), duel.get_discards(1)) == (0, "joust", card)


# Raiders


def test_brunello_seizes_equipment():
    duel = Duel(
        place_opposing("squire"),
        place_opposing("durindana", bearer=1),
        place_opposing("war-chest"),
        hand="brunello",
        ready="GG",
    )
    assert duel.apply("play brunello").options == ["target #2"]
    duel.apply("target #2")
    assert (duel[2].controller, duel[2].owner, duel[2].bearer) == (0, 1, None)


def test_pinabello_forces_discard_on_death():
    duel = Duel(place_opposing("pinabello"), hand="joust squire", ready="OOO").apply(
        "play joust", "target #1"
    )
    assert duel.pending_decision == (0, ["discard squire"])


def test_gano_captures_without_exhausting_the_captive():
    duel = Duel(place_own("gano"), place_opposing("orlando"), ready="G").apply(
        "activate #1", "target #2"
    )
    assert (duel[1].exhausted, duel[2].captive, duel[2].exhausted) == (True, True, False)


def test_marfisa_deals_one_damage_before_blockers_are_declared():
    duel = (
        Duel(place_own("marfisa"), place_opposing("medoro")).declare_attackers(1).apply("target #2")
    )
    assert (duel.in_play, duel.prestige) == ([1], (20, 16))


def test_mandricardo_draws_on_hit_but_not_when_blocked():
    assert Duel(place_own("mandricardo")).declare_attackers(1).get_hand(0) == "filler"
    assert (
        Duel(place_own("mandricardo"), place_opposing("squire"))
        .declare_attackers(1)
        .apply("block #2 #1")
        .get_hand(0)
        == ""
    )


def test_agramante_raises_attack_of_other_friendly_units():
    duel = Duel(place_own("agramante"), place_own("marauder"), place_opposing("marauder"))
    assert [duel.format_stats(id) for id in duel.in_play] == ["3/5", "3/1", "2/1"]


def test_war_chest_draws_for_two_energy():
    duel = Duel(hand="war-chest", ready="GGGG").apply("play war-chest", "activate #1")
    assert (duel.get_hand(0), duel[1].exhausted, duel.view.players[0].ready) == ("filler", True, "")


def test_siege_camp_removes_two_opponent_prestige_each_turn():
    duel = Duel(hand="siege-camp", ready="FFF").apply("play siege-camp")
    assert duel.advance_turn().advance_turn().prestige == (20, 18)


def test_perilous_bridge_exhausts_an_enemy():
    duel = Duel(place_opposing("orlando"), hand="perilous-bridge", ready="GG")
    duel.apply("play perilous-bridge", "activate #2", "target #1")
    assert (duel[1].exhausted, duel[2].exhausted) == (True, True)


def test_ambush_exhausts_captures_and_removes_one_prestige():
    duel = Duel(place_opposing("orlando"), hand="ambush", ready="G").apply(
        "play ambush", "target #1"
    )
    assert (duel[1].exhausted, duel[1].captive, duel.prestige) == (True, True, (20, 19))


def test_plunder_makes_the_opponent_discard_and_then_draws():
    duel = Duel(hand="plunder", ready="GG", their_hand="squire squire joust").apply("play plunder")
    assert (duel.pending_decision, duel.get_hand(0)) == (
        (1, ["discard joust", "discard squire"]),
        "",
    )
    duel.apply("discard squire")
    assert (duel.get_hand(0), duel.get_hand(1)) == ("filler", "joust squire")


def test_sack_the_city_destroys_a_place_and_draws_two():
    duel = Duel(place_opposing("walls-of-paris"), hand="sack-the-city", ready="GG")
    duel.apply("play sack-the-city", "target #1")
    assert (duel.get_discards(1), duel.get_hand(0)) == ("walls-of-paris", "filler filler")


def test_blind_fury_damages_all_units_and_both_seats():
    duel = Duel(place_own("squire"), place_opposing("orlando"), hand="blind-fury", ready="FFF")
    duel.apply("play blind-fury")
    assert (duel.in_play, duel[2].damage, duel.prestige) == ([2], 2, (18, 18))


@pytest.mark.parametrize(("card", "payment"), [("treachery", "G"), ("dispel", "III")])
def test_treachery_and_dispel_cancel_an_ability(card, payment):
    duel = Duel(hand="medoro", ready="A", their_hand=card, their_ready=payment)
    duel.apply("play medoro", f"play {card}")
    assert (duel.in_play, duel.prestige) == ([1], (20, 20))


def test_feigned_retreat_returns_unit_as_known_card():
    duel = announce_joust("squire", "feigned-retreat", "G").apply(
        "play feigned-retreat", "target #1"
    )
    assert (duel.get_hand(1), duel.view.players[1].known) == ("squire", ("squire",))


def test_reprisal_deals_two_damage():
    duel = announce_joust("squire", "reprisal", "F", place_own("rinaldo")).apply(
        "play reprisal", "target #2"
    )
    assert (duel.in_play, duel[2].damage) == ([2], 2)


# Enchantment


def test_melissa_frees_and_readies_a_captive():
    duel = Duel(
        place_own("orlando", captive=True, exhausted=True),
        place_own("squire"),
        hand="melissa",
        ready="II",
    )
    assert duel.apply("play melissa").options == ["target #1"]
    duel.apply("target #1")
    assert (duel[1].captive, duel[1].exhausted) == (False, False)


def test_atlante_returns_a_unit_that_costs_three_or_less():
    duel = Duel(place_opposing("gano"), place_opposing("rinaldo"), hand="atlante", ready="IIII")
    assert duel.apply("play atlante").options == ["target #1"]
    assert duel.apply("target #1").get_hand(1) == "gano"


def test_alcina_bonds_enemy_to_herself():
    duel = Duel(place_own("alcina"), place_opposing("orlando"), ready="II").apply(
        "activate #1", "target #2"
    )
    assert (duel[1].exhausted, duel[2].loves) == (True, 1)


def test_palace_of_illusions_lowers_enemy_attack_below_zero():
    duel = Duel(
        place_own("squire"), place_opposing("melissa"), hand="palace-of-illusions", ready="IIII"
    )
    duel.apply("play palace-of-illusions")
    assert (duel.format_stats(1), duel.format_stats(2)) == ("1/2", "-1/4")


def test_voyage_to_the_moon_lets_both_draw_two_and_discard_one():
    duel = Duel(hand="voyage-to-the-moon", ready="II", their_hand="squire")
    assert duel.apply("play voyage-to-the-moon").pending_decision == (0, ["discard filler"])
    duel.apply("discard filler", "discard squire")
    assert (duel.get_hand(0), duel.get_hand(1)) == ("filler", "filler filler")


def test_blinding_shield_exhausts_every_enemy_unit():
    duel = Duel(
        place_opposing("gano"),
        place_opposing("marauder"),
        place_opposing("war-chest"),
        place_own("squire"),
        hand="blinding-shield",
        ready="III",
    )
    duel.apply("play blinding-shield")
    assert [card.exhausted for card in duel.view.field] == [True, True, False, False]


def test_turned_to_myrtle_destroys_exhausted_enemy():
    duel = Duel(
        place_opposing("rinaldo", exhausted=True),
        place_opposing("squire"),
        hand="turned-to-myrtle",
        ready="III",
    )
    assert duel.apply("play turned-to-myrtle").options == ["target #1"]
    assert duel.apply("target #1").get_discards(1) == "rinaldo"
