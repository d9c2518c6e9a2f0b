"""Match persistence: a JSON object that holds the library's save of each game."""

import json
import os
import tempfile
from itertools import count
from pathlib import Path

import cardrules
from examples.terminal.match import MAX_WINS, OPPONENTS, Match
from examples.terminal.messages import Messages

MAX_FILE_BYTES = 10_000_000


class FileError(Exception):
    """A file error whose `args` are a message key, the path and the cause."""

    def format_message(self, messages: Messages) -> str:
        key, path, cause = self.args
        return messages(key, path=path, cause=cause)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise FileError("cannot-read", path, error.strerror) from None
    if len(content) > MAX_FILE_BYTES:
        raise FileError("too-large", path, f"{MAX_FILE_BYTES:,}")
    return content


def _decode_match(content: bytes) -> Match:
    match json.loads(content):
        case {
            "opponent": opponent,
            "seat": 0 | 1 as seat,
            "wins_needed": wins,
            "games": [*games],
            **others,
        } if (
            opponent in OPPONENTS
            and wins in range(1, MAX_WINS + 1)
            and games
            and isinstance(seed := others.get("seed"), int | None)
        ):
            loaded_games = [cardrules.loads(game) for game in games]
            return Match(opponent, int(seat), int(wins), loaded_games, seed)
    raise ValueError("opponent, seat, wins_needed, games and seed must be present and valid")


def _encode_match(match: Match) -> bytes:
    data = {
        "opponent": match.opponent,
        "seat": match.seat,
        "wins_needed": match.wins_needed,
        "games": [json.loads(cardrules.dumps(game)) for game in match.games],
        "seed": match.seed,
    }
    return json.dumps(data).encode()


class SaveFile:
    """The save file of one match. It overwrites only content that it has read or written."""

    def __init__(self) -> None:
        self.path: Path | None = None
        self._content = b""

    def load(self, path: Path) -> Match:
        content = read_bytes(path)
        try:
            match = _decode_match(content)
        except (ValueError, RecursionError) as error:  # a SaveError is a ValueError
            raise FileError("not-a-match", path, error) from None
        self.path, self._content = path, content
        return match

    def save_as(self, match: Match, path: Path) -> None:
        """Save `match` to `path`, and use `path` for later saves."""
        try:
            content = _encode_match(match)
            write_atomically(path, content, self._content if path == self.path else None)
        except FileExistsError:
            raise FileError("name-taken", path, None) from None
        except (OSError, ValueError) as error:
            raise FileError("cannot-write", path, getattr(error, "strerror", error)) from None
        self.path, self._content = path, content

    def save(self, match: Match) -> None:
        """Save to `self.path`, else to a new file in the working or the temporary directory."""
        if self.path is not None:
            try:
                return self.save_as(match, self.path)
            except FileError:
                pass
        game_name = match.game.rules.game
        try:
            self.save_as(match, find_unused_path(Path(), game_name, "save.json"))
        except FileError:
            directory = Path(tempfile.gettempdir())
            self.save_as(match, find_unused_path(directory, game_name, "save.json"))


def write_atomically(path: Path, content: bytes, expected_content: bytes | None) -> None:
    """Write `path`. Raise `FileExistsError` if it exists and does not hold `expected_content`."""
    descriptor, name = tempfile.mkstemp(dir=path.parent, suffix=".part")
    try:
        with open(descriptor, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(descriptor)
        if expected_content is None or not path.is_file() or path.read_bytes() != expected_content:
            path.touch(exist_ok=False)
        os.replace(name, path)
    finally:
        Path(name).unlink(missing_ok=True)


def find_unused_path(directory: Path, game_name: str, extension: str) -> Path:
    paths = (directory / f"{game_name}-{number}.{extension}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))
