"""Prestige's structured data for violations, explanations, causes and previews."""

import pickle
import tracemalloc

import pytest

from cardrules import Cause, IllegalMoveError, RulesError, Stop
from cardrules.prestige import Deal
from cardrules.prestige.cards import (
    MY_UNIT,
    SELF,
    Activated,
    AttackOf,
    Boost,
    Each,
    Event,
    Grow,
    Item,
    Troop,
)
from cardrules.prestige.events import Captured, Damaged, Died, PrestigeChanged
from tests.prestige.duel import Duel, place_opposing, place_own


def get_violation(duel, move, seat=0):
    error = duel.game.view(seat).why_not(move)
    return error.code, error.details["reason"]


def list_event_causes(duel, event_type):
    return [event.cause for event in duel.game.events(None) if isinstance(event, event_type)]


def test_explain_lists_each_stat_contribution():
    duel = Duel(
        place_own("squire", loves=4, new=True),
        place_own("durindana", bearer=1),
        place_own("walls-of-paris"),
        place_own("charlemagne"),
        hand="call-to-arms",
        ready="OO",
    ).apply("play call-to-arms")
    explanation = duel.view.explain(1)
    assert [(p.rule, p.card, p.id, p.attack, p.defense) for p in explanation.parts] == [
        ("printed", "squire", 1, 1, 2),
        ("equipment", "durindana", 2, 2, 0),
        ("aura", "walls-of-paris", 3, 0, 1),
        ("aura", "charlemagne", 4, 1, 1),
        ("bond", "charlemagne", 4, 0, 1),
        ("boost", None, None, 1, 1),
    ]
    assert (explanation.attack, explanation.defense, explanation.keywords) == (5, 6, ("vigilance",))
    assert (explanation.cannot_attack, explanation.cannot_block) == ("new-unit", None)
    assert (duel.view.explain(2).attack, duel.view.explain(2).parts) == (None, ())


def list_boost_parts(duel, events):
    parts = duel.view.explain(1, events=events).parts[1:]
    return [(part.rule, part.card, part.id, part.attack, part.defense) for part in parts]


def test_explain_with_events_attributes_each_boost_and_growth_to_its_card():
    drum = Item("drum", 1, abilities=[Activated(0, [Boost(Each(MY_UNIT), 2, 0)])], name="Tambùro")
    feast = Event("feast", 1, [Grow(Each(MY_UNIT), 0, 3)])
    cards = {"hand": "call-to-arms feast", "ready": "OOO", "cards": [drum, feast]}
    duel = (
        Duel(place_own("squire"), place_own("drum"), **cards)
        .apply("activate #2")
        .advance_turn()
        .advance_turn()
    )
    duel.apply("play feast", "play call-to-arms", "activate #2")
    events, growth_part = duel.game.events(None), ("growth", "feast", None, 0, 3)
    assert list_boost_parts(duel, events) == [
        growth_part,
        ("boost", "call-to-arms", None, 1, 1),
        ("boost", "drum", 2, 2, 0),
    ]
    assert str(duel.view.explain(1, events=events)).endswith("+2/+0 this turn from Tambùro #2.")
    # the last boost event is omitted
    assert list_boost_parts(duel, events[:-1]) == [growth_part, ("boost", None, None, 3, 1)]
    with pytest.raises(RulesError, match="events cannot hold 'boosted'"):
        list_boost_parts(duel, ["boosted"])


def test_explanation_parts_sum_to_the_clamped_attack():
    rage = Activated(0, [Boost(SELF, AttackOf(SELF))] * 16)
    drum = Item("drum", 1, abilities=[Activated(0, [Boost(Each(MY_UNIT), 99)] * 16)])
    cards = [Troop("giant", 1, 99, 1, abilities=[rage]), drum]
    duel = Duel(place_own("giant"), *[place_own("drum")] * 6, cards=cards)
    explanation = duel.apply(*(f"activate #{id}" for id in range(1, 8))).view.explain(1)
    assert sum(part.attack for part in explanation.parts) == explanation.attack == 9_999
    assert str(explanation).endswith("-99/+0 by the limit on attack.")


@pytest.mark.parametrize("id", [0, 2, True, "1", [1]])
def test_explain_rejects_an_id_not_in_play(id):
    with pytest.raises(RulesError, match="no card in play"):
        Duel(place_own("squire")).view.explain(id)


def test_illegal_move_error_has_details_and_round_trips_through_pickle():
    error = Duel(hand="orlando", ready="OA").game.view(0).why_not("play orlando")
    assert (error.details["cost"], error.details["ready"]) == ("6 O", "OA")
    assert pickle.loads(pickle.dumps(error)).to_dict() == error.to_dict()


def test_violation_is_specific_when_the_prompt_expects_another_move_type():
    duel = Duel(
        place_own("squire", loves=2),
        place_opposing("ferrau"),
        place_own("rinaldo"),
        place_own("war-chest"),
        hand="orlando raised-shield",
        their_hand="marauder",
    ).apply("pass")
    assert duel.view.prompt.kind == "attack"
    assert get_violation(duel, "play orlando") == ("not-asked", "main-phase-only")
    assert get_violation(duel, "play raised-shield") == ("not-asked", "window-only")
    assert get_violation(duel, "activate #4") == ("not-asked", "main-phase-only")
    assert get_violation(duel, "ransom #3") == ("not-asked", "not-captive")
    assert get_violation(duel, "block #3 #2") == ("not-asked", "blocks-in-combat")
    assert get_violation(duel, "play marauder", seat=1) == ("out-of-turn", "main-phase-only")
    assert get_violation(duel, "pass", seat=1) == ("out-of-turn", "out-of-turn")
    duel.apply("pass")
    assert get_violation(duel, "attack #1") == ("loves-enemy", "loves-enemy")
    assert get_violation(duel, "attack #3") == ("not-asked", "attacks-in-combat")


def test_illegal_target_reports_its_reason():
    field = (
        place_own("squire"),
        place_own("medoro"),
        place_own("durindana", bearer=1),
        place_opposing("ferrau"),
    )
    duel = Duel(*field, hand="sworn-love", ready="A").apply("play sworn-love", "target #1")
    assert get_violation(duel, "target #1") == ("bad-target", "chosen-already")
    assert get_violation(duel, "target #4") == ("bad-target", "unfit-target")
    assert get_violation(duel, "target #9") == ("bad-target", "not-in-play")
    duel = Duel(*field, ready="A").apply("assign #3")
    assert get_violation(duel, "target #1") == ("bad-target", "bears-it-already")


def test_effect_damage_and_resulting_death_name_the_card_as_cause():
    duel = Duel(place_opposing("ferrau"), hand="joust", ready="OOO").apply(
        "play joust", "target #1"
    )
    assert list_event_causes(duel, Damaged) == [Cause("effect", "joust", 0)]
    assert list_event_causes(duel, Died) == [Cause("check", "joust", 0)]
    match duel.game.events(0)[-3]:
        case Damaged(id, card, amount) as event:
            assert event == Damaged(id, card, amount) == Damaged(1, "ferrau", 3)
        case other:
            pytest.fail(repr(other))


def test_combat_damage_cause_names_the_source_unit():
    duel = Duel(
        place_own("rinaldo"), place_own("squire"), place_opposing("ferrau"), prestige=(20, 1)
    )
    duel.declare_attackers(1, 2).apply("block #3 #1")
    assert list_event_causes(duel, Damaged) == [
        Cause("combat", "rinaldo", 0, 1),
        Cause("combat", "ferrau", 1, 3),
    ]
    assert list_event_causes(duel, PrestigeChanged) == [Cause("combat", "squire", 0, 2)]
    assert duel.game.outcome.cause == Cause("combat")


def test_deck_out_and_concession_causes_name_the_seat():
    assert Duel(deck_sizes=(9, 0)).apply("pass", "pass").game.outcome.cause == Cause(
        "draw-phase", None, 1
    )
    assert Duel().apply("concede").game.outcome.cause == Cause("concession", None, 0)


def test_preview_leaves_the_game_unchanged_and_matches_apply_all():
    duel = Duel(place_opposing("ferrau"), hand="joust", ready="OOOA")
    view = duel.game.view(0)
    assert view.preview(["play joust"]).view.prompt.kind == "target"
    staged = view.preview(["play joust", "target #1", "pay OOA"])
    assert (staged.stopped, staged.view.field, duel.game.view(0)) == (None, (), view)
    duel.game.apply_all(0, staged.moves)
    assert duel.game.view(0) == staged.view
    assert duel.game.can_take_back(0)


def test_preview_stops_before_a_draw():
    duel = Duel(place_opposing("ferrau"), hand="taken-prisoner", ready="OO")
    preview = duel.game.view(0).preview(["play taken-prisoner", "target #1", "pass"])
    assert (preview.stopped, preview.events[-1]) == (Stop.CHANCE, Captured(1, "ferrau"))
    assert not duel.apply("play taken-prisoner", "target #1").game.can_take_back(0)


def test_opponent_draw_does_not_prevent_take_back():
    assert Duel().apply("pass", "pass").game.can_take_back(0)


def test_both_seats_can_preview_combat():
    duel = Duel(
        place_own("rinaldo"), place_opposing("ferrau"), their_hand="reprisal", their_ready="F"
    )
    attack = ["pass", "attack #1"]
    assert duel.game.view(0).preview(attack).stopped is Stop.OTHER_SEAT
    unblocked = duel.game.view(0).preview(attack, assume_pass=True)
    assert (unblocked.view.players[1].prestige, unblocked.assumed_pass) == (16, True)
    blocked = duel.apply(*attack).game.view(1).preview(["block #2 #1"], assume_pass=True)
    assert Died(2, "ferrau", 1) in blocked.events
    assert (blocked.stopped, blocked.assumed_pass) == (Stop.OTHER_SEAT, False)


def test_illegal_move_fails_preview_and_rolls_back_apply_all():
    duel = Duel(place_opposing("ferrau"), hand="joust", ready="OOO")
    view, moves = duel.game.view(0), ["play joust", "target #9"]
    for attempt in (view.preview, lambda moves: duel.game.apply_all(0, moves)):
        with pytest.raises(IllegalMoveError, match="#9"):
            attempt(moves)
        with pytest.raises(RulesError, match="must be a list"):
            attempt("play joust")
    with pytest.raises(IllegalMoveError):
        duel.game.view(1).preview(["pass"])
    assert (duel.game.view(0), duel.game.history) == (view, ())


def test_damage_assignment_memory_is_bounded_for_a_large_attack():
    drum = Item("drum", 1, abilities=[Activated(0, [Boost(Each(MY_UNIT), 99)] * 16)])
    blockers = [place_opposing("ferrau")] * 10
    duel = Duel(place_own("rinaldo"), *blockers, *[place_own("drum")] * 10, cards=[drum])
    duel.apply(*(f"activate #{id}" for id in range(12, 22)))
    duel.declare_attackers(1).apply(*(f"block #{id} #1" for id in range(2, 11)))
    tracemalloc.start()
    duel.apply("block #11 #1", *(f"deal 1 #{id}" for id in range(2, 10)))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 200_000
    remaining_damage = 4 + 99 * 16 * 10 - 8
    view = duel.game.view(0)
    assert view.legal_moves == duel.game.legal_moves(0)
    assert (len(view.legal_moves), view.legal_moves[-1]) == (
        remaining_damage + 1,
        Deal(remaining_damage, 10),
    )
    assert get_violation(duel, f"deal {remaining_damage + 1} #10") == (
        "bad-choice",
        "not-an-option",
    )
    assert duel.game.playout(seed=1).reason
