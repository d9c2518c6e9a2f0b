"""Modes, targets, the window and the trigger queue."""

import pytest

from cardrules.prestige.cards import (
    ENEMY_UNIT,
    MY_CHARACTER,
    MY_UNIT,
    OPPONENT,
    SELF,
    T1,
    T2,
    YOU,
    Activated,
    Boost,
    Cancel,
    Capture,
    Character,
    Damage,
    Description,
    Destroy,
    Dies,
    Discard,
    Draw,
    Enters,
    Event,
    Exhaust,
    Gain,
    Item,
    Lose,
    Mode,
    OneOf,
    Reaction,
    Ready,
    Troop,
)
from tests.prestige.duel import Duel, place_opposing, place_own, play_spell


def test_event_requires_all_targets_to_be_distinct():
    assert Duel(place_own("squire"), hand="sworn-love", ready="A").options == ["pass"]
    duel = Duel(place_own("squire"), place_own("squire"), hand="sworn-love", ready="A")
    assert duel.apply("play sworn-love", "target #1").options == ["target #2"]


def test_target_is_legal_only_if_later_targets_stay_fillable():
    drill = Event("drill", 1, [Boost(T1, 1), Boost(T2, 1)], [MY_UNIT, MY_CHARACTER])
    duel = Duel(place_own("squire"), place_own("marauder"), hand="drill", ready="O", cards=[drill])
    assert duel.apply("play drill").options == ["target #2"]


def test_prompt_order_is_targets_payment_window():
    duel = Duel(
        place_opposing("squire"), hand="joust", ready="OOOA", their_hand="squire", their_ready="F"
    )
    prompt_kinds = [
        duel.apply(move).view.prompt.kind for move in ("play joust", "target #1", "pay OOA")
    ]
    assert prompt_kinds == ["target", "pay", "react"]


@pytest.mark.parametrize(
    ("their_hand", "their_ready", "options"),
    [
        ("plea-for-mercy", "A", ["play plea-for-mercy", "pass"]),
        ("squire", "A", ["pass"]),
        ("plea-for-mercy", "F", ["pass"]),  # it cannot be paid
        ("treachery", "G", ["pass"]),  # it answers abilities
        ("raised-shield", "O", ["pass"]),  # it has no target
    ],
)
def test_window_is_prompted_regardless_of_hand_contents(their_hand, their_ready, options):
    duel = Duel(hand="call-to-arms", ready="OO", their_hand=their_hand, their_ready=their_ready)
    assert duel.apply("play call-to-arms").pending_decision == (1, options)


@pytest.mark.parametrize(("their_hand", "their_ready"), [("", "A"), ("plea-for-mercy", "")])
def test_window_is_skipped_without_cards_or_ready_resources(their_hand, their_ready):
    duel = Duel(hand="call-to-arms", ready="OO", their_hand=their_hand, their_ready=their_ready)
    assert duel.apply("play call-to-arms").get_discards(0) == "call-to-arms"


def test_announcement_resolves_after_pass():
    duel = Duel(hand="medoro", ready="A", their_hand="treachery", their_ready="G")
    assert duel.apply("play medoro").prestige == (20, 20)
    assert duel.apply("pass").prestige == (22, 20)


def test_reaction_is_illegal_in_main_phase():
    assert Duel(place_own("squire"), hand="raised-shield", ready="O").options == ["pass"]


def test_permanent_attack_and_block_open_no_window():
    duel = Duel(
        place_own("rinaldo"),
        place_opposing("orlando"),
        hand="squire dispel",
        ready="OOOO",
        their_hand="dispel",
        their_ready="III",
    )
    duel.apply("play squire", "pass", "attack #1", "block #2 #1")
    assert (duel.view.phase, duel.in_play) == ("second-main", [2, 3])


def test_reaction_opens_no_window():
    duel = Duel(
        hand="call-to-arms dispel",
        ready="OOIII",
        their_hand="plea-for-mercy plea-for-mercy",
        their_ready="AA",
    )
    duel.apply("play call-to-arms", "pay OO", "play plea-for-mercy")
    assert duel.pending_decision == (0, ["pass"])
    assert duel.view.announcement is None


def test_cancelled_ability_is_not_refunded():
    duel = Duel(place_own("war-chest"), ready="GG", their_hand="treachery", their_ready="G")
    duel.apply("activate #1", "play treachery")
    assert (duel[1].exhausted, duel[1].activated, duel.view.players[0].ready) == (True, True, "")


def test_state_check_after_reaction_can_end_game():
    spite = Reaction("spite", 1, [Lose(OPPONENT, 20)])
    duel = Duel(hand="medoro", ready="A", their_hand="spite", their_ready="G", cards=[spite])
    assert duel.apply("play medoro", "play spite").result == (1, "prestige")


def test_effect_fizzles_if_only_target_is_lost():
    duel = Duel(
        place_opposing("squire"),
        hand="taken-prisoner",
        ready="OO",
        their_hand="feigned-retreat",
        their_ready="G",
    )
    duel.apply("play taken-prisoner", "target #1", "play feigned-retreat", "target #1")
    assert (duel.get_hand(0), duel.get_discards(0)) == ("", "taken-prisoner")


def test_lost_target_skips_only_its_own_steps():
    duel = Duel(
        place_own("squire"),
        place_own("rinaldo"),
        hand="sworn-love",
        ready="A",
        their_hand="reprisal",
        their_ready="F",
    )
    duel.apply("play sworn-love", "target #1", "target #2", "play reprisal", "target #1")
    assert (duel[2].loves, duel.get_hand(0)) == (None, "filler")


def test_target_that_no_longer_matches_is_lost():
    wake = Reaction("wake", 1, [Ready(T1)], [MY_UNIT])
    duel = Duel(
        place_opposing("squire", exhausted=True),
        hand="turned-to-myrtle",
        ready="III",
        their_hand="wake",
        their_ready="F",
        cards=[wake],
    )
    assert (
        duel.apply("play turned-to-myrtle", "target #1", "play wake", "target #1").format_stats(1)
        == "1/2"
    )


def test_targets_are_validated_only_at_resolution_start():
    spur = Event("spur", 1, [Ready(T1), Boost(T1, 2)], [Description("unit", exhausted=True)])
    duel = Duel(place_own("squire", exhausted=True), hand="spur", ready="O", cards=[spur])
    assert duel.apply("play spur", "target #1").format_stats(1) == "3/2"


def test_ability_resolves_after_source_leaves_play():
    duel = Duel(
        place_opposing("orlando"),
        hand="bradamante",
        ready="OOAA",
        their_hand="reprisal",
        their_ready="F",
    )
    duel.apply("play bradamante", "target #1", "play reprisal", "target #2")
    assert (duel.in_play, duel[1].captive) == ([1], True)


def test_self_step_is_skipped_after_source_leaves_play():
    martyr = Character("martyr", 1, 1, 0, abilities=[Dies([Capture(SELF), Gain(YOU, 1)])])
    duel = Duel(hand="martyr", ready="O", cards=[martyr]).apply("play martyr")
    assert (duel.get_discards(0), duel.prestige) == ("martyr", (21, 20))


def test_trigger_without_legal_targets_is_dropped():
    duel = Duel(hand="bradamante", ready="OOAA", their_hand="treachery", their_ready="G")
    assert duel.apply("play bradamante").pending_decision == (0, ["pass"])
    assert duel.in_play == [1]


def test_trigger_window_prompts_controllers_opponent():
    duel = Duel(place_opposing("isabella"), hand="savage-blow treachery", ready="FFG")
    duel.apply("play savage-blow", "target #1", "pay FF")
    assert duel.pending_decision == (0, ["play treachery", "pass"])


def list_prestige_gains(duel):
    return [line for line in duel.get_event_texts() if " gains " in line]


def create_death_trigger_troop(id, *amounts):
    return Troop(id, 1, 1, 1, abilities=[Dies([Gain(YOU, amount)]) for amount in amounts])


def test_batch_is_ordered_by_active_seat_id_and_ability_index():
    cards = [
        create_death_trigger_troop("a", 1),
        create_death_trigger_troop("b", 2, 3),
        create_death_trigger_troop("c", 4),
    ]
    duel = Duel(
        place_opposing("a"),
        place_own("b"),
        place_own("c"),
        hand="blind-fury",
        ready="FFF",
        cards=cards,
    )
    assert list_prestige_gains(duel.apply("play blind-fury")) == [
        "Seat 0 gains 2 prestige.",
        "Seat 0 gains 3 prestige.",
        "Seat 0 gains 4 prestige.",
        "Seat 1 gains 1 prestige.",
    ]


def test_new_trigger_is_queued_last():
    abilities = [Enters([Damage(T1, 1)], [ENEMY_UNIT]), Enters([Gain(YOU, 2)])]
    cards = [create_death_trigger_troop("a", 1), Troop("archer", 1, 1, 1, abilities=abilities)]
    duel = Duel(place_opposing("a"), hand="archer", ready="O", cards=cards).apply(
        "play archer", "target #1"
    )
    assert list_prestige_gains(duel) == ["Seat 0 gains 2 prestige.", "Seat 1 gains 1 prestige."]


def test_reaction_triggers_resolve_after_announced_effect():
    duel = Duel(
        place_own("a"),
        hand="medoro",
        ready="A",
        their_hand="reprisal",
        their_ready="F",
        cards=[create_death_trigger_troop("a", 1)],
    )
    duel.apply("play medoro", "play reprisal", "target #1")
    assert list_prestige_gains(duel) == ["Seat 0 gains 2 prestige.", "Seat 0 gains 1 prestige."]


def test_trigger_targets_are_chosen_at_announcement():
    volley = [Enters([Damage(T1, 2)], [Description("unit", other=True)])] * 2
    archer = Troop("archer", 1, 1, 1, abilities=volley)
    duel = Duel(
        place_opposing("squire"), place_opposing("gano"), hand="archer", ready="O", cards=[archer]
    )
    assert duel.apply("play archer", "target #1").options == ["target #2"]


def test_active_seat_discards_first_during_opposing_reaction():
    purge = Reaction("purge", 1, [Discard("both", 2)])
    duel = Duel(
        hand="medoro squire joust",
        ready="A",
        their_hand="purge gano",
        their_ready="G",
        cards=[purge],
    )
    assert duel.apply("play medoro", "play purge", "discard joust").pending_decision == (
        0,
        ["discard squire"],
    )
    assert duel.apply("discard squire").pending_decision == (1, ["discard gano"])
    assert duel.apply("discard gano").prestige == (22, 20)


def get_rejection(duel, move):
    error = duel.game.view(duel.pending_decision[0]).why_not(move)
    return error.code, str(error)


CHALLENGE = OneOf(Mode([Damage(T1, 3)], [ENEMY_UNIT]), Mode([Lose(OPPONENT, 3)]))


def test_mode_is_prompted_before_targets_and_payment():
    duel = play_spell([CHALLENGE], place_opposing("squire"), ready="OF")
    assert duel.options == ["mode 1", "mode 2"]
    assert duel.view.prompt.text == (
        "Spell: pick a mode. (1) Choose an enemy unit. Deal 3 damage to it. "
        "(2) The opponent loses 3 prestige."
    )
    assert (duel.apply("mode 1", "target #1", "pay F").in_play, duel.prestige) == ([], (20, 20))


def test_single_legal_mode_is_still_prompted():
    duel = play_spell([CHALLENGE], their_hand="joust", their_ready="O")
    assert duel.options == ["mode 2"]
    assert get_rejection(duel, "mode 1") == (
        "no-target",
        "Mode 1 of Spell has no target: it needs an enemy unit.",
    )
    assert get_rejection(duel, "mode 3")[0] == "bad-choice"
    assert (
        duel.apply("mode 2").view.prompt.text
        == "Seat 0 plays Spell (mode 2): play a Reaction, or pass."
    )
    assert duel.apply("pass").prestige == (20, 17)


def test_no_legal_mode_rejects_play_and_drops_trigger():
    choice = [OneOf(Mode([Destroy(T1)], [ENEMY_UNIT]), Mode([Exhaust(T1)], [ENEMY_UNIT]))]
    cards = [Event("either", 1, choice), Item("totem", 1, abilities=[Enters(choice)])]
    duel = Duel(hand="either totem", ready="O", cards=cards)
    assert get_rejection(duel, "play either") == (
        "no-target",
        "Either has no mode whose targets can be chosen.",
    )
    assert duel.apply("play totem").view.prompt.kind == "action"


def test_reaction_and_ability_support_modes():
    ward = Reaction("ward", 1, [OneOf(Mode([Cancel()]), Mode([Draw(YOU, 1)]))])
    totem = Item("totem", 1, abilities=[Activated(0, [CHALLENGE], exhaust=True)])
    duel = Duel(place_own("totem"), their_hand="ward", their_ready="O", cards=[ward, totem])
    duel.apply("activate #1", "mode 2", "play ward", "mode 1")
    assert (duel.prestige, duel[1].exhausted) == ((20, 20), True)
