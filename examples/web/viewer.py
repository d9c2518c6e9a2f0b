"""Builds the messages for one client.

Until the game is over, they derive only from that seat's view and events, so they cannot leak
hidden information.
"""

from typing import Any

from cardrules import Game, IllegalMoveError, View
from cardrules.words import Narrator
from examples.web import review
from examples.web.lobby import get_deck_ids
from examples.web.messages import Message, RequestError, get_required, parse_moves
from examples.web.names import translate_name
from examples.web.presentation.cards import describe_cards, get_deck_lists
from examples.web.presentation.chapters import iter_chapters
from examples.web.presentation.position import describe_position
from examples.web.presentation.preview import describe_preview, insert_forced_targets
from examples.web.table import WINS_NEEDED, Table

QUERY_TYPES = ("preview", "step", "record", "ping")
"""The message types that `Viewer.answer_query` accepts."""


class Viewer:
    """A player, or a spectator if `seat` is None. If `language` is None, updates have no text."""

    def __init__(self, seat: int | None, language: str | None = None) -> None:
        self.seat, self._language = seat, language
        self._last_table: Table | None = None
        self._event_cursor = 0
        self._review_positions: list[Game[Any, Any]] = []

    @property
    def has_language(self) -> bool:
        return self._language is not None

    def require_seat(self) -> int:
        if self.seat is None:
            raise RequestError("spectator", "a spectator cannot move")
        return self.seat

    def build_update(self, table: Table) -> Message:
        """Return a "welcome" with the full state on a game's first call, and then an "update"."""
        if self._last_table and self._last_table.game.seed != table.game.seed:
            self._last_table, self._event_cursor, self._review_positions = None, 0, []
        game, last_table, since = table.game, self._last_table, self._event_cursor
        view = game.view(self.seat)
        self._last_table, self._event_cursor = table, view.event_count
        message: Message = {
            "type": "update",
            "names": table.names,
            "view": view.to_dict(),
            "events": [event.to_dict() for event in game.events(self.seat, since)],
            "next_number": None if self.seat is None else table.get_next_number(self.seat),
        }
        if last_table is None:
            message |= {"type": "welcome", "rules": game.rules.to_dict(), "bot": table.bot}
        if self._language is None:
            return message
        narrator = self._create_narrator(table)
        events = game.events(self.seat)
        resend_chapters = last_table is None or last_table.names != table.names
        message["words"] = describe_position(narrator, view, events)
        if game.outcome:  # the outcome is public and, unlike a view's, names the winning card
            message["words"]["question"] = narrator.say(game.outcome)
        movements = last_table.game.view(self.seat).movements(events[since:]) if last_table else ()
        message["movements"] = [movement.to_dict() for movement in movements]
        message["match"] = {
            "wins": table.wins,
            "needed": WINS_NEEDED,
            "wants_rematch": table.wants_rematch,
        }
        message["called"] = self._translate_names(table)
        message["chapters"] = [
            *iter_chapters(narrator, view, events, 0 if resend_chapters else since)
        ]
        if last_table is None:
            message["cards"] = describe_cards(narrator, game.rules, self._language)
            message["decks"] = {
                "ids": get_deck_ids(game.rules),
                "lists": get_deck_lists(game.rules),
            }
        return message

    def answer_query(self, table: Table, query: Message) -> Message:
        """Return the response to `query`, whose type is in `QUERY_TYPES`. The game is unchanged."""
        response = {"type": "answer", "id": get_required(query, "id", int)}
        if query["type"] == "ping":
            return response
        if query["type"] == "record":
            return {**response, "record": table.write_record()}
        if query["type"] == "step":
            return response | self._build_review_step(table, query)
        view, events = table.game.view(self.require_seat()), table.game.events(self.seat)
        try:
            return response | describe_preview(
                self._create_narrator(table), view, events, parse_moves(query)
            )
        except IllegalMoveError as error:
            raise RequestError(error.code, str(error)) from error

    def get_hint_view(self, table: Table, query: Message) -> View[Any]:
        """Return the player's view after the unsent moves in `query`, as input for the hint bot."""
        get_required(query, "id", int)
        if table.bot is None:
            raise RequestError("no-hint", "a hint requires a bot opponent")
        try:
            current_view = table.game.view(self.require_seat())
            preview = current_view.preview(insert_forced_targets(current_view, parse_moves(query)))
        except IllegalMoveError as error:
            raise RequestError(error.code, str(error)) from error
        if preview.stopped or not preview.view.legal_moves:
            raise RequestError("no-hint", "the seat has no legal move after 'moves'")
        view: View[Any] = preview.view
        return view

    def build_hint(self, query: Message, view: View[Any], move: str) -> Message:
        narrator = Narrator(view.rules, self._language or "en", you=self.seat)
        text = narrator.say(view.rules.parse_move(move), view)
        return {"type": "answer", "id": query["id"], "move": move, "text": text}

    def build_rejection(self, error: RequestError, request: Message) -> Message:
        """Return the "refusal" message, with the `id` of `request` and a localized move error."""
        message = error.to_dict()
        if type(request.get("id")) is int:
            message["id"] = request["id"]
        if self._language and self._last_table and isinstance(error.__cause__, IllegalMoveError):
            message["message"] = self._create_narrator(self._last_table).say(error.__cause__)
        return message

    def _build_review_step(self, table: Table, query: Message) -> Message:
        self._review_positions = self._review_positions or review.list_positions(table)
        step, seat = get_required(query, "step", int), get_required(query, "seat", int)
        if step not in range(len(self._review_positions)) or seat not in (0, 1):
            raise RequestError(
                "bad-option",
                f"'step' must be 0 to {len(self._review_positions) - 1} and 'seat' 0 or 1, "
                f"got step {step} and seat {seat}",
            )
        game, narrator = (
            self._review_positions[step],
            self._create_narrator(table, as_you=seat == self.seat),
        )
        view, events = game.view(seat), game.events(seat)
        since = self._review_positions[step - 1].view(None).event_count if step else 0
        return {
            "count": len(self._review_positions),
            "view": view.to_dict(),
            "words": {**describe_position(narrator, view, events), "why_not": {}, "dimmed": []},
            "chapters": [*iter_chapters(narrator, view, events)],
            "lines": narrator.story(events[since:], view),
        }

    def _translate_names(self, table: Table) -> list[str]:
        return [translate_name(name, self._language or "en") for name in table.names]

    def _create_narrator(self, table: Table, *, as_you: bool = True) -> Narrator:
        language = self._language or "en"
        you = self.seat if as_you else None
        return Narrator(table.game.rules, language, names=self._translate_names(table), you=you)
