"""Ordering and concurrency in the server's rooms, tested without sockets."""

import asyncio
import gc
import multiprocessing
import weakref
from contextlib import closing

import pytest

from cardrules import Game
from cardrules.cardia import Cardia
from examples.web.messages import RequestError
from examples.web.server import bot_workers, rooms
from examples.web.server.store import Store
from examples.web.viewer import Viewer
from tests.web.seeding import seed_games


def initialize_seeded_worker():
    """Run in a spawned worker, where `_initialize_worker` is not patched."""
    bot_workers._initialize_worker()
    seed_games(setattr)


@pytest.fixture
def manager(tmp_path, monkeypatch):
    monkeypatch.setattr(bot_workers, "_initialize_worker", initialize_seeded_worker)
    with closing(Store(tmp_path / "tables.sqlite3")) as store:
        manager = rooms.RoomManager(store)
        with closing(manager.bot_workers):
            yield manager


async def create_room(manager, **options):
    return await manager.get_room(
        (await manager.create_table({"game": "cardia", **options}))["table"]
    )


async def get_welcome(room):
    return await anext(room.stream_updates(Viewer(0)))


async def submit_first_move(room):
    await room.submit_moves(0, 1, (await get_welcome(room))["view"]["legal_moves"][0]["text"])


def test_move_is_published_only_after_successful_write(manager):
    async def run_scenario():
        room = await create_room(manager)
        before, add_moves, observed = await get_welcome(room), manager.store.add_moves, []

        async def add_moves_spy(*row):
            observed.append(await get_welcome(room))
            await add_moves(*row)

        manager.store.add_moves = add_moves_spy
        await manager.store._execute("PRAGMA query_only = ON")
        with pytest.raises(RequestError, match="database failed"):
            await submit_first_move(room)
        await manager.store._execute("PRAGMA query_only = OFF")
        await submit_first_move(room)
        assert observed == [before, before]
        assert (await get_welcome(room))["next_number"] == 2

    asyncio.run(run_scenario())


def test_failed_group_commit_rolls_back_every_write(manager):
    async def run_scenario():
        duplicate_writes = [manager.store.add_moves("table", 0, 1, "keep") for _ in range(2)]
        results = await asyncio.gather(*duplicate_writes, return_exceptions=True)
        assert [result.code for result in results] == ["storage", "storage"]
        assert await manager.store._execute("SELECT * FROM moves") == []

    asyncio.run(run_scenario())


def test_hung_bot_does_not_block_moves(manager):
    async def run_scenario():
        manager.bot_workers.compute_move = lambda bot, game, view: asyncio.Event().wait()
        for room in [await create_room(manager, bot="level-4"), await create_room(manager)]:
            await submit_first_move(room)
            assert (await get_welcome(room))["view"]["to_act"] == [1]

    asyncio.run(run_scenario())


def test_bot_worker_process_is_replaced_after_it_dies(manager):
    async def run_scenario():
        game = Game(Cardia(), seed=1)
        view, existing_children = game.view(1), set(multiprocessing.active_children())
        search_task = asyncio.create_task(manager.bot_workers.compute_move("level-4", game, view))
        await asyncio.sleep(0)
        assert not search_task.done()
        (process,) = set(multiprocessing.active_children()) - existing_children
        process.kill()
        with pytest.raises(RequestError, match="died"):
            await search_task
        assert await manager.bot_workers.compute_move("level-4", game, view) in map(
            str, view.legal_moves
        )

    asyncio.run(run_scenario())


def test_unreferenced_room_is_evicted_and_reloaded(manager):
    async def run_scenario():
        id = (await manager.create_table({"game": "prestige"}))["table"]
        room, same_room = await asyncio.gather(manager.get_room(id), manager.get_room(id))
        assert room is same_room
        await submit_first_move(room)
        before, room_ref = await get_welcome(room), weakref.ref(room)
        del room, same_room
        for _ in range(10):  # the loop needs a few iterations to finalize the update generators
            await asyncio.sleep(0.001)
        gc.collect()
        assert room_ref() is None
        assert await get_welcome(await manager.get_room(id)) == before

    asyncio.run(run_scenario())
