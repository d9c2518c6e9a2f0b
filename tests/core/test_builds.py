"""The pure and the compiled build give the same results.

Each test compares this process with the Python that CARDRULES_OTHER_BUILD names, or else with a
second process of the same build.
"""

import os
import pickle
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

import cardrules
from cardrules import CardRulesError, Game, dumps
from cardrules._core import state
from cardrules.bots import HeuristicBot, ISMCTSBot, RandomBot
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige
from tests.encoding.test_vector_env import create_running_env, play_steps
from tests.properties.attempts import sample_move_texts
from tests.properties.tables import Table

INVALID_VALUES = [None, True, -1, 2**70, 1.0, "0", b"x", [], [None], {}, object]


def call_in_other_build(function, *arguments):
    program = """
import pickle, sys
function, arguments = pickle.load(sys.stdin.buffer)
pickle.dump(function(*arguments), sys.stdout.buffer)
"""
    process = subprocess.run(
        [os.environ.get("CARDRULES_OTHER_BUILD", sys.executable), "-c", program],
        input=pickle.dumps((function, arguments)),
        stdout=subprocess.PIPE,
        cwd=Path(__file__).parents[2],
        check=True,
    )
    return pickle.loads(process.stdout)


def generate_midgame_positions():
    for rules in (Cardia("II", "random"), Prestige()):
        games = [game.copy() for game in Table(rules, 5).decisions()]
        yield from games[2 : -1 : len(games) // 4]


def get_result_or_error(call, *arguments):
    """Return the repr of the result, or the `CardRulesError`. Any other exception fails the
    test.
    """
    try:
        return repr(call(*arguments))
    except CardRulesError as error:
        return type(error).__name__, str(error)


def generate_query_results(games):
    for game in games:
        seat = game.to_act[0]
        view = game.view(seat)
        yield dumps(game), game.key, view, view.key, game.information_key(seat)
        yield [event.to_dict() for event in game.events(seat)], game.playout(seed=1)
        yield Game.from_view(view, 1).key, view.preview(view.legal_moves[:1]).to_dict()
        yield HeuristicBot(seed=1).choose(view), ISMCTSBot(seed=1, iterations=10).choose(view)
        move_texts = sample_move_texts(view, Table(game.rules, 1).create_rng(), 5)
        yield [get_result_or_error(game.copy().apply, seat, text) for text in sorted(move_texts)]


def generate_invalid_argument_results(games):
    for game in games:
        seat = game.to_act[0]
        view, move = game.view(seat), game.legal_moves(seat)[0]
        calls = [
            *(
                game.legal_moves,
                game.can_take_back,
                game.information_key,
                view.explain,
                view.why_not,
            ),
            lambda value, game=game, move=move: game.copy().apply(value, move),
            lambda value, game=game, seat=seat: game.copy().apply(seat, value),
            lambda value, game=game, seat=seat: game.copy().apply_all(seat, value),
            lambda value, game=game, move=move: len([*game.chances(value, move)]),
            lambda value, game=game, seat=seat: game.events(seat, value),
            lambda value, game=game: game.playout(1, value and (lambda seat, moves: value)),
            lambda value, game=game: game.playout(1 if value is None else value),
            lambda value, view=view: view.preview(value).stopped,
            lambda value, view=view: view.hand_odds(value),
            lambda value, view=view: Game.from_view(view, 1, hand=value, unseal=value).to_act,
            lambda value, game=game: Game(game.rules, 1, draws=value).to_act,
        ]
        yield [get_result_or_error(call, value) for call in calls for value in INVALID_VALUES]


def collect_results(function, games):
    return list(function(games))


def test_compiled_flag_matches_build():
    assert cardrules.compiled is state.__file__.endswith(tuple(EXTENSION_SUFFIXES))


@pytest.mark.slow
def test_pickled_games_give_same_results_in_both_builds():
    games = list(generate_midgame_positions())
    assert call_in_other_build(collect_results, generate_query_results, games) == collect_results(
        generate_query_results, games
    )


def choose_moves(bots, view):
    return [bot.choose(view) for bot in bots for _ in range(3)]


@pytest.mark.slow
def test_pickled_bot_keeps_rng_state_across_builds():
    view = Game(Cardia(), 1).view(0)
    bots = [RandomBot(seed=1), HeuristicBot(seed=1), ISMCTSBot(seed=1, iterations=10)]
    choose_moves(bots, view)
    assert call_in_other_build(choose_moves, bots, view) == choose_moves(bots, view)


@pytest.mark.slow
def test_invalid_arguments_raise_same_errors_in_both_builds():
    games = list(generate_midgame_positions())[::4]
    assert call_in_other_build(
        collect_results, generate_invalid_argument_results, games
    ) == collect_results(generate_invalid_argument_results, games)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [Cardia("II", "random"), Prestige()], ids=["cardia", "prestige"])
def test_pickled_vector_env_gives_same_rows_in_both_builds(rules):
    env = create_running_env(rules)
    play_steps(env)
    assert call_in_other_build(play_steps, env, 200) == play_steps(env, 200)
