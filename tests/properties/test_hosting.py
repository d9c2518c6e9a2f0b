"""Endings, movements, forecasts and natural-language moves, over all rules."""

import pickle
from collections import Counter

import pytest

import cardrules
from cardrules import Ending, Game, IllegalMoveError, RulesError, cardia, records, render
from cardrules.words import LANGUAGES, Narrator
from tests.properties.tables import (
    SEATS,
    VIEWERS,
    Table,
    choose_option,
    choose_random_move,
    for_all_tables,
)

VALID_ENDINGS = [
    (0, "time"),
    (1, "time"),
    (None, "time"),
    (0, "forfeit"),
    (1, "forfeit"),
    (None, "agreement"),
]


def sample_decisions(table, probability):
    rng = table.create_rng("some")
    return (game for game in table.decisions() if not game.outcome and rng.random() < probability)


@for_all_tables(cardia=1, prestige=1)
def test_ending_is_reflected_in_every_output(table):
    rng = table.create_rng("ending")
    for original in sample_decisions(table, 0.1):
        game, (winner, reason) = original.copy(), choose_option(rng, VALID_ENDINGS)
        game.end(winner, reason)
        entry = (0 if winner is None else 1 - winner, Ending(winner, reason))
        assert (game.outcome.winner, game.outcome.reason, game.to_act) == (winner, reason, ())
        assert game.history[-1] == entry
        assert not any(map(game.can_take_back, SEATS))
        replayed = original.copy()
        replayed.apply(*entry)
        save, record = cardrules.dumps(game), records.write(game)
        assert '[Format "2"]' in record
        clones = [
            cardrules.loads(save),
            records.read(record).game,
            pickle.loads(pickle.dumps(game)),
        ]
        for viewer in VIEWERS:
            view, last = game.view(viewer), game.events(viewer)[-1]
            assert [clone.view(viewer) for clone in (*clones, replayed)] == [view] * 4
            assert last.outcome == view.outcome == game.outcome
            assert cardrules.loads_view(cardrules.dumps(view)).to_dict() == view.to_dict()
            assert game.rules.view_from_dict(view.to_dict()) == view
            assert game.rules.event_from_dict(last.to_dict()) == last
        narrator = Narrator(game.rules, choose_option(rng, LANGUAGES))
        assert narrator.story([last]) == (narrator.say(entry[1]),)
        assert narrator.say(last) in " ".join(render.text(view, narrator=narrator).split())
        with pytest.raises(RulesError, match="over already"):
            game.end(winner, reason)
        assert game.undo() == entry
        for serialized_ending in (str(entry[1]), entry[1].to_dict()):
            with pytest.raises(IllegalMoveError):
                game.apply(entry[0], serialized_ending)
        assert game.key == original.key


def count_zone_cards(view):
    """Return a Counter of each zone's cards as the viewer knows them; of a deck, only its size."""
    counts = Counter()
    for seat, player in enumerate(view.players):
        counts[seat, "deck", None] += player.deck_size
        counts.update((seat, "hand", card) for card in player.hand or [None] * player.hand_size)
        counts.update((seat, "discard", card) for card in player.discard)
    if isinstance(view, cardia.View):
        for seat, player in enumerate(view.players):
            counts.update((seat, "field", pair[seat].card) for pair in view.encounters)
            counts[seat, "stage", None] += bool(player.sealed) + bool(player.face_down)
        return +counts
    counts.update((card.owner, "field", (card.card, card.id)) for card in view.field)
    for announcement in filter(None, (view.announcement, view.reaction)):
        counts[announcement.seat, "stage", None] += announcement.source is None
    return +counts


def get_zone_key(movement, pile, viewer):
    if pile in ("deck", "stage") or (pile == "hand" and movement.owner != viewer):
        return movement.owner, pile, None
    return (
        movement.owner,
        pile,
        (movement.card, movement.id) if pile == "field" and movement.id else movement.card,
    )


@for_all_tables(cardia=3, prestige=2, long=1)
def test_movements_transform_earlier_zones_into_later_zones(table):
    rng, earlier = table.create_rng("stride"), dict.fromkeys(VIEWERS)
    for game in table.decisions():
        for viewer in VIEWERS:
            before = earlier[viewer]
            if before and not game.outcome and rng.random() < 0.7:
                continue
            earlier[viewer] = game.view(viewer)
            if before is None:
                continue
            events, zone_counts = game.events(viewer, before.event_count), count_zone_cards(before)
            for movement in before.movements(events):
                named = getattr(events[movement.event], "card", movement.card)
                assert movement.card == named
                if movement.source:
                    assert zone_counts[get_zone_key(movement, movement.source, viewer)] > 0, (
                        movement
                    )
                    zone_counts[get_zone_key(movement, movement.source, viewer)] -= 1
                if movement.target:
                    zone_counts[get_zone_key(movement, movement.target, viewer)] += 1
            assert +zone_counts == count_zone_cards(earlier[viewer])


@for_all_tables(cardia=1, prestige=1)
def test_legal_move_is_parsed_from_its_sentence_and_notation(table):
    rng = table.create_rng("language")
    for game in sample_decisions(table, 0.15):
        view = game.view(game.to_act[0])
        narrator = Narrator(game.rules, choose_option(rng, LANGUAGES), you=view.seat)
        names = [narrator.name(card) for card in game.rules.cards]
        for move in view.legal_moves[:12] if len({*names}) == len(names) else ():
            for typed in (narrator.say(move, view), narrator.say(move), str(move)):
                assert narrator.read_move(typed, view) == move
            if not hasattr(move, "card") or move.card in cardia.CARDS:
                assert narrator.read_move(f"OK, {narrator.say(move, view).upper()}", view) == move
            with pytest.raises(IllegalMoveError):
                narrator.read_move(f"I will not {move}", view)


@pytest.mark.parametrize("location", ["haunted-catacombs", "auction-house", None])
@pytest.mark.parametrize("decks", ["I", "II"])
def test_preview_warns_exactly_when_location_effect_occurs(decks, location):
    warning_count = 0
    for seed in range(25):
        table = Table(cardia.Cardia(decks, location), seed)
        game, rng, warnings_by_seat = table.new_game(), table.create_rng(), {}
        while game.outcome is None:
            seat, move = choose_random_move(game, rng)
            view = game.view(seat)
            if isinstance(move, cardia.Play):
                warnings_by_seat[seat] = view.preview([move]).warnings
            game.apply(seat, move)
            events = game.events(None, view.event_count)
            if not any(isinstance(event, cardia.events.Revealed) for event in events):
                assert seat not in warnings_by_seat or game.view(seat).preview([]).warnings in (
                    warnings_by_seat[seat],
                    (),
                )
                continue
            affected_seats = {
                event.seat
                for event in events
                if event.cause and event.cause.rule == "auction-house"
            }
            if game.outcome and game.outcome.reason == "location":
                affected_seats = set(SEATS) - {game.outcome.winner}
            assert {seat for seat in warnings_by_seat if warnings_by_seat[seat]} == affected_seats
            warning_count, warnings_by_seat = warning_count + len(affected_seats), {}
    assert bool(warning_count) == bool(location)


@pytest.mark.parametrize(
    "pair",
    [(0, "agreement"), (None, "forfeit"), (2, "time"), (True, "time"), (0, "signets"), (0, [])],
)
def test_invalid_ending_is_rejected_without_changing_game(pair):
    game = Game(cardia.Cardia(), 1)
    with pytest.raises(RulesError):
        game.end(*pair)
    assert (game.outcome, game.history) == (None, ())


def test_ending_is_accepted_only_by_apply_and_for_its_seat():
    game, ending = Game(cardia.Cardia(), 1), Ending(0, "time")
    with pytest.raises(IllegalMoveError, match="seat must be 1"):
        game.apply(0, ending)
    with pytest.raises(IllegalMoveError, match="not a move"):
        game.chances(1, ending)
    assert game.view(1).why_not(ending).code == "unreadable"
