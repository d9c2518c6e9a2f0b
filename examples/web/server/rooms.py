"""The tables in memory. A change is validated on a copy, then stored, and only then published."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from time import monotonic
from weakref import WeakValueDictionary

from attrs import evolve

from examples.web.messages import Message, RequestError
from examples.web.opponents import notify_game_ended
from examples.web.server.bot_workers import BotWorkers
from examples.web.server.store import Credentials, Store
from examples.web.table import BOT_SEAT, CLAIM, REMATCH, Table, generate_seed
from examples.web.viewer import Viewer

RETRY_DELAY_SECONDS = 1
DEFAULT_ABSENCE_SECONDS = 120.0


def _generate_secret() -> str:
    return secrets.token_urlsafe(16)


def _matches_secret(candidate: str, secret: str | None) -> bool:
    return secret is not None and candidate.isascii() and secrets.compare_digest(candidate, secret)


class Room:
    """One table, with its credentials, its bot task and its subscribers."""

    def __init__(
        self, manager: RoomManager, id: str, table: Table, credentials: Credentials
    ) -> None:
        self._manager, self._id, self.table, self._credentials = manager, id, table, credentials
        self._write_lock = asyncio.Lock()
        self._changed = asyncio.Event()
        self._bot_task: asyncio.Task[None] | None = None
        self._connection_counts, self._last_seen = [0, 0], [monotonic(), monotonic()]
        self._start_bot_task()

    def authenticate(self, token: str) -> int:
        for seat, secret in enumerate(self._credentials.tokens):
            if _matches_secret(token, secret):
                return seat
        raise RequestError("wrong-token", "'token' matches no seat at this table")

    def get_invitation_state(self, invitation: str, token: str | None) -> str:
        """Return "yours", "used", "wrong", "over" or "open". `token` is the guest's `own_token`."""
        if token is not None and _matches_secret(token, self._credentials.tokens[1]):
            return "yours"
        if self._credentials.tokens[1] is not None:
            return "used"
        if not _matches_secret(invitation, self._credentials.invitation):
            return "wrong"
        return "over" if self.table.game.outcome else "open"

    async def join(self, invitation: str, name: str, token: str | None = None) -> str:
        """Assign seat 1 to a guest, and return its token.

        With a client-generated `token` the call is idempotent, so only that guest can retry it.
        """
        token = token or _generate_secret()
        async with self._write_lock:
            state = self.get_invitation_state(invitation, token)
            if state == "yours":
                return token
            if state != "open":
                raise RequestError(
                    "wrong-invitation", f"'invitation' must be open, but its state is {state!r}"
                )
            await self._manager.store.add_guest(self._id, name, token)
            self._credentials = Credentials((self._credentials.tokens[0], token), invitation=None)
            self._last_seen[1] = monotonic()
            self._publish(evolve(self.table, names=(self.table.names[0], name)))
        return token

    async def submit_moves(self, seat: int, number: int, *moves: str) -> None:
        async with self._write_lock:
            self.table.validate_number(seat, number)
            if moves == (REMATCH,):
                self._require_opponent()
                table = self.table.request_rematch(seat, seed := generate_seed())
                moves = (f"{REMATCH} {seed}",)
            elif moves == (CLAIM,):
                if self._get_claim_delay(seat) != 0:
                    raise RequestError(
                        "no-claim",
                        "a claim requires the opponent to be disconnected for "
                        f"{self._manager.absence_seconds:g} seconds",
                    )
                table = self.table.apply_claim(seat)
            else:
                table = self.table.apply_moves(seat, number, *moves)
            await self._manager.store.add_moves(self._id, seat, number, *moves)
            self._publish(table)
            if table.bot and table.game.outcome:
                notify_game_ended(table.bot, table.game, BOT_SEAT)

    def _require_opponent(self) -> None:
        if not (self.table.bot or self._credentials.tokens[1]):
            raise RequestError("no-opponent", "a rematch requires an opponent, but seat 1 is empty")

    @contextmanager
    def track_connection(self, seat: int | None) -> Iterator[None]:
        self._update_connection_count(seat, +1)
        try:
            yield
        finally:
            self._update_connection_count(seat, -1)

    def _update_connection_count(self, seat: int | None, delta: int) -> None:
        if seat is not None:
            self._connection_counts[seat] += delta
            self._last_seen[seat] = monotonic()
            self._notify_subscribers()

    def _get_claim_delay(self, seat: int) -> float | None:
        """Return the seconds until `seat` may claim, or None unless a human opponent is absent."""
        if self._credentials.tokens[1] is None or self._connection_counts[1 - seat]:
            return None
        return max(self._last_seen[1 - seat] + self._manager.absence_seconds - monotonic(), 0)

    def _get_opponent_presence(self, viewer: Viewer) -> Message | None:
        if viewer.seat is None or self._credentials.tokens[1] is None or not viewer.has_language:
            return None
        seconds = self._get_claim_delay(viewer.seat)
        return {"present": seconds is None, "claim_in": seconds}

    async def stream_updates(self, viewer: Viewer) -> AsyncIterator[Message]:
        """Yield a welcome, then updates. Changes are coalesced for a slow reader, not queued."""
        last_sent = None
        while True:
            changed, opponent = self._changed, self._get_opponent_presence(viewer)
            if last_sent != (current := (id(self.table), opponent and opponent["present"])):
                last_sent, table = current, self.table
                invitation = self._credentials.invitation if viewer.seat == 0 else None
                presence = {"friend": opponent} if viewer.has_language else {}
                yield {**viewer.build_update(table), "invitation": invitation, **presence}
            await changed.wait()

    def close(self) -> None:
        if self._bot_task:
            self._bot_task.cancel()

    def _publish(self, table: Table) -> None:
        self.table = table
        self._notify_subscribers()
        self._start_bot_task()

    def _notify_subscribers(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    def _start_bot_task(self) -> None:
        if self.table.bot and (self._bot_task is None or self._bot_task.done()):
            self._bot_task = asyncio.create_task(self._play_bot_moves(self.table.bot))

    async def _play_bot_moves(self, bot: str) -> None:
        while view := self.table.get_bot_view():
            number = self.table.get_next_number(BOT_SEAT)
            try:
                move = await self._manager.bot_workers.compute_move(bot, self.table.game, view)
                await self.submit_moves(BOT_SEAT, number, move)
            except RequestError:  # the player conceded meanwhile, or storage or a worker failed
                await asyncio.sleep(RETRY_DELAY_SECONDS)


class RoomManager:
    """Caches rooms weakly: an unreferenced room is evicted, and reloaded from the store on
    demand.
    """

    def __init__(self, store: Store, absence_seconds: float = DEFAULT_ABSENCE_SECONDS) -> None:
        self.store, self.absence_seconds = store, absence_seconds
        self.bot_workers = BotWorkers()
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._load_lock = asyncio.Lock()

    def close(self) -> None:
        for room in self._rooms.values():
            room.close()
        self.bot_workers.close()

    async def create_table(self, options: Message) -> Message:
        id, token, table = _generate_secret(), _generate_secret(), Table.from_options(options)
        credentials = Credentials(
            (token, None), invitation=None if table.bot else _generate_secret()
        )
        await self.store.add_table(id, table, credentials)
        return {"table": id, "token": token, "invitation": credentials.invitation}

    async def open_record(self, text: str) -> Message:
        """Store the finished game in the record `text` as a table for spectators; return its id."""
        id, table = _generate_secret(), await asyncio.to_thread(Table.from_record, text)
        await self.store.add_table(
            id, table, Credentials((_generate_secret(), None), invitation=None)
        )
        return {"table": id}

    async def get_room(self, id: str) -> Room:
        async with self._load_lock:
            room = self._rooms.get(id)
            if room is None:
                room = self._rooms[id] = Room(self, id, *await self.store.load(id))
            return room
