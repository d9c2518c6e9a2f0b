"""The English text of Cardia's prompts and events."""

import pytest

from tests.cardia.table import Table


def get_prompt_fields(table):
    return table.view.prompt.kind, table.view.prompt.card, table.view.prompt.text


@pytest.mark.parametrize(
    ("card", "kind", "text"),
    [
        ("void-mage", "target", "Void Mage: choose a card to lose its modifier or token."),
        ("fortune-teller", "play", "Fortune Teller: play a card face up."),
        ("ambusher", "name", "Ambusher: name a faction."),
        (
            "magistra",
            "target",
            "Magistra: choose another of your instant cards, of at least her influence, to copy.",
        ),
        ("inventor", "target", "Inventor: choose a card to get +3."),
        (
            "kinesis-mage",
            "target",
            "Kinesis Mage: choose one of your cards to give up its markers.",
        ),
        ("envoy", "target", "Envoy: choose a card, or your next card, to get -3."),
        ("revolutionary", "discard", "Revolutionary: discard 2 cards."),
        (
            "prodigy",
            "target",
            "Prodigy: choose one of your cards with influence 8 or less to get +3.",
        ),
        (
            "illusionist",
            "target",
            "Illusionist: choose another of your cards that is losing, to fire its ability.",
        ),
        ("elemental", "discard", "Elemental: discard a card with an instant ability, to copy it."),
    ],
)
def test_prompt_has_the_kind_card_and_text_of_the_ability(card, kind, text):
    table = Table(f"{card} tax-collector", "djinn judge", row=["successor inventor+2"])
    assert get_prompt_fields(table.play_round(card, "djinn")) == (kind, card, text)


def test_second_decision_of_an_ability_has_its_own_prompt_text():
    table = Table("inventor", "djinn").play_round("inventor", "djinn", "target my inventor")
    assert table.view.prompt.text == "Inventor: choose a different card to get -3."
    table = Table("void-mage", "djinn", row=["judge+1* surgeon"])
    table.play_round("void-mage", "djinn", "target my judge")
    assert get_prompt_fields(table) == (
        "strip",
        "void-mage",
        "Void Mage: remove the modifier or the token.",
    )


def test_prompt_card_is_none_for_a_play_or_a_location():
    table = Table("judge", "judge", decks=("surgeon djinn", ""), location="scrapyard")
    assert get_prompt_fields(table) == ("play", None, "Play a card.")
    table.play_round("judge", "judge")
    assert get_prompt_fields(table) == ("bury", None, "Scrapyard: put a card under your deck.")
    table = Table("judge", "djinn judge", row=["surgeon surgeon"], location="serpent-temple")
    assert get_prompt_fields(table.play_round("judge", "djinn")) == (
        "discard",
        None,
        "Serpent Temple: discard 1 card.",
    )


def test_finished_game_has_no_prompt():
    assert Table("judge", "judge").play_round("judge", "judge").view.prompt is None


def test_event_texts_of_a_round_hide_the_other_seats_cards():
    table = Table("mediator", "djinn", decks=("judge", "surgeon")).play_round("mediator", "djinn")
    assert table.get_event_texts(0) == [
        "Round 1 begins.",
        "Seat 0 plays Mediator, sealed.",
        "Seat 1 plays a card, sealed.",
        "Seat 0 reveals Mediator; seat 1 reveals Djinn.",
        "Seat 1's Djinn gains 1 signet.",
        "Seat 0's Mediator fires.",
        "Seat 0's Mediator gets a token.",
        "Seat 1's Djinn loses 1 signet.",
        "Seat 0 draws Judge.",
        "Seat 1 draws a card.",
        "Round 2 begins.",
    ]


def test_each_marker_change_and_card_movement_has_an_event_text():
    table = Table("swamp-guardian", "djinn", row=["judge+2* surgeon"])
    assert table.play_round("swamp-guardian", "djinn", "target my judge").get_event_texts()[6:] == [
        "Seat 0 targets their own Judge.",
        "Seat 0's Judge gets -2.",
        "Seat 0's Judge loses its token.",
        "Seat 0's Judge loses 1 signet.",
        "Seat 0's Judge returns to the hand.",
        "Seat 1's Surgeon is discarded from the row.",
        "Encounter 1 leaves the row.",
        "Seat 0 wins: seat 1 has no card to play.",
    ]


@pytest.mark.parametrize(
    ("card", "moves", "sentence"),
    [
        ("surgeon", [], "Surgeon: in round 2, the card that seat 0 reveals gets -5."),
        ("librarian", [], "Librarian: in round 2, the card that seat 0 reveals gets +2 or -2."),
        (
            "engineer",
            [],
            "Engineer: in round 2, the card that seat 0 reveals gets +5 after the ability.",
        ),
        ("fortune-teller", [], "Fortune Teller: in round 2, seat 1 plays first, face up."),
        ("fortune-teller", ["play judge"], "Seat 1 plays Judge face up."),
        (
            "blackmailer",
            ["name guild"],
            "Blackmailer: in round 2, seat 1 discards 2 unless they reveal a card of the guild.",
        ),
        ("ambusher", ["name dynasty"], "Seat 0 names the dynasty."),
        ("ambusher", ["name dynasty"], "Seat 1's Judge is discarded from the hand."),
        ("saboteur", [], "Seat 1's Surgeon is discarded from the deck."),
        ("palace-guard", ["name guild", "pass"], "Seat 1 passes."),
        ("puppeteer", [], "Seat 1's Judge leaves the hand and takes its place."),
        ("envoy", ["target their djinn"], "Seat 0 targets seat 1's Djinn."),
        ("elemental", ["discard tax-collector"], "Seat 0's Elemental copies Tax Collector."),
        ("ambusher", ["concede"], "Seat 0 concedes."),
    ],
)
def test_ability_events_have_the_expected_text(card, moves, sentence):
    table = Table(f"{card} tax-collector", "djinn judge", decks=("", "surgeon"))
    assert sentence in table.play_round(card, "djinn", *moves).get_event_texts()


def test_location_events_have_the_expected_text():
    table = Table("judge", "judge", decks=("surgeon djinn", ""), location="scrapyard")
    table.play_round("judge", "judge", "bury djinn")
    assert "Seat 0 buries Djinn." in table.get_event_texts(0)
    assert "Seat 0 buries a card." in table.get_event_texts(1)
    event_texts = (
        Table("judge", "judge", location="foggy-swamp")
        .play_round("judge", "judge")
        .get_event_texts()
    )
    assert event_texts[-2:] == [
        "The cards just played wait in the fog.",
        "The game is drawn: neither has a card to play, and the signets are level.",
    ]
