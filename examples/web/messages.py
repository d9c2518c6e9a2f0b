"""Parsing and validation of client messages, which are untrusted input."""

import json
import re
from typing import Any

from cardrules.words import LANGUAGES

type Message = dict[str, Any]

MAX_MESSAGE_LENGTH = 2_048
MAX_RECORD_LENGTH = 65_536
MAX_NAME_LENGTH = 24

_TYPE_NAMES = {str: "a string", int: "an integer", list: "a list"}

# `str.isprintable` rejects these, but names need them: joiners and direction marks for emoji,
# Persian and Hebrew, and the tag characters of some flags.
_ALLOWED_FORMAT_CHARACTERS = re.compile("[\u061c\u200c-\u200f\U000e0020-\U000e007f]")
# Phones can send emoji that are newer than Python's Unicode database.
_EMOJI = re.compile("[\U0001f300-\U0001faff]")


class RequestError(Exception):
    """A request was rejected, and changed no state. `code` is the protocol's error code."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code

    def to_dict(self) -> Message:
        return {"type": "refusal", "code": self.code, "message": str(self)}


def parse_message(text: str | bytes, max_length: int = MAX_MESSAGE_LENGTH) -> Message:
    if len(text) > max_length:
        raise RequestError("too-large", f"a message must have at most {max_length} characters")
    try:
        message = json.loads(text)
    except ValueError, RecursionError:
        message = None
    if not isinstance(message, dict):
        raise RequestError("malformed", "a message must be a JSON object")
    return message


def get_required[T](message: Message, key: str, cls: type[T]) -> T:
    value = message.get(key)
    if type(value) is not cls:
        raise RequestError(
            "malformed", f"{key!r} must be {_TYPE_NAMES[cls]}, got {type(value).__name__}"
        )
    return value


def get_optional[T](message: Message, key: str, cls: type[T]) -> T | None:
    return None if message.get(key) is None else get_required(message, key, cls)


def validate_type(message: Message, expected: str) -> None:
    if message.get("type") != expected:
        raise RequestError("malformed", f"'type' must be {expected!r}, got {message.get('type')!r}")


def parse_moves(message: Message) -> list[str]:
    moves = get_required(message, "moves", list)
    if any(type(move) is not str for move in moves):
        raise RequestError("malformed", "'moves' must be a list of strings")
    return moves


def parse_move_message(message: Message) -> tuple[int, list[str]]:
    """Return `(number of the first move, move texts)` from a "move" message."""
    validate_type(message, "move")
    moves = parse_moves(message) if message.get("moves") else [get_required(message, "move", str)]
    return get_required(message, "number", int), moves


def parse_language(message: Message) -> str | None:
    language = get_optional(message, "language", str)
    if language is not None and language not in LANGUAGES:
        raise RequestError(
            "bad-option", f"'language' must be one of {', '.join(LANGUAGES)}, got {language!r}"
        )
    return language


def parse_name(message: Message, default: str) -> str:
    name = " ".join((get_optional(message, "name", str) or "").split())
    if not name:
        return default
    visible_text = _ALLOWED_FORMAT_CHARACTERS.sub("", name).strip()
    if (
        len(name) > MAX_NAME_LENGTH
        or not visible_text
        or not _EMOJI.sub("", visible_text).isprintable()
    ):
        raise RequestError(
            "bad-option",
            f"'name' must have 1 to {MAX_NAME_LENGTH} printable characters, got {name!r}",
        )
    return name
