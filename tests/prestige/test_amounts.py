"""Descriptions with tags, kinds and optional targets; amounts; conditions."""

import pytest

from cardrules import Game, dumps, loads_view
from cardrules.prestige.cards import (
    ANY_UNIT,
    BOTH,
    ENEMY_UNIT,
    MY_UNIT,
    OPPONENT,
    SELF,
    T1,
    T2,
    YOU,
    AtLeast,
    AttackOf,
    Aura,
    Boost,
    Character,
    Count,
    Damage,
    Description,
    Destroy,
    Discard,
    Draw,
    Each,
    Exhaust,
    Fits,
    Gain,
    HandSize,
    If,
    Item,
    Lose,
    Place,
    PrestigeOf,
    Reaction,
    TurnEnd,
)
from tests.prestige.duel import Duel, place_opposing, place_own, play_spell

KNIGHT = Character("knight", 2, 2, 2, tags=["knight"])
OPTIONAL_ENEMY = Description("unit", "theirs", optional=True)
RETREAT = {"their_hand": "feigned-retreat", "their_ready": "G"}


def test_tag_applies_only_if_description_names_it():
    field = place_opposing("knight"), place_opposing("squire")
    for tag, options in [(None, ["target #1", "target #2"]), ("knight", ["target #1"])]:
        targets = [Description("unit", tag=tag)]
        assert play_spell([Exhaust(T1)], *field, targets=targets, cards=[KNIGHT]).options == options


@pytest.mark.parametrize(
    ("kind", "expected_ids"),
    [("troop", [1, 3, 4, 5]), ("item", [1, 2, 4, 5]), ("card", []), ("event", [1, 2, 3, 4, 5])],
)
def test_description_kinds_select_matching_cards(kind, expected_ids):
    field = map(place_own, ["squire", "marauder", "war-chest", "durindana", "siege-camp"])
    assert play_spell([Destroy(Each(Description(kind)))], *field).in_play == expected_ids


def test_loving_filter_matches_lover_not_beloved():
    field = place_own("squire", loves=2), place_own("rinaldo")
    assert play_spell([Destroy(Each(Description("unit", loving=True)))], *field).in_play == [2]


def test_empty_optional_target_skips_its_steps():
    duel = play_spell(
        [Destroy(T1), Gain(YOU, 1)], place_opposing("squire"), targets=[OPTIONAL_ENEMY]
    )
    assert duel.options == ["target #1", "pass"]
    assert duel.view.prompt.text == "Spell: choose up to one enemy unit. Pass to choose none."
    assert (duel.apply("pass").in_play, duel.prestige) == ([1], (21, 20))


def test_optional_target_without_candidates_is_not_prompted():
    assert play_spell([Destroy(T1), Gain(YOU, 1)], targets=[OPTIONAL_ENEMY]).prestige == (21, 20)


def test_optional_target_excludes_candidate_required_later():
    duel = play_spell(
        [Destroy(T1), Exhaust(T2)], place_opposing("squire"), targets=[OPTIONAL_ENEMY, ENEMY_UNIT]
    )
    assert (duel.options, duel.view.announcement.targets) == (["target #1"], (None,))
    assert duel.apply("target #1")[1].exhausted


def test_later_optional_target_does_not_restrict_earlier_target():
    duel = play_spell(
        [Exhaust(T1), Destroy(T2)], place_opposing("squire"), targets=[ENEMY_UNIT, OPTIONAL_ENEMY]
    )
    assert duel.apply("target #1")[1].exhausted


def test_pass_on_reaction_target_does_not_close_window():
    parry = Reaction("parry", 1, [Exhaust(T1), Gain(YOU, 5)], [OPTIONAL_ENEMY])
    duel = play_spell(
        [Gain(YOU, 1)], place_own("squire"), cards=[parry], their_hand="parry", their_ready="O"
    )
    assert duel.apply("play parry", "pass").prestige == (21, 25)


@pytest.mark.parametrize(("choice", "prestige"), [("target #1", 20), ("pass", 21)])
def test_effect_fizzles_only_if_all_chosen_targets_are_lost(choice, prestige):
    steps, targets = (
        [Destroy(T1), Gain(YOU, 1)],
        [OPTIONAL_ENEMY, Description("place", optional=True)],
    )
    duel = play_spell(steps, place_opposing("squire"), targets=targets, **RETREAT).apply(choice)
    assert "None" not in duel.view.prompt.text
    assert duel.apply("play feigned-retreat", "target #1").prestige == (prestige, 20)


@pytest.mark.parametrize(
    ("amount", "value"),
    [
        (Count(MY_UNIT), 2),
        (Count(ANY_UNIT, times=3), 9),
        (AttackOf(T1), 4),
        (HandSize(YOU), 1),
        (HandSize(OPPONENT, times=2), 4),
        (PrestigeOf(OPPONENT), 7),
        (PrestigeOf(YOU, times=5), 99),
        (Count(MY_UNIT, times=-1), 0),
    ],
)
def test_amount_is_evaluated_and_clamped_to_0_through_99(amount, value):
    field = place_own("squire"), place_own("squire"), place_opposing("rinaldo")
    duel = play_spell(
        [Gain(YOU, amount)],
        *field,
        targets=[ENEMY_UNIT],
        hand="joust",
        their_hand="joust joust",
        prestige=(20, 7),
    )
    assert duel.apply("target #3").prestige == (20 + value, 7)


def test_bonus_amount_is_clamped_to_minus_99():
    steps = [Boost(T1, PrestigeOf(YOU, times=-9), Count(ANY_UNIT, times=-1))]
    assert (
        play_spell(steps, place_own("orlando"), targets=[MY_UNIT])
        .apply("target #1")
        .format_stats(1)
        == "-93/5"
    )


def test_amount_is_evaluated_once_at_step_start():
    duel = play_spell([Draw(BOTH, HandSize(YOU)), Gain(YOU, HandSize(YOU))], hand="joust")
    assert ([player.hand_size for player in duel.view.players], duel.prestige) == ([2, 1], (22, 20))


def test_step_with_zero_amount_emits_no_event():
    zero_amount = Count(ENEMY_UNIT)
    steps = [
        Damage(Each(MY_UNIT), zero_amount),
        Gain(YOU, zero_amount),
        Draw(YOU, zero_amount),
        Discard(YOU, zero_amount),
    ]
    duel = play_spell(
        [*steps, Boost(Each(MY_UNIT), zero_amount)],
        place_own("squire"),
        hand="joust",
        deck_sizes=(0, 9),
    )
    assert duel.get_event_texts() == [
        "Seat 0 plays Spell.",
        "Seat 0 pays O.",
        "Spell goes to seat 0's discard pile.",
    ]


def test_step_is_skipped_only_if_its_own_subject_is_missing():
    steps = [Boost(T1, AttackOf(T2), 1), If(Fits(T2, ANY_UNIT), [Gain(YOU, 1)], [Lose(YOU, 1)])]
    field, targets = (place_own("squire"), place_opposing("rinaldo")), [MY_UNIT, OPTIONAL_ENEMY]
    with_target = play_spell(steps, *field, targets=targets).apply("target #1", "target #2")
    assert (with_target.format_stats(1), with_target.prestige) == ("5/3", (21, 20))
    empty = play_spell(steps, *field, targets=targets).apply("target #1", "pass")
    lost = play_spell(steps, *field, targets=targets, **RETREAT).apply("target #1", "target #2")
    lost.apply("play feigned-retreat", "target #2")
    departed = play_spell([Destroy(T2), *steps], *field, targets=targets).apply(
        "target #1", "target #2"
    )
    for duel in (empty, lost, departed):
        assert (duel.format_stats(1), duel.prestige) == ("1/3", (19, 20))


def test_counting_aura_updates_and_can_apply_to_itself():
    others = Count(Description("unit", "mine", other=True, tag="knight"))
    captain = Character("captain", 4, 3, 3, tags=["knight"], abilities=[Aura(SELF, attack=others)])
    field = place_own("captain"), place_own("knight"), place_opposing("knight")
    duel = Duel(*field, hand="knight", ready="OO", cards=[captain, KNIGHT])
    assert (duel.format_stats(1), duel.format_stats(2)) == ("4/3", "2/2")
    assert duel.apply("play knight").format_stats(1) == "5/3"
    assert str(duel.view.explain(1)).startswith(
        "Captain #1 is 5/3: 3/3 printed, +2/+0 from the aura"
    )


def test_counting_aura_kills_at_state_check():
    crowd = Place("crowd", 1, abilities=[Aura(ENEMY_UNIT, defense=Count(MY_UNIT, times=-1))])
    duel = Duel(
        place_own("crowd"),
        place_own("squire"),
        place_opposing("squire"),
        hand="squire",
        ready="O",
        cards=[crowd],
    )
    assert duel.apply("play squire").in_play == [1, 2, 4]


@pytest.mark.parametrize(("prestige", "expected_hand_size"), [(6, 1), (5, 3)])
def test_if_runs_exactly_one_branch(prestige, expected_hand_size):
    last_stand = If(AtLeast(PrestigeOf(YOU), 6), [Draw(YOU, 1)], otherwise=[Draw(YOU, 3)])
    duel = play_spell([last_stand, Gain(OPPONENT, 1)], prestige=(prestige, 20))
    assert (duel.view.players[0].hand_size, duel.prestige) == (expected_hand_size, (prestige, 21))


@pytest.mark.parametrize(("prestige", "gained"), [(30, 1 + 8), (15, 2 + 8), (5, 4 + 8)])
def test_nested_if_runs_matching_branch(prestige, gained):
    def build_if_at_least(n, *branches):
        return If(AtLeast(PrestigeOf(YOU), n), *branches)

    steps = [
        build_if_at_least(
            10,
            [build_if_at_least(20, [Gain(YOU, 1)], [Gain(YOU, 2)])],
            [build_if_at_least(9, [], [Gain(YOU, 4)])],
        )
    ]
    assert (
        play_spell([*steps, Gain(YOU, 8)], prestige=(prestige, 1)).prestige[0] == prestige + gained
    )


def test_condition_is_not_reevaluated_after_branch_pauses():
    steps = [If(AtLeast(HandSize(YOU), 1), [Discard(YOU, 1), Gain(YOU, 1)], [Lose(YOU, 5)])]
    duel = play_spell(steps, hand="joust")
    duel.game = Game.from_view(loads_view(dumps(duel.game.view(0))), seed=1)
    assert duel.apply("discard joust").prestige == (21, 20)


def test_attack_and_boost_are_capped_at_9999():
    surge = Item(
        "surge",
        1,
        abilities=[TurnEnd([Boost(Each(MY_UNIT), 99)] * 16)] * 7 + [TurnEnd([Discard(YOU, 1)])],
    )
    duel = Duel(place_own("squire"), place_own("surge"), hand="joust", cards=[surge]).apply(
        "pass", "pass", "pass"
    )
    assert (duel[1].attack, duel[1].boost.attack) == (9_999, 9_999)
