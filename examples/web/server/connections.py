"""One client's WebSocket: it sends a hello, then moves and queries, and receives updates."""

import asyncio
import json
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from examples.web import messages
from examples.web.messages import Message, RequestError
from examples.web.opponents import HINT_BOT_ID
from examples.web.server.rooms import Room
from examples.web.viewer import QUERY_TYPES, Viewer

HELLO_TIMEOUT_SECONDS = 30
POLICY_VIOLATION = 1008


async def handle_connection(socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            room, viewer = await _perform_handshake(socket)
        except RequestError as error:
            await _send_message(socket, error.to_dict())
            await socket.close(POLICY_VIOLATION, error.code)
            return
        with room.track_connection(viewer.seat):
            await _Connection(socket, room, viewer).run()


async def _perform_handshake(socket: WebSocket) -> tuple[Room, Viewer]:
    """Return the room and the viewer for a "hello". The token is not in the URL, which is
    logged.
    """
    try:
        hello = await asyncio.wait_for(_receive_message(socket), HELLO_TIMEOUT_SECONDS)
    except TimeoutError:
        raise RequestError(
            "malformed", f"a 'hello' must arrive within {HELLO_TIMEOUT_SECONDS} seconds"
        ) from None
    messages.validate_type(hello, "hello")
    token, language = messages.get_optional(hello, "token", str), messages.parse_language(hello)
    room: Room = await socket.state.manager.get_room(socket.path_params["id"])
    return room, Viewer(None if token is None else room.authenticate(token), language)


class _Connection:
    def __init__(self, socket: WebSocket, room: Room, viewer: Viewer) -> None:
        self._socket, self._room, self._viewer = socket, room, viewer
        self._hint_task: asyncio.Task[None] | None = None

    async def run(self) -> None:
        update_task = asyncio.create_task(self._send_updates())
        try:
            while True:
                message: Message = {}
                try:
                    message = await _receive_message(self._socket)
                    await self._handle_message(message)
                except RequestError as error:
                    await _send_message(self._socket, self._viewer.build_rejection(error, message))
                await asyncio.sleep(0)  # yield, so that a burst cannot starve the event loop
        finally:
            update_task.cancel()
            self._cancel_hint()

    async def _send_updates(self) -> None:
        with suppress(WebSocketDisconnect):
            async for update in self._room.stream_updates(self._viewer):
                await _send_message(self._socket, update)

    async def _handle_message(self, message: Message) -> None:
        if message.get("type") == "hint":
            # Run the search as a task, so that the client can move meanwhile.
            self._cancel_hint()
            self._hint_task = asyncio.create_task(self._send_hint(message))
        elif message.get("type") in QUERY_TYPES:
            # Replaying a long game would block the event loop.
            response = await asyncio.to_thread(self._viewer.answer_query, self._room.table, message)
            await _send_message(self._socket, response)
        else:
            number, moves = messages.parse_move_message(message)
            await self._room.submit_moves(self._viewer.require_seat(), number, *moves)

    async def _send_hint(self, query: Message) -> None:
        try:
            view = self._viewer.get_hint_view(self._room.table, query)
            move = await self._socket.state.manager.bot_workers.compute_move(
                HINT_BOT_ID, self._room.table.game, view
            )
            response = self._viewer.build_hint(query, view, move)
        except RequestError as error:
            response = self._viewer.build_rejection(error, query)
        with suppress(WebSocketDisconnect):
            await _send_message(self._socket, response)

    def _cancel_hint(self) -> None:
        if self._hint_task:
            self._hint_task.cancel()


async def _receive_message(socket: WebSocket) -> Message:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return messages.parse_message(frame.get("text") or frame.get("bytes") or "")


async def _send_message(socket: WebSocket, message: Message) -> None:
    if WebSocketState.DISCONNECTED in (socket.client_state, socket.application_state):
        raise WebSocketDisconnect
    await socket.send_text(json.dumps(message, separators=(",", ":")))
