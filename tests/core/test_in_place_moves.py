"""In-place moves are unobservable, atomic, and not disabled by any query."""

import pickle
import sys
from functools import partial
from itertools import product

import pytest

import cardrules
from cardrules import Game, dumps, loads
from cardrules._core.game import get_immutable_state, iter_states, peek_state
from cardrules._core.state import MAX_BATCH_LENGTH, State
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige
from tests.builds import pure_only
from tests.properties.tables import Table

RULES = [Cardia("II", "scrapyard"), Prestige(("enchanters", "raiders"))]


def create_game_pair(rules, moves, seed=3):
    """Return the same game twice. `reference` is frozen after each move, so it has every state."""
    batched, reference = Game(rules, seed), Game(rules, seed)
    rng = Table(rules, seed).create_rng()
    for move_index in range(moves):
        if reference.to_act:
            seat = rng.choice(reference.to_act)
            index = rng.randrange(len(reference.legal_moves(seat)))
            reference.apply(seat, reference.legal_moves(seat)[index])
            get_immutable_state(reference)
            move = batched.legal_moves(seat)[index]
            batched.apply(seat, str(move) if move_index % 5 == 0 else move)
    return batched, reference


def query_current_state(game):
    """Return the results of the queries that do not freeze the state."""
    count = game.view(0).event_count
    tails = [game.events(1, since) for since in (0, count // 2, count)]
    return game.key, game.view(0), game.view(1), game.history, tails, game.playout(seed=1)


def undo_all(game):
    return [(game.undo(), game.key, game.view(0)) for _ in game.history], query_current_state(game)


def query_after_copy_and_move(game):
    clone = game.copy()
    for seat in game.to_act[:1]:
        game.apply(seat, game.legal_moves(seat)[-1])
    return query_current_state(clone), query_current_state(game), undo_all(clone)


def query_after_concession(game):
    for seat in game.to_act[:1]:
        game.apply(seat, "concede")
    return query_current_state(game), game.undo(), query_current_state(game)


QUERIES = [
    query_current_state,
    undo_all,
    query_after_copy_and_move,
    query_after_concession,
    dumps,
    lambda game: query_current_state(pickle.loads(pickle.dumps(game))),
    lambda game: (game.information_key(0), game.information_key(1)),
    lambda game: (game.can_take_back(0), game.can_take_back(1)),
]


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: rules.game)
@pytest.mark.parametrize(
    "moves", [1, MAX_BATCH_LENGTH, MAX_BATCH_LENGTH + 1, 2 * MAX_BATCH_LENGTH + 5]
)
def test_batched_game_answers_queries_like_unbatched_game(rules, moves):
    for query in QUERIES:
        batched, reference = create_game_pair(rules, moves)
        assert query(batched) == query(reference)


def play_first_moves(game, move_count):
    """Apply `move_count` moves, and return the head state after each."""
    heads = []
    for _ in range(move_count):
        game.apply(game.to_act[0], game.legal_moves(game.to_act[0])[0])
        heads.append(peek_state(game))
    return heads


HISTORY_QUERIES = {
    "information_key": lambda game: game.information_key(0),
    "can_take_back": lambda game: game.can_take_back(0),
    "states": lambda game: list(iter_states(game)),
}
OPERATIONS = {
    **HISTORY_QUERIES,
    "current_state": query_current_state,
    "copy": Game.copy,
    "dumps": dumps,
    "undo": Game.undo,
    "pickle": pickle.dumps,
    "chances": lambda game: game.chances(game.to_act[0], game.legal_moves(game.to_act[0])[0]),
}


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: rules.game)
@pytest.mark.parametrize("name", OPERATIONS)
def test_moves_after_a_query_share_one_state(rules, name):
    game, _ = create_game_pair(rules, 5)
    OPERATIONS[name](game)
    first, *later = play_first_moves(game, 5)
    assert all(head is first for head in later)


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: rules.game)
def test_copied_loaded_and_unpickled_games_play_in_place(rules):
    original, _ = create_game_pair(rules, 5)
    for game in (original.copy(), loads(dumps(original)), pickle.loads(pickle.dumps(original))):
        first, *later = play_first_moves(game, 5)
        assert all(head is first for head in later)


@pure_only
@pytest.mark.parametrize("rules", RULES, ids=lambda rules: rules.game)
@pytest.mark.parametrize("name", HISTORY_QUERIES)
def test_repeated_query_does_not_replay_history(rules, name, monkeypatch):
    game, _ = create_game_pair(rules, 9)
    HISTORY_QUERIES[name](game)
    copied_moves, original = [], State.apply_to_copy

    def record_copy(state, play, seat, move, chance):
        copied_moves.append(move)
        return original(state, play, seat, move, chance)

    monkeypatch.setattr(State, original.__name__, record_copy)
    for _ in range(3):
        play_first_moves(game, 1)
        HISTORY_QUERIES[name](game)
        HISTORY_QUERIES[name](game)
    assert copied_moves == [move for _, move in game.history[9:]]


@pure_only
@pytest.mark.parametrize("rules", RULES, ids=lambda rules: rules.game)
def test_dumps_replays_no_move(rules, monkeypatch):
    game, other_game = create_game_pair(rules, 9)
    monkeypatch.delattr(State, "apply_to_copy")
    assert dumps(game) == dumps(other_game)


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: rules.game)
@pytest.mark.parametrize("moves", [1, 2, 9])
def test_immutable_state_is_unchanged_by_later_moves(rules, moves):
    game, _ = create_game_pair(rules, moves)
    state = get_immutable_state(game)
    expected = state.get_key(), list(state.log)
    play_first_moves(game, 5)
    assert (state.get_key(), list(state.log)) == expected


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: rules.game)
def test_view_is_unchanged_by_later_moves(rules):
    game, reference = create_game_pair(rules, 9)
    view, key, events = game.view(0), game.key, game.events(0)
    play_first_moves(game, 4)
    assert (view, key, events) == (reference.view(0), reference.key, reference.events(0))


def is_interrupted(game, calls, entry=None):
    """Apply a move, raise `KeyboardInterrupt` after `calls` calls, and return whether it did."""

    def interrupt_after_calls(frame, event, argument):
        nonlocal calls
        calls -= event == "call"
        if calls < 0:
            raise KeyboardInterrupt

    seat, move = entry or (game.to_act[0], game.legal_moves(game.to_act[0])[0])
    before = sys.getprofile()
    try:
        sys.setprofile(interrupt_after_calls)
        game.apply(seat, move)
    except KeyboardInterrupt:
        return True
    finally:
        sys.setprofile(before)
    return False


@pure_only
@pytest.mark.parametrize("rules", RULES, ids=lambda rules: rules.game)
@pytest.mark.parametrize("moves", [0, 1, 5, 7])
def test_interrupted_move_leaves_game_unchanged(rules, moves):
    calls = 0
    game, reference = create_game_pair(rules, moves)
    while is_interrupted(game, calls):
        assert query_current_state(game) == query_current_state(reference)
        calls += 1
        game, _ = create_game_pair(rules, moves)
    assert calls > 3


@pure_only
@pytest.mark.parametrize("rules", RULES, ids=lambda rules: rules.game)
@pytest.mark.parametrize("moves", [5, 7])
def test_repeated_interruptions_leave_game_unchanged(rules, moves):
    game, reference = create_game_pair(rules, moves)
    seat = game.to_act[0]
    move = game.legal_moves(seat)[0]
    for calls in (4, 9, 3, 6, 2, 12):
        assert is_interrupted(game, calls, (seat, move))
    assert query_current_state(game) == query_current_state(reference)


def raises_near_recursion_limit(call, free_frames):
    """Return whether `call` raises `RecursionError` with `free_frames` stack frames left."""

    def recurse_to_limit():
        try:
            depth = recurse_to_limit()
        except RecursionError:
            depth = 0
        if depth == free_frames:
            try:
                call()
            except RecursionError:
                failures.append(free_frames)
        return depth + 1

    failures = []
    recurse_to_limit()
    return bool(failures)


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: rules.game)
def test_move_near_recursion_limit_is_atomic(rules):
    """Some of these moves draw a card, which can abort a compiled build: see `chance`."""
    failing_depths = set()
    for moves, free_frames in product(range(1, 9), range(21)):
        game, reference = create_game_pair(rules, moves)
        seat = game.to_act[0]
        move = game.legal_moves(seat)[-1]
        if raises_near_recursion_limit(partial(game.apply, seat, move), free_frames):
            failing_depths.add(free_frames)
        else:
            reference.apply(seat, move)
        assert query_current_state(game) == query_current_state(reference)
    # Compiled functions take no Python frame, so there one frame can be enough for a whole move.
    assert failing_depths >= ({0} if cardrules.compiled else {0, 1})
    assert 20 not in failing_depths
