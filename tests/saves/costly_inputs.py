"""Small inputs that are costly to read. Each factory returns `(reader, source)`."""

from copy import replace
from functools import partial
from itertools import permutations, product

from benchmarks.crowded import SCENARIOS, build_crowded_game, build_muster_game
from cardrules import Game, dumps, loads, loads_view, records
from cardrules.cardia import Cardia, Clue
from cardrules.prestige import Deck, Placed, Prestige, Setup
from cardrules.prestige import cards as c
from tests.properties.long_games import RESERVE
from tests.saves.mutations import edit_save

BOOST_ALL = [c.Boost(c.Each(c.ANY_UNIT), 0, 1)] * 16
EXHAUSTED_UNITS = c.Description("unit", exhausted=True)
ABSENT_UNIT = c.Description("unit", tag="absent")
NO_OP_STEPS = [c.Heal(c.Each(c.ANY_UNIT))] * 16


def create_muster_game(*abilities):
    return build_muster_game(c.Troop("unit", 1, 1, 9, abilities=abilities), 80)


def append_muster(game):
    return edit_save(dumps(game), {"moves": ["0: play muster"]})


def create_event_flood():
    """One move logs nine million events."""
    game = create_muster_game(*[c.Whenever("enters", c.ANY_UNIT, BOOST_ALL)] * 8)
    return records.read, records.write(game) + "0: play muster"


def create_stats_recomputation():
    return loads, append_muster(build_crowded_game(80, *SCENARIOS["Each changes what is counted"]))


def create_keyword_auras():
    aura = c.Aura(c.ANY_UNIT, c.Count(EXHAUSTED_UNITS), keywords=list(c.Keyword))
    toggle = c.Whenever("enters", c.ANY_UNIT, [c.Boost(c.SELF), c.Ready(c.SELF), c.Exhaust(c.SELF)])
    return loads, append_muster(create_muster_game(*[aura] * 7, toggle))


def create_silent_steps():
    """A hundred thousand steps scan the field, and log no event."""
    game = create_muster_game(*[c.Whenever("enters", c.ANY_UNIT, NO_OP_STEPS)] * 8)
    return loads, append_muster(game)


def create_false_conditions():
    steps = [c.If(c.AtLeast(c.Count(ABSENT_UNIT), 1), [c.Heal(c.SELF)])] * 8
    return loads, append_muster(create_muster_game(*[c.Whenever("enters", c.ANY_UNIT, steps)] * 8))


def create_field_game(card, count_per_seat):
    field = [Placed(card.id, seat) for seat in (0, 1) for _ in range(count_per_seat)]
    return Game(Prestige(Deck([card] * 100, RESERVE, 100), first=0), 0, setup=Setup(field=field))


def write_passes(wall, count_per_seat, turn_count):
    """Return a record in which both seats have only copies of `wall`, and always pass."""
    turns = "1: pass, pass, pass; 0: pass, pass, pass\n" * (turn_count // 2)
    return f"{records.write(create_field_game(wall, count_per_seat))}0: pass, pass\n{turns}"


def create_unfillable_targets():
    mode = c.Mode([c.Heal(c.T1)], [c.Description("unit", max_cost=50)] * 3 + [ABSENT_UNIT])
    abilities = [c.TurnStart([c.OneOf(*[mode] * 4)])] * 8
    wall = c.Troop("wall", 99, 0, 9, keywords=["wall"], abilities=abilities)
    return records.read, write_passes(wall, 70, 40)


def create_legal_move_flood():
    """Each of 60 units may block each of 60 attackers, in every turn."""
    game = create_field_game(c.Troop("drill", 9, 0, 1, keywords=["vigilance"]), 60)
    start = dumps(game)
    while game.outcome is None:
        seat = game.to_act[0]
        game.apply(seat, game.legal_moves(seat)[0])
    return loads, edit_save(start, {"moves": [f"{seat}: {move}" for seat, move in game.history]})


def write_event_heavy_record(turn_count=12):
    """Return a valid record of 3 kB that logs 12,800 events in each turn."""
    wall = c.Troop("wall", 99, 0, 9, keywords=["wall"], abilities=[c.TurnStart(BOOST_ALL)])
    return write_passes(wall, 20, turn_count) + "[End]\n"


def create_many_costly_games():
    return records.read_all, write_event_heavy_record() * 100


def create_pending_triggers():
    """Return a view that is not at a decision, so that rebuilding it resolves its triggers."""
    prompting, skipped = (
        c.Whenever("enters", c.ANY_UNIT, [c.Heal(c.T1)], [target])
        for target in (c.ANY_UNIT, replace(ABSENT_UNIT, optional=True))
    )
    game = create_muster_game(
        prompting, skipped, *[c.Whenever("enters", c.ANY_UNIT, BOOST_ALL)] * 6
    )
    game.apply(0, "play muster")
    view = game.view(None)
    announcement = replace(view.announcement, ability=1)
    queue = tuple(trigger for trigger in view.queue if trigger.ability > 1)
    return replace(view, announcement=announcement, queue=queue)


def create_pending_triggers_view():
    return loads_view, dumps(create_pending_triggers())


def create_clue_heavy_samples():
    """Each game's clues split the hidden cards into sixteen groups, whose deals are enumerated."""
    view = Game(Cardia(), 0).view(0)
    cards, texts = view.rules.deck_list(1), []
    for offset in range(16):
        clues = tuple(
            Clue(
                tuple(card for index, card in enumerate(cards) if (index + offset) >> bit & 1),
                1,
                True,
                False,
                (),
            )
            for bit in range(4)
        )
        players = (view.players[0], replace(view.players[1], clues=clues))
        texts.append(records.write(Game.from_view(replace(view, players=players), 0)))
    return records.read_all, "\n".join(texts)


def create_hidden_moves():
    return records.read_view, "[Game cardia][Viewer none]" + "0:? 1:? " * 1_200


def create_similar_cards():
    adjectives = [
        "Iron",
        "Ashen",
        "Silver",
        "Crimson",
        "Wild",
        "Holy",
        "Grim",
        "Elder",
        "Storm",
        "Frost",
    ]
    nouns = [
        "Knight",
        "Archer",
        "Wolf",
        "Mage",
        "Priest",
        "Drake",
        "Guard",
        "Rider",
        "Golem",
        "Witch",
    ]
    names = ("{} {} of the {} {}".format(*words) for words in product(adjectives, nouns, repeat=2))
    return [c.Troop(f"card-{index}", 1, 1, 1, name=name) for index, name in enumerate(names)]


def create_misspelled_deck_list():
    cards = create_similar_cards()
    text = "\n".join(f"2 {card.name[:2]}{card.name[3:]}" for card in cards[::50])
    return partial(Deck.parse, cards=cards), text


def create_anagram_deck_list():
    """All names have the same letters, so no upper bound on similarity excludes one."""
    blocks = ["a" * 12, "ab" * 6, "ba" * 6, "b" * 12, "aab" * 4, "abb" * 4, "aabb" * 3]
    names = ["".join(order) for order in permutations(blocks)]
    cards = [c.Item(f"card-{index}", 1, name=name) for index, name in enumerate(names)]
    text = "\n".join(f"2 {'ab' * 20}{name[:44]}" for name in names[::25])
    return partial(Deck.parse, cards=cards), text


COSTLY_REPLAYS = (
    create_event_flood,
    create_stats_recomputation,
    create_keyword_auras,
    create_silent_steps,
    create_false_conditions,
    create_unfillable_targets,
    create_legal_move_flood,
    create_many_costly_games,
    create_pending_triggers_view,
    create_clue_heavy_samples,
)
COSTLY_DECK_LISTS = (create_misspelled_deck_list, create_anagram_deck_list)
