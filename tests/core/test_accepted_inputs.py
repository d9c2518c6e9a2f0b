"""Any input that passes validation is usable: `str` subclasses, and events from dicts."""

import enum
import random
import re

import pytest

from cardrules import CardRulesError, Game, RulesError, cardia, dumps, loads, prestige, records
from cardrules.prestige import cards as c
from cardrules.words import LANGUAGES, Narrator, catalogue
from tests.properties import EFFORT
from tests.properties.tables import play_to_end


def to_str_enum_member(text):
    return enum.StrEnum("New", {"MEMBER": text}).MEMBER


def to_mixin_enum_member(text):
    return enum.Enum("Old", {"MEMBER": text}, type=str).MEMBER


def to_numpy_str(text):
    return pytest.importorskip("numpy").str_(text)


def generate_games(convert):
    """Yield games in which every string argument is `convert(text)`."""
    row = [[cardia.Placed(convert("surgeon")), cardia.Placed(convert("judge"))]]
    setup = cardia.Setup(hands=([convert("judge")], [convert("djinn")]), encounters=row)
    game = Game(
        cardia.Cardia(convert("I"), convert("bazaar")),
        1,
        setup=setup,
        draws=([convert("djinn")], []),
    )
    yield Game.from_view(game.view(0), 1, hand=[convert("djinn")])
    game.apply(0, cardia.Play(convert("judge")))
    game.apply(1, {convert("type"): convert("play"), convert("card"): convert("djinn")})
    yield game
    description = c.Description(convert("unit"), tag=convert("brave"))
    custom_card = c.Event(
        convert("horn"), convert("1"), [c.Heal(c.Each(description))], name=convert("Horn!")
    )
    rules = prestige.Prestige(
        prestige.Deck([custom_card, convert("squire")] * 20, convert("O" * 10))
    )
    field = [prestige.Placed(convert("squire"), 0)]
    setup = prestige.Setup(hands=([convert("horn")], []), field=field, ready=(convert("O"), ""))
    game = Game(rules, 1, setup=setup)
    game.apply(0, convert("play horn"))
    yield game


@pytest.mark.parametrize("convert", [to_str_enum_member, to_mixin_enum_member, to_numpy_str])
def test_str_subclass_gives_same_game(convert):
    for game, expected in zip(generate_games(convert), generate_games(str), strict=True):
        assert dumps(loads(dumps(game))) == dumps(expected)
        assert repr(game.view(0)) == repr(expected.view(0))
        tags = {convert("Event"): convert("Cup")}
        assert records.write(game, tags) == records.write(expected, {"Event": "Cup"})
        first = game.playout(1, lambda seat, moves: convert(str(moves[0])))
        assert first == expected.playout(1, lambda seat, moves: moves[0])
    assert Narrator(cardia.Cardia(), convert("it")).name(convert("judge")) == "Giudice"


def test_numpy_arrays_are_accepted_only_as_lists():
    np = pytest.importorskip("numpy")
    game = Game(cardia.Cardia(), np.int64(7), draws=np.array([["judge"], ["djinn"]]))
    assert dumps(game) == dumps(Game(cardia.Cardia(), 7, draws=[["judge"], ["djinn"]]))
    for array in (np.array([1, 2]), np.array(1.5), np.array("pass"), np.array(["pass", "pass"])):
        for call in (
            lambda array: Game(cardia.Cardia(), array),
            lambda array: Game(cardia.Cardia(), draws=array),
            lambda array: game.apply(0, array),
            lambda array: game.apply_all(0, array),
            lambda array: game.playout(array),
            lambda array: game.playout(1, lambda seat, moves: array),
        ):
            with pytest.raises(CardRulesError):
                call(array)
    game.apply_all(0, np.array(["play judge"]))


@pytest.mark.parametrize(
    ("data", "expected_message"),
    [
        (
            {"type": "revealed", "cards": ["jugde", "djinn"]},
            "event.cards: there is no card",
        ),
        ({"type": "passed", "seat": 2}, "event.seat must be 0 or 1"),
    ],
)
def test_event_invalid_for_game_is_rejected(data, expected_message):
    with pytest.raises(RulesError, match=expected_message):
        cardia.Cardia().event_from_dict(data)


MUTATION_VALUES = [
    None,
    -1,
    0,
    1,
    2,
    10**9,
    True,
    "",
    "judge",
    "squire",
    "jugde",
    "\x1b[2J",
    "deck",
    "discard",
]


def mutate_random_leaf(data, rng):
    if not isinstance(data, dict | list) or not data:
        return rng.choice(MUTATION_VALUES)
    key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    copy = data.copy()
    copy[key] = mutate_random_leaf(data[key], rng)
    return copy


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", [cardia.Cardia(("I", "II"), "random"), prestige.Prestige("enchanters")], ids=["c", "p"]
)
def test_decoded_events_can_be_narrated_in_any_order(rules):
    rng, line_count = random.Random(0), 0
    for seed in range(8 * EFFORT):
        real_events = play_to_end(Game(rules, seed), rng).events(0)
        for _ in range(250):
            start = rng.randrange(len(real_events))
            events = [*real_events[start : start + 6], *rng.choices(real_events, k=2)]
            index = rng.randrange(len(events))
            try:
                events[index] = rules.event_from_dict(
                    mutate_random_leaf(events[index].to_dict(), rng)
                )
            except RulesError:
                events.insert(index, events.pop())
            lines = Narrator(rules, rng.choice(LANGUAGES), you=0).story(events)
            assert all(line.isprintable() for line in (*lines, str(events[index])))
            line_count += len(lines)
    assert line_count


def test_catalogue_expansion_of_card_text_is_bounded():
    entries = {
        key: " ".join(f"{name} {name}" for name in set(re.findall(r"\{\w+\}", str(entry).lower())))
        for key, entry in catalogue()["entries"].items()
    }
    units = c.Description("unit", "mine", other=True, max_cost=3)

    def build_nested_abilities(step):
        inner = c.If(c.AtLeast(c.Count(units), 2), [c.If(c.AtLeast(c.Count(units), 3), [step])])
        return [c.Whenever("dies", units, [inner])] * 8

    token = c.Troop(
        "token",
        1,
        1,
        1,
        abilities=build_nested_abilities(c.Boost(c.Each(units), c.Count(units), 1)),
    )
    card = c.Troop("maker", 1, 1, 1, abilities=build_nested_abilities(c.Create(token)))
    with pytest.raises(RulesError, match="at most 50,000 characters"):
        Narrator(prestige.Prestige(), {"entries": entries}).say(card)


@pytest.mark.parametrize("rules", [cardia.Cardia(), prestige.Prestige()], ids=["c", "p"])
def test_can_take_back_is_false_after_game_end(rules):
    conceded = Game(rules, 1)
    conceded.apply(0, "concede")
    for game in (conceded, *(play_to_end(Game(rules, n), random.Random(n)) for n in range(5))):
        assert not game.can_take_back(0)
        assert not game.can_take_back(1)
