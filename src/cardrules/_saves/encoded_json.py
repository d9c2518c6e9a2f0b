"""JSON objects that are encoded and parsed once: the ``options`` that many saves share, and a
save's position, which is its ``view`` or its ``snapshot``.

These are most of a save's text, and would otherwise be encoded again for the checksum.
"""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache
from json.encoder import encode_basestring_ascii
from operator import attrgetter
from typing import Any, Final

from cardrules._core.limits import MAX_DEPTH
from cardrules._core.values import CANONICAL_ENCODER, hash_text

MAX_SAFE_INTEGER: Final = 2**53 - 1  # as in JavaScript, which rounds larger integers
MAX_CACHED_OPTIONS: Final = 32
MAX_CACHED_LENGTH: Final = 50_000
"""The length in characters of the largest options of which `MAX_CACHED_OPTIONS` are cached."""

_COMPACT_ENCODER: Final = json.JSONEncoder(separators=(",", ":"))
_SAVE_HEAD: Final = re.compile(r'(\{[^{\[]{1,200}),"options":(?=\{)')
_OPTIONS_END: Final = re.compile(r'\},"(?:seed|view)":')
_POSITION_START: Final = re.compile(r'([^{]{0,2000}?),"(view|snapshot)":(?=\{)')
_DECODER: Final = json.JSONDecoder()


class EncodedDict(dict[str, Any]):
    """JSON data that caches its text. It is shared, so never mutate it or give it to a user."""

    @cached_property
    def text(self) -> str:
        return _COMPACT_ENCODER.encode(self)

    @cached_property
    def canonical_text(self) -> str:
        return CANONICAL_ENCODER.encode(self)


class CanonicalDict(EncodedDict):
    """Data that is written with sorted keys, and so is encoded once. It may hold `Value`s."""

    @cached_property
    def text(self) -> str:
        return self.canonical_text


class ParsedPosition(EncodedDict):
    """A position that is presumed to be as `dumps` wrote it, which a matching checksum confirms.

    It is not normalized: its depth and its numbers are left for the decoder to validate.
    """


def encode_compact(data: Mapping[str, Any]) -> str:
    """Return `data` as JSON without spaces."""
    return _join_members(data.items(), _COMPACT_ENCODER, attrgetter("text"))


def compute_checksum(data: Mapping[str, Any]) -> str:
    """Return ``compute_digest(data)``."""
    members = sorted(data.items())
    return hash_text(_join_members(members, CANONICAL_ENCODER, attrgetter("canonical_text")))


def _join_members(
    members: Iterable[tuple[str, Any]],
    encoder: json.JSONEncoder,
    get_cached_text: Callable[[EncodedDict], str],
) -> str:
    parts = [
        f"{encode_basestring_ascii(key)}:"
        + (
            get_cached_text(value)
            if isinstance(value, EncodedDict)
            else _encode_member(value, encoder)
        )
        for key, value in members
    ]
    return f"{{{','.join(parts)}}}"


def _encode_member(value: object, encoder: json.JSONEncoder) -> str:
    """Return ``encoder.encode(value)``, whose set-up costs more than a save's small members."""
    if type(value) is str:
        return encode_basestring_ascii(value)
    if value is None:
        return "null"
    if type(value) is int:
        return str(value)
    if type(value) is list and value in ([], [[], []]):
        return "[[],[]]" if value else "[]"
    return encoder.encode(value)


def parse_compact_save(text: str) -> dict[str, Any] | None:
    """Return ``json.loads(text)`` with cached ``options``, for a save as `dumps` formats it.

    Return None for any other text, or if the data is not normalized. The text is split around the
    options and the position. If each part is valid, their union is the value of the whole.
    """
    head = _SAVE_HEAD.match(text)
    end = head and _OPTIONS_END.search(text, head.end(), head.end() + MAX_CACHED_LENGTH)
    if not head or not end:
        return None
    try:
        options = _parse_options(text[head.end() : end.start() + 1])
        before, position, tail_start = json.loads(head[1] + "}"), {}, end.start() + 1
        between = {}
        if start := _POSITION_START.match(text, tail_start):
            data, tail_start = _DECODER.raw_decode(text, start.end())
            between = _parse_members(start[1] + "}") if start[1] else {}
            position[start[2]] = parsed = ParsedPosition(data)
            # `dumps` writes a snapshot as a `CanonicalDict`, in ASCII.
            is_canonical = start[2] == "snapshot" and text.isascii()
            parsed.canonical_text = (
                text[start.end() : tail_start] if is_canonical else CANONICAL_ENCODER.encode(data)
            )
        after = _parse_members(text[tail_start:])
    except ValueError, RecursionError:
        return None
    if not before or options is None or not is_normalized_json(before | between | after, MAX_DEPTH):
        return None
    return {**before, "options": options, **between, **position, **after}


def _parse_members(text: str) -> dict[str, Any]:
    """Parse the rest of an object, from a comma on. Raise ValueError for any other `text`."""
    if not text.startswith(',"'):
        raise ValueError("text must start with a comma and a key")
    members: dict[str, Any] = json.loads("{" + text[1:])
    return members


@lru_cache(maxsize=MAX_CACHED_OPTIONS)
def _parse_options(text: str) -> EncodedDict | None:
    options = json.loads(text)
    return EncodedDict(options) if is_normalized_json(options, MAX_DEPTH - 1) else None


def is_normalized_json(parsed: object, max_depth: int) -> bool:
    """Return whether a result of `json.loads` is within `max_depth`, with only safe integers."""
    values: list[Any] = [parsed]
    for depth in range(max_depth + 1):
        children: list[Any] = []
        for value in values:
            cls = type(value)
            if cls is str:
                continue
            if cls is int:
                if abs(value) > MAX_SAFE_INTEGER:
                    return False
            elif cls is dict or cls is list:
                if depth == max_depth:
                    return False
                children += value.values() if cls is dict else value
            elif cls is float:
                return False
        if not (values := children):
            break
    return True
