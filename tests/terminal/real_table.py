"""A simulated physical game, and a user who reports its events to the assistant."""

import random

from cardrules import Game, records
from cardrules.records import IncompleteError
from cardrules.words import Narrator
from examples.terminal.messages import Messages
from tests.properties.tables import choose_random_move


class RealTable:
    def __init__(self, rules, seed, seat, language):
        self.game, rng = Game(rules, seed), random.Random(seed)
        self.moves = [[], []]  # move text, by seat
        self.seat, self.narrator, self.messages = (
            seat,
            Narrator(rules, language),
            Messages(language),
        )
        while self.game.outcome is None:
            mover, move = choose_random_move(self.game, rng)
            if 1 - seat in self.game.to_act and mover == seat:
                continue  # the assistant records the opponent's sealed choice first
            self.moves[mover].append(self.narrator.say(move, self.game.view(mover)))
            self.game.apply(mover, move)
        self.events = self.game.events(seat)

    def answer(self, record):
        """Return the user's next input, given the `record` on disk."""
        try:
            view = records.read_view(record).view
        except IncompleteError as error:
            return self._answer_missing_entry(record, error)
        if view.outcome:
            return "quit"
        mover = self.seat if view.legal_moves else 1 - self.seat
        entries = [line[3:].split()[0] for line in record.splitlines() if line[:2] == f"{mover}:"]
        return self.moves[mover][sum(verb not in ("draw", "random", "show") for verb in entries)]

    def _answer_missing_entry(self, record, error):
        options = error.details["options"]
        if error.details["need"] == "lot" and not error.events:
            return self.narrator.name(self.game.view(None).location)
        if error.details["need"] == "draw":
            drawn = [event.card for event in self.events if event.to_dict()["type"] == "drew"]
            own_cards = list(filter(None, drawn))
            draw_count = sum(
                event.to_dict()["type"] == "drew" and bool(event.card) for event in error.events
            )
            card = own_cards[draw_count if error.events else record.count(": draw")]
            return self._format_card(card)
        number, option = next(
            (number, option)
            for number, option in enumerate(options, 1)
            if self._is_consistent(f"{record}{option['entry']}\n")
        )
        names = [
            self._format_card(word) for word in option["words"] if word in self.game.rules.cards
        ]
        is_none = option["words"] == ["nothing"]
        return ", ".join(names) or (self.messages("shown.nothing") if is_none else str(number))

    def _format_card(self, card):
        """Return the influence of a Cardia card for seat 0, and otherwise the name."""
        influence = getattr(self.game.rules.cards[card], "influence", None)
        return str(influence) if influence and self.seat == 0 else self.narrator.name(card)

    def _is_consistent(self, record):
        try:
            replayed_events = records.read_view(record).events
        except IncompleteError as error:
            if error.details["need"] != "draw" and error.events == self.events[: len(error.events)]:
                entries = (option["entry"] for option in error.details["options"])
                return any(self._is_consistent(f"{record}{entry}\n") for entry in entries)
            replayed_events = error.events
        return replayed_events == self.events[: len(replayed_events)]
