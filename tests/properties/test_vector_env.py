"""Every row of a `VectorEnv` is the encoding of its game's view, and shows no secret."""

from array import array

from cardrules.encoding import Encoding, VectorEnv
from cardrules.encoding._encoding import get_game_actions, write_game_observation
from tests.encoding.cases import get_row, list_legal_actions
from tests.properties.tables import SEATS, VIEWERS, for_all_tables
from tests.properties.twins import create_twin

STEP_COUNT = 150


@for_all_tables(cardia=3, prestige=2, long=2, any_length=True)
def test_rows_equal_encoding_of_views(table):
    rng = table.create_rng("vector")
    has_choice = any(len(table.new_game().legal_moves(seat)) > 1 for seat in SEATS)
    skip_forced_moves, typecode = has_choice and rng.random() < 0.5, rng.choice("ilqfd")
    env = VectorEnv(
        table.rules,
        2,
        table.seed,
        setup=table.setup,
        skip_forced_moves=skip_forced_moves,
        typecode=typecode,
    )
    encoding, step = env.encoding, env.reset()
    games = [env.get_game(index) for index in range(env.num_envs)]
    for _ in range(STEP_COUNT):
        actions = []
        for index, game in enumerate(games):
            seat = game.to_act[0]
            view = game.view(seat)
            assert step.seats[index] == seat
            assert get_row(step.observations, index) == encoding.observation(view)
            assert get_row(step.action_masks, index) == encoding.action_mask(view)
            actions.append(rng.choice(list_legal_actions(step, index)))
            game.apply(seat, encoding.move(view, actions[-1]))
            while skip_forced_moves and game.to_act:
                first_move, *other_moves = game.legal_moves(game.to_act[0])
                if other_moves:
                    break
                game.apply(game.to_act[0], first_move)
        step = env.step(actions)
        for index, game in enumerate(games):
            winner = game.outcome and game.outcome.winner
            assert step.terminated[index] is (game.outcome is not None)
            assert get_row(step.rewards, index) == {None: [0, 0], 0: [1, -1], 1: [-1, 1]}[winner]
            if game.outcome:
                games[index] = env.get_game(index)
    for index, game in enumerate(games):
        replayed = env.get_game(index)
        assert (replayed.history, replayed.key) == (game.history, game.key)


def encode_state(encoding, game, viewer):
    """Return the observation and the actions that a `VectorEnv` or an adapter would read."""
    row = array("q", [7]) * encoding.observation_size
    write_game_observation(encoding, game, viewer, row)
    return row.tolist(), {} if viewer is None else get_game_actions(encoding, game, viewer)


@for_all_tables(cardia=2, prestige=1)
def test_games_that_differ_only_in_secrets_give_same_row(table):
    rng, encoding = table.create_rng("twins"), Encoding(table.rules)
    for game in table.decisions():
        viewer = rng.choice(VIEWERS)
        view, twin = game.view(viewer), create_twin(game, table, viewer, rng)
        expected = encoding.observation(view), encoding.legal_actions(view)
        assert encode_state(encoding, game, viewer) == expected
        assert encode_state(encoding, twin, viewer) == expected
