"""References in card text are unambiguous, and messages match the game state."""

import json
import re
from pathlib import Path

import pytest

from cardrules import Game, cardia, prestige
from cardrules.prestige import Deck, Placed, Prestige
from cardrules.prestige.cards import (
    BEARER,
    ENEMY_UNIT,
    MY_UNIT,
    SELF,
    T1,
    THAT,
    YOU,
    AtLeast,
    Attacks,
    Aura,
    Boost,
    Capture,
    Character,
    Count,
    Create,
    Damage,
    Description,
    Destroy,
    Draw,
    Each,
    Enters,
    Equipment,
    Event,
    Free,
    Gain,
    HandSize,
    If,
    Mode,
    OneOf,
    Ready,
    Return,
    Troop,
    TurnEnd,
    Whenever,
)
from cardrules.words import Narrator, catalogue

OTHER_UNIT = Description("unit", other=True)
CAPTIVE = Description("unit", captive=True)


def create_character(*abilities):
    return Character("hero", "1", 1, 1, abilities=abilities)


def create_event(steps, *targets):
    return Event("deed", "1", steps, targets)


TEXTS = {
    "1 enemy unit, destroy this character.": create_character(
        Enters([If(AtLeast(Count(ENEMY_UNIT), 1), [Destroy(SELF)])])
    ),
    "a card in hand, destroy the chosen unit.": create_event(
        [If(AtLeast(HandSize(YOU), 1), [Destroy(T1)])], ENEMY_UNIT
    ),
    "Destroy each unit.": create_event([Boost(T1, 2, 2), Destroy(Each(OTHER_UNIT))], MY_UNIT),
    "Destroy each unit other than this card.": create_character(
        Enters([Boost(T1, 2, 2), Destroy(Each(OTHER_UNIT))], [MY_UNIT])
    ),
    "dies, choose a unit other than this card.": create_character(
        Whenever("dies", MY_UNIT, [Damage(T1, 1)], [OTHER_UNIT])
    ),
    "enters play, destroy each other unit.": create_character(Enters([Destroy(Each(OTHER_UNIT))])),
    "attacks, each unit gets +1/+0 this turn.": Equipment(
        "banner", "1", "weapon", abilities=[Attacks([Boost(Each(OTHER_UNIT), 1, 0)])]
    ),
    "attacks, destroy this equipment's bearer.": Equipment(
        "curse", "1", "weapon", abilities=[Attacks([Destroy(BEARER)])]
    ),
    "enters play, destroy that unit.": create_character(
        Whenever("enters", ENEMY_UNIT, [Destroy(THAT)])
    ),
    "Destroy the unit that triggered this ability.": create_character(
        Whenever("enters", ENEMY_UNIT, [Damage(T1, 1), Destroy(THAT)], [MY_UNIT])
    ),
    "(2) You gain 1 prestige.] Each unit of yours gets +1/+0.": create_character(
        Enters([OneOf(Mode([Draw(YOU, 1)]), Mode([Gain(YOU, 1)]))]), Aura(MY_UNIT, 1, 0)
    ),
    "for each card of yours in play.": create_event(
        [Gain(YOU, Count(Description("card", "mine")))]
    ),
    "this troop vanishes.": create_event(
        [Create(Troop("wisp", "1", 1, 1, abilities=[TurnEnd([Return(SELF)])]), 1)]
    ),
    "Choose a unit tagged honor-guard.": create_event(
        [Destroy(T1)], Description("unit", tag="honor-guard")
    ),
    "Choose an elf unit.": create_event([Destroy(T1)], Description("unit", tag="elf")),
}


@pytest.mark.parametrize("expected_text", TEXTS)
def test_card_text_reference_is_unambiguous(expected_text):
    assert expected_text in TEXTS[expected_text].text


def test_italian_uses_an_enclitic_only_for_the_card_just_named():
    narrator = Narrator(Prestige(), "it")
    assert narrator.say(create_event([Free(T1), Ready(T1)], MY_UNIT)).endswith(
        "Liberala e ripristinala."
    )
    counted = TEXTS["a card in hand, destroy the chosen unit."]
    assert narrator.say(counted).endswith("distruggi l'unità scelta.")


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        (create_event([Ready(T1)], CAPTIVE), "readied"),
        (create_event([Capture(T1), Ready(T1)], ENEMY_UNIT), "readied"),
        (create_event([Capture(Each(CAPTIVE))]), "captured again"),
        (create_character(Whenever("captured", MY_UNIT, [Ready(THAT)])), "readied"),
        (create_event([Free(T1), Ready(T1)], CAPTIVE), None),
        (create_event([Free(Each(MY_UNIT)), Capture(T1)], CAPTIVE), None),
        (create_event([Capture(T1), Ready(T1)], Description("card")), None),
    ],
)
def test_readying_or_capturing_a_captive_produces_a_warning(card, expected):
    actual = [warning.partition("a captive cannot be ")[2] for warning in card.warnings]
    assert actual == ([f"{expected}."] if expected else [])


def test_hungarian_inflects_builtin_names_but_not_custom_names():
    custom_card = Character("ottone", "1", 1, 1)
    deck = Deck([custom_card] * 20 + ["squire"] * 20, "O" * 10)
    narrator = Narrator(Prestige((deck, deck)), "hu", you=0)
    texts = [
        narrator.say(prestige.Play(card)) for card in ("squire", "treachery", "rinaldo", "ottone")
    ]
    assert texts == [
        "Játszd ki a Fegyvernököt.",
        "Játszd ki az Árulást.",
        "Játszd ki Rinaldót.",
        "Játszd ki: Ottone.",
    ]
    discards = [
        prestige.events.Discarded(0, card, prestige.events.Zone.HAND)
        for card in ("squire", "ottone")
    ]
    assert narrator.story(discards) == ("Eldobod: Fegyvernök és Ottone.",)
    assert narrator.say(prestige.CARDS["joust"]).startswith("Válassz egy ellenséges egységet.")


def test_hungarian_marks_card_ownership_with_a_suffix():
    narrator = Narrator(cardia.Cardia("II"), "hu", names=("Anna", "Béla"), you=0)
    texts = [narrator.say(cardia.events.Targeted(seat, "engineer", 1 - seat)) for seat in (0, 1)]
    assert texts == ["Béla kiválasztja a Mérnöködet.", "Kiválasztod Béla Mérnökét."]


def test_1_1_catalogue_falls_back_from_variant_keys_to_base_keys():
    """The golden catalogue contains no words, so any word in the output is an English fallback."""
    golden = json.loads((Path(__file__).parent / "golden" / "1.1.json").read_bytes())
    narrator = Narrator(Prestige(), golden)
    for card in TEXTS.values():
        assert set(re.findall(r"[A-Za-z-]{3,}", narrator.say(card))) <= {
            "honor-guard",
            "elf",
            "Wisp",
        }
    assert all(key.partition("+")[0] in catalogue()["entries"] for key in catalogue()["entries"])


def test_help_includes_the_rules_options():
    rules = " ".join(Narrator(Prestige(starting_prestige=31, starting_hand=7)).help()["rules"])
    assert "starts with 31 prestige" in rules
    assert "first hand of 7" in rules


def test_messages_name_the_ransom_and_the_missing_affinity():
    field = [Placed("squire", 0, captive=True)]
    game = Game(Prestige(), 0, setup=prestige.Setup(field=field, ready=("OOA", "")))
    game.apply(0, "ransom #1")
    assert str(game.view(0).prompt) == "Squire: choose how to pay the ransom, 2."
    view = Game(Prestige(), 0, setup=prestige.Setup(hands=(["squire"], []), ready=("A", ""))).view(
        0
    )
    assert str(view.why_not("play squire")).endswith("are short of Honor.")


def test_story_reports_an_ability_with_no_effect():
    def narrate_round(own_card, opposing_card, *moves):
        game = Game(
            cardia.Cardia(),
            0,
            setup=cardia.Setup(hands=([own_card, "djinn"], [opposing_card, "judge"])),
        )
        game.apply(0, f"play {own_card}")
        game.apply(1, f"play {opposing_card}")
        for move in moves:
            game.apply(0, move)
        return " ".join(Narrator(game.rules, you=0).story(game.events(0)))

    assert "fires: it adds no signet for now." in narrate_round("treasurer", "magistra")
    assert "No card of that faction is found." in narrate_round(
        "ambusher", "magistra", "name guild"
    )
