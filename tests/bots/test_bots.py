"""Properties that every built-in bot has."""

import pickle
import random
from collections import Counter
from functools import partial
from pathlib import Path

import pytest

import cardrules
from cardrules import Game, RulesError, cardia
from cardrules.arena import match
from cardrules.bots import ExpertBot, HeuristicBot, ISMCTSBot, RandomBot
from cardrules.cardia import Cardia, Location
from cardrules.cardia._ai import expert_evaluator as cardia_evaluator
from cardrules.prestige import CARDS, Prestige
from cardrules.prestige._ai import expert_evaluator as prestige_evaluator

parametrize_bots = pytest.mark.parametrize(
    "factory",
    [RandomBot, HeuristicBot, partial(ISMCTSBot, iterations=3), ExpertBot],
    ids=list("rhie"),
)


@pytest.fixture(autouse=True)
def _small_expert_budget(monkeypatch):
    monkeypatch.setattr(cardia_evaluator, "_MAX_BUDGET", 12_000)
    monkeypatch.setattr(cardia_evaluator, "_COMPARISON_BUDGET", 2_000)
    monkeypatch.setattr(prestige_evaluator, "_COMPARISON_BUDGET", 1_000)


def play_game(rules, bot, max_moves=1_000):
    game = Game(rules, seed=3)
    while game.to_act and len(game.history) < max_moves:
        view = game.view(game.to_act[-1])
        move = bot.choose(view)
        assert move in view.legal_moves
        game.apply(view.seat, move)
    return game


@parametrize_bots
@pytest.mark.parametrize("location", [None, *Location])
def test_bot_finishes_cardia_at_every_location(factory, location):
    assert play_game(Cardia(("I", "II"), location), factory(seed=1)).outcome


@parametrize_bots
def test_bot_finishes_prestige(factory):
    assert play_game(Prestige(), factory(seed=1)).outcome


@parametrize_bots
@pytest.mark.parametrize("rules", [Cardia(), Prestige()], ids=["cardia", "prestige"])
def test_same_seed_gives_same_moves_without_global_rng(factory, rules):
    global_rng_state = random.getstate()
    clone = pickle.loads(pickle.dumps(factory(seed=5)))
    assert play_game(rules, factory(seed=5), 12).history == play_game(rules, clone, 12).history
    assert random.getstate() == global_rng_state


@parametrize_bots
def test_choose_without_legal_moves_raises_with_cause(factory):
    game, bot = Game(Cardia(), seed=1), factory(seed=1)
    game.apply(0, game.legal_moves(0)[0])
    for view, message in [
        (game, "must be a View"),
        (game.view(0), "seat 0 is not to act"),
        (game.view(None), "a spectator is not to act"),
    ]:
        with pytest.raises(RulesError, match=message):
            bot.choose(view)
    game.apply(0, "concede")
    with pytest.raises(RulesError, match="the game is over"):
        bot.choose(game.view(1))


@parametrize_bots
def test_bot_rejects_invalid_seed(factory):
    with pytest.raises(RulesError, match="seed"):
        factory(seed="7")


def test_random_bot_is_uniform_across_seeds():
    view = Game(Cardia(), seed=1).view(0)
    counts = Counter(RandomBot(seed=seed).choose(view) for seed in range(1_000))
    assert set(counts) == set(view.legal_moves)
    assert min(counts.values()) > 150


@pytest.mark.parametrize(("rules", "min_score"), [(Cardia(), 0.75), (Prestige(), 0.95)])
def test_heuristic_bot_beats_random_bot(rules, min_score):
    assert match(rules, (HeuristicBot, RandomBot), games=30, seed=1).score >= min_score


@pytest.mark.parametrize("factory", [HeuristicBot, partial(ISMCTSBot, iterations=100), ExpertBot])
def test_bot_plays_winning_card(factory):
    # Four signets each: Inventor's 15 takes the fifth, and Hired Blade's 1 cannot.
    row = [("ambusher", "surgeon"), ("puppeteer", "saboteur"), ("clockmaker", "void-mage")]
    row += [("treasurer", "mediator")]
    setup = cardia.Setup(
        hands=(["hired-blade", "inventor"], ["hired-blade"]),
        encounters=[*row, *[pair[::-1] for pair in row]],
        discards=([], ["djinn", "inventor"]),
    )
    assert str(factory(seed=1).choose(Game(Cardia(), 0, setup=setup).view(0))) == "play inventor"


def test_bot_source_contains_no_prestige_card_id():
    package = Path(cardrules.__file__).parent
    directories = ["bots", "_core/interfaces", "prestige/_ai"]
    files = [file for directory in directories for file in (package / directory).rglob("*.py")]
    source = "".join(file.read_text(encoding="utf-8").lower() for file in files)
    assert "class planner" in source
    assert [card for card in CARDS if card in source] == []
