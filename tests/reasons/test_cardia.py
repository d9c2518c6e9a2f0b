"""Cardia's structured data for violations, prompts, explanations, causes and previews."""

import pytest

from cardrules import Cause, Game, RulesError, Stop
from cardrules.cardia import Cardia
from cardrules.cardia.events import Discarded, Drew, ModifierChanged, SignetsChanged
from tests.cardia.table import Table


def list_explanation_parts(table, index):
    return [(part.rule, part.card, part.seat) for part in table.view.explain(index).parts]


def list_event_causes(table, event_type):
    return [event.cause for event in table.game.events(None) if isinstance(event, event_type)]


def test_explain_lists_each_applied_rule_in_order():
    row = ["mediator* djinn-2", "judge* treasurer*"]
    table = Table("surgeon", "surgeon", row=row)
    assert list_explanation_parts(table, 0) == [
        ("printed", "mediator", 0),
        ("printed", "djinn", 1),
        ("modifier", "djinn", 1),
        ("influence", "djinn", 1),
        ("ability", "mediator", 0),
        ("ability", "judge", 0),
        ("winner", "mediator", 0),
        ("ability", "treasurer", 1),
    ]
    explanation = table.view.explain(0)
    assert (explanation.influences, explanation.signets) == ((4, 14), (2, 0))
    assert table.view.explain(-1) == table.view.explain(1)


def test_explain_lists_tie_counselor_and_aristocrat_parts():
    table = Table("envoy", "envoy", row=["aristocrat* aristocrat", "counselor* successor"])
    assert list_explanation_parts(table, 0)[2:] == [
        ("tie", None, None),
        ("ability", "counselor", 0),
        ("winner", "aristocrat", 0),
        ("ability", "aristocrat", 0),
    ]


@pytest.mark.parametrize("index", [1, -2, True, "0", None])
def test_explain_rejects_an_invalid_index(index):
    with pytest.raises(RulesError, match="an encounter's index"):
        Table("surgeon", "surgeon", row=["judge djinn"]).view.explain(index)
    with pytest.raises(RulesError, match="the row is empty"):
        Table("surgeon", "surgeon").view.explain(index)


def test_inventors_two_prompts_have_different_details():
    table = Table("inventor judge", "djinn judge").play_round("inventor", "djinn")
    assert table.view.prompt.details["change"] == +3
    table.apply_moves("target my inventor")
    assert table.view.prompt.details == {
        "question": "target-to-modify",
        "change": -3,
        "target": "inventor",
    }
    assert table.game.view(0).why_not("target my inventor").details["reason"] == "chosen-already"


@pytest.mark.parametrize(
    ("target", "reason"),
    [
        ("my surgeon", "too-little-influence"),
        ("my judge", "ongoing"),
        ("my magistra", "acting-card"),
        ("their saboteur", "not-yours"),
        ("my djinn", "not-in-row"),
    ],
)
def test_illegal_magistra_target_reports_its_reason(target, reason):
    row = ["surgeon saboteur", "judge+9 ambusher", "inventor mediator"]
    table = Table("magistra djinn", "djinn judge", row=row).play_round("magistra", "djinn")
    error = table.game.view(0).why_not(f"target {target}")
    assert (error.code, error.details["reason"]) == ("bad-target", reason)


def test_spectator_view_reports_bad_seat_and_rejects_preview():
    view = Game(Cardia(), 0).view(None)
    assert view.why_not("concede").code == "bad-seat"
    with pytest.raises(RulesError, match="spectator"):
        view.preview([])


@pytest.mark.parametrize("typo", ["cancel", "concde", "conceal", "quit"])
def test_typo_suggestion_is_never_concede(typo):
    error = Game(Cardia(), 0).view(0).why_not(typo)
    assert error.code == "unreadable"
    assert "concede" not in f"{error} {error.details}"


def test_event_cause_names_the_ability_and_its_seat():
    table = Table("saboteur judge", "magistra judge", decks=("djinn", "djinn mediator surgeon"))
    table.play_round("saboteur", "magistra")
    assert list_event_causes(table, SignetsChanged) == [Cause("influence")]
    assert list_event_causes(table, Discarded) == [Cause("ability", "saboteur", 0)] * 2
    assert list_event_causes(table, Drew) == [None, None]


def test_delayed_modifier_and_judge_tie_causes_name_their_cards():
    table = Table("surgeon ambusher djinn", "djinn mediator judge", row=["judge* saboteur"])
    table.play_round("surgeon", "djinn").play_round("ambusher", "mediator")
    assert list_event_causes(table, ModifierChanged) == [Cause("ability", "surgeon", 0)]
    table = Table("djinn surgeon", "djinn surgeon", row=["judge* saboteur"]).play_round(
        "djinn", "djinn"
    )
    assert list_event_causes(table, SignetsChanged) == [Cause("ability", "judge", 0)]


def test_forced_discard_cause_names_the_ability_user():
    table = Table("revolutionary envoy", "successor envoy", decks=("", "poisoner"))
    table.play_round("revolutionary", "successor", "discard envoy")
    assert {*list_event_causes(table, Discarded), *list_event_causes(table, Drew)} == {
        Cause("ability", "revolutionary", 0)
    }


@pytest.mark.parametrize(
    ("table", "cards", "cause"),
    [
        (Table("judge djinn", "ambusher"), "judge ambusher", Cause("empty-hand", None, 1)),
        (Table("judge", "judge"), "judge judge", Cause("empty-hand")),
        (Table("puppeteer", "djinn"), "puppeteer djinn", Cause("ability", "puppeteer", 0)),
        (
            Table("successor", "tax-collector", row=["mechanical-djinn* successor"]),
            "successor tax-collector",
            Cause("ability", "mechanical-djinn", 0),
        ),
        (
            Table("inventor", "djinn", row=["surgeon saboteur"], location="haunted-catacombs"),
            "inventor djinn",
            Cause("haunted-catacombs", "inventor", 0),
        ),
    ],
)
def test_outcome_has_the_expected_cause(table, cards, cause):
    assert table.play_round(*cards.split()).game.outcome.cause == cause


def test_preview_stops_before_the_sealed_card_and_before_the_hidden_hand():
    table = Table("ambusher judge", "djinn judge", decks=("surgeon", "surgeon"))
    first = table.game.view(0).preview(["play ambusher", "name guild"])
    assert (first.stopped, len(first.moves), first.view.to_act) == (Stop.OTHER_SEAT, 1, (1,))
    table.game.apply(1, "play djinn")
    assert table.game.can_take_back(1)
    second = table.game.view(0).preview(["play ambusher"])
    assert (second.stopped, len(second.events)) == (Stop.SECRET, 1)
    table.apply_moves("play ambusher")
    assert not table.game.can_take_back(0)
    assert table.game.view(0).preview(["name guild"]).stopped is Stop.SECRET


def test_preview_with_assume_pass_applies_the_palace_guard_bonus():
    table = Table("palace-guard judge", "ambusher judge", decks=("surgeon", "surgeon"))
    view = table.play_round("palace-guard", "ambusher").game.view(0)
    preview = view.preview(["name dynasty"], assume_pass=True)
    assert ModifierChanged(0, "palace-guard", +7) in preview.events
    assert (preview.assumed_pass, preview.stopped) == (True, Stop.CHANCE)
