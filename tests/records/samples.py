"""Sample games, and the transformations that email and chat clients apply to text."""

import random
import textwrap

from cardrules import Game, dumps
from cardrules._core.chance import CallbackChance, Chance
from cardrules._core.game import create_game, get_start
from cardrules.records._unseeded import find_lowest_seed
from tests.properties.tables import choose_random_move


def play_random_moves(game, move_count=20_000, seed=0):
    rng = random.Random(seed)
    for _ in range(move_count):
        if game.outcome is None:
            game.apply(*choose_random_move(game, rng))
    return game


def stack_all_draws(game):
    """Return a copy of `game` whose stacked draws are all of its chance picks."""
    picks, lots = ([], []), [None]

    seeded_chance = Chance(game.seed, "deal")

    def record_pick(stream, candidates):
        index = seeded_chance.pick_card(stream, candidates)
        picks[stream.seat].append(candidates[index])
        return index

    def record_lot(options):
        lots.append(seeded_chance.pick_setup_option(options))
        return options.index(lots[-1])

    start = get_start(game)
    recorded = create_game(start, CallbackChance(record_pick, record_lot))
    for seat, move in game.history:
        recorded.apply(seat, move)
    clone = Game(game.rules, find_lowest_seed(game.rules, lots[-1]), draws=picks, setup=start.setup)
    for seat, move in game.history:
        clone.apply(seat, move)
    return clone


def assert_same_game(actual, expected):
    """Assert equal rules, saves and keys, which imply equal states at every decision."""
    assert actual.rules == expected.rules
    assert dumps(actual) == dumps(expected)
    assert actual.key == expected.key


def create_rewrapper(width):
    return lambda text: textwrap.fill(" ".join(text.split()), width, break_long_words=False)


def curl_quotes(text):
    parts = text.split('"')
    return "".join(p + "\u201c\u201d"[i % 2] for i, p in enumerate(parts[:-1])) + parts[-1]


# These preserve every tag and comment.
TRANSPORT_TRANSFORMS = {
    "narrow": create_rewrapper(12),
    "wide": create_rewrapper(10**6),
    "windows": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode(),
    "old mac": lambda text: text.replace("\n", "\r"),
    "no-break": lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
    "spaced": lambda text: text.replace("\n", "  \n\n\t"),
    "fence": lambda text: f"Look [here]:\n```text\n{text}```\nWell played! {{0: pass",
    "inline fence": lambda text: create_rewrapper(50)(f"```\n{text}```"),
    "reply": lambda text: "Anna wrote:\n" + textwrap.indent(create_rewrapper(40)(text), "> > "),
    "signed": lambda text: f"Hello,\n\n{text}\n-- \nBruno",
}
# These may also alter tags and comments.
RETYPING_TRANSFORMS = {
    "upper": str.upper,
    "lower": str.lower,
    "title": str.title,
    "curly": curl_quotes,
}
