"""The game-independent API of `Game`, and its argument validation."""

import copy
import pickle

import pytest

from cardrules import (
    CardRulesError,
    Game,
    IllegalMoveCode,
    IllegalMoveError,
    Outcome,
    RulesError,
    cardia,
    prestige,
    render,
)

INVALID_SEATS = [2, -1, True, False, 1.0, "0", [0], 10**30]


@pytest.fixture(params=[cardia.Cardia(), prestige.Prestige()], ids=lambda rules: rules.game)
def game(request):
    return Game(request.param, seed=7)


def play_first_moves(game, count=1):
    for _ in range(count):
        seat = game.to_act[0]
        game.apply(seat, game.legal_moves(seat)[0])


def assert_move_rejected(game, seat, move):
    before = game.history, game.view(0), game.view(1)
    with pytest.raises(IllegalMoveError) as exc_info:
        game.apply(seat, move)
    assert (game.history, game.view(0), game.view(1)) == before
    return exc_info.value


@pytest.mark.parametrize("seat", INVALID_SEATS)
def test_invalid_seat_is_rejected(game, seat):
    assert assert_move_rejected(game, seat, "concede").code is IllegalMoveCode.BAD_SEAT
    for method in (
        game.legal_moves,
        game.view,
        game.events,
        game.information_key,
        game.rules.deck_list,
    ):
        with pytest.raises(RulesError, match="must be 0 or 1"):
            method(seat)


def test_none_seat_is_accepted_only_by_view_and_events(game):
    assert game.view(None).legal_moves == ()
    assert len(game.events(None)) == game.view(None).event_count
    for call in (game.legal_moves, game.information_key, lambda seat: game.apply(seat, "concede")):
        with pytest.raises(CardRulesError, match="not None"):
            call(None)


def test_move_text_ignores_case_and_spaces(game):
    move = game.legal_moves(0)[0]
    game.apply(0, f"  {str(move).upper().replace(' ', '   ')}\n")
    assert game.history == ((0, move),)
    assert game.rules.parse_move(str(move)) == move


@pytest.mark.parametrize(
    ("move", "expected_message"),
    [
        ("plya judge", "did you mean 'play'"),
        ("", "a move starts with"),
        ("play", "write 'play <card>'"),
        ("play " + "x" * 2000, "1000 characters at most"),
        (None, "None is not a move"),
        (3.5, "3.5 is not a move"),
        (b"pass", "type bytes"),
    ],
)
def test_unparsable_move_is_rejected(game, move, expected_message):
    error = assert_move_rejected(game, 0, move)
    assert error.code is IllegalMoveCode.UNREADABLE
    assert expected_message in str(error)


def test_move_of_other_game_is_rejected():
    assert (
        assert_move_rejected(Game(cardia.Cardia(), seed=7), 0, prestige.Pass()).code
        is IllegalMoveCode.UNREADABLE
    )


@pytest.mark.parametrize(
    "build", [lambda: cardia.Play(7), lambda: prestige.Attack(True), lambda: prestige.Attack("1")]
)
def test_move_constructor_rejects_wrong_types(build):
    with pytest.raises(RulesError, match="cannot be"):
        build()


def test_move_after_sealing_is_out_of_turn(game):
    play_first_moves(game)
    assert game.legal_moves(0) == ()
    assert assert_move_rejected(game, 0, game.history[0][1]).code is IllegalMoveCode.OUT_OF_TURN


def test_concession_is_legal_out_of_turn_until_game_ends(game):
    play_first_moves(game)
    game.apply(0, "concede")
    assert (game.outcome, game.to_act) == (Outcome(1, "concession"), ())
    assert game.view(0).prompt is None
    assert [str(event) for event in game.events(None)[-2:]] == [
        "Seat 0 concedes.",
        "Seat 1 wins: seat 0 concedes.",
    ]
    assert assert_move_rejected(game, 1, "concede").code is IllegalMoveCode.GAME_OVER
    assert game.undo() == (0, cardia.Concede())
    assert game.to_act == (1,)


def test_undo_without_history_raises(game):
    with pytest.raises(RulesError, match="no move to undo"):
        game.undo()


def test_illegal_move_error_round_trips_through_pickle(game):
    error = assert_move_rejected(game, 0, "nonsense")
    clone = pickle.loads(pickle.dumps(error))
    assert (clone.code, str(clone)) == (error.code, str(error))


def test_events_since_cursor_returns_suffix(game):
    play_first_moves(game, 6)
    events = game.events(0)
    assert all(game.events(0, since) == events[since:] for since in range(len(events) + 1))
    for since in (len(events) + 1, -1, 1.0):
        with pytest.raises(RulesError, match="since must be"):
            game.events(0, since)


def test_omitted_seed_is_random_and_reproducible(game):
    first, second = Game(game.rules), Game(game.rules)
    assert first.seed != second.seed
    assert first.seed.bit_length() > 64
    assert Game(game.rules, first.seed).events(0) == first.events(0)


def test_seed_accepts_index_protocol(game):
    class Seven:
        def __index__(self):
            return 7

    assert Game(game.rules, Seven()).events(0) == game.events(0)


@pytest.mark.parametrize("seed", ["7", 7.0, True, 1 << 9000], ids=type)
def test_invalid_seed_is_rejected(game, seed):
    with pytest.raises(RulesError, match="seed must"):
        Game(game.rules, seed)


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        ({"draws": [["judge"]]}, "draws must be a pair"),
        ({"draws": ["judge", "djinn"]}, "must be a list"),
        ({"draws": [[1], []]}, "must be of type str"),
        ({"draws": [["jugde"], []]}, "did you mean 'judge'"),
        ({"setup": prestige.Setup()}, "must be a cardia.Setup"),
    ],
)
def test_invalid_draws_or_setup_are_rejected(arguments, expected_message):
    with pytest.raises(RulesError, match=expected_message):
        Game(cardia.Cardia(), **arguments)


def test_invalid_rules_view_or_revision_is_rejected(game):
    with pytest.raises(RulesError, match=r"such as Cardia\(\)"):
        Game(cardia.Cardia)
    with pytest.raises(RulesError, match="view must be a View"):
        Game.from_view(game)
    with pytest.raises(RulesError, match="rules revision"):
        copy.replace(game.rules, revision=3)


@pytest.mark.parametrize("copy_game", [Game.copy, copy.copy, copy.deepcopy])
def test_copy_has_same_history_and_is_independent(game, copy_game):
    play_first_moves(game, 3)
    clone = copy_game(game)
    assert clone.history == game.history
    clone.undo()
    assert len(game.history) == 3


def test_view_key_ignores_event_count_but_not_rules(game):
    play_first_moves(game, 4)
    view = game.view(0)
    sample = Game.from_view(view, seed=1)
    assert (sample.history, sample.events(0)) == ((), ())
    assert sample.view(0).key == view.key == sample.information_key(0)
    assert view.key != game.view(1).key
    other = {"cardia": cardia.Cardia(location="random"), "prestige": prestige.Prestige(first=1)}
    assert copy.replace(view, rules=other[game.rules.game]).key != view.key


def test_game_renders_as_spectator_view(game):
    play_first_moves(game)
    spectator = game.view(None)
    assert str(game) == render.text(spectator)
    assert render.text(spectator) in repr(game)
    assert game._repr_svg_() == render.svg(spectator)
    assert game.view(0)._repr_svg_() == render.svg(game.view(0)) != game._repr_svg_()


def test_view_me_and_hand_refer_to_viewer(game):
    for seat in (0, 1):
        view = game.view(seat)
        assert (view.me, view.hand) == (seat, view.players[seat].hand)
    assert game.view(None).hand == ()
    with pytest.raises(RulesError, match=r"view\.seat is None"):
        _ = game.view(None).me


def test_is_over_follows_outcome(game):
    assert not game.is_over
    game.apply(0, "concede")
    assert game.is_over
    game.undo()
    assert not game.is_over


def test_type_attribute_equals_dict_type(game):
    play_first_moves(game, 12)
    game.end(0, "time")
    values = [*game.events(0), *(move for _, move in game.history)]
    assert [value.type for value in values] == [value.to_dict()["type"] for value in values]


def test_is_legal_accepts_every_form_of_a_legal_move(game):
    view = game.view(game.to_act[0])
    move = view.legal_moves[0]
    assert all(map(view.is_legal, [move, str(move), move.to_dict(), "concede"]))
    assert not any(map(view.is_legal, ["play nothing", "", {"type": "unknown"}, None]))
    assert not game.view(None).is_legal(move)


@pytest.mark.parametrize(
    ("rules_class", "decks", "expected"),
    [
        (prestige.Prestige, ("paladins", "raiders"), "Prestige(('paladins', 'raiders'))"),
        (prestige.Prestige, ("raiders", prestige.Deck(["squire"] * 40, "O" * 10)), "other_deck))"),
        (cardia.Cardia, ("I", "II"), "Cardia(('I', 'II'))"),
    ],
)
def test_two_positional_decks_error_shows_tuple(rules_class, decks, expected):
    with pytest.raises(RulesError) as exc_info:
        rules_class(*decks)
    assert expected in str(exc_info.value)
