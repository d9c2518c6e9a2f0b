"""`Narrator`: names, single sentences and help."""

import json
import pickle

import pytest

from cardrules import (
    Cause,
    Game,
    IllegalMoveError,
    Outcome,
    Prompt,
    RulesError,
    cardia,
    dumps,
    loads_view,
    prestige,
    render,
)
from cardrules.cardia import Cardia, Location
from cardrules.prestige import Prestige, events
from cardrules.prestige import cards as c
from cardrules.words import LANGUAGES, Narrator
from tests.cardia.table import Table
from tests.prestige.duel import Duel, place_opposing, place_own

KING = c.Character(
    "kiraly", 1, 1, 1, name="Király", abilities=[c.Enters([c.Damage(c.T1, 1)], [c.ANY_UNIT])]
)


def create_rules(*cards):
    return Prestige(prestige.Deck((list(cards) * 40)[:40], "O" * 10))


@pytest.mark.parametrize("language", LANGUAGES)
def test_find_inverts_name_for_every_id(language):
    for rules, ids in (Cardia(), [*cardia.CARDS, *Location]), (Prestige(), list(prestige.CARDS)):
        narrator = Narrator(rules, language)
        assert [narrator.find(narrator.name(id).upper()) for id in ids] == ids


@pytest.mark.parametrize("query", ["Carlo Magno", " carlo  magno", "charlemagne", "Carlo-Magno!"])
def test_find_ignores_case_spacing_and_punctuation(query):
    assert Narrator(Prestige(), "it").find(query) == "charlemagne"


@pytest.mark.parametrize("query", ["", "?", "judge", "squire" * 1000])
def test_find_returns_none_without_an_exact_match(query):
    assert Narrator(Prestige()).find(query) is None


def test_card_id_takes_precedence_over_a_deck_id_in_name():
    narrator = Narrator(create_rules(c.Troop("raiders", 1, 1, 1)), "it")
    assert (narrator.name("paladins"), narrator.name("raiders")) == ("Paladini e legami", "Raiders")


def test_custom_card_name_is_untranslated_and_takes_precedence():
    rules = create_rules(KING, c.Troop("page", 1, 1, 1, name="Scudiero"), prestige.CARDS["squire"])
    narrator = Narrator(rules, "it")
    assert (narrator.name("kiraly"), narrator.find("kiraly"), narrator.find("scudiero")) == (
        "Király",
        "kiraly",
        "page",
    )
    assert narrator.say(events.Died(3, "kiraly", 0)) == "Király #3 muore."


def test_prompt_and_violation_use_the_custom_card_name():
    duel = Duel(hand="kiraly kiraly", ready="O", cards=[KING]).apply("play kiraly")
    view = duel.game.view(0)
    assert str(view.prompt) == "Király: choose a unit."
    assert str(view.why_not("play kiraly")) == "Király can be played in a main phase of your turn."


def test_str_uses_the_custom_card_name():
    duel = Duel(place_opposing("squire"), hand="kiraly", ready="O", cards=[KING])
    (announced, *_) = duel.game.view(0).preview(["play kiraly"]).events
    view = duel.apply("play kiraly").game.view(0)
    decoded = view.rules.event_from_dict(announced.to_dict())
    values = [announced, decoded, duel.game.events(0)[-1], view.announcement, view.explain(2)]
    for value in [
        *values,
        loads_view(dumps(view)).announcement,
        *pickle.loads(pickle.dumps(values)),
    ]:
        assert "Király" in str(value) == value.to_dict()["text"]
    assert announced == events.Announced(0, "permanent", "kiraly", None)


def test_italian_uses_ad_before_a_name_starting_with_a():
    narrator = Narrator(Prestige(), "it", names=("Anna", "Bruno"))
    turns = [narrator.say(events.TurnBegan(1, seat)) for seat in (0, 1)]
    assert turns == ["Turno 1: tocca ad Anna.", "Turno 1: tocca a Bruno."]
    damage_event = events.Damaged(2, "astolfo", 1, cause=Cause("combat", "gano", 1, 1))
    assert narrator.story([damage_event]) == ("Gano #1 infligge 1 danno ad Astolfo #2.",)


def test_outcome_uses_the_custom_card_name():
    curse = c.Event("atok", 1, [c.Lose(c.OPPONENT, 20)], name="Átok")
    game = Duel(hand="atok", ready="O", cards=[curse]).apply("play atok").game
    end_event = pickle.loads(pickle.dumps(game.events(0)[-1]))
    texts = {str(item) for item in (game.outcome, game.playout(), end_event, end_event.outcome)}
    assert texts == {"Seat 0 wins: seat 1 has no prestige left after Átok."}


@pytest.mark.parametrize(
    "name", ["{card}", "{0.__class__}", "%s", "\\1", "iPhone", "\U0001f469\u200d\U0001f680"]
)
def test_names_are_not_parsed_as_templates(name):
    narrator = Narrator(create_rules(c.Troop("odd", 1, 1, 1, name=name)), names=(name, None))
    assert narrator.say(events.Drew(0, "odd")) == f"{name} draws {name}."
    assert narrator.say(events.Died(1, "odd", 0)) == f"{name} #1 dies."
    assert narrator.say(events.Passed(1)) == "Seat 1 passes."


def test_control_characters_in_player_names_are_sanitized():
    narrator = Narrator(Cardia(), names=("a\x1b\n\u202eb\ud800", " "))
    assert [narrator.say(events.Passed(seat)) for seat in (0, 1)] == [
        "a\ufffd b? passes.",
        "Seat 1 passes.",
    ]


def test_founders_day_has_its_apostrophe_in_every_output():
    rules = Cardia(location="founders-day")
    assert rules.to_dict()["locations"]["founders-day"]["name"] == "Founders' Day"
    assert "Founders' Day: Win three" in str(Game(rules, 0))
    assert str(cardia.events.LocationChosen(rules.location)) == "The location is Founders' Day."


@pytest.mark.parametrize(
    ("description", "italian", "hungarian"),
    [
        (c.Description("unit"), "un'unità", "egy egység"),
        (c.Description("object", "mine"), "un oggetto alleato", "egy saját tárgy"),
        (
            c.Description("unit", "theirs", other=True, exhausted=True, max_cost=2),
            "un'altra unità nemica esaurita di costo 2 o meno",
            "egy másik legfeljebb 2 költségű kimerült ellenséges egység",
        ),
    ],
)
def test_description_agrees_with_its_noun(description, italian, hungarian):
    assert [Narrator(Prestige(), code).say(description) for code in ("it", "hu")] == [
        italian,
        hungarian,
    ]


def test_italian_card_text_applies_plurals_and_elisions():
    card = c.Event(
        "odd", 1, [c.Capture(c.T1), c.Exhaust(c.T1), c.Damage(c.T2, 1)], [c.ENEMY_UNIT] * 2
    )
    assert Narrator(Prestige(), "it").say(card) == (
        "Scegli due unità nemiche. Cattura ed esaurisci il primo bersaglio. "
        "Il secondo bersaglio subisce 1 danno."
    )


def test_unit_explanation_lists_its_stat_sources():
    field = (
        place_own("rinaldo", loves=3, damage=1),
        place_own("baiardo", bearer=1),
        place_opposing("gano"),
        place_own("charlemagne"),
    )
    view = Duel(*field).game.view(0)
    assert str(view.explain(1)) == (
        "Rinaldo #1 is 6/6 with assault: 4/4 printed, +1/+1 and assault from Baiardo #2, "
        "+1/+1 from the aura of Charlemagne #4. It has 1 damage. "
        "It loves an enemy, Gano #3, and cannot attack."
    )
    assert str(view.explain(2)) == "Baiardo #2 is not a unit."
    assert str(view.explain(3)) == "Gano #3 is 2/3, as printed."


def test_encounter_explanation_lists_each_applied_rule():
    view = Table("djinn", "djinn", row=["mediator+1* judge*", "treasurer* surgeon"]).view
    assert Narrator(view.rules, names=("Anna", "Bruno"), you=0).say(view.explain(0)) == (
        "Encounter 1: your Mediator (5) against Bruno's Judge (8). "
        "Your Mediator has a printed influence of 4. Its modifier is +1. "
        "Bruno's Judge has the higher influence. Your Mediator makes it a tie. "
        "Bruno's Judge wins the tie. Bruno's Judge wins, and carries a signet. "
        "Your Treasurer adds one more."
    )


@pytest.mark.parametrize(
    ("outcome", "sentence"),
    [
        (Outcome(1, "no-cards"), "Seat 1 wins: the cards have run out."),
        (Outcome(None, "location"), "The game is drawn: the location has ended the game."),
        (Outcome(0, "empty-deck"), "Seat 0 wins: seat 1 cannot draw from an empty deck."),
        (Outcome(0, "timeout"), "Seat 0 wins: timeout."),
    ],
)
def test_outcome_without_a_cause_uses_the_generic_reason(outcome, sentence):
    assert str(outcome) == sentence


@pytest.mark.parametrize(
    ("outcome", "expected"),
    [
        (Outcome(None, "ability", cause=Cause("ability", "mechanical-djinn")), "each Mechanical"),
        (Outcome(None, "location", cause=Cause("founders-day")), "both have won three"),
        (Outcome(None, "prestige", cause=Cause("effect", "blind-fury", 0)), "after Blind Fury"),
        (Outcome(0, "signets", cause=Cause("house-rule")), "five signets or more"),
    ],
)
def test_rare_outcome_cause_has_a_message(outcome, expected):
    assert expected in str(outcome)


def test_preview_stop_reason_is_translated():
    view = Game(Cardia(), 7).view(0)
    stopped = view.preview([view.legal_moves[0]]).stopped
    assert Narrator(view.rules, "it").say(stopped) == "Ora sceglie l'avversario."


def test_value_without_details_returns_its_own_text():
    narrator = Narrator(Cardia(), "hu")
    assert narrator.say(Prompt("play", None, "Go on.")) == "Go on."
    with pytest.raises(IllegalMoveError) as caught:
        Game(Cardia(), 0).apply(2, "pass")
    assert narrator.say(caught.value) == str(caught.value)


@pytest.mark.parametrize("rules", [Cardia(), Prestige()])
def test_help_fits_one_screen_and_has_the_same_keys_in_every_language(rules):
    help_texts = [Narrator(rules, language).help() for language in LANGUAGES]
    for help_text in help_texts:
        assert json.loads(json.dumps(help_text)) == help_text
        assert list(help_text["glossary"]) == list(help_texts[0]["glossary"])
        assert 8 <= sum(len(paragraph) // 78 + 1 for paragraph in help_text["rules"]) <= 22
        assert all(item["term"] and item["text"] for item in help_text["glossary"].values())


def test_rendered_view_addresses_its_viewer_as_you():
    game = Game(Cardia(), 0)
    game.apply(0, "concede")
    view = game.view(1)
    rendered = render.text(view, narrator=Narrator(view.rules, names=("Anna", "Bruno"), you=0))
    assert "Bruno (you)" in rendered
    assert rendered.endswith("You win: Anna concedes.")


def test_narrator_round_trips_through_pickle():
    narrator = pickle.loads(pickle.dumps(Narrator(Prestige(), "hu", names=("Anna", "Bruno"))))
    assert (repr(narrator), narrator.name("squire")) == (
        "<Narrator of prestige in 'hu'>",
        "Fegyvernök",
    )


NARRATOR = Narrator(Cardia())
PRESTIGE_VIEW = Game(Prestige(), 1).view(0)
INVALID_CALLS = {
    "rules must be a rules object": lambda: Narrator("cardia"),
    "names must be a list": lambda: Narrator(Cardia(), names="ab"),
    "names must be a pair": lambda: Narrator(Cardia(), names=["a"]),
    "each item of names must be of type str": lambda: Narrator(Cardia(), names=["a", 1]),
    "at most 1000 characters, got 1001": lambda: Narrator(Cardia(), names=["a" * 1001, "b"]),
    "you must be 0 or 1": lambda: Narrator(Cardia(), you=2),
    "has no message for 'judge'": lambda: NARRATOR.say("judge"),
    "has no message for a value of type Keep": lambda: NARRATOR.say(prestige.Keep()),
    "no entry 'prompt.mulligan' for cardia": lambda: NARRATOR.say(PRESTIGE_VIEW.prompt),
    "view must be a view of cardia": lambda: NARRATOR.say(cardia.Pass(), PRESTIGE_VIEW),
    "events must be an iterable of events, got 3": lambda: NARRATOR.story(3),
    "only events of cardia, got a value of type Kept": lambda: NARRATOR.story([events.Kept(0)]),
    "no card 'jugde' in this game; did you mean 'judge'": lambda: NARRATOR.name("jugde"),
    "^name must be of type str": lambda: NARRATOR.find(None),
    "narrator must be of type Narrator": lambda: render.svg(PRESTIGE_VIEW, narrator="it"),
    "a view of cardia": lambda: render.text(PRESTIGE_VIEW, narrator=NARRATOR),
}


@pytest.mark.parametrize("message", INVALID_CALLS)
def test_invalid_argument_raises_rules_error(message):
    with pytest.raises(RulesError, match=message):
        INVALID_CALLS[message]()
