"""Explanations and previews match the rules at every decision, and use no hidden information."""

import json
from copy import replace

from cardrules import Game, IllegalMoveError, Stop
from cardrules.cardia import Cardia
from tests.properties.attempts import sample_move_texts
from tests.properties.tables import (
    SEATS,
    VIEWERS,
    choose_option,
    choose_random_move,
    for_all_tables,
)
from tests.properties.twins import create_twin


def get_apply_error(game, seat, move):
    try:
        game.copy().apply(seat, move)
    except IllegalMoveError as error:
        return error.to_dict()
    return None


def get_why_not_error(view, move):
    error = view.why_not(move)
    return error and error.to_dict()


def list_explanations(view):
    if isinstance(view.rules, Cardia):
        return [view.explain(index) for index in range(len(view.encounters))]
    return [view.explain(card.id) for card in view.field]


def choose_move_sequence(game, seat, rng):
    """Return up to four consecutive moves of `seat`, and the game after them."""
    future_game, moves = game.copy(), []
    while seat in future_game.to_act and len(moves) < rng.randint(1, 4):
        moves.append(choose_option(rng, future_game.legal_moves(seat)))
        future_game.apply(seat, moves[-1])
    return moves, future_game


def to_dicts(events):
    return [event.to_dict() for event in events]


@for_all_tables(cardia=2, prestige=1)
def test_why_not_matches_error_of_apply(table):
    rng = table.create_rng("tries")
    for game in table.decisions():
        seat = rng.choice([*game.to_act, *SEATS])
        view = game.view(seat)
        legal_texts = {*map(str, view.legal_moves), "concede"} if game.to_act else set()
        for text in [*sample_move_texts(view, rng, 4), *map(str, view.legal_moves[:2]), "concede"]:
            reason = get_why_not_error(view, text)
            assert reason == get_apply_error(game, seat, text)
            assert (reason is None) == (text in legal_texts)
            assert json.loads(json.dumps(reason)) == reason


@for_all_tables(cardia=2, prestige=2)
def test_explanation_parts_sum_to_totals(table):
    rng = table.create_rng("viewers")
    for game in table.decisions():
        view = game.view(rng.choice(VIEWERS))
        if isinstance(view.rules, Cardia):
            for explanation, encounter in zip(
                list_explanations(view), view.encounters, strict=True
            ):
                for seat, card in enumerate(encounter):
                    influence = sum(
                        part.influence for part in explanation.parts if part.seat == seat
                    )
                    assert influence == explanation.influences[seat] == card.influence
                    assert (
                        sum(part.signets[seat] for part in explanation.parts)
                        == explanation.signets[seat]
                        == card.signets
                    )
        elif rng.random() < 0.3 or view.combat:
            check_units(game, view)


def check_units(game, view):
    for explanation, card in zip(list_explanations(view), view.field, strict=True):
        assert (explanation.attack, explanation.defense, explanation.keywords) == (
            card.attack,
            card.defense,
            card.keywords,
        )
        if card.attack is None:
            continue
        assert sum(part.attack for part in explanation.parts) == card.attack
        assert sum(part.defense for part in explanation.parts) == card.defense
        assert {keyword for part in explanation.parts for keyword in part.keywords} == {
            *card.keywords
        }
        if game.to_act == (card.controller,) and view.prompt.kind == "attack":
            legal = [str(move) for move in game.legal_moves(card.controller)]
            assert (explanation.cannot_attack is None) == (f"attack #{card.id}" in legal)


@for_all_tables(cardia=4, prestige=1)
def test_preview_is_prefix_of_actual_events(table):
    rng = table.create_rng("previews")
    for game in table.decisions():
        seat = rng.choice(game.to_act or SEATS)
        view, (moves, future_game) = game.view(seat), choose_move_sequence(game, seat, rng)
        preview, actual_events = view.preview(moves), future_game.events(seat, view.event_count)
        assert to_dicts(preview.events) == to_dicts(actual_events[: len(preview.events)])
        assert list(preview.moves) == moves[: len(preview.moves)]
        if preview.stopped in (None, Stop.OTHER_SEAT):
            assert (preview.events, preview.view) == (actual_events, future_game.view(seat))
            assert (preview.stopped is None) == (future_game.to_act != (1 - seat,))
        else:
            before = game.copy()
            before.apply_all(seat, preview.moves[:-1])
            assert preview.view == before.view(seat)


@for_all_tables(cardia=2, prestige=1)
def test_preview_with_assume_pass_matches_actual_pass(table):
    rng = table.create_rng("previews")
    for game in table.decisions():
        if not game.to_act:
            return
        seat, move = choose_random_move(game, rng)
        view, future_game = game.view(seat), game.copy()
        preview = view.preview([move], assume_pass=True)
        future_game.apply(seat, move)
        move_count = len(future_game.history)
        while len(future_game.events(seat, view.event_count)) < len(preview.events):
            future_game.apply(1 - seat, "pass")
        assert preview.events == future_game.events(seat, view.event_count)[: len(preview.events)]
        assert preview.assumed_pass == (len(future_game.history) > move_count)


@for_all_tables(cardia=2, prestige=1)
def test_explanations_do_not_depend_on_hidden_cards(table):
    rng = table.create_rng("twins")
    for game in table.decisions():
        seat = rng.choice(game.to_act or SEATS)
        move_texts, (moves, _) = (
            sample_move_texts(game.view(seat), rng, 2),
            choose_move_sequence(game, seat, rng),
        )
        original_results, twin_results = (
            [
                [get_why_not_error(compared_game.view(seat), text) for text in move_texts],
                list_explanations(compared_game.view(seat)),
                compared_game.view(seat).preview(moves[:1], assume_pass=True).to_dict(),
                [event.cause for event in compared_game.events(seat)[-20:]],
                compared_game.can_take_back(seat),
            ]
            for compared_game in (game, create_twin(game, table, seat, rng))
        )
        assert original_results == twin_results


@for_all_tables(cardia=3, prestige=1)
def test_move_that_can_be_taken_back_is_independent_of_hidden_cards(table):
    for game in table.decisions():
        if not game.history:
            assert not any(map(game.can_take_back, SEATS))
            continue
        before = game.copy()
        seat, move = before.undo()
        assert not game.can_take_back(1 - seat)
        view = before.view(seat)
        if view.preview([move]).stopped in (None, Stop.OTHER_SEAT):
            assert game.can_take_back(seat) is (game.outcome is None)
        for seed in range(2 * game.can_take_back(seat)):
            sample = Game.from_view(view, seed)
            sample.apply(seat, move)
            assert sample.events(seat) == game.events(seat, view.event_count)
            assert replace(sample.view(seat), event_count=0) == replace(
                game.view(seat), event_count=0
            )


@for_all_tables(cardia=3, prestige=2)
def test_every_change_and_ending_has_cause(table):
    *_, game = table.decisions()
    event_types = {"damaged", "boosted", "died", "prestige-changed", "game-ended"}
    event_types |= {"modifier-changed", "signets-changed", "token-changed", "discarded"}
    for event in to_dicts(game.events(None)):
        if event["type"] in event_types and event.get("zone") != "announcement":
            assert event["cause"] is not None
            assert event["cause"]["card"] in (None, *game.rules.cards)
    assert game.outcome.cause == game.events(None)[-1].cause
