"""Building cards: what is refused, their dicts, and their generated text."""

import copy
import json
import pickle
import tomllib
from typing import get_args

import pytest

import cardrules
from cardrules import Game, RulesError
from cardrules._serialization.traversal import walk_values
from cardrules.prestige import CARDS, Deck, Prestige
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
    T3,
    T4,
    YOU,
    Activated,
    Attacks,
    Aura,
    Bond,
    Boost,
    Cancel,
    Capture,
    Card,
    Character,
    Cost,
    Damage,
    Description,
    Destroy,
    Dies,
    Discard,
    Draw,
    Each,
    Enters,
    Equipment,
    Event,
    Exhaust,
    Free,
    Gain,
    Hits,
    Item,
    Lose,
    Place,
    Reaction,
    Ready,
    Return,
    Seize,
    Step,
    Troop,
    TurnStart,
    Unbond,
)
from tests.prestige.test_card_text import TEXTS as WIDER_TEXTS

GAIN = [Gain(YOU, 1)]
CHEAP_EQUIPMENT = Description("equipment", "theirs", max_cost=2)


def build_unit(*abilities):
    return Character("x", 1, 1, 1, abilities=abilities)


def build_event(*steps, targets=()):
    return Event("x", 1, steps, targets)


INVALID_CARDS = {
    "cost must be at least 1, got 0": lambda: Item("x", "0"),
    "cost must be an integer from 1 to 99, not 0": lambda: Item("x", 0),
    "cost: letter count must not exceed energy, got 1 OO": lambda: Item("x", "1 OO"),
    "cost: affinities must be letters from OFIAG, got ' Z'": lambda: Item("x", "2 Z"),
    "cost: energy must be an integer from 0 to 99, not 100": lambda: Item("x", "100"),
    "cost must have the form '4 OA' or '2', got 'O'": lambda: Item("x", "O"),
    "cost must have the form '4 OA' or '2', got True": lambda: Item("x", True),
    "assign must be at least 1, got 0": lambda: Equipment("x", 1, "armor", assign=Cost(0)),
    "attack must be an integer from 0 to 99, not -1": lambda: Troop("x", 1, -1, 1),
    "defense must be an integer from 0 to 99, not '2'": lambda: Troop("x", 1, 1, "2"),
    "defense must be an integer from -99 to 99, not 1.5": lambda: Equipment(
        "x", 1, "armor", 0, 1.5
    ),
    "name must have 1 to 200 characters, got 0": lambda: Item("x", 1, name=""),
    r"name must not contain surrogate code points, got '\ud800'": lambda: Item(
        "x", 1, name="\ud800"
    ),
    "Troop has no parameter 'slot'": lambda: Troop("x", 1, 1, 1, slot="weapon"),
    "Item has no parameter 'abilites'; did you mean 'abilities'?": lambda: Item(
        id="x", cost=1, abilites=[]
    ),
    "unknown slot 'armour'; did you mean 'armor'?": lambda: Equipment("x", 1, "armour"),
    "unknown keyword 'flying'; did you mean 'flight'?": lambda: Troop(
        "x", 1, 1, 1, keywords=["flying"]
    ),
    "keywords must be a list, not 'assault'": lambda: Troop("x", 1, 1, 1, keywords="assault"),
    "unknown answers 'events'; did you mean 'event'?": lambda: Reaction(
        "x", 1, GAIN, answers="events"
    ),
    "steps must not be empty": build_event,
    "steps may hold 16 items at most, got 17 or more": lambda: build_event(*GAIN * 17),
    "steps must be a list, not a value of type Gain": lambda: Event("x", 1, Gain(YOU, 1)),
    "steps must contain only steps, got 'draw'": lambda: build_event("draw"),
    "steps[1]: Cancel is valid only in a Reaction": lambda: build_event(*GAIN, Cancel()),
    "steps[0] references self, which is valid only on a permanent": lambda: build_event(
        Destroy(SELF)
    ),
    "steps[0] references T2, but there is no such description in targets": lambda: build_event(
        Bond(T1, T2), targets=[MY_UNIT]
    ),
    "targets may hold 4 items at most, got 5 or more": lambda: build_event(
        *GAIN, targets=[MY_UNIT] * 5
    ),
    "each of targets must be of type Description, not 'unit'": lambda: build_event(
        *GAIN, targets=["unit"]
    ),
    "abilities[0].steps[0] references T1, but there is no such description in "
    "abilities[0].targets": lambda: build_unit(Enters([Free(T1)])),
    "abilities[1].steps[0]: Cancel is valid only in a Reaction": lambda: build_unit(
        Dies(GAIN), Dies([Cancel()])
    ),
    "abilities[0].steps must not be empty": lambda: build_unit(Activated(1, [])),
    "abilities must have at most 1 Activated, got 2": lambda: build_unit(*[Activated(1, GAIN)] * 2),
    "abilities may hold 8 items at most, got 9 or more": lambda: build_unit(*[Dies(GAIN)] * 9),
    "abilities must contain only abilities, got a value of type Gain": lambda: build_unit(*GAIN),
    "abilities[0].description.kind must be unit, character or troop, got equipment": lambda: (
        build_unit(Aura(CHEAP_EQUIPMENT, 1))
    ),
    "abilities[0]: Attacks and Hits are valid only on a unit or equipment, got Hits": lambda: Place(
        "x", 1, abilities=[Hits(GAIN)]
    ),
}


@pytest.mark.parametrize("message", INVALID_CARDS)
def test_invalid_card_error_names_card_and_field(message):
    with pytest.raises(RulesError) as exc_info:
        INVALID_CARDS[message]()
    assert str(exc_info.value) == f"card 'x': {message}"


@pytest.mark.parametrize("id", ["", "Squire", "3rd", "a b", "é", "a\n", "a" * 65, None])
def test_invalid_id_is_rejected(id):
    with pytest.raises(RulesError, match=r"^card .*: id must match"):
        Item(id, 1)


INVALID_PARTS = {
    "Damage's amount must be an integer from 1 to 99, not 0": lambda: Damage(T1, 0),
    "Draw's amount must be an integer from 1 to 99, not -1": lambda: Draw(YOU, -1),
    "Boost's attack must be an integer from -99 to 99": lambda: Boost(T1, 100),
    "Aura's defense must be an integer from -99 to 99": lambda: Aura(MY_UNIT, 0, None),
    "Aura's description must be of type Description": lambda: Aura(Each(MY_UNIT), 1),
    "Each's description must be of type Description": lambda: Each("unit"),
    "Activated's cost: letter count must not exceed energy, got 0 O": lambda: Activated(
        "0 O", GAIN
    ),
    "exhaust must be of type bool": lambda: Activated(1, GAIN, exhaust="yes"),
    "a description is not a subject; write Each(description)": lambda: Destroy(ENEMY_UNIT),
    "unknown subject 'you'": lambda: Destroy(YOU),
    "unknown seat 'T1'": lambda: Gain(T1, 1),
    "unknown kind 'spell'": lambda: Description("spell"),
    "unknown side 'their'; did you mean 'theirs'?": lambda: Description("unit", "their"),
    "other must be of type bool": lambda: Description("unit", other=1),
    "max_cost must be an integer from 0 to 99": lambda: Description("unit", max_cost=-1),
}


@pytest.mark.parametrize("message", INVALID_PARTS)
def test_invalid_part_is_rejected_by_its_constructor(message):
    with pytest.raises(RulesError) as exc_info:
        INVALID_PARTS[message]()
    assert message in str(exc_info.value)


def test_equivalent_arguments_give_equal_cards():
    card = Troop("x", "4ao", 1, 1, keywords={"Assault", "vigilance"})
    assert card == Troop("x", Cost(4, "OA"), 1, 1, keywords=["vigilance", "assault"], name="X")
    assert (str(card), str(card.cost)) == ("X", "4 OA")


def test_replaced_card_is_validated():
    assert copy.replace(CARDS["orlando"], cost="5 O").cost.energy == 5
    with pytest.raises(RulesError, match="card 'orlando': cost"):
        copy.replace(CARDS["orlando"], cost=0)


TEXTS = {
    "": build_unit(),
    "Vigilance. Assault.": Troop("x", 1, 1, 1, keywords=["assault", "vigilance"]),
    "Talisman. Assign 2 I.": Equipment("x", 1, "talisman", assign="2 I"),
    "Mount: its bearer gets assault. Assign 1. "
    "When this equipment dies, each player gains 1 prestige.": Equipment(
        "x", 1, "mount", keywords=["assault"], abilities=[Dies([Gain(BOTH, 1)])]
    ),
    "When this character attacks, it gets +2/-1 this turn.": build_unit(
        Attacks([Boost(SELF, 2, -1)])
    ),
    "When this character hits the opponent, ready it. You lose 1 prestige.": build_unit(
        Hits([Ready(SELF), Lose(YOU, 1)])
    ),
    "At the start of your turn, return this character to its owner's hand.": build_unit(
        TurnStart([Return(SELF)])
    ),
    "When this character enters play, choose a unit. "
    "Destroy this character. Capture the chosen unit.": build_unit(
        Enters([Destroy(SELF), Capture(T1)], [ANY_UNIT])
    ),
    "Once a turn: you gain 1 prestige.": build_unit(Activated(0, GAIN)),
    "Once a turn, pay 2 F: this character gets vigilance this turn.": build_unit(
        Activated("2 F", [Boost(SELF, keywords=["vigilance"])])
    ),
    "Once a turn, exhaust this character: destroy it.": build_unit(
        Activated(0, [Destroy(SELF)], exhaust=True)
    ),
    "Each exhausted captive enemy character gets -1/+0 and assault.": build_unit(
        Aura(
            Description("character", "theirs", other=True, captive=True, exhausted=True),
            -1,
            0,
            ["assault"],
        )
    ),
    "Choose a unit of yours. Free, ready and capture it. Capture it.": build_event(
        Free(T1), Ready(T1), Capture(T1), Capture(T1), targets=[MY_UNIT]
    ),
    "Choose an enemy unit. You draw a card. Deal 2 damage to the chosen unit.": build_event(
        Draw(YOU, 1), Damage(T1, 2), targets=[ENEMY_UNIT]
    ),
    "Exhaust each unit. Capture each unit.": build_event(
        Exhaust(Each(ANY_UNIT)), Capture(Each(ANY_UNIT))
    ),
    "Choose two enemy pieces of equipment that each cost 2 or less. "
    "Take control of the first. Ready it. Destroy the second.": build_event(
        Seize(T1), Ready(T1), Destroy(T2), targets=[CHEAP_EQUIPMENT] * 2
    ),
    "Choose an object and three characters of yours. "
    "The third stops loving. It falls in love with the fourth.": build_event(
        Unbond(T3), Bond(T3, T4), targets=[Description("object"), *[MY_CHARACTER] * 3]
    ),
    "Choose a character of yours. It falls in love with itself.": build_event(
        Bond(T1, T1), targets=[MY_CHARACTER]
    ),
    "The opponent discards 2 cards. The opponent draws a card.": build_event(
        Discard(OPPONENT, 2), Draw(OPPONENT, 1)
    ),
    "Answer an Event: cancel it.": Reaction("x", 1, [Cancel()], answers="event"),
    "Answer an Event or an ability: you gain 1 prestige. Cancel what was announced.": Reaction(
        "x", 1, [*GAIN, Cancel()]
    ),
}


@pytest.mark.parametrize("text", TEXTS)
def test_generated_text_matches_expected(text):
    assert TEXTS[text].text == text


def test_ability_str_returns_rules_text():
    assert str(Dies(GAIN)) == "When this card dies, you gain 1 prestige."


ALL_CARDS = [*CARDS.values(), *TEXTS.values(), *WIDER_TEXTS.values()]


def test_sample_cards_cover_every_step_type():
    used = {type(part) for part in walk_values(ALL_CARDS) if isinstance(part, Step)}
    assert used == set(get_args(Step))


def format_toml(value):
    """Return `value` as inline TOML, which has no null."""
    assert value is not None
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {format_toml(item)}" for key, item in value.items()) + "}"
    return (
        f"[{', '.join(map(format_toml, value))}]" if isinstance(value, list) else json.dumps(value)
    )


def test_cards_round_trip_through_json_toml_and_pickle():
    for card in ALL_CARDS:
        assert Card.from_dict(json.loads(json.dumps(card.to_dict()))) == card
        assert (
            Card.from_dict(tomllib.loads(f"card = {format_toml(card.to_dict())}")["card"]) == card
        )
        assert pickle.loads(pickle.dumps(card)) in {card}


def test_toml_card_may_omit_default_fields():
    data = tomllib.loads(
        """
        type = "character"
        id = "atlante"
        cost = "4 I"
        attack = 2
        defense = 4

        [[abilities]]
        type = "enters"
        targets = [{ kind = "unit", side = "theirs", max_cost = 3 }]
        steps = [{ type = "return", subject = "T1" }]
        """
    )
    assert Card.from_dict(data) == CARDS["atlante"]


def build_event_dict(**step):
    return {"type": "event", "id": "x", "cost": 1, "steps": [step]}


TROOP = {"type": "troop", "id": "x", "cost": 1, "attack": 1, "defense": 1}


@pytest.mark.parametrize(
    ("data", "parts"),
    [
        ({**TROOP, "slot": "weapon"}, ["card 'x'", "unknown key 'slot'"]),
        ({**TROOP, "defence": 1}, ["card 'x'", "unknown key 'defence'; did you mean 'defense'?"]),
        ({**TROOP, "type": "trop"}, ["card 'x'", "unknown type 'trop'; did you mean 'troop'?"]),
        ({**TROOP, "cost": 0}, ["card 'x'", "cost must be"]),
        ({**TROOP, "cost": [1]}, ["card 'x'", "cost must have the form"]),
        ({**TROOP, "attack": True}, ["card 'x'", "attack must be an integer, got True"]),
        ({**TROOP, "keywords": ["asault"]}, ["card 'x'", "keywords[0]", "did you mean 'assault'?"]),
        ({"type": "troop", "id": "x", "cost": 1}, ["card 'x'", "lacks the key 'attack'"]),
        ({"type": "item", "cost": 1}, ["the card lacks the key 'id'"]),
        (["troop"], ["the card must be an object with keys"]),
        (
            build_event_dict(type="cancel"),
            ["card 'x'", "steps[0]: Cancel is valid only in a Reaction"],
        ),
        (build_event_dict(type="hex"), ["card 'x'", "steps[0] has the unknown type 'hex'"]),
        (
            build_event_dict(type="draw", who="you", amount=0),
            ["card 'x'", "steps[0]", "amount must be"],
        ),
        (
            build_event_dict(type="free", subject={"kind": "unit"}),
            ["card 'x'", "steps[0].subject", "each"],
        ),
    ],
)
def test_invalid_dict_error_names_card_and_key(data, parts):
    with pytest.raises(RulesError) as exc_info:
        Card.from_dict(data)
    assert [part for part in parts if part not in str(exc_info.value)] == []


def test_custom_card_round_trips_with_saved_and_pickled_game():
    card = Troop("squire", 1, 9, 9, name='Scudiero, "il <Grande>" & più')
    game = Game(Prestige(Deck([card] * 40, "O" * 10)), seed=1)
    for clone in cardrules.loads(cardrules.dumps(game)), pickle.loads(pickle.dumps(game)):
        assert clone.rules.cards == {"squire": card}
