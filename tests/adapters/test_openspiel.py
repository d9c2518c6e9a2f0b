"""The OpenSpiel adapter: conformance, chance nodes, hidden information, copies, algorithms."""

import copy
import json
import pickle
import random
import subprocess
import sys
from collections import Counter

import pytest

from cardrules import Game, IllegalMoveError, RulesError, SaveError, cardia, prestige
from cardrules.cardia import Cardia, Location
from cardrules.encoding import Encoding
from cardrules.prestige import Prestige
from tests.encoding.cases import CARDIA, PRESTIGE, parametrize_rules

pytest.importorskip("pyspiel")

import numpy as np
import pyspiel
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts
from open_spiel.python.observation import make_observation

from cardrules.adapters.openspiel import load, view_of

BOTH_GAMES = pytest.mark.parametrize("rules", [Cardia(), Prestige()], ids=["cardia", "prestige"])


def iter_random_states(state, seed):
    """Yield a clone of each state of a random playout from `state`, including the terminal one."""
    rng, state = random.Random(seed), state.clone()
    yield state.clone()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        yield state.clone()


def iter_decision_states(game, seed=0):
    return (s for s in iter_random_states(game.new_initial_state(), seed) if not s.is_chance_node())


def apply_actions(state, *texts):
    for text in texts:
        state = state.child(state.string_to_action(text))
    return state


def get_chance_probabilities(state):
    return {state.action_to_string(action): p for action, p in state.chance_outcomes()}


def get_player_observations(state, seat):
    return (
        state.current_player(),
        state.information_state_string(seat),
        state.observation_string(seat),
        state.observation_tensor(seat),
    )


def load_small_cardia():
    hands = (["surgeon", "judge", "inventor"], ["mediator", "clockmaker", "djinn"])
    discards = [[card for card in Cardia().cards if card not in hand] for hand in hands]
    return load(Cardia(), cardia.Setup(hands=hands, discards=discards))


@pytest.mark.no_cover
@parametrize_rules(CARDIA, PRESTIGE)
def test_game_passes_random_sim_test(rules):
    games = 5 if isinstance(rules, Cardia) else 1
    pyspiel.random_sim_test(load(rules), num_sims=games, serialize=True, verbose=False)


def test_game_with_setup_passes_random_sim_test():
    field = [prestige.Placed("orlando", 0), prestige.Placed("gano", 1)]
    duel = load(Prestige(), prestige.Setup(field=field, prestige=(3, 3)))
    for game in (load_small_cardia(), duel):
        assert game.new_initial_state().current_player() == 0
        pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@parametrize_rules(CARDIA, PRESTIGE)
def test_playthrough_matches_game_with_same_draws(rules):
    spiel_game = load(rules)
    *states, last = iter_random_states(spiel_game.new_initial_state(), 1)
    texts = [s.action_to_string(a) for s, a in zip(states, last.history(), strict=True)]
    draws = [[t.split()[-1] for t in texts if t.startswith(f"seat {s}'s")] for s in (0, 1)]
    lots = [text.split()[-1] for text in texts if text.startswith("lot")]
    if lots and isinstance(rules, Cardia):
        game = Game(Cardia(rules.decks, lots[0]), 0, draws=draws)
    else:
        game = Game(Prestige(rules.decks, int(lots[0])) if lots else rules, 0, draws=draws)

    encoding = Encoding(game.rules)
    for state, text in zip(states, texts, strict=True):
        if not state.is_chance_node():
            view = game.view(state.current_player())
            assert state.legal_actions() == list(encoding.legal_actions(view))
            assert state.observation_tensor() == encoding.observation(view)
            assert state.returns() == [0, 0]
            game.apply(view.seat, text)
    assert last.returns()[game.outcome.winner] == 1 == -last.returns()[1 - game.outcome.winner]
    assert len(game.history) <= spiel_game.max_game_length()


def test_draw_probabilities_match_deck_counts():
    state, deck = load(Prestige()).new_initial_state(), Counter(Prestige().deck_list(0))
    for _ in range(4):
        assert get_chance_probabilities(state) == {
            f"seat 0's {c}": n / deck.total() for c, n in (+deck).items()
        }
        card = "squire" if deck["squire"] else "orlando"
        state = apply_actions(state, f"seat 0's {card}")
        deck[card] -= 1


def test_lot_is_chance_node():
    state = load(Cardia(location="random")).new_initial_state()
    assert get_chance_probabilities(state) == {f"lot {location}": 1 / 8 for location in Location}
    state = apply_actions(next(iter_decision_states(load(Prestige()))), "keep", "keep")
    assert get_chance_probabilities(state) == {"lot 0": 0.5, "lot 1": 0.5}
    assert apply_actions(state, "lot 1").current_player() == 1
    assert not apply_actions(
        next(iter_decision_states(load(Prestige(first=1)))), "keep", "keep"
    ).is_chance_node()


def test_random_pick_from_hand_is_chance_node():
    setup = cardia.Setup(hands=(["puppeteer"], ["djinn", "judge", "surgeon"]))
    state = apply_actions(load(Cardia(), setup).new_initial_state(), "play puppeteer", "play djinn")
    assert get_chance_probabilities(state) == {"seat 1's judge": 0.5, "seat 1's surgeon": 0.5}


@BOTH_GAMES
def test_opponent_hand_and_sealed_choice_are_hidden(rules):
    """Two games differ in seat 0's hand and choice; seat 1's observations must be equal."""
    game = load(rules)
    state_a, state_b = game.new_initial_state(), game.new_initial_state()
    for node in range(11):
        first, last = state_a.legal_actions()[0], state_b.legal_actions()[-1]
        state_a.apply_action(first)
        state_b.apply_action(first if 5 <= node < 10 else last)
        assert get_player_observations(state_a, 1) == get_player_observations(state_b, 1)
    assert state_a.current_player() == 1
    assert state_a.information_state_string(0) != state_b.information_state_string(0)


def test_pending_move_is_visible_only_to_mover():
    setup = cardia.Setup(hands=(["djinn"], ["judge", "mediator"]))
    sealed = apply_actions(load(Cardia(), setup).new_initial_state(), "play djinn")
    state_a, state_b = apply_actions(sealed, "play judge"), apply_actions(sealed, "play mediator")
    assert state_a.is_chance_node()
    assert get_player_observations(state_a, 0) == get_player_observations(state_b, 0)
    assert state_a.information_state_string(1) != state_b.information_state_string(1)


@pytest.mark.no_cover
@parametrize_rules(CARDIA, PRESTIGE)
def test_information_states_have_perfect_recall(rules):
    game = load(rules)
    for seed in range(5 if isinstance(rules, Cardia) else 1):
        state, rng = game.new_initial_state(), random.Random(seed)
        previous_texts = ["seat 0", "seat 1"]
        while not state.is_terminal():
            seat = state.current_player()
            if seat >= 0:
                text = state.information_state_string()
                assert text.startswith(previous_texts[seat] + "\n")
                previous_texts[seat] = text
                next_texts = {
                    get_information_state_after_chance(state.child(a), seat)
                    for a in state.legal_actions()[:4]
                }
                assert len(next_texts) == len(state.legal_actions()[:4])
            state.apply_action(rng.choice(state.legal_actions()))


def get_information_state_after_chance(state, seat):
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    return state.information_state_string(seat)


@parametrize_rules(CARDIA, PRESTIGE)
def test_resampling_preserves_searcher_observations(rules):
    sampler = pyspiel.UniformProbabilitySampler(0, 0.0, 1.0)
    states = list(iter_decision_states(load(rules)))
    for state in [*states[:: len(states) // 8 + 1], states[-1]]:
        for seat in (0, 1):
            sample = state.resample_from_infostate(seat, sampler)
            assert get_player_observations(sample, seat) == get_player_observations(state, seat)
            assert sample.legal_actions(seat) == state.legal_actions(seat)
            resampled = sample.resample_from_infostate(seat, sampler)
            assert get_player_observations(resampled, seat) == get_player_observations(state, seat)


@BOTH_GAMES
def test_resampling_depends_on_sampler_not_hidden_cards(rules):
    game = load(rules)
    state_a, state_b = game.new_initial_state(), game.new_initial_state()
    for node in range(10):
        state_a.apply_action(state_a.legal_actions()[0])
        state_b.apply_action(state_b.legal_actions()[0 if node < 5 else -1])
    assert get_player_observations(state_a, 1) != get_player_observations(state_b, 1)
    hands = set()
    for number in (0.1, 0.2, 0.3):
        first, second = (
            s.resample_from_infostate(0, lambda n=number: n) for s in (state_a, state_b)
        )
        assert get_player_observations(first, 1) == get_player_observations(second, 1)
        assert (str(first), first.history()) == (str(second), second.history())
        assert first.information_state_string(1).startswith("seat 1\n")
        hands.add(first.observation_string(1))
    assert len(hands) == 3


def test_sample_and_original_give_same_observations_after_move():
    state = next(iter_decision_states(load(Cardia())))
    sample = state.resample_from_infostate(0, lambda: 0.5)
    action = state.legal_actions()[0]
    assert get_player_observations(sample.child(action), 0) == get_player_observations(
        state.child(action), 0
    )


@BOTH_GAMES
@pytest.mark.parametrize("sampled", [False, True], ids=["dealt", "sampled"])
def test_copies_are_equivalent_and_independent(rules, sampled):
    game = load(rules)
    start = game.new_initial_state()
    if sampled:
        start = next(iter_decision_states(game)).resample_from_infostate(1, lambda: 0.5)
    states = list(iter_random_states(start, 2))
    for state in (states[3], states[14], states[-2]):
        before = str(state), get_player_observations(state, 0), get_player_observations(state, 1)
        serialized = pyspiel.serialize_game_and_state(game, state)
        clones = [
            state.clone(),
            copy.copy(state),
            copy.deepcopy(state),
            pickle.loads(pickle.dumps(state)),
            pyspiel.deserialize_game_and_state(serialized)[1],
        ]
        results = set()
        for clone in clones:
            assert (
                str(clone),
                get_player_observations(clone, 0),
                get_player_observations(clone, 1),
            ) == before
            clone.apply_action(clone.legal_actions()[-1])
            results.add((str(clone), clone.information_state_string(0), *clone.history()))
        assert len(results) == 1
        assert (
            str(state),
            get_player_observations(state, 0),
            get_player_observations(state, 1),
        ) == before


def test_pickle_with_custom_cards_loads_in_new_process():
    *_, state = iter_random_states(load(PRESTIGE["own-cards"]).new_initial_state(), 0)
    program = "import pickle, sys; print(pickle.load(sys.stdin.buffer).information_state_string(0))"
    output = subprocess.check_output([sys.executable, "-c", program], input=pickle.dumps(state))
    assert output.decode().splitlines() == state.information_state_string(0).splitlines()


def test_games_load_by_name():
    assert str(pyspiel.load_game("cardrules_prestige")) == str(load(Prestige()))
    state = pyspiel.load_game(str(load_small_cardia())).new_initial_state()
    assert get_player_observations(state, 0) == get_player_observations(
        load_small_cardia().new_initial_state(), 0
    )
    for start in ("x", "abcd"):
        with pytest.raises(SaveError):
            pyspiel.load_game("cardrules_cardia", {"start": start})


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("cardia()", Cardia()),
        ("cardia(location=bazaar)", Cardia(location="bazaar")),
        ("cardia(decks=II,location=random)", Cardia("II", "random")),
        ("cardia(decks=I/I+II+II+I)", Cardia(("I", "I,II,II,I"))),
        ("prestige(first=0)", Prestige(first=0)),
        ("prestige(decks=raiders/paladins,first=-1)", Prestige(("raiders", "paladins"))),
    ],
)
def test_rules_options_load_from_parameters(name, rules):
    game = pyspiel.load_game(f"cardrules_{name}")
    clones = pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))
    for variant in (game, *clones, load(rules), pyspiel.load_game(str(load(rules)))):
        assert view_of(next(iter_decision_states(variant)), 0).rules == rules


def test_game_name_encodes_all_options():
    assert str(load(Cardia(location="bazaar"))).startswith("cardrules_cardia(start=")
    assert str(load(PRESTIGE["own-cards"])).startswith("cardrules_prestige(start=")
    mixed = pyspiel.load_game("cardrules_cardia", {"decks": "I,II,II,I"})
    assert str(mixed) == "cardrules_cardia(decks=I+II+II+I)"


def test_invalid_parameters_are_rejected():
    for name, message in [
        ("cardrules_cardia(location=bazar)", "did you mean 'bazaar'"),
        ("cardrules_cardia(decks=I/II/I)", "decks"),
        ("cardrules_prestige(first=2)", "first"),
        (f"{str(load_small_cardia())[:-1]},location=bazaar)", "start must be the only parameter"),
    ]:
        with pytest.raises(RulesError, match=message):
            pyspiel.load_game(name)


def test_information_state_tensor_raises_error():
    game = load(Cardia())
    state = next(iter_decision_states(game))
    for query in (
        state.information_state_tensor,
        lambda: state.child(state.legal_actions()[0]).information_state_tensor(1),
        game.information_state_tensor_shape,
        state.get_game().information_state_tensor_size,
    ):
        with pytest.raises(RulesError, match="observation_tensor"):
            query()


def test_observers_follow_observation_type():
    game = load(Cardia())
    state, info_types = next(iter_decision_states(game)), pyspiel.PrivateInfoType

    def observer(**options):
        return make_observation(game, pyspiel.IIGObservationType(perfect_recall=False, **options))

    private, public = make_observation(game), observer(private_info=info_types.NONE)
    for variant in (private, public):
        variant.set_from(state, 1)
    assert (private.dict["hand"].sum(), public.dict["hand"].sum()) == (5, 0)
    assert private.dict["row"].shape == (2, 16)
    assert public.string_from(state, 0) == public.string_from(state, 1)
    hand = [state.action_to_string(action).split()[1] for action in state.legal_actions()]
    secrets = observer(public_info=False).string_from(state, 0)
    assert json.loads(secrets.removeprefix("seat 0")) == {"hand": hand}
    assert observer(private_info=info_types.ALL_PLAYERS) is None
    assert observer(private_info=info_types.NONE, public_info=False) is None
    from_cpp = pyspiel._Observation(game, game.make_observer({}))
    assert from_cpp.string_from(state, 1) == state.observation_string(1)
    with pytest.raises(RulesError, match="params must be empty"):
        make_observation(game, params={"name": "x"})


# OpenSpiel formats tensors with `np.char.array`, which NumPy has deprecated.
@pytest.mark.filterwarnings("ignore:The chararray class is deprecated:DeprecationWarning")
def test_generate_playthrough_reaches_terminal_state():
    record = generate_playthrough.playthrough("cardrules_cardia", None, seed=1)
    assert 'Apply action "play ' in record
    assert "IsTerminal() = True" in record


def test_illegal_action_is_rejected_without_changing_state():
    game = load(Cardia())
    deal_state = game.new_initial_state().child(0)
    first, *_, last = iter_decision_states(game)
    for state, action, message in [
        (deal_state, 0, "chance cannot pick seat 0's hired-blade"),
        (deal_state, 99, "from 0 to 23"),
        (first, 89, "bury djinn"),
        (last, 0, "the game is over"),
    ]:
        before = str(state), state.history()
        with pytest.raises(IllegalMoveError, match=message):
            state.apply_action(action)
        assert (str(state), state.history()) == before
    assert first.action_to_string(0, 89) == "bury djinn"
    with pytest.raises(RulesError, match="chance node"):
        deal_state.resample_from_infostate(0, random.random)
    with pytest.raises(RulesError, match=r"cardia\.Setup"):
        load(Cardia(), prestige.Setup())


class ZeroEvaluator(mcts.RandomRolloutEvaluator):
    """Evaluates every state as 0, since rollouts of Prestige are too slow for a test."""

    def evaluate(self, state):
        return [0.0, 0.0]


@pytest.mark.no_cover
@pytest.mark.parametrize(
    ("rules", "evaluator"),
    [(CARDIA["two-decks-random"], mcts.RandomRolloutEvaluator), (Prestige(), ZeroEvaluator)],
    ids=["cardia", "prestige"],
)
def test_openspiel_ismcts_finishes_game(rules, evaluator):
    game, rng = load(rules), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(game, evaluator(1, rng), 1.4, 8, random_state=rng)
    sampler = pyspiel.UniformProbabilitySampler(0, 0.0, 1.0)
    bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, sampler))
    state = game.new_initial_state()
    while not state.is_terminal():
        chance = state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()) if chance else bot.step(state))
    assert sorted(state.returns()) == [-1, 1]
