"""The record file of a physical game. Each input of the user adds one line."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cardrules import Game, Rules, RulesError, SaveError, records
from cardrules.records import IncompleteError, ViewRecord
from examples.terminal.saves import FileError, find_unused_path, read_bytes, write_atomically

_QUOTE_PREFIX = re.compile(r"[>\s]*")  # of a line that an email quotes
_END_TAG_AFTER_MOVES = re.compile(r"(?<=[^>\s]) *(?=\[end\]\s*$)", re.IGNORECASE | re.MULTILINE)


class RecordFile:
    """Continues the record at `path` if it exists, else creates one.

    The library reads the file's bytes. Saving retains their encoding, and any text around the
    record.
    """

    def __init__(self, path: Path | None, rules: Rules[Any, Any], seat: int) -> None:
        self._game_name, self._encoding = rules.game, "utf-8"
        self.path = path or self._find_unused_path()
        self._saved_content: bytes | None = None
        self._trailing_lines: list[str] = []
        if self.path.exists():
            self._saved_content = read_bytes(self.path)
            try:
                self._split_lines(self._saved_content)
                self.seat = self._find_viewer()
            except (SaveError, RulesError, UnicodeError) as error:
                raise FileError("not-a-record", self.path, error) from None
        else:
            tags = records.write_view(Game(rules), seat).splitlines()
            self._lines, self.seat = tags[: tags.index(f'[Viewer "{seat}"]') + 1], seat
            self.save()

    def _find_unused_path(self) -> Path:
        return find_unused_path(Path(), self._game_name, "record.txt")

    def _split_lines(self, content: bytes) -> None:
        """Split `content` after the last line that affects the game. New entries go there."""
        expected = _summarize_record(_read_record(content))
        # Windows-1252 is detected as UTF-8, and its other bytes round-trip as surrogates.
        self._encoding = json.detect_encoding(content)
        text = content.decode(self._encoding, "surrogateescape")
        self._lines = _END_TAG_AFTER_MOVES.sub("\n", text).splitlines()
        while True:
            try:
                if _summarize_record(_read_record(self._encode(self._lines[:-1]))) != expected:
                    return
            except SaveError:
                return
            self._trailing_lines.insert(0, self._lines.pop())

    def _find_viewer(self) -> int:
        """Return the record's seat. Only a complete record has a view, so complete a copy."""
        entries: list[str] = []
        while isinstance(record := self.read(entries), IncompleteError):
            entries.append(record.details["options"][0]["entry"])
        return record.view.me

    def _encode(self, lines: Sequence[str]) -> bytes:
        return "".join(f"{line}\n" for line in lines).encode(self._encoding, "surrogateescape")

    def _format_line(self, entries: Sequence[str]) -> str:
        prefix = _QUOTE_PREFIX.match(self._lines[-1])
        return f"{prefix[0] if prefix else ''}{'; '.join(entries)}"

    def read(self, entries: Sequence[str] = ()) -> ViewRecord | IncompleteError:
        """Return the record as it would be with `entries`, or the error for its missing entry.

        :raises SaveError: if `entries` are impossible.
        """
        new_lines = [self._format_line([entry]) for entry in entries]
        return _read_record(self._encode([*self._lines, *new_lines, *self._trailing_lines]))

    def append_line(self, entries: Sequence[str]) -> None:
        """Add all of `entries` as one line, or raise `SaveError` and add none."""
        self.read(entries)
        self._lines.append(self._format_line(entries))

    def remove_last_line(self) -> bool:
        """Remove the last line if it holds entries and the rest is valid. Return whether it did."""
        if not self._lines[-1].lstrip("> \t").startswith(("0: ", "1: ", "[Lot ")):
            return False
        line = self._lines.pop()
        try:
            self.read()
        except SaveError:  # a Result tag requires the line
            self._lines.append(line)
            return False
        return True

    def save(self) -> None:
        """Write the record. If another program has changed the file, use a new `path`."""
        content = self._encode([*self._lines, *self._trailing_lines])
        try:
            try:
                write_atomically(self.path, content, self._saved_content)
            except FileExistsError:
                self.path, self._saved_content = self._find_unused_path(), None
                write_atomically(self.path, content, None)
        except OSError as error:
            raise FileError("cannot-write", self.path, error.strerror) from None
        self._saved_content = content


def _read_record(content: bytes) -> ViewRecord | IncompleteError:
    try:
        return records.read_view(content)
    except IncompleteError as error:
        return error


def _summarize_record(record: ViewRecord | IncompleteError) -> tuple[object, ...]:
    """Return a value that is equal for two texts of the same game."""
    if isinstance(record, IncompleteError):
        return record.rules, record.events, record.details["options"]
    return record.view, record.events, record.tags, record.comments
