"""The examples call a bot's `game_began`, `observe` and `game_ended` hooks."""

import json

import pytest

from cardrules import Game
from cardrules.bots import Candidate, RandomBot
from cardrules.cardia import Cardia
from examples import review
from examples.terminal import match as terminal
from examples.web import opponents, solo


@pytest.fixture
def spy_bot():
    class SpyBot:
        requests, notifications = [], []

        def __init__(self, seed=None):
            self.observed_events = ()

        def game_began(self, view):
            self.notifications.append(("began", view.event_count))

        def game_ended(self, view, events):
            assert len(self.observed_events + events) == view.event_count
            self.notifications.append(("ended", view.outcome.winner))

        def observe(self, events):
            self.observed_events += events

        def choose(self, view):
            self.requests.append((view, self.observed_events))
            return view.legal_moves[0]

        def analyze(self, view):
            return (Candidate(self.choose(view), 1, 0.5),)

    return SpyBot


def test_terminal_reports_each_event_once_and_restarts_bot_after_undo(spy_bot, monkeypatch):
    monkeypatch.setitem(terminal.BOTS, "easy", spy_bot)
    opponent, game = terminal.Opponent("easy", 0), Game(Cardia(), 1)
    for number in range(8):
        if number == 5:
            game = terminal.undo_last_choice(game, 0)
        seat = game.to_act[0]
        move = opponent.choose(game, 1) if seat else game.legal_moves(0)[0]
        if seat:
            assert spy_bot.requests[-1][1] == game.events(1)
        game.apply(seat, move)
    assert len(spy_bot.requests) >= 3
    game.apply(0, "concede")
    opponent.leave()
    assert [hook for hook, _ in spy_bot.notifications] == ["began", "ended"] * 2
    assert spy_bot.notifications[-1] == ("ended", 1)


def test_web_table_calls_bot_hooks(spy_bot, monkeypatch):
    monkeypatch.setitem(opponents.BOT_FACTORIES, "level-1", spy_bot)
    (dealt,) = solo.deal(json.dumps({"game": "cardia", "bot": "random"}))
    table = solo.Solo(json.dumps(json.loads(dealt)["saved"]))
    list(table.open())
    list(table.receive(json.dumps({"type": "move", "number": 1, "move": "concede"})))
    assert spy_bot.notifications[-1] == ("ended", 1)
    ((view, observed_events),) = spy_bot.requests
    assert len(observed_events) == view.event_count > 0
    assert {event.card for event in observed_events if hasattr(event, "card")} == {None, *view.hand}


def test_review_hides_later_events_from_expert(spy_bot, monkeypatch):
    monkeypatch.setattr(review, "ExpertBot", spy_bot)
    game, bot = Game(Cardia(), 1), RandomBot(seed=1)
    for _ in range(8):
        game.apply(game.to_act[0], bot.choose(game.view(game.to_act[0])))
    review.find_blunders(game, 0.1, 0)
    assert len(spy_bot.requests) >= 4
    for view, observed_events in spy_bot.requests:
        assert observed_events == game.events(view.me)[: view.event_count]
