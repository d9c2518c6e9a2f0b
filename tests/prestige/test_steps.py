"""Each step and description type, tested with a purpose-built card."""

import pytest

from cardrules import RulesError, render
from cardrules.prestige import Bonus, events
from cardrules.prestige.cards import (
    ANY_UNIT,
    BOTH,
    ENEMY_UNIT,
    MY_CHARACTER,
    MY_UNIT,
    OPPONENT,
    SELF,
    T1,
    T2,
    YOU,
    Aura,
    Bond,
    Boost,
    Cancel,
    Capture,
    Damage,
    Description,
    Destroy,
    Dies,
    Discard,
    Draw,
    Each,
    Enters,
    Event,
    Exhaust,
    Free,
    Gain,
    Grow,
    Heal,
    Item,
    Lose,
    Mill,
    Reaction,
    Ready,
    Return,
    Seize,
    Troop,
    Unbond,
)
from tests.prestige.duel import Duel, place_opposing, place_own, play_spell

OBJECT = Description("object")


def resolve_event(steps, *field, targets=(), cards=(), **position):
    """Play an Event made of these steps; its targets are #1, #2 and so on."""
    duel = Duel(
        *field, hand="deed", ready="O", cards=[Event("deed", 1, steps, targets), *cards], **position
    )
    return duel.apply("play deed", *(f"target #{n + 1}" for n in range(len(targets))))


def test_damage_accumulates():
    assert (
        resolve_event([Damage(T1, 2)], place_opposing("orlando", damage=1), targets=[ANY_UNIT])[
            1
        ].damage
        == 3
    )


def test_boosts_accumulate_and_can_be_negative():
    steps = [Boost(T1, 3, 1, ["assault"]), Boost(T1, -1, -2, ["vigilance", "assault"])]
    assert (
        resolve_event(steps, place_own("squire"), targets=[ANY_UNIT]).format_stats(1)
        == "3/1 vigilance assault"
    )


def test_lethal_damage_is_deferred_to_state_check():
    assert resolve_event(
        [Damage(T1, 2), Boost(T1, 0, 1)], place_own("squire"), targets=[ANY_UNIT]
    ).in_play == [1]


def test_destroy_is_immediate_and_later_steps_skip_card():
    duel = resolve_event(
        [Destroy(T1), Return(T1), Gain(YOU, 1)], place_opposing("orlando"), targets=[ANY_UNIT]
    )
    assert (duel.get_discards(1), duel.get_hand(1), duel.prestige) == ("orlando", "", (21, 20))


def test_destroyed_object_triggers_for_controller_and_goes_to_owner():
    urn = Item("urn", 1, abilities=[Dies([Gain(YOU, 3)])])
    duel = resolve_event([Destroy(T1)], place_own("urn", owner=1), targets=[OBJECT], cards=[urn])
    assert (duel.prestige, duel.get_discards(1)) == ((23, 20), "urn")


def test_return_moves_card_to_owners_hand_without_death_trigger():
    assert (
        resolve_event([Return(T1)], place_own("durindana", owner=1), targets=[OBJECT]).get_hand(1)
        == "durindana"
    )
    assert (
        resolve_event([Return(T1)], place_opposing("isabella"), targets=[ANY_UNIT]).get_hand(1)
        == "isabella"
    )


def test_exhaust_and_ready_apply_to_objects():
    assert resolve_event([Exhaust(T1)], place_opposing("war-chest"), targets=[OBJECT])[1].exhausted
    assert not resolve_event([Ready(T1)], place_own("war-chest", exhausted=True), targets=[OBJECT])[
        1
    ].exhausted


def test_capture_does_not_exhaust_and_free_does_not_ready():
    card = resolve_event([Capture(T1)], place_opposing("gano"), targets=[ANY_UNIT])[1]
    assert (card.captive, card.exhausted) == (True, False)
    card = resolve_event(
        [Free(T1)], place_own("gano", captive=True, exhausted=True), targets=[ANY_UNIT]
    )[1]
    assert (card.captive, card.exhausted) == (False, True)


def test_bond_is_unidirectional():
    duel = resolve_event(
        [Bond(T1, T2)], place_own("squire"), place_own("squire"), targets=[ANY_UNIT] * 2
    )
    assert (duel.format_stats(1), duel.format_stats(2)) == ("1/3", "1/2")


def test_bond_skips_troops_and_self():
    steps = [Bond(T1, T2), Bond(T2, T1), Bond(T1, T1)]
    duel = resolve_event(steps, place_own("squire"), place_own("marauder"), targets=[ANY_UNIT] * 2)
    assert (duel[1].loves, duel[2].loves) == (None, None)


def test_bond_with_each_selects_highest_other_id():
    duel = resolve_event([Bond(Each(MY_CHARACTER), Each(MY_CHARACTER))], *[place_own("squire")] * 3)
    assert [card.loves for card in duel.view.field] == [3, 3, 2]


def test_unbond_removes_only_subjects_bond():
    duel = resolve_event(
        [Unbond(T1)], place_own("squire", loves=2), place_own("squire", loves=1), targets=[ANY_UNIT]
    )
    assert (duel[1].loves, duel[2].loves) == (None, 1)


def test_seize_persists_across_turns():
    duel = resolve_event([Seize(T1)], place_opposing("war-chest"), targets=[OBJECT])
    assert duel.advance_turn().advance_turn()[1].controller == 0


def test_seizing_own_equipment_only_unassigns_it():
    card = resolve_event(
        [Seize(T1)], place_own("durindana", bearer=2), place_own("squire"), targets=[OBJECT]
    )[1]
    assert (card.controller, card.bearer) == (0, None)


def test_step_skips_card_of_wrong_kind():
    steps = [Damage(T1, 9), Boost(T1, 1, 1), Capture(T1), Free(T1), Unbond(T1), Seize(T2)]
    field = place_opposing("war-chest"), place_opposing("squire")
    assert (
        resolve_event(steps, *field, targets=[OBJECT, ANY_UNIT]).view.field
        == Duel(*field).view.field
    )


@pytest.mark.parametrize(("who", "seats"), [(YOU, (1, 0)), (OPPONENT, (0, 1)), (BOTH, (1, 1))])
def test_gain_lose_and_draw_apply_to_named_seats(who, seats):
    assert resolve_event([Gain(who, 3)]).prestige == tuple(20 + 3 * n for n in seats)
    assert resolve_event([Lose(who, 3)]).prestige == tuple(20 - 3 * n for n in seats)
    assert [p.hand_size for p in resolve_event([Draw(who, 3)]).view.players] == [
        3 * n for n in seats
    ]


def test_discard_prompts_with_one_option_and_stops_at_empty_hand():
    duel = resolve_event([Discard(OPPONENT, 3), Gain(YOU, 1)], their_hand="gano")
    assert duel.pending_decision == (1, ["discard gano"])
    assert duel.apply("discard gano").prestige == (21, 20)


def test_cancel_does_not_stop_its_own_reaction():
    retort = Reaction("retort", 1, [Cancel(), Gain(YOU, 1)])
    duel = resolve_event([Gain(YOU, 5)], their_hand="retort", their_ready="G", cards=[retort])
    assert duel.apply("play retort").prestige == (20, 21)


def test_each_is_evaluated_when_its_step_resolves():
    steps = [Exhaust(Each(ENEMY_UNIT)), Damage(Each(Description("unit", exhausted=True)), 1)]
    duel = resolve_event(
        steps, place_opposing("gano"), place_own("gano"), place_own("gano", exhausted=True)
    )
    assert [card.damage for card in duel.view.field] == [1, 0, 1]


@pytest.mark.parametrize(
    ("description", "ids"),
    [
        (Description("unit"), [1, 2, 6]),
        (Description("character"), [1]),
        (Description("object"), [3, 4]),
        (Description("equipment"), [3]),
        (Description("place"), [5]),
        (Description("object", "mine"), [3]),
        (Description("object", "theirs"), [4]),
        (Description("unit", other=True), [1, 2]),
        (Description("unit", captive=True), [1]),
        (Description("unit", exhausted=True), [2]),
        (Description("unit", max_cost=2), [2, 6]),
    ],
    ids=str,
)
def test_description_selects_matching_cards_in_play(description, ids):
    scout = Troop("scout", 1, 1, 1, abilities=[Enters([Exhaust(T1)], [description])])
    field = (
        place_own("gano", captive=True),
        place_opposing("outrider", exhausted=True),
        place_own("durindana", owner=1),
        place_opposing("war-chest"),
        place_opposing("siege-camp"),
    )
    duel = Duel(*field, hand="scout", ready="O", cards=[scout]).apply("play scout")
    assert duel.options == [f"target #{id}" for id in ids]


def test_self_refers_to_ability_source():
    sleeper = Troop("sleeper", 1, 1, 1, abilities=[Enters([Exhaust(SELF)])])
    duel = Duel(place_own("sleeper"), hand="sleeper", ready="O", cards=[sleeper]).apply(
        "play sleeper"
    )
    assert (duel[1].exhausted, duel[2].exhausted) == (False, True)


def test_seized_aura_applies_for_new_controller_and_can_kill():
    curse = Item("curse", 1, abilities=[Aura(ENEMY_UNIT, 0, -1, ["vigilance"])])
    duel = resolve_event(
        [Seize(T1)],
        place_opposing("curse"),
        place_own("squire"),
        place_opposing("squire"),
        place_opposing("marauder"),
        targets=[OBJECT],
        cards=[curse],
    )
    assert (duel.format_stats(2), duel.format_stats(3), duel.get_discards(1)) == (
        "1/2",
        "1/1 vigilance",
        "marauder",
    )


def test_other_excludes_no_card_on_event():
    duel = resolve_event([Exhaust(Each(Description("unit", other=True)))], place_own("squire"))
    assert duel[1].exhausted


def test_event_is_discarded_before_units_that_it_kills():
    duel = resolve_event([Damage(T1, 2)], place_own("squire"), targets=[ANY_UNIT])
    assert duel.get_discards(0) == "deed squire"


def test_heal_removes_damage_and_keeps_boosts():
    duel = play_spell(
        [Boost(Each(MY_UNIT), 1), Heal(Each(MY_UNIT))],
        place_own("rinaldo", damage=3),
        place_own("squire"),
    )
    assert (duel[1].damage, duel.format_stats(1)) == (0, "5/4")
    assert [line for line in duel.get_event_texts() if "healed" in line] == [
        "Rinaldo #1 is healed."
    ]


def test_growth_persists_until_unit_leaves_play():
    duel = play_spell(
        [Grow(Each(MY_UNIT), 2, 1, ["flight"])],
        place_own("squire"),
        hand="recall",
        cards=[Event("recall", 1, [Return(Each(MY_UNIT))])],
        ready="OO",
    )
    assert duel.advance_turn().advance_turn().format_stats(1) == "3/3 flight"
    assert "+2/+1 and flight of growth" in str(duel.view.explain(1))
    assert "+2/+1 for good" in render.text(duel.view)
    assert duel.apply("play recall", "play squire").format_stats(2) == "1/2"


def test_growth_is_clamped_to_99():
    duel = play_spell([Grow(Each(MY_UNIT), n) for n in (60, 60, 60, -9)], place_own("squire"))
    assert duel[1].growth == Bonus(90, 0, ())
    assert [e.attack for e in duel.game.events(0) if isinstance(e, events.Grew)] == [60, 39, -9]


def test_negative_growth_kills_at_state_check():
    assert play_spell(
        [Grow(Each(ANY_UNIT), 0, -2)], place_own("squire"), place_opposing("rinaldo")
    ).in_play == [2]


def test_setup_accepts_growth_only_if_card_grants_it():
    grown = place_own("squire", growth=Bonus(2, 2, ["assault"]))
    assert Duel(grown, hand="vial-of-wits").format_stats(1) == "3/4 assault"
    with pytest.raises(RulesError, match="squire #1: no card can have made it grow"):
        Duel(grown)
    with pytest.raises(RulesError, match="no card can have given it glory"):
        Duel(place_own("squire", growth=Bonus(0, 0, ["glory"])), hand="vial-of-wits")


def test_mill_beyond_deck_size_causes_no_loss():
    duel = play_spell([Mill(BOTH, 3)], deck="joust squire", deck_sizes=(2, 9))
    assert sorted(duel.get_discards(0).split()) == ["joust", "spell", "squire"]
    assert ([player.deck_size for player in duel.view.players], duel.result) == ([0, 6], None)
    assert "Seat 0 discards Joust from their deck." in duel.get_event_texts(1)


@pytest.mark.parametrize("who", [YOU, OPPONENT])
def test_mill_stops_preview_and_prevents_take_back(who):
    duel = play_spell([Gain(YOU, 1), Mill(who, 1)])
    assert not duel.game.can_take_back(0)
    duel.game.undo()
    preview = duel.game.view(0).preview(["play spell"])
    assert (preview.stopped, str(preview.events[-1])) == ("chance", "Seat 0 gains 1 prestige.")
