"""The server's routes: the page's files, the JSON API, and one WebSocket per client."""

import asyncio
import json
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from examples.web import PAGE_DIRECTORY, messages
from examples.web.lobby import describe_invitation, get_choices
from examples.web.messages import Message, RequestError
from examples.web.names import DEFAULT_NAMES
from examples.web.server.connections import handle_connection
from examples.web.server.rooms import DEFAULT_ABSENCE_SECONDS, Room, RoomManager
from examples.web.server.store import Store

BODY_TIMEOUT_SECONDS = 5  # shutdown waits for every open request

_HTTP_STATUS_BY_CODE = {"wrong-invitation": 403, "no-table": 404, "too-large": 413, "storage": 503}


def create_app(store: Store, absence_seconds: float = DEFAULT_ABSENCE_SECONDS) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, RoomManager]]:
        manager = RoomManager(store, absence_seconds)
        yield {"manager": manager}
        manager.close()

    routes = [
        Route("/api/choices", lambda _: _build_json_response(get_choices())),
        Route("/api/tables", _create_table, methods=["POST"]),
        Route("/api/records", _open_record, methods=["POST"]),
        Route("/api/tables/{id}", _get_table_status),
        Route("/api/tables/{id}/invitation", _get_invitation, methods=["POST"]),
        Route("/api/tables/{id}/join", _join_table, methods=["POST"]),
        WebSocketRoute("/api/tables/{id}/socket", handle_connection),
        WebSocketRoute("/{other:path}", WebSocket.close),
        Route("/host.js", lambda _: FileResponse(Path(__file__).with_name("host.js"))),
        Mount("/", StaticFiles(directory=PAGE_DIRECTORY, html=True)),
    ]
    return Starlette(
        routes=routes, lifespan=lifespan, exception_handlers={RequestError: _handle_request_error}
    )


def _build_json_response(message: Message, status: int = 200) -> Response:
    return Response(json.dumps(message), status, media_type="application/json")


def _handle_request_error(request: Request, error: Exception) -> Response:
    assert isinstance(error, RequestError)
    return _build_json_response(error.to_dict(), _HTTP_STATUS_BY_CODE.get(error.code, 400))


async def _read_json_body(
    request: Request, max_length: int = messages.MAX_MESSAGE_LENGTH
) -> Message:
    # CSRF protection: a cross-origin request with this content type needs a CORS preflight.
    media_type = request.headers.get("content-type", "").partition(";")[0]
    if media_type.strip().lower() != "application/json":
        raise RequestError(
            "malformed", f"Content-Type must be application/json, got {media_type!r}"
        )
    body = b""
    try:
        async with asyncio.timeout(BODY_TIMEOUT_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > max_length:
                    break
    except ClientDisconnect, TimeoutError:
        raise RequestError(
            "malformed",
            f"the request body was incomplete after a disconnect or {BODY_TIMEOUT_SECONDS} seconds",
        ) from None
    return messages.parse_message(body, max_length)


async def _create_table(request: Request) -> Response:
    return _build_json_response(
        await request.state.manager.create_table(await _read_json_body(request)), 201
    )


async def _open_record(request: Request) -> Response:
    text = messages.get_required(
        await _read_json_body(request, messages.MAX_RECORD_LENGTH), "record", str
    )
    return _build_json_response(await request.state.manager.open_record(text), 201)


async def _get_table_status(request: Request) -> Response:
    """Return `to_act` and `outcome`. Both are public information, so no token is required."""
    room: Room = await request.state.manager.get_room(request.path_params["id"])
    game = room.table.game
    return _build_json_response(
        {"to_act": game.to_act, "outcome": game.outcome and game.outcome.to_dict()}
    )


async def _get_invitation(request: Request) -> Response:
    body = await _read_json_body(request)
    invitation, token = messages.get_required(body, "invitation", str), _parse_own_token(body)
    room: Room = await request.state.manager.get_room(request.path_params["id"])
    return _build_json_response(
        {"state": room.get_invitation_state(invitation, token), **describe_invitation(room.table)}
    )


async def _join_table(request: Request) -> Response:
    body = await _read_json_body(request)
    invitation, token = messages.get_required(body, "invitation", str), _parse_own_token(body)
    name = messages.parse_name(body, DEFAULT_NAMES[1])
    room: Room = await request.state.manager.get_room(request.path_params["id"])
    return _build_json_response({"token": await room.join(invitation, name, token)})


def _parse_own_token(body: Message) -> str | None:
    token = messages.get_optional(body, "own_token", str)
    if token is not None and not re.fullmatch("[0-9A-Za-z_-]{22,64}", token):
        raise RequestError("malformed", "'own_token' must be 22 to 64 random letters or digits")
    return token
