"""The host of the static page. It runs in Pyodide, and exchanges JSON with `static/worker.js`.

Each entry point yields replies, with a `message` for the page and the `saved` table for
localStorage.
"""

import json
from collections.abc import Callable, Iterator

import cardrules
from examples.web import messages
from examples.web.messages import Message, RequestError, parse_message
from examples.web.opponents import HINT_BOT_ID, build_seat_history, choose_move, notify_game_ended
from examples.web.table import BOT_SEAT, REMATCH, Table, generate_seed
from examples.web.viewer import QUERY_TYPES, Viewer

PLAYER_SEAT = 1 - BOT_SEAT


def deal(options: str) -> Iterator[str]:
    yield _build_table_reply(lambda: Table.from_options(parse_message(options)))


def open_record(body: str) -> Iterator[str]:
    def parse_table() -> Table:
        message = parse_message(body, messages.MAX_RECORD_LENGTH)
        return Table.from_record(messages.get_required(message, "record", str))

    yield _build_table_reply(parse_table)


def _build_table_reply(factory: Callable[[], Table]) -> str:
    try:
        return json.dumps({"saved": _serialize_table(factory())})
    except RequestError as error:
        return json.dumps({"message": error.to_dict()})


def _serialize_table(table: Table) -> Message:
    match = {"winners": table.winners, "numbers_used": table.numbers_used}
    return {"save": cardrules.dumps(table.game), "names": table.names, "bot": table.bot, **match}


class Solo:
    """Hosts one table: a player against a bot, or the review of a record."""

    def __init__(self, saved_json: str, language: str | None = None) -> None:
        saved = json.loads(saved_json)
        match = tuple(saved.get("winners", ())), tuple(saved.get("numbers_used", (0, 0)))
        game = cardrules.loads(saved["save"])
        self._table = Table(game, tuple(saved["names"]), saved["bot"], *match)
        self._viewer = Viewer(PLAYER_SEAT if self._table.bot else None, language)

    def open(self) -> Iterator[str]:
        yield self._build_update_reply()
        yield from self._play_bot_moves()

    def receive(self, text: str) -> Iterator[str]:
        message: Message = {}
        try:
            message = parse_message(text)
            yield self._handle_message(message)
        except RequestError as error:
            yield json.dumps({"message": self._viewer.build_rejection(error, message)})
        yield from self._play_bot_moves()

    def _handle_message(self, message: Message) -> str:
        if message.get("type") == "hint":
            view = self._viewer.get_hint_view(self._table, message)
            move = choose_move(
                HINT_BOT_ID, view, build_seat_history(HINT_BOT_ID, self._table.game, view.me)
            )
            return json.dumps({"message": self._viewer.build_hint(message, view, move)})
        if message.get("type") in QUERY_TYPES:
            return json.dumps({"message": self._viewer.answer_query(self._table, message)})
        number, moves = messages.parse_move_message(message)
        seat = self._viewer.require_seat()
        if moves == [REMATCH]:
            self._table.validate_number(seat, number)
            self._table = self._table.request_rematch(seat, generate_seed())
        else:
            self._apply_moves(seat, number, *moves)
        return self._build_update_reply()

    def _apply_moves(self, seat: int, number: int, *moves: str) -> None:
        table = self._table = self._table.apply_moves(seat, number, *moves)
        if table.bot and table.game.outcome:
            notify_game_ended(table.bot, table.game, BOT_SEAT)

    def _play_bot_moves(self) -> Iterator[str]:
        while (view := self._table.get_bot_view()) and self._table.bot:
            move = choose_move(
                self._table.bot,
                view,
                build_seat_history(self._table.bot, self._table.game, view.me),
            )
            self._apply_moves(BOT_SEAT, self._table.get_next_number(BOT_SEAT), move)
            yield self._build_update_reply()

    def _build_update_reply(self) -> str:
        return json.dumps(
            {
                "message": self._viewer.build_update(self._table),
                "saved": _serialize_table(self._table),
            }
        )
