"""`ISMCTSBot`: its options, its analysis, and its soundness under sealed choices."""

import json
from collections import defaultdict
from itertools import count

import pytest

from cardrules import Game, RulesError, cardia, prestige
from cardrules.bots import ISMCTSBot, _ismcts_tree
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige
from tests.builds import pure_only

OPENING = Game(Cardia(), seed=7).view(0)


def count_visits(candidates):
    return sum(candidate.visits for candidate in candidates)


def test_analyze_lists_every_move_with_chosen_first():
    candidates = ISMCTSBot(seed=1, iterations=60).analyze(OPENING)
    assert {candidate.move for candidate in candidates} == set(OPENING.legal_moves)
    assert count_visits(candidates) == 60
    assert [c.visits for c in candidates] == sorted((c.visits for c in candidates), reverse=True)
    assert all(0 <= candidate.value <= 1 for candidate in candidates)
    assert ISMCTSBot(seed=1, iterations=60).choose(OPENING) == candidates[0].move
    assert json.loads(json.dumps(candidates[0].to_dict()))["move"]["type"] == "play"


def test_stop_ends_search_after_at_least_one_iteration():
    counter = count(1)
    assert count_visits(ISMCTSBot(seed=1, stop=lambda: next(counter) == 9).analyze(OPENING)) == 9
    first, *rest = ISMCTSBot(seed=1, stop=lambda: True).analyze(OPENING)
    assert first.visits == 1
    assert {(candidate.visits, candidate.value) for candidate in rest} == {(0, 0.5)}


def test_forced_move_skips_search():
    view = Game(Cardia(), 0, setup=cardia.Setup(hands=(["judge"], ["djinn"]))).view(0)
    bot = ISMCTSBot(seed=1, evaluate=pytest.fail, stop=lambda: pytest.fail("it searched"))
    assert str(bot.choose(view)) == "play judge"


@pytest.mark.parametrize("card", OPENING.players[0].hand[:3])
def test_evaluate_receives_own_views_and_guides_search(card):
    def is_card_played(view):
        assert (view.seat, view.outcome, view.players[1].hand) == (0, None, None)
        return card not in view.players[0].hand

    assert ISMCTSBot(seed=1, iterations=20, evaluate=is_card_played).choose(OPENING).card == card


@pytest.mark.parametrize("value", [-0.1, 2, float("nan"), None, "1"])
def test_invalid_evaluate_result_is_rejected(value):
    with pytest.raises(RulesError, match="from 0 to 1"):
        ISMCTSBot(seed=1, evaluate=lambda view: value).choose(OPENING)


@pytest.mark.parametrize(
    "options",
    [{"iterations": 0}, {"iterations": 1.5}, {"evaluate": 1}, {"stop": True}, {"sampler": 1}],
)
def test_ismcts_rejects_invalid_option(options):
    with pytest.raises(RulesError, match=next(iter(options))):
        ISMCTSBot(**options)


def test_custom_sampler_determines_hidden_cards():
    def analyze_assuming_card(card):
        def sampler(view, seed):
            rest = [other for other in Cardia().cards if other not in (card, "surgeon", "judge")]
            setup = cardia.Setup(hands=(["surgeon", "judge"], [card]), discards=([], rest))
            return Game(Cardia(), seed, setup=setup)

        def is_against_djinn(view):
            return view.encounters[0][1].card == "djinn"

        view = Game(Cardia(), 0, setup=cardia.Setup(hands=(["surgeon", "judge"], [card]))).view(0)
        bot = ISMCTSBot(seed=1, iterations=10, evaluate=is_against_djinn, sampler=sampler)
        return {candidate.value for candidate in bot.analyze(view)}

    assert (analyze_assuming_card("djinn"), analyze_assuming_card("inventor")) == ({1}, {0})


def test_default_sampler_is_from_view():
    bot = ISMCTSBot(seed=1, sampler=lambda view, seed: Game.from_view(view, seed, unseal=True))
    assert bot.analyze(OPENING) == ISMCTSBot(seed=1).analyze(OPENING)


@pytest.mark.parametrize("sample", [None, OPENING, Game(Cardia(), 8), Game(Prestige(), 7)])
def test_inconsistent_sample_is_rejected(sample):
    with pytest.raises(RulesError, match="sampler must return a game"):
        ISMCTSBot(seed=1, sampler=lambda view, seed: sample).choose(OPENING)


@pure_only
def test_sample_cache_size_does_not_change_analysis(monkeypatch):
    expected = ISMCTSBot(seed=1, iterations=40).analyze(OPENING)
    monkeypatch.setattr(_ismcts_tree, "_MAX_CACHED_SAMPLES", 2)
    assert ISMCTSBot(seed=1, iterations=40).analyze(OPENING) == expected


def test_search_assumes_opponent_best_response():
    def is_against_low_card(view):
        return view.encounters[0][1].influence <= 8 if view.encounters else 0.5

    # Against cards played at random, this would be about a half.
    best = ISMCTSBot(seed=1, iterations=300, evaluate=is_against_low_card).analyze(OPENING)[0]
    assert best.value < 0.25


def test_search_finds_win_that_needs_action_first():
    # Call to Arms makes the attack lethal, though Rinaldo is the better card.
    setup = prestige.Setup(
        hands=(["call-to-arms", "rinaldo"], []),
        field=[prestige.Placed("squire", 0)],
        ready=("OOOO", ""),
        prestige=(20, 2),
    )
    best = ISMCTSBot(seed=1).analyze(Game(Prestige(), 0, setup=setup).view(0))[0]
    assert (str(best.move), best.value) == ("play call-to-arms", 1)


def play_to_scrapyard_burial():
    game = Game(Cardia(location="scrapyard"), seed=2)
    while game.view(0).prompt.kind != "bury":
        game.apply(game.to_act[0], game.legal_moves(game.to_act[0])[-1])
    return game


SEALED_CHOICES = {
    "play": lambda: Game(Cardia(), seed=2),
    "fog": lambda: Game(Cardia(location="foggy-swamp"), seed=2),
    "burial": play_to_scrapyard_burial,
    "mulligan": lambda: Game(Prestige(), seed=2),
}


def record_tree_decisions(monkeypatch, view):
    """Search, and return `(node, previous_moves, seat)` for every decision made in a tree."""
    tree_decisions, pending = [], []
    histories = {}
    select, play = _ismcts_tree.Node.select_move, _ismcts_tree.play_in_place

    def record_select(node, *arguments):
        pending.append(node)
        return select(node, *arguments)

    def record_play(engine, state, seat, move):
        history = histories.get(state, ())
        if pending:
            tree_decisions.append((pending.pop(), history, seat))
        histories[state] = (*history, (seat, move))
        play(engine, state, seat, move)

    monkeypatch.setattr(_ismcts_tree.Node, "select_move", record_select)
    monkeypatch.setattr(_ismcts_tree, "play_in_place", record_play)
    ISMCTSBot(seed=1, iterations=300, evaluate=lambda view: 0.5).analyze(view)
    return tree_decisions


@pytest.mark.parametrize("searching_seat", [0, 1])
@pytest.mark.parametrize("choice", SEALED_CHOICES)
@pure_only
def test_opponent_responds_to_all_sealed_choices_at_one_node(choice, searching_seat, monkeypatch):
    view = SEALED_CHOICES[choice]().view(searching_seat)
    responses = [entry for entry in record_tree_decisions(monkeypatch, view) if len(entry[1]) == 1]
    assert {history[0][1] for _, history, _ in responses} == set(view.legal_moves)
    assert {seat for _, _, seat in responses} == {1 - searching_seat}
    assert len({node for node, _, _ in responses}) == 1


@pytest.mark.parametrize("choice", ["fog", "burial"])
@pure_only
def test_hidden_card_does_not_split_next_round_nodes(choice, monkeypatch):
    nodes, hidden = defaultdict(set), defaultdict(set)
    for node, history, seat in record_tree_decisions(monkeypatch, SEALED_CHOICES[choice]().view(0)):
        if len(history) in (2, 3):
            chosen = dict(history[:2])
            nodes[seat, chosen[seat]].add(node)
            hidden[seat, chosen[seat]].add(chosen[1 - seat])
    assert {seat for (seat, _), cards in hidden.items() if len(cards) > 1} == {0, 1}
    assert {len(reached) for reached in nodes.values()} == {1}
    assert len(set().union(*nodes.values())) == len(nodes)  # but each recalls its own card


@pure_only
def test_revealed_card_splits_nodes(monkeypatch):
    histories = defaultdict(set)
    for node, history, _ in record_tree_decisions(monkeypatch, OPENING):
        if len(history) == 2:
            histories[node].add(history)
    assert len(histories) > 5
    assert {len(node_histories) for node_histories in histories.values()} == {1}


@pytest.mark.parametrize("choice", SEALED_CHOICES)
def test_analysis_is_independent_of_opponent_sealed_choice(choice):
    game = SEALED_CHOICES[choice]()
    analyses = set()
    for move in game.legal_moves(0)[:2]:
        game.apply(0, move)
        analyses.add(ISMCTSBot(seed=1, iterations=12).analyze(game.view(1)))
        game.undo()
    assert len(analyses) == 1


@pytest.mark.parametrize("choice", SEALED_CHOICES)
@pure_only
def test_opponent_sealed_choice_is_resampled_in_tree(choice, monkeypatch):
    game = SEALED_CHOICES[choice]()
    game.apply(0, game.legal_moves(0)[0])
    tree_decisions = record_tree_decisions(monkeypatch, game.view(1))
    assert {seat for _, history, seat in tree_decisions if len(history) == 1} == {0}
    assert len({node for node, history, _ in tree_decisions if len(history) == 1}) == 1
