"""One regression test for each defect that other card engines have shipped.

Properties run here on one fixed table per game, and on many tables in the other modules.
"""

import json
import multiprocessing
import random
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import pytest

from cardrules import Game, IllegalMoveError, dumps, loads, loads_view, render
from cardrules.arena import match
from cardrules.bots import HeuristicBot, RandomBot
from cardrules.cardia import Cardia
from cardrules.cardia import Setup as CardiaSetup
from cardrules.prestige import Deck, Placed, Prestige, Setup
from cardrules.prestige import cards as c
from tests.properties import test_play, test_secrets
from tests.properties.attempts import sample_move_texts
from tests.properties.digests import compute_digests
from tests.properties.long_games import RESERVE, create_crowded_game, create_long_game
from tests.properties.processes import run_python
from tests.properties.tables import (
    SEATS,
    Table,
    create_table_with_setup,
    find_short_table,
    for_all_tables,
    play_to_end,
    snapshot_game,
)
from tests.saves.write_golden import OWN_DECK

DIGESTS = json.loads(Path(__file__).with_name("digests.json").read_text())
both_games = pytest.mark.parametrize("rules", [Cardia(), Prestige()], ids=["cardia", "prestige"])
both_tables = pytest.mark.parametrize(
    "table",
    [
        Table(Cardia(("I", "II"), "scrapyard"), 4),
        find_short_table(create_table_with_setup(Prestige(OWN_DECK), 4)),
    ],
    ids=["cardia", "prestige"],
)


def get_hands(game):
    return tuple(game.view(seat).players[seat].hand for seat in SEATS)


@pytest.mark.slow
def test_seeded_games_match_golden_digests():
    """Changed samples may be recorded again. A changed game needs a new revision."""
    assert compute_digests() == DIGESTS


@pytest.mark.slow
@pytest.mark.parametrize("hash_seed", ["1", "4242"])
def test_seeded_games_do_not_depend_on_hash_seed(hash_seed):
    process = run_python("-m", "tests.properties.digests", PYTHONHASHSEED=hash_seed)
    assert json.loads(process.stdout) == DIGESTS


@both_games
def test_global_random_state_is_neither_used_nor_changed(rules):
    before = random.getstate()
    games = [play_to_end(Game(rules), random.Random(0)) for _ in range(2)]
    Game.from_view(games[0].view(0))
    assert random.getstate() == before
    assert games[0].seed != games[1].seed


@both_games
def test_each_game_of_match_has_distinct_seed(rules):
    result = match(rules, (RandomBot, RandomBot), games=8, seed=0, swap_seats=False)
    games = [result.game(number) for number in range(8)]
    assert len({game.seed for game in games}) == len({game.history for game in games}) == 8


@both_games
def test_deal_does_not_depend_on_bots(rules):
    def list_deals(bot):
        result = match(rules, (bot, RandomBot), games=2, seed=3, swap_seats=False)
        return [get_hands(Game(rules, result.game(number).seed)) for number in range(2)]

    assert list_deals(RandomBot) == list_deals(HeuristicBot)
    game, replayed, bot = Game(rules, 3), Game(rules, 3), HeuristicBot(seed=3)
    while game.outcome is None:
        seat = game.to_act[0]
        game.apply(seat, bot.choose(game.view(seat)))
    for seat, move in game.history:
        replayed.apply(seat, move)
    assert snapshot_game(replayed) == snapshot_game(game)


@both_games
def test_initial_shuffle_depends_on_every_seed_bit_range(rules):
    seeds = [0, 1, -1, 2, 2**32, 2**64, 2**64 + 1, -(2**64), 2**128, 2**4000, 2**4000 + 1]
    assert len({get_hands(Game(rules, seed)) for seed in seeds}) == len(seeds)
    assert get_hands(Game(rules, 0)) == get_hands(Game(rules, 0))


@both_games
def test_undo_does_not_change_future_draws(rules):
    game = Game(rules, 1)
    first_snapshot = snapshot_game(play_to_end(game, random.Random(0)))
    for play_seed in (1, 2, 0):
        while game.history:
            game.undo()
        play_to_end(game, random.Random(play_seed))
    assert snapshot_game(game) == first_snapshot


@pytest.mark.slow
@both_tables
def test_undo_leaves_no_stale_state(table):
    test_play.test_undo_restores_state_and_future_draws.check(table)


@pytest.mark.slow
@both_tables
def test_copy_during_effect_is_independent(table):
    test_play.check_clones(table, Game.copy)


@pytest.mark.slow
@both_tables
def test_no_output_leaks_hidden_cards(table):
    test_secrets.test_outputs_do_not_depend_on_hidden_cards.check(table)


def test_reaction_window_does_not_reveal_held_reaction():
    def open_reaction_window(held_card):
        setup = Setup(hands=(["call-to-arms"], [held_card]), ready=("OO", "A"))
        game = Game(Prestige("paladins"), 0, setup=setup)
        game.apply(0, "play call-to-arms")
        return game

    with_one, without = open_reaction_window("plea-for-mercy"), open_reaction_window("orlando")
    assert [len(game.legal_moves(1)) for game in (with_one, without)] == [2, 1]
    assert with_one.to_act == without.to_act == (1,)
    assert with_one.view(0) == without.view(0)


@both_games
def test_resampling_does_not_return_true_hand(rules):
    """This includes the game's own seed, which a search is likely to try."""
    games = [Game(rules, seed) for seed in range(20)]
    assert all(
        get_hands(Game.from_view(game.view(0), game.seed)) != get_hands(game) for game in games
    )
    own_hand = get_hands(games[0])[0]
    twins = [Game(rules, seed, draws=(own_hand, [])) for seed in (1, 2)]
    assert get_hands(twins[0]) != get_hands(twins[1])
    assert len({get_hands(Game.from_view(twin.view(0), 5)) for twin in twins}) == 1


@pytest.mark.slow
@both_tables
def test_samples_vary_conserve_cards_and_reproduce_view(table):
    test_secrets.test_sample_reproduces_view_and_plays_to_end.check(table)
    view = table.new_game().view(0)
    assert len({get_hands(Game.from_view(view, seed)) for seed in range(20)}) >= 10


def test_sample_keeps_known_card_in_hand():
    cardia = Game(
        Cardia(),
        0,
        setup=CardiaSetup(
            hands=(["djinn", "judge"], ["swamp-guardian"]), encounters=[("surgeon", "inventor")]
        ),
    )
    for seat, move in [(0, "play djinn"), (1, "play swamp-guardian"), (1, "target my inventor")]:
        cardia.apply(seat, move)
    setup = Setup(
        hands=(["call-to-arms"], ["feigned-retreat", "gano"]),
        field=[Placed("rodomonte", 1)],
        ready=("OO", "G"),
    )
    prestige = Game(Prestige(), 0, setup=setup)
    for seat, move in [(0, "play call-to-arms"), (1, "play feigned-retreat"), (1, "target #1")]:
        prestige.apply(seat, move)
    for game, known in ((cardia, "inventor"), (prestige, "rodomonte")):
        assert all(known in get_hands(Game.from_view(game.view(0), seed))[1] for seed in range(30))


@pytest.mark.slow
@both_tables
def test_save_preserves_turn_and_future_draws(table):
    test_play.check_clones(table, lambda game: loads(dumps(game)))


@pytest.mark.slow
def test_long_game_with_custom_cards_round_trips_through_subprocess():
    games = [create_long_game(2_000), play_to_end(Game(Cardia(), 0), random.Random(0))]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        for game in games:
            returned_game = pool.submit(Game.copy, game).result()
            assert snapshot_game(returned_game) == snapshot_game(game)
            assert hash(returned_game.rules) == hash(game.rules)


def test_card_name_round_trips_and_is_escaped_in_svg():
    name = "É, \"a\" 'b' <g>&amp;"
    game = create_crowded_game(c.Troop("odd", "1", 1, 1, name=name), 1)
    for view in (loads(dumps(game)).view(0), loads_view(dumps(game.view(0)))):
        assert view.rules.cards["odd"].name == name
        assert name in render.text(view)
        assert name in " ".join(ElementTree.fromstring(render.svg(view)).itertext())


def test_legal_move_count_is_quadratic_with_thirty_units_per_seat():
    game, max_move_count = create_crowded_game(c.Troop("levy", "1", 3, 9), 30), 0
    while game.outcome is None:
        (seat,) = game.to_act
        max_move_count = max(max_move_count, len(game.legal_moves(seat)))
        game.apply(seat, game.legal_moves(seat)[0])
    assert max_move_count == 30 * 30 + 1  # each blocker on each attacker, or pass


@pytest.mark.slow
@both_tables
def test_listed_move_is_accepted_and_rejected_move_changes_nothing(table):
    rng = table.create_rng("attempts")
    for game in table.decisions():
        before, seat = snapshot_game(game), rng.choice(SEATS)
        legal_texts = [str(move) for move in game.legal_moves(seat)]
        for text in legal_texts + sample_move_texts(game.view(seat), rng, 3):
            if text in legal_texts:
                game.apply(seat, text)
                game.undo()
            else:
                with pytest.raises(IllegalMoveError):
                    game.apply(seat, text)
        assert snapshot_game(game) == before


def test_free_ability_and_self_returning_unit_do_not_loop():
    everyone = c.Each(c.ANY_UNIT)
    phoenix = c.Troop(
        "phoenix",
        "1",
        0,
        1,
        abilities=[
            c.Activated(0, [c.Ready(everyone), c.Return(c.SELF)], exhaust=True),
            c.Enters([c.Ready(everyone), c.Gain(c.BOTH, 1)]),
            c.Dies([c.Return(c.SELF)]),
        ],
    )
    game = Game(Prestige(Deck([phoenix] * 40, RESERVE)), 0)
    for _ in range(20_000):
        if game.outcome is None:  # prefer any move to a pass
            seat = game.to_act[0]
            game.apply(seat, max(game.legal_moves(seat), key=lambda m: str(m) != "pass"))
    assert game.outcome is not None


@for_all_tables(prestige=10, long=10, any_length=True)
def test_game_with_any_valid_cards_terminates(table):
    game = play_to_end(table.new_game(), table.create_rng())
    assert game.outcome.reason in ("prestige", "empty-deck")
    assert all(map(str, game.events(None)))
