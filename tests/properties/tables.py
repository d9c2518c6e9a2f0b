"""Game configurations for the property tests, and seeded random play."""

import random
from copy import replace
from itertools import islice

import pytest
from attrs import frozen
from hypothesis import given
from hypothesis import strategies as st

from cardrules import Game, RulesError, cardia, prestige
from cardrules._core.game import get_start
from cardrules._core.start import SnapshotStart
from cardrules.cardia import Cardia, Location
from cardrules.prestige import CARDS, Deck, Prestige
from cardrules.prestige.cards import Permanent
from tests.properties import EFFORT, card_generator, create_settings

SEATS = (0, 1)
VIEWERS = (0, 1, None)
MAX_DECISIONS = 20_000
SHORT_GAME, LONG_GAME = 120, 600  # maximum decisions per game when `EFFORT` is 1


@frozen
class Table:
    """A game's initial configuration. `seed` also seeds the random play."""

    rules: object
    seed: int
    setup: object = None

    def new_game(self):
        return Game(self.rules, self.seed, setup=self.setup)

    def create_rng(self, purpose="play"):
        return random.Random(f"{purpose} {self.seed}")

    def decisions(self):
        """Yield the same `Game` object at each of its decisions and at its end."""
        return iterate_decisions(self.new_game(), self.create_rng())


def choose_option(rng, options):
    """Like ``rng.choice``, but through ``random()``, which is stable across Python versions."""
    return options[int(rng.random() * len(options))]


def choose_random_move(game, rng):
    """Return a random legal ``(seat, move)``. A pass is redrawn once, to make it rarer."""
    seat = choose_option(rng, game.to_act)
    move = choose_option(rng, game.legal_moves(seat))
    return seat, choose_option(rng, game.legal_moves(seat)) if str(move) == "pass" else move


def iterate_decisions(game, rng):
    for _ in range(MAX_DECISIONS):
        yield game
        if game.outcome is not None:
            return
        game.apply(*choose_random_move(game, rng))
    raise AssertionError(f"the game must end within {MAX_DECISIONS} decisions")


def play_to_end(game, rng):
    for _ in iterate_decisions(game, rng):
        pass
    return game


def snapshot_game(game):
    """Return the observable state of `game`, for comparisons."""
    return {
        "to_act": game.to_act,
        "outcome": game.outcome,
        "history": game.history,
        "seed": game.seed,
        "legal": [game.legal_moves(seat) for seat in SEATS],
        "keys": [game.information_key(seat) for seat in SEATS],
        "views": [game.view(viewer) for viewer in VIEWERS],
        "events": [get_recent_events(game, viewer) for viewer in VIEWERS],
    }


def get_recent_events(game, viewer):
    """Return only the last events: the information keys cover the rest."""
    start = get_start(game)
    first_index = start.view.event_count if isinstance(start, SnapshotStart) else 0
    return game.events(viewer, max(first_index, game.view(None).event_count - 12))


def create_cardia_setup(rules, rng):
    """Return a mid-game position with markers in the row."""
    piles = [rng.sample(rules.deck_list(seat), 16) for seat in SEATS]

    def take_cards(max_count, min_count=0):
        return [[pile.pop() for _ in range(rng.randint(min_count, max_count))] for pile in piles]

    def place_card(pile):
        return cardia.Placed(pile.pop(), rng.choice([0, 0, -3, 3]), rng.random() < 0.3)

    row = [[place_card(pile) for pile in piles] for _ in range(rng.randint(1, 4))]
    return cardia.Setup(hands=take_cards(5, min_count=1), discards=take_cards(4), encounters=row)


def create_prestige_setup(rules, rng):
    """Return a position with all resources ready, a crowded field and nearly empty decks."""
    piles = [rng.sample(rules.deck_list(seat), 40) for seat in SEATS]
    field = []
    for seat in SEATS * 6:
        if isinstance(rules.cards[piles[seat][-1]], Permanent):
            place_card = prestige.Placed(piles[seat][-1], seat)
            try:
                Game(rules, 0, setup=prestige.Setup(field=[*field, place_card]))
                field.append(place_card)
                piles[seat].pop()
                continue
            except RulesError:  # a second place, or a unit that would die
                pass
        rng.shuffle(piles[seat])
    return prestige.Setup(
        field=field,
        hands=[pile[:6] for pile in piles],
        discards=[pile[6:-6] for pile in piles],
        ready=[deck.reserve for deck in rules.decks],
        active=rng.choice(SEATS),
    )


def create_table_with_setup(rules, seed):
    setup_factory = create_cardia_setup if isinstance(rules, Cardia) else create_prestige_setup
    return Table(rules, seed, setup_factory(rules, random.Random(f"setup {seed}")))


def create_mixed_deck(seed):
    """Return a random deck of built-in cards, including those in neither starter deck."""
    rng = random.Random(seed)
    return Deck(rng.choices(rng.sample(list(CARDS), 14), k=40), card_generator.RESERVE)


def create_trigger_chain_table(seed):
    """Return a table with small decks whose cards chain triggers and create tokens."""
    rng = random.Random(seed)
    decks, hand = card_generator.create_trigger_chain_decks(rng), rng.randint(5, 8)
    return Table(Prestige(decks, starting_prestige=999, starting_hand=hand), seed)


# Hypothesis starts with its simplest example. Excluding seed 0 keeps a single example nontrivial.
seeds = st.integers(-(2**70), 2**70).filter(bool)
_numerals = st.sampled_from(["I", "II"])
_cardia_decks = _numerals | st.lists(_numerals, min_size=4, max_size=4).map(",".join)
_firsts = st.sampled_from([None, 0, 1])
_mixed_decks = st.builds(create_mixed_deck, seeds)


def _cardia_tables(location):
    rules = st.builds(Cardia, st.tuples(_cardia_decks, _cardia_decks), st.just(location))
    return st.builds(Table, rules, seeds) | st.builds(create_table_with_setup, rules, seeds)


_generated_rules = st.builds(Prestige, card_generator.deck_pairs(), _firsts)
CARDIA = {
    f"cardia-{location or 'basic'}": _cardia_tables(location)
    for location in (None, *Location, "random")
}
PRESTIGE = {
    "prestige-starters": st.builds(Table, st.builds(Prestige, first=_firsts), seeds),
    "prestige-mixed": st.builds(
        create_table_with_setup, st.builds(Prestige, st.tuples(_mixed_decks, _mixed_decks)), seeds
    ),
    "prestige-generated": st.builds(create_table_with_setup, _generated_rules, seeds),
}
LONG = {
    "prestige-generated-from-the-deal": st.builds(Table, _generated_rules, seeds),
    "prestige-trigger-chains": st.builds(create_trigger_chain_table, seeds),
}
TABLES = CARDIA | PRESTIGE | LONG


def find_short_table(table, max_decisions=SHORT_GAME):
    """Return `table` with the next seed whose game ends within `max_decisions`, or None."""
    for seed in range(table.seed, table.seed + 40):
        candidate = replace(table, seed=seed)
        if any(game.outcome for game in islice(candidate.decisions(), max_decisions + 1)):
            return candidate
    return None


def limit_game_length(max_decisions, tables):
    """Exclude the rare games with thousands of decisions, unless `EFFORT` is above 1."""
    return (
        tables
        if EFFORT > 1
        else tables.map(lambda table: find_short_table(table, max_decisions)).filter(bool)
    )


def for_all_tables(*, cardia=0, prestige=0, long=0, any_length=False):
    """Turn ``check(table)`` into a test, with the given number of games per strategy of each group.

    With ``long=0`` only short games run when `EFFORT` is 1: a check that replays the game at every
    decision takes quadratic time.
    """
    max_decisions = LONG_GAME if long else SHORT_GAME
    groups = [
        (CARDIA, cardia),
        (PRESTIGE, prestige),
        (LONG, long or int(EFFORT > 1 and prestige > 0)),
    ]
    counts = {kind: count for kinds, count in groups for kind in kinds if count}

    def decorate(check):
        @pytest.mark.slow
        @pytest.mark.parametrize("kind", counts)
        def test(kind):
            tables = TABLES[kind] if any_length else limit_game_length(max_decisions, TABLES[kind])
            create_settings(counts[kind])(given(tables)(check))()

        test.__doc__ = check.__doc__
        test.check = check
        return test

    return decorate
