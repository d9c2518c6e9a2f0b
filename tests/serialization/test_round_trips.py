"""At every decision of random games, every dict matches the schema and round-trips."""

from hypothesis import given

from cardrules import Game, Rules
from cardrules.bots import HeuristicBot
from cardrules.prestige import Deck, Prestige
from cardrules.prestige.cards import Card
from tests.properties import card_generator, create_settings
from tests.properties.tables import VIEWERS, for_all_tables
from tests.serialization.schema_helpers import to_json_data, to_validated_dict


def assert_round_trips(rules, name, value, read):
    data = to_validated_dict(rules, name, value)
    decoded = read(data)
    assert decoded == value
    assert decoded.to_dict() == data  # equality ignores `cause`
    return decoded


def list_explanation_targets(view):
    if isinstance(view.rules, Prestige):
        return [card.id for card in view.field]
    return range(len(view.encounters))


@for_all_tables(cardia=1, prestige=1)
def test_every_dict_matches_schema_and_round_trips(table):
    rules = assert_round_trips(table.rules, "Rules", table.rules, type(table.rules).from_dict)
    assert Rules.from_dict(to_json_data(rules)) == rules
    if table.setup is not None:
        assert_round_trips(rules, "Setup", table.setup, type(table.setup).from_dict)
    since = 0
    for number, game in enumerate(table.decisions()):
        for viewer in VIEWERS:
            to_validated_dict(rules, "View", game.view(viewer))
            for event in game.events(viewer, since):
                assert_round_trips(rules, "Event", event, rules.event_from_dict)
        # Decoding a view is slow, so each decision checks one viewer.
        view = assert_round_trips(
            rules, "View", game.view(VIEWERS[number % 3]), rules.view_from_dict
        )
        since = view.event_count
        for seat in game.to_act:
            for move in game.legal_moves(seat):
                assert_round_trips(rules, "Move", move, rules.move_from_dict)
        if number % 7 == 0:
            for target in list_explanation_targets(view)[-2:]:
                to_validated_dict(rules, "Explanation", view.explain(target))
            to_validated_dict(rules, "Refusal", view.why_not("play nobody"))
            if view.legal_moves:
                to_validated_dict(rules, "Preview", view.preview(view.legal_moves[:1]))


@create_settings(12)
@given(card_generator.cards())
def test_generated_card_and_deck_match_schema_and_round_trip(card):
    deck = Deck([card] * 39 + ["squire"], card_generator.RESERVE)
    rules = Prestige(deck)
    assert_round_trips(rules, "Card", card, Card.from_dict)
    assert_round_trips(rules, "Deck", deck, lambda data: Deck.from_dict(data, cards=[card]))


def test_bot_chooses_same_moves_from_json_views():
    game = Game(Prestige(), seed=3)
    rules = Rules.from_dict(to_json_data(game.rules))
    local_bot, remote_bot = HeuristicBot(seed=1), HeuristicBot(seed=1)
    for _ in range(60):
        seat = game.to_act[0]
        answer = to_json_data(
            remote_bot.choose(rules.view_from_dict(to_json_data(game.view(seat))))
        )
        expected = local_bot.choose(game.view(seat))
        game.apply(seat, answer)
        assert game.history[-1] == (seat, expected)
