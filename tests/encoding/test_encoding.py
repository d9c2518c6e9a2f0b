"""Invariants of the encoding for any rules."""

import pickle
import subprocess
import sys
from copy import replace
from hashlib import blake2b

import pytest

from cardrules import Game, IllegalMoveCode, IllegalMoveError, RulesError
from cardrules._core.values import to_canonical_data
from cardrules.cardia import Cardia, Concede, Location
from cardrules.encoding import Encoding
from cardrules.prestige import Prestige
from tests.encoding.cases import CARDIA, PRESTIGE, iter_positions, parametrize_rules, read_section

LOCATIONS = {str(location): Cardia(("I,II,I,I", "II"), location) for location in Location}


def sample_positions(rules):
    return iter_positions(rules, range(12 if isinstance(rules, Cardia) else 2))


@parametrize_rules(CARDIA, LOCATIONS, PRESTIGE)
def test_actions_and_legal_moves_are_one_to_one(rules):
    encoding = Encoding(rules)
    for game in sample_positions(rules):
        for seat in game.to_act:
            view = game.view(seat)
            legal = encoding.legal_actions(view)
            assert list(legal) == sorted(legal)
            assert sorted(map(str, legal.values())) == sorted(map(str, view.legal_moves))
            mask = encoding.action_mask(view)
            assert len(mask) == encoding.action_count
            assert [action for action, is_legal in enumerate(mask) if is_legal] == list(legal)
            action, move = list(legal.items())[view.event_count % len(legal)]
            assert encoding.move(view, action) == move
            assert encoding.action(view, move) == encoding.action(view, str(move)) == action
            span = encoding.action_sections[move.to_dict()["type"]].span
            assert span.start <= action < span.stop


@pytest.mark.slow
@parametrize_rules(CARDIA, PRESTIGE)
def test_observation_is_within_bounds_and_independent_of_hidden_state(rules):
    encoding = Encoding(rules)
    for number, game in enumerate(sample_positions(rules)):
        seat = (0, 1, None)[number % 3]
        numbers = encoding.observation(game.view(seat))
        assert len(numbers) == encoding.observation_size
        for section in encoding.observation_sections.values():
            part = numbers[section.span]
            assert section.low <= min(part) <= max(part) <= section.high
        determinization = Game.from_view(game.view(seat), number)
        assert encoding.observation(determinization.view(seat)) == numbers


def get_decision_key(view):
    """Return a key of `view` that ignores the order of discards and `event_count`."""
    players = tuple(replace(p, discard=tuple(sorted(p.discard))) for p in view.players)
    view = replace(view, players=players)
    if any(getattr(card, "token", False) for card in getattr(view, "field", ())):
        return replace_ids_with_ranks(
            to_canonical_data(view) | {"event_count": 0}, [card.id for card in view.field]
        )
    return view.key


def replace_ids_with_ranks(data, ids, key=None):
    """Return `data` with each id replaced by its rank in `ids`, so equal tokens are
    exchangeable.
    """
    if isinstance(data, dict):
        return {name: replace_ids_with_ranks(part, ids, name) for name, part in data.items()}
    if isinstance(data, list):
        return [replace_ids_with_ranks(part, ids, key) for part in data]
    links = "id loves bearer source that targets attackers attacker blocker"
    return (data in ids and ids.index(data) + 1) if key in links.split() else data


@pytest.mark.slow
@parametrize_rules(CARDIA, LOCATIONS, PRESTIGE)
def test_different_views_have_different_observations(rules):
    """Compare the successors of sampled positions with all views seen so far."""
    encoding, seen = Encoding(rules), {}
    for number, game in enumerate(sample_positions(rules)):
        if number % (3 if isinstance(rules, Cardia) else 6) or not game.to_act:
            continue
        seat = game.to_act[0]
        for move in game.legal_moves(seat):
            game.apply(seat, move)
            view = game.view(seat)
            earlier = seen.setdefault((seat, *encoding.observation(view)), view)
            assert earlier is view or get_decision_key(earlier) == get_decision_key(view)
            game.undo()


@parametrize_rules(CARDIA, PRESTIGE)
def test_sections_are_contiguous_and_ordered(rules):
    encoding = Encoding(rules)
    for sections, size in [
        (encoding.action_sections, encoding.action_count),
        (encoding.observation_sections, encoding.observation_size),
    ]:
        spans = [section.span for section in sections.values()]
        assert [span.start for span in spans] + [size] == [0] + [span.stop for span in spans]
        assert [section.name for section in sections.values()] == list(sections)
    names = [encoding.action_name(action) for action in range(encoding.action_count)]
    assert len(set(names)) == len(names)


@pytest.mark.parametrize(
    ("rules", "fingerprint"),
    [(Cardia(("I", "II"), "random"), "3b5ae872313175f9"), (Prestige(), "5c3d8047245603f2")],
    ids=["cardia", "prestige"],
)
def test_version_1_matches_golden_fingerprint(rules, fingerprint):
    """Trained models depend on these. If they must change, raise `Encoding.version`."""
    encoding, digest = Encoding(rules), blake2b(digest_size=8)
    for game in sample_positions(rules):
        view = game.view(game.to_act[0] if game.to_act else 1)
        digest.update(repr([encoding.observation(view), encoding.action_mask(view)]).encode())
    assert (encoding.version, digest.hexdigest()) == (1, fingerprint)


def test_outcome_is_relative_to_viewer():
    game, encoding = Game(Cardia(), 0), Encoding(Cardia())
    assert read_section(encoding, game.view(0), "outcome") == {}
    game.apply(0, "concede")
    assert read_section(encoding, game.view(0), "outcome") == {("lost",): 1}
    assert read_section(encoding, game.view(1), "outcome") == {("won",): 1}
    drawn = replace(game.view(0), outcome=replace(game.outcome, winner=None))
    assert read_section(encoding, drawn, "outcome") == {("drawn",): 1}


@pytest.mark.parametrize("action", [-1, 90, 10**30, 1.0, True, None, "3", [3]])
def test_invalid_action_is_rejected(action):
    with pytest.raises(IllegalMoveError, match="integer from 0 to 89") as caught:
        Encoding(Cardia()).move(Game(Cardia(), 0).view(0), action)
    assert caught.value.code is IllegalMoveCode.UNREADABLE


def test_illegal_action_is_rejected_with_code():
    game, encoding = Game(Cardia(), 0, draws=(["djinn"], [])), Encoding(Cardia())

    def get_error_code(call, argument, message):
        with pytest.raises(IllegalMoveError, match=message) as caught:
            call(game.view(0), argument)
        return caught.value.code

    assert get_error_code(encoding.move, 89, r"89 \(bury djinn\).* Play a card") == "not-asked"
    assert get_error_code(encoding.action, Concede(), "'concede' is not legal") == "not-asked"
    assert get_error_code(encoding.action, "plya djinn", "did you mean") == "unreadable"
    game.apply(0, "play djinn")
    assert get_error_code(encoding.move, 15, "not to act") == "out-of-turn"
    game.apply(0, "concede")
    assert get_error_code(encoding.action, "play djinn", "over") == "game-over"


def test_invalid_rules_and_views_are_rejected():
    with pytest.raises(RulesError, match="rules object"):
        Encoding(Cardia)
    encoding = Encoding(Cardia())
    for method in (encoding.observation, encoding.legal_actions, encoding.action_mask):
        with pytest.raises(RulesError, match="takes a view"):
            method(Game(Cardia(), 0))
        with pytest.raises(RulesError, match="other rules"):
            method(Game(Cardia("II"), 0).view(0))


@parametrize_rules(CARDIA, PRESTIGE)
def test_encoding_is_hashable_and_picklable(rules):
    encoding, view = Encoding(rules), Game(rules, 0).view(0)
    clone = pickle.loads(pickle.dumps(encoding))
    assert {clone} == {encoding}
    assert clone.observation(view) == encoding.observation(view)


def test_import_loads_no_framework():
    program = (
        "import sys, cardrules, cardrules.encoding, cardrules.adapters\n"
        "print(*{'numpy', 'gymnasium', 'pettingzoo', 'pyspiel'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "\n"
