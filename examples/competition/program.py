"""An arena bot that delegates to a subprocess. The manual describes the JSON Lines protocol.

Each game starts a new process. A timeout or any other failure kills its whole process group. This
is not a sandbox: run only programs that you trust.
"""

import json
import os
import signal
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import Any

from cardrules import Event, View, dumps

START_TIMEOUT_SECONDS = 20.0
EXIT_TIMEOUT_SECONDS = 1.0
MAX_RESPONSE_BYTES = 10_000

RUNNING_PROCESSES: set[Process] = set()


class ProgramError(Exception):
    pass


class Process:
    """A running program. Its I/O runs in a thread, since even a write can block."""

    def __init__(self, command: Sequence[str]) -> None:
        self._popen = Popen(command, stdin=PIPE, stdout=PIPE, start_new_session=True)
        self._io_executor = ThreadPoolExecutor(1)
        RUNNING_PROCESSES.add(self)

    def send_request(self, message: dict[str, Any], timeout: float) -> dict[str, Any]:
        try:
            line = self._io_executor.submit(self._exchange_message, message).result(timeout)
        except TimeoutError:
            self.kill()
            raise ProgramError(f"no response within {timeout:g} s") from None
        with suppress(ValueError, RecursionError):
            if isinstance(response := json.loads(line), dict):
                return response
        self.kill()
        raise ProgramError(
            f"response must be a JSON object, got {line[:80]!r}" if line else "process exited"
        )

    def _exchange_message(self, message: dict[str, Any]) -> bytes:
        assert self._popen.stdin
        assert self._popen.stdout
        try:
            self._popen.stdin.write(json.dumps(message).encode() + b"\n")
            self._popen.stdin.flush()
        except OSError:
            return b""
        return self._popen.stdout.readline(MAX_RESPONSE_BYTES)

    def close(self, final_message: dict[str, Any]) -> None:
        """Send `final_message`, wait up to `EXIT_TIMEOUT_SECONDS` for an exit, then kill."""
        if self in RUNNING_PROCESSES:
            with suppress(TimeoutError):
                self._io_executor.submit(self._send_final_message, final_message).result(
                    EXIT_TIMEOUT_SECONDS
                )
            self.kill()

    def _send_final_message(self, final_message: dict[str, Any]) -> None:
        assert self._popen.stdin
        with suppress(OSError), self._popen.stdin as pipe:
            pipe.write(json.dumps(final_message).encode() + b"\n")
        self._popen.wait()

    def kill(self) -> None:
        if self not in RUNNING_PROCESSES:
            return
        RUNNING_PROCESSES.discard(self)
        with suppress(OSError):
            if hasattr(os, "killpg"):
                os.killpg(self._popen.pid, signal.SIGKILL)
            self._popen.kill()
        self._popen.wait()
        self._io_executor.submit(self._close_pipes)
        self._io_executor.shutdown(wait=False)

    def _close_pipes(self) -> None:
        for pipe in filter(None, [self._popen.stdin, self._popen.stdout]):
            with suppress(OSError):
                pipe.close()


class Program:
    """A bot backed by `command`. A forced move is made without a request to the process."""

    def __init__(self, command: Sequence[str], move_seconds: float, *, seed: int) -> None:
        self.command, self.move_seconds, self.seed = command, move_seconds, seed
        self.process: Process | None = None
        self.events: list[Event] = []

    def start_process(self) -> Process:
        return Process(self.command)

    def game_began(self, view: View[Any]) -> None:
        self.process = self.start_process()
        self.process.send_request(
            self._build_message("began", view) | {"seed": self.seed}, START_TIMEOUT_SECONDS
        )

    def observe(self, events: Sequence[Event]) -> None:
        self.events += events

    def choose(self, view: View[Any]) -> str:
        assert self.process
        moves = [str(move) for move in view.legal_moves]
        if len(moves) == 1:
            return moves[0]
        message = self._build_message("choose", view) | {"moves": moves, "dump": dumps(view)}
        move = self.process.send_request(message, self.move_seconds).get("move")
        if not isinstance(move, str):
            raise ProgramError(
                f'"move" in the response must be a string, got {type(move).__name__}'
            )
        return move

    def game_ended(self, view: View[Any], events: Sequence[Event]) -> None:
        self.observe(events)
        if self.process:
            self.process.close(self._build_message("ended", view))

    def _build_message(self, message_type: str, view: View[Any]) -> dict[str, Any]:
        events, self.events = self.events, []
        return {
            "type": message_type,
            "view": view.to_dict(),
            "events": [e.to_dict() for e in events],
        }
