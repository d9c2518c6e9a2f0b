"""Each limit in the manual equals the limit that the library enforces."""

import json
import re
from copy import replace
from pathlib import Path

import pytest

from cardrules import (
    CardRulesError,
    Game,
    SaveError,
    cardia,
    dumps,
    loads,
    loads_view,
    prestige,
)
from cardrules.arena import match, tournament
from cardrules.bots import RandomBot
from cardrules.cardia import Cardia
from cardrules.prestige import DECKS, Deck, Prestige
from cardrules.prestige import cards as c
from tests.properties.long_games import RESERVE, create_long_game
from tests.properties.tables import snapshot_game
from tests.saves.mutations import edit_save

PAGE = Path(__file__).parents[2] / "docs" / "reference" / "limits.rst"
TABLES = PAGE.read_text(encoding="utf-8").partition("Narrators and catalogues")[0]
ROWS = re.findall(r"^(\S.*?)  +([\d,]+)$", TABLES, re.MULTILINE)
DOCUMENTED_LIMITS = {label: int(number.replace(",", "")) for label, number in ROWS}

SAVE = dumps(Game(Cardia(), 0))
DECK_LIST = str(DECKS["paladins"])
GAIN = c.Gain(c.YOU, 1)


def load_past_size_checks(save, later_message):
    """For a size that no valid save has: ignore only the later error `later_message`."""
    try:
        loads(save)
    except SaveError as error:
        if later_message not in str(error):
            raise


def create_nested_save(depth):
    return {"format": "cardrules", "x": json.loads("[" * (depth - 1) + "]" * (depth - 1))}


def round_trip_boosted_view(amount):
    rally = c.Event("rally", "1", [c.Boost(c.Each(c.Description("unit")), 99)] * 16)
    deck = Deck([c.Troop("levy", "1", 1, 1), *[rally] * 39], RESERVE)
    setup = prestige.Setup(field=[prestige.Placed("levy", 0)], discards=(["rally"] * 20, []))
    view = Game(Prestige(deck), 0, setup=setup).view(None)
    unit = replace(view.field[0], attack=1 + amount, boost=prestige.Bonus(amount, 0, ()))
    loads_view(dumps(replace(view, field=(unit,))))


def create_nested_ifs(depth):
    return c.If(c.AtLeast(c.HandSize(c.YOU), 1), [create_nested_ifs(depth - 1)]) if depth else GAIN


def create_token_deck(count):
    steps = [c.Create(c.Item(f"token-{n}", 1)) for n in range(count)]
    return Deck([c.Event(f"maker-{n}", 1, steps[n::40]) for n in range(40)], RESERVE)


def create_cardia_setup(**options):
    return cardia.Setup(hands=(["judge"], ["judge"]), **options)


def start_tournament(bots):
    def abort_tournament(done, total):
        raise TimeoutError

    factories = {f"bot {number}": RandomBot for number in range(bots)}
    with pytest.raises(TimeoutError):
        tournament(Cardia(), factories, games=2, progress=abort_tournament)


# For each row of the manual's tables, a function that builds an input of size `n`.
SIZE_PROBES = {
    "Characters in a save": lambda n: loads(SAVE.ljust(n)),
    "Bytes in a save": lambda n: load_past_size_checks(b"\xff" * n, "not UTF-8"),
    "Values in a save": lambda n: load_past_size_checks("," * n, "not JSON"),
    "Depth of a save": lambda n: load_past_size_checks(create_nested_save(n), "version must be"),
    "Moves in a save": lambda n: load_past_size_checks(
        edit_save(SAVE, {"moves": [""] * n}), "move 1 "
    ),
    "A unit's boost in a dumped view, up or down": round_trip_boosted_view,
    "Bits in a seed": lambda n: loads(dumps(Game(Cardia(), 1 - 2**n))),
    "Characters in a move's text": lambda n: Cardia().parse_move("pass".ljust(n)),
    "Stacked draws for a seat": lambda n: loads(
        dumps(Game(Cardia(), 0, draws=(["judge"] * n, [])))
    ),
    "A modifier in a Cardia ``Setup``, up or down": lambda n: cardia.Placed("judge", -n),
    "The round in a Cardia ``Setup``": lambda n: create_cardia_setup(round=n),
    "Prestige in a ``Setup``": lambda n: prestige.Setup(prestige=(n, 1)),
    "The turn in a Prestige ``Setup``": lambda n: prestige.Setup(turn=n),
    "Characters in a deck list": lambda n: Deck.parse(DECK_LIST.ljust(n, "\n")),
    "Characters in a line of a deck list": lambda n: Deck.parse(DECK_LIST + "#" * n),
    "Entries in a deck list": lambda n: Deck.parse(
        DECK_LIST + "reserve\n" * (n - DECK_LIST.count("\n"))
    ),
    "Own cards given to ``Deck.parse``": lambda n: Deck.parse(DECK_LIST, [c.Item("urn", 1)] * n),
    "Characters in a card's id": lambda n: c.Item("u" * n, 1),
    "Characters in a card's name": lambda n: c.Item("urn", 1, name="é" * n),
    "Games in a match": lambda n: match(Cardia(), (RandomBot,) * 2, n, stop=lambda result: True),
    "Bots in a tournament": start_tournament,
    "A cost": lambda n: c.Item("urn", n),
    "A unit's attack or defense": lambda n: c.Troop("levy", 1, n, n),
    "A bonus, up or down": lambda n: c.Boost(c.SELF, n, -n),
    "A step's amount": lambda n: c.Draw(c.YOU, n),
    "Abilities of a card": lambda n: c.Item("urn", 1, abilities=[c.Enters([GAIN])] * n),
    "Steps of an effect": lambda n: c.Event("feast", 1, [GAIN] * n),
    "Targets of an effect": lambda n: c.Event("feast", 1, [GAIN], [c.ANY_UNIT] * n),
    "Modes of an effect": lambda n: c.Event("feast", 1, [c.OneOf(*[c.Mode([GAIN])] * n)]),
    "Depth of ``If`` inside ``If``": lambda n: c.Event("feast", 1, [create_nested_ifs(n)]),
    "Tags of a card": lambda n: c.Item("urn", 1, tags=[f"tag-{each}" for each in range(n)]),
    "Characters in a tag": lambda n: c.Item("urn", 1, tags=["é" * n]),
    "Cards in a deck": lambda n: Deck(["squire"] * n, RESERVE, size=n),
    "Different tokens that a deck creates": create_token_deck,
    "Starting prestige": lambda n: Prestige(starting_prestige=n),
    "The starting hand in Prestige": lambda n: Prestige(starting_hand=n),
    "Tokens that a seat owns in play": lambda n: Game(
        Prestige("enchanters"),
        0,
        setup=prestige.Setup(field=[prestige.Placed("phantom", 0, token=True)] * n),
    ),
}


def test_every_documented_limit_has_a_probe():
    assert set(DOCUMENTED_LIMITS) == set(SIZE_PROBES)


@pytest.mark.parametrize("label", SIZE_PROBES)
def test_limit_is_accepted_and_one_more_is_rejected(label):
    limit = DOCUMENTED_LIMITS[label]
    SIZE_PROBES[label](limit)
    with pytest.raises(CardRulesError, match=f"{limit:,}|{limit}"):
        SIZE_PROBES[label](limit + 1)


def create_cyclic_save():
    data = {"format": "cardrules"}
    data["x"] = data
    return data


def create_exponential_save():
    """Return a small object graph whose shared lists expand to a billion values."""
    value = []
    for _ in range(30):
        value = [value, value]
    return {"format": "cardrules", "x": value}


@pytest.mark.parametrize(
    ("factory", "message"),
    [
        (lambda: "[" * 300_000, "nested|truncated"),
        (create_cyclic_save, "nested"),
        (create_exponential_save, "values"),
        (lambda: {"format": "cardrules", "x": ["a" * 10**6] * 9}, "characters"),
        (lambda: {"format": "cardrules", "x": 10**5000}, "cannot hold a huge number"),
        (lambda: "9" * 10**6, "not JSON"),
    ],
)
def test_resource_exhausting_input_is_rejected(factory, message):
    with pytest.raises(SaveError, match=message):
        loads(factory())


def create_largest_rules():
    """Return rules with 80 distinct cards, each at every size limit."""
    everyone = c.Each(c.Description("character", "theirs", max_cost=99))
    ability = c.Dies([c.Bond(everyone, everyone)] * 16, [everyone.description] * 4)
    cards = [
        c.Character(
            f"c{n}".ljust(64, "x"),
            "99 " + "O" * 99,
            99,
            99,
            name="🐎," * 100,
            abilities=[ability] * 8,
        )
        for n in range(80)
    ]
    return Prestige((Deck(cards[:40], RESERVE), Deck(cards[40:], RESERVE)))


@pytest.mark.slow
def test_largest_rules_and_long_game_round_trip():
    rules = create_largest_rules()
    assert loads(dumps(Game(rules, 0))).rules == rules
    game = create_long_game(2_000)
    assert snapshot_game(loads(dumps(game))) == snapshot_game(game)
