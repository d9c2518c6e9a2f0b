"""`ExpertBot`: its analysis, mixed strategies, endgames, search budget and weights."""

import subprocess
import sys
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

from benchmarks.endgames import compute_exploitability, generate_endgames, get_game_value
from cardrules import Game, RulesError, cardia
from cardrules._core.game import get_immutable_state
from cardrules._core.interfaces.search import SearchBudget, sigmoid
from cardrules.bots import ExpertBot, HeuristicBot, ISMCTSBot
from cardrules.cardia import Cardia
from cardrules.cardia._ai import features as cardia_features
from cardrules.cardia._ai import weights as cardia_weights
from cardrules.prestige import Deck, Placed, Prestige, cards
from cardrules.prestige._ai import features as prestige_features
from cardrules.prestige._ai import weights as prestige_weights
from cardrules.prestige._ai.expert_evaluator import NETWORK, PrestigeEvaluator
from cardrules.prestige._ai.position import Position
from tests.bots.test_lethal_search import FORCED_WIN_SETUPS, is_forced_win
from tests.bots.test_prestige_tactics import build_position, generate_deck
from tests.bots.test_search import SEALED_CHOICES


def build_endgame(*hands, location=None):
    discards = [[card for card in Cardia().cards if card not in hand] for hand in hands]
    return Game(Cardia(location=location), 0, setup=cardia.Setup(hands=hands, discards=discards))


THREE_CARDS = build_endgame(
    ["surgeon", "judge", "inventor"], ["mediator", "saboteur", "clockmaker"]
)


def stringify_moves(policy):
    return {str(move): probability for move, probability in policy.items()}


def test_policy_is_optimal_in_documented_endgame():
    policy = ExpertBot(seed=1).policy(THREE_CARDS.view(0))
    assert stringify_moves(policy) == {"play surgeon": 0.5, "play judge": 0.5, "play inventor": 0}
    assert (
        ExpertBot(seed=1).analyze(THREE_CARDS.view(0))[0].value
        == get_game_value(THREE_CARDS)
        == 0.25
    )


def test_choose_samples_from_policy():
    bot = ExpertBot(seed=1)
    counts = Counter(bot.choose(THREE_CARDS.view(0)).card for _ in range(100))
    assert set(counts) == {"surgeon", "judge"}
    assert min(counts.values()) > 35


def test_policy_is_unexploitable_unlike_pure_strategy():
    def choose_first_card(view):
        return {view.legal_moves[0]: 1}

    for game, seat in islice(generate_endgames(seed=3), 2):
        assert compute_exploitability(game, seat, ExpertBot(seed=1).policy) == pytest.approx(
            0, abs=1e-3
        )
        assert compute_exploitability(game, seat, choose_first_card) > 0.01


def test_endgame_with_chance_nodes_has_exact_value():
    game = build_endgame(["surgeon", "puppeteer", "ambusher"], ["judge", "treasurer", "djinn"])
    assert ExpertBot(seed=1).analyze(game.view(0))[0].value == pytest.approx(get_game_value(game))
    assert ExpertBot(seed=1).analyze(game.view(1))[0].value == pytest.approx(
        1 - get_game_value(game)
    )


@pytest.mark.parametrize(("cards", "location"), [(9, None), (3, "foggy-swamp")])
def test_unsolvable_endgame_falls_back_to_sampling(cards, location):
    hand = list(Cardia().cards)[:cards]
    candidates = ExpertBot(seed=1).analyze(build_endgame(hand, hand, location=location).view(1))
    assert len(candidates) == cards
    assert 0.3 < candidates[0].value < 0.7


@pytest.mark.parametrize("choice", SEALED_CHOICES)
def test_policy_is_independent_of_opponent_sealed_choice(choice):
    game, policies = SEALED_CHOICES[choice](), []
    for move in game.legal_moves(0)[:2]:
        game.apply(0, move)
        policies.append(ExpertBot(seed=1).policy(game.view(1)))
        game.undo()
    assert policies[0] == policies[1]
    assert sum(policies[0].values()) == pytest.approx(1)


def test_policy_is_mixed_with_hidden_cards():
    policies = [ExpertBot(seed=1).policy(Game(Cardia(), seed).view(0)) for seed in range(6)]
    assert any(max(policy.values()) < 0.8 for policy in policies)


@pytest.mark.parametrize(
    "rules",
    [Cardia(("I", "II"), "serpent-temple"), Prestige((generate_deck(1), "enchanters"))],
    ids=["cardia", "prestige"],
)
def test_analyze_covers_all_moves_for_each_prompt_kind(rules):
    game, heuristic_bot, kinds = Game(rules, seed=4), HeuristicBot(seed=1), set()
    while game.to_act:
        view = game.view(game.to_act[-1])
        if len(view.legal_moves) > 1 and view.prompt.kind not in kinds:
            kinds.add(view.prompt.kind)
            candidates, policy = ExpertBot(seed=1).analyze(view), ExpertBot(seed=1).policy(view)
            assert Counter(candidate.move for candidate in candidates) == Counter(view.legal_moves)
            assert all(0 <= candidate.value <= 1 and candidate.visits for candidate in candidates)
            assert tuple(policy) == view.legal_moves
            assert policy[candidates[0].move] == max(policy.values())
        game.apply(view.me, heuristic_bot.choose(view))
    assert len(kinds) > 1


def test_expert_reverses_encounter_with_inventor():
    setup = cardia.Setup(
        hands=(["inventor", "judge"], ["djinn", "judge"]),
        encounters=[("surgeon", "ambusher"), ("saboteur", "palace-guard")],
    )
    game = Game(Cardia(), 0, setup=setup)
    game.apply(0, "play inventor")
    game.apply(1, "play djinn")
    while game.view(0).prompt.kind == "target":
        game.apply(0, ExpertBot(seed=1).choose(game.view(0)))
    assert [player.signets for player in game.view(0).players] == [2, 1]


THREE_ACTIONS = {
    "hands": (["baiardo", "rinaldo", "orlando"], []),
    "ready": ("OOOOOA", ""),
    "prestige": (20, 5),
}


def test_expert_finds_three_action_win():
    assert is_forced_win(build_position(**THREE_ACTIONS), ExpertBot(seed=0))


def test_analyze_gives_forced_win_value_one():
    best, *others = ExpertBot(seed=0).analyze(
        build_position(**FORCED_WIN_SETUPS["move the sword"]).view(0)
    )
    assert (str(best.move), best.value) == ("assign #3", 1)
    assert [str(candidate.move) for candidate in others] == ["pass"]


def test_expert_reserves_energy_for_saving_reaction():
    # Blind Fury, which is all that the other deck holds, would take its last 2 prestige.
    game = build_position(
        rules=Prestige(("paladins", Deck(["blind-fury"] * 40, "F" * 10))),
        hands=(["paris-guard", "plea-for-mercy"], []),
        field=[Placed("orlando", 0)],
        ready=("OA", "FFF"),
        prestige=(2, 12),
    )
    bot = ExpertBot(seed=0)
    while game.view(0).turn == 1:
        game.apply(0, bot.choose(game.view(0)))
    assert game.view(0).players[0].ready == "OA"


def play_expert_moves(*moves, level=4, **setup):
    """Return `ExpertBot`'s moves until the opponent is prompted or the phase ends."""
    game, bot, chosen_moves = build_position(*moves, **setup), ExpertBot(seed=1, level=level), []
    (seat,), phase = game.to_act, game.view(0).phase
    while game.to_act == (seat,) and game.view(0).phase == phase:
        chosen_moves.append(bot.choose(game.view(seat)))
        game.apply(seat, chosen_moves[-1])
    return [str(move) for move in chosen_moves]


def test_expert_attacks_with_all_to_win_and_none_to_survive():
    field = [*[Placed("squire", 0), Placed("medoro", 0)] * 2, Placed("gradasso", 1)]
    assert play_expert_moves("pass", field=field, prestige=(1, 3)) == [
        f"attack #{id}" for id in (1, 2, 3, 4)
    ]
    field = [Placed("squire", 0), Placed("gradasso", 1, exhausted=True)]
    assert play_expert_moves("pass", field=field, prestige=(5, 20)) == ["pass"]


def test_expert_multi_blocks_to_kill_attacker():
    field = [Placed("brandimarte", 0), *[Placed("pinabello", 1)] * 2]
    blocks = play_expert_moves("pass", "attack #1", field=field, prestige=(20, 6))
    assert sorted(blocks) == ["block #2 #1", "block #3 #1"]


@pytest.mark.parametrize("level", [1, 4])
def test_expert_blocks_every_attacker_to_survive(level):
    field = [*[Placed("rinaldo", 0)] * 2, *[Placed("pinabello", 1)] * 2]
    blocks = play_expert_moves(
        "pass", "attack #1", "attack #2", field=field, prestige=(20, 4), level=level
    )
    assert sorted(block[-1] for block in blocks) == ["1", "2"]


def test_position_value_matches_training_features():
    field = [Placed("orlando", 0, exhausted=True), Placed("gano", 1), Placed("war-chest", 1)]
    state = get_immutable_state(
        build_position(field=field, hands=(["joust"], ["ferrau"]), prestige=(9, 12))
    )
    encoded = Position(state, 0, NETWORK)
    assert sigmoid(encoded.evaluate()) == pytest.approx(
        NETWORK.predict_score(*encoded.list_features())
    )


def test_search_respects_budget_on_large_field(monkeypatch):
    aura = cards.Aura(cards.ANY_UNIT, cards.Count(cards.Description("troop", "mine")))
    rules = Prestige(Deck([cards.Troop("u", 1, 1, 2, abilities=[aura])] * 60, "O" * 10, 60))
    field = [Placed("u", seat) for seat in (0, 1) for _ in range(40)]
    attacks = [f"attack #{id}" for id in range(1, 41)]
    budgets: list[SearchBudget] = []
    find_winning_move = PrestigeEvaluator.find_winning_move

    def record_budget(evaluator: PrestigeEvaluator, state):
        budgets.append(evaluator.budget)
        return find_winning_move(evaluator, state)

    monkeypatch.setattr(PrestigeEvaluator, find_winning_move.__name__, record_budget)
    for moves, seat in [([], 0), (["pass"], 0), (["pass", *attacks], 1)]:
        setup = {"field": field, "hands": (["u"], ["u"]), "ready": ("OOO", "O")}
        view = build_position(*moves, rules=rules, **setup).view(seat)
        assert ExpertBot(seed=1).choose(view) in view.legal_moves
        assert budgets[-1].remaining > -300_000


@pytest.mark.parametrize("rules", [Cardia(), Prestige()], ids=repr)
def test_stop_ends_search_with_legal_move(rules):
    def count_stop_calls(stop_result):
        calls, game, heuristic_bot = [], Game(rules, 2), HeuristicBot(seed=1)
        for _ in range(6 if rules == Cardia() else 60):
            game.apply(game.to_act[0], heuristic_bot.choose(game.view(game.to_act[0])))
        bot = ExpertBot(seed=1, level=4 + stop_result, stop=lambda: calls.append(1) or stop_result)
        for _ in range(8):
            game.apply(game.to_act[0], bot.choose(game.view(game.to_act[0])))
        return len(calls)

    assert 0 < count_stop_calls(True) < count_stop_calls(False)


@pytest.mark.parametrize("options", [{"level": 0}, {"level": 6}, {"level": True}, {"stop": 1}])
def test_expert_rejects_invalid_option(options):
    with pytest.raises(RulesError, match=next(iter(options))):
        ExpertBot(**options)


@pytest.mark.parametrize("rules", [Cardia("II", "random"), Prestige("enchanters")], ids=repr)
def test_evaluate_accepts_any_seat_view_and_works_in_ismcts(rules):
    game, heuristic_bot, evaluate = Game(rules, 3), HeuristicBot(seed=1), ExpertBot(seed=1).evaluate
    search_bot = ISMCTSBot(seed=1, iterations=4, evaluate=evaluate)
    assert search_bot.choose(game.view(0)) in game.legal_moves(0)
    while game.to_act:
        view = game.view(len(game.history) % 2)
        assert 0 <= evaluate(view) == ExpertBot(seed=2, level=1).evaluate(view) <= 1
        game.apply(game.to_act[0], heuristic_bot.choose(game.view(game.to_act[0])))
    assert evaluate(game.view(game.outcome.winner)) == 1
    with pytest.raises(RulesError, match="spectator"):
        evaluate(game.view(None))


@pytest.mark.parametrize(
    ("rules", "leading_setup"),
    [
        (Cardia(), cardia.Setup(hands=(["djinn"], ["djinn"]), encounters=[("judge", "surgeon")])),
        (Prestige(), build_position(field=[Placed("orlando", 0)], prestige=(20, 10), turn=9)),
    ],
    ids=["cardia", "prestige"],
)
def test_evaluate_favors_leading_seat(rules, leading_setup):
    game = leading_setup if isinstance(leading_setup, Game) else Game(rules, 0, setup=leading_setup)
    assert ExpertBot().evaluate(game.view(0)) > 0.55 > ExpertBot().evaluate(game.view(1))


def test_weights_match_feature_count_and_size_limit():
    pairs = [(cardia_weights, cardia_features), (prestige_weights, prestige_features)]
    for weights, features in pairs:
        rows = weights.ROWS.split()
        assert (len(rows), set(map(len, rows))) == (
            features.FEATURE_COUNT,
            {4 * len(weights.OUTPUT)},
        )
    assert sum(Path(weights.__file__).stat().st_size for weights, _ in pairs) < 300_000


def test_weights_are_imported_only_by_expert():
    program = """
import sys
from cardrules import Game, bots, cardia
view = Game(cardia.Cardia(), 1).view(0)
for bot in bots.ISMCTSBot(seed=1, iterations=2), bots.ExpertBot(seed=1):
    bot.choose(view)
    print(sum(name.endswith(".weights") for name in sys.modules))
"""
    process = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert process.stdout.split() == ["0", "1"]
