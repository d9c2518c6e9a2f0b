"""Undo, copies, conservation, legality and events, at every decision."""

import copy
import json
import pickle
from collections import Counter

from cardrules import dumps, loads, loads_view
from cardrules.cardia import Cardia
from tests.properties.attempts import get_rejection, sample_move_texts
from tests.properties.frontends import apply_event, create_board
from tests.properties.tables import (
    SEATS,
    VIEWERS,
    choose_random_move,
    for_all_tables,
    play_to_end,
    snapshot_game,
)


@for_all_tables(cardia=3, prestige=1, long=1)
def test_undo_restores_state_and_future_draws(table):
    rng, snapshots = table.create_rng("detour"), []
    for game in table.decisions():
        snapshots.append(snapshot_game(game))
        if game.outcome is None:
            extra_move = choose_random_move(game, rng)
            game.apply(*extra_move)
            first_snapshot = snapshot_game(game)
            assert game.undo() == extra_move
            game.apply(*extra_move)
            assert snapshot_game(game) == first_snapshot
            game.undo()
            game.apply(rng.choice(SEATS), "concede")
            game.undo()
    while game.history:
        assert snapshot_game(game) == snapshots.pop()
        game.undo()
    assert [snapshot_game(game)] == snapshots


def check_clones(table, clone):
    """Assert that a clone made at any decision continues like the original, independently."""
    finished = play_to_end(table.new_game(), table.create_rng())
    end, rng = snapshot_game(finished), table.create_rng("astray")
    for game in table.decisions():
        before, cloned_game = snapshot_game(game), clone(game)
        assert snapshot_game(cloned_game) == before
        for seat, move in end["history"][len(game.history) :]:
            cloned_game.apply(seat, move)
        assert [cloned_game.view(seat) for seat in SEATS] == end["views"][:2]
        if game.outcome is None:
            diverged_game = game.copy()
            diverged_game.apply(*choose_random_move(diverged_game, rng))
        assert snapshot_game(game) == before


@for_all_tables(cardia=2, prestige=1)
def test_copy_continues_identically_and_independently(table):
    rng = table.create_rng("how")
    check_clones(table, lambda game: rng.choice([type(game).copy, copy.copy, copy.deepcopy])(game))


@for_all_tables(cardia=1, prestige=1)
def test_pickle_or_save_continues_identically_and_independently(table):
    """Both replay the moves, so they alternate. The seed decides which is first."""

    def clone(game):
        if (len(game.history) + table.seed) % 2:
            return pickle.loads(pickle.dumps(game))
        return loads(dumps(game))

    check_clones(table, clone)


@for_all_tables(cardia=2, prestige=1)
def test_every_view_round_trips_and_is_json_data(table):
    rng = table.create_rng("viewer")
    for game in table.decisions():
        if rng.random() < 0.1 and game.outcome is None:
            game = game.copy()
            game.apply(rng.choice(SEATS), "concede")
        view = game.view(rng.choice(VIEWERS))
        loaded_view = loads_view(dumps(view))
        assert (loaded_view, hash(loaded_view), loaded_view.key) == (view, hash(view), view.key)
        assert json.loads(json.dumps(loaded_view.to_dict())) == view.to_dict()
        assert (view.prompt is None) == (game.outcome is not None)


def list_visible_cards(view):
    """Return the viewer's cards outside its deck, and those that it buried."""
    seat, player = view.seat, view.players[view.seat]
    cards = [*player.hand, *player.discard]
    if isinstance(view.rules, Cardia):
        cards += [played.card for played in (player.sealed, player.face_down) if played]
        return cards + [pair[seat].card for pair in view.encounters], list(player.buried)
    played = [
        announcement
        for announcement in (view.announcement, view.reaction)
        if announcement and announcement.source is None
    ]
    cards += [announced.card for announced in played if announced.seat == seat]
    return cards + [card.card for card in view.field if card.owner == seat and not card.token], []


def check_conserved(game):
    for seat in SEATS:
        view = game.view(seat)
        player, deck = view.players[seat], game.rules.deck_list(seat)
        outside, buried = list_visible_cards(view)
        assert len(outside) + player.deck_size == len(deck)
        assert Counter(outside + buried) <= Counter(deck)
        assert player.hand_size == len(player.hand)
        if isinstance(game.rules, Cardia):
            assert player.signets == sum(pair[seat].signets for pair in view.encounters)
        else:
            reserve = game.rules.decks[seat].reserve
            assert Counter(player.reserve + player.ready + player.exhausted) == Counter(reserve)
            assert Counter(player.known) <= Counter(player.hand)


@for_all_tables(cardia=8, prestige=4, long=2)
def test_cards_resources_and_signets_are_conserved(table):
    for game in table.decisions():
        check_conserved(game)


@for_all_tables(cardia=2, prestige=1, long=1)
def test_move_is_listed_if_and_only_if_accepted(table):
    rng = table.create_rng("attempts")
    for game in table.decisions():
        for seat in SEATS:
            view = game.view(seat)
            legal_texts = [str(move) for move in game.legal_moves(seat)]
            assert view.legal_moves == game.legal_moves(seat)
            assert bool(legal_texts) == (seat in game.to_act)
            assert len(set(legal_texts)) == len(legal_texts)
            assert "concede" not in legal_texts
            assert (get_rejection(game, seat, "concede") is None) == (game.outcome is None)
            for text in legal_texts + sample_move_texts(view, rng, 6 if legal_texts else 1):
                assert (get_rejection(game, seat, text) is None) == (text in legal_texts), text


@for_all_tables(cardia=6, prestige=3, long=2)
def test_board_updated_by_events_matches_view(table):
    """The board equals the view's after each move, so any view is a valid starting point."""
    start = table.new_game()
    boards = {viewer: create_board(start.view(viewer)) for viewer in VIEWERS}
    cursor = start.view(None).event_count
    for game in table.decisions():
        for viewer, board in boards.items():
            events, view = game.events(viewer, cursor), game.view(viewer)
            for event in events:
                apply_event(board, event, game.rules)
            assert board == create_board(view)
            assert view.event_count == cursor + len(events)
        for event in events:
            assert json.loads(json.dumps(event.to_dict()))["text"] == str(event)
        cursor = view.event_count
