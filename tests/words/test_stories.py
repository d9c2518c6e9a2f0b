"""`Narrator.story`, addressed to seat 0."""

import pytest

from cardrules import Game
from cardrules.cardia import Cardia
from cardrules.prestige.cards import Troop
from cardrules.words import Narrator
from tests.cardia.table import Table
from tests.prestige.duel import Duel, place_opposing, place_own


def narrate_game(game, since=0):
    lines = Narrator(game.rules, names=("Anna", "Bruno"), you=0).story(game.events(0, since))
    return [line for line in lines if not line.startswith("Round ")]


def test_deal_is_narrated_in_two_lines():
    first, second = narrate_game(Game(Cardia(), 1))
    assert first.startswith("You draw 5 cards: ")
    assert second == "Bruno draws 5 cards."


def test_round_has_a_reveal_line_and_an_ability_line():
    table = Table("saboteur judge", "magistra judge", decks=("", "djinn"))
    assert narrate_game(table.play_round("saboteur", "magistra").game)[:2] == [
        "Bruno's Magistra (14) beats your Saboteur (5) and takes the signet.",
        "Your Saboteur fires: the top card of Bruno's deck is discarded. It is Djinn.",
    ]


def test_signet_reversed_by_a_delayed_modifier_is_omitted():
    table = Table("surgeon ambusher judge", "djinn saboteur judge").play_round("surgeon", "djinn")
    since = table.view.event_count
    assert narrate_game(table.play_round("ambusher", "saboteur").game, since) == [
        "Your Surgeon: your Ambusher gets -5.",
        "Bruno's Saboteur (5) beats your Ambusher (4) and takes the signet.",
        "Your Ambusher fires.",
    ]


TIE = "Your Djinn (16) ties with Bruno's Djinn (16)"


@pytest.mark.parametrize(
    ("row", "line"),
    [
        ("surgeon judge", f"{TIE}: no signet, and no ability fires."),
        ("surgeon judge*", f"{TIE}, and Bruno's Judge takes the signet."),
        ("judge* judge*", f"{TIE}, and each Judge takes a signet."),
    ],
)
def test_tie_line_reports_each_judge(row, line):
    assert (
        narrate_game(Table("djinn", "djinn", row=[row]).play_round("djinn", "djinn").game)[0]
        == line
    )


@pytest.mark.parametrize(
    ("card", "moves", "line"),
    [
        (
            "swamp-guardian",
            ["target my inventor"],
            "Your Swamp Guardian fires: your Inventor returns to the hand. "
            "Bruno's Surgeon is discarded. You lose a signet.",
        ),
        (
            "magistra",
            ["target my inventor", "target their surgeon", "target my magistra"],
            "Your Magistra copies Inventor: Bruno's Surgeon gets +3. Your Magistra gets -3.",
        ),
        (
            "palace-guard",
            ["name guild", "pass"],
            "Your Palace Guard fires: you name the guild. Bruno gives up no card. "
            "Your Palace Guard gets +7.",
        ),
        ("void-mage", ["target their djinn"], "Your Void Mage fires, to no effect."),
        (
            "mediator",
            [],
            "Your Mediator fires: its encounter is now a tie. Bruno's Djinn loses 1 signet.",
        ),
    ],
)
def test_ability_is_narrated_in_one_line(card, moves, line):
    table = Table(f"{card} judge", "djinn judge", row=["inventor+1 surgeon"])
    assert narrate_game(table.play_round(card, "djinn", *moves).game)[1:] == [line]


@pytest.mark.parametrize(
    ("location", "row", "cards", "line"),
    [
        (
            "haunted-catacombs",
            ["surgeon saboteur"],
            ("inventor", "djinn"),
            "Bruno wins: you have revealed two Guild cards running in the Haunted Catacombs.",
        ),
        (
            None,
            ["mechanical-djinn* djinn"],
            ("judge", "surgeon"),
            "You win: Mechanical Djinn is followed by a won encounter.",
        ),
        (None, [], ("puppeteer", "djinn"), "You win: Bruno has no card for Puppeteer to take."),
    ],
)
def test_outcome_line_names_its_cause(location, row, cards, line):
    assert (
        narrate_game(Table(*cards, row=row, location=location).play_round(*cards).game)[-1] == line
    )


def narrate_moves(duel, *moves):
    since = duel.game.view(0).event_count
    return narrate_game(duel.apply(*moves).game, since)


def test_event_card_and_its_deaths_are_narrated_in_one_line():
    duel = Duel(
        place_opposing("squire"),
        place_opposing("durindana", bearer=1),
        place_own("marauder"),
        hand="blind-fury",
        ready="FFF",
    )
    assert narrate_moves(duel, "play blind-fury") == [
        "You play Blind Fury: Squire #1 and Marauder #3 each take 2 damage. You lose 2 prestige. "
        "Bruno loses 2 prestige. Squire #1 and Marauder #3 die. Durindana #2 has no bearer now."
    ]


def test_event_card_and_its_reaction_are_narrated_in_order():
    duel = Duel(
        place_opposing("squire"),
        hand="joust",
        ready="OOO",
        their_hand="feigned-retreat",
        their_ready="G",
    )
    assert narrate_moves(duel, "play joust", "target #1", "play feigned-retreat", "target #1") == [
        "You play Joust, targeting Squire #1.",
        "Bruno answers with Feigned Retreat: Squire #1 returns to Bruno's hand.",
        "The effect of Joust comes to nothing.",
    ]


def test_unit_equipment_and_ransom_actions_have_one_line_each():
    duel = Duel(
        place_own("squire", captive=True), place_own("durindana"), hand="medoro", ready="AAAA"
    )
    assert narrate_moves(duel, "play medoro", "assign #2", "target #3", "ransom #1") == [
        "You play Medoro #3.",
        "Your Medoro #3 triggers: you gain 2 prestige.",
        "You assign Durindana #2 to Medoro #3.",
        "You ransom Squire #1.",
    ]


def test_ransom_without_its_announcement_names_the_captive_once():
    duel = Duel(place_own("squire", captive=True), ready="AA")
    duel.apply("ransom #1")
    events = duel.game.events(0)
    freed_index = [event.to_dict()["type"] for event in events].index("freed")
    assert Narrator(duel.game.rules).story(events[freed_index:]) == ("Squire #1 is freed.",)


def test_combat_lines_name_each_damage_source_and_target():
    duel = Duel(place_own("rinaldo"), place_own("squire"), place_opposing("marauder"))
    assert narrate_moves(duel, "pass", "attack #1", "attack #2", "block #3 #1") == [
        "Rinaldo #1 and Squire #2 attack.",
        "Marauder #3 blocks Rinaldo #1.",
        "Rinaldo #1 deals 4 damage to Marauder #3. Marauder #3 deals 2 damage to Rinaldo #1. "
        "Squire #2 hits: Bruno loses 1 prestige. Marauder #3 dies.",
    ]


def test_prestige_gain_from_glory_names_the_keyword():
    hero = Troop("hero", 1, 2, 2, keywords=["glory"])
    game = Duel(place_own("hero"), cards=[hero]).declare_attackers(1).game
    assert Narrator(game.rules, you=0).story(game.events(0))[-1] == (
        "Hero #1 hits: seat 1 loses 2 prestige. Hero #1 wins glory: you gain 2 prestige."
    )
