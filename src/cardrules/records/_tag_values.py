"""Syntax of plain data inside a tag: ``hands=((judge djinn) (envoy)) round=3``.

It is JSON without the punctuation that email clients and phone keyboards corrupt. Parentheses hold
a list. Braces hold keys and values, after the ``type`` if there is one. Text is case-insensitive,
except in a ``name``; ``^`` marks the rest of a word as uppercase.
"""

import re
from collections import deque
from collections.abc import Iterable, Mapping
from typing import Any, Final

from cardrules._core.error_text import format_value
from cardrules._core.errors import RulesError
from cardrules._core.limits import MAX_DEPTH
from cardrules._core.validation import require
from cardrules._core.values import Value, get_data_fields, get_field_default, to_canonical_data
from cardrules.records._lexer import APOSTROPHES, Token, TokenType, format_string, unescape_text

_CONSTANTS: Final = {"true": True, "false": False, "none": None}
_NUMBER: Final = re.compile("[-+]?[0-9]{1,18}")
_BARE_WORD: Final = re.compile(r"\^?[A-Za-z](?:[A-Za-z0-9_-]*[A-Za-z0-9])?")
_FREE_TEXT_KEY: Final = "name"
_APOSTROPHE_TRANSLATION: Final = dict.fromkeys(map(ord, APOSTROPHES), "'")


def to_minimal_data(value: object) -> Any:
    """Return the canonical data of `value`, without the fields that equal their defaults."""
    return _prune_defaults(to_canonical_data(value), value)


def _prune_defaults(data: Any, value: object) -> Any:
    if isinstance(value, tuple) and isinstance(data, list):
        return [_prune_defaults(*pair) for pair in zip(data, value, strict=True)]
    if not (isinstance(value, Value) and isinstance(data, dict)):
        return data
    cls: type = type(value)
    pruned = {"type": data["type"]} if "type" in data else {}
    for field in get_data_fields(cls):
        field_value = getattr(value, field.name)
        if field.name in data and field_value != get_field_default(field, value):
            pruned[field.name] = _prune_defaults(data[field.name], field_value)
    return pruned


def write_value(data: object, *, mark_uppercase: bool = False) -> str:
    """Return `data` in tag syntax. Set `mark_uppercase` if its decoder is case-sensitive."""
    if isinstance(data, Mapping):
        return f"{{{write_fields(data, mark_uppercase=mark_uppercase)}}}"
    if isinstance(data, list | tuple):
        return f"({' '.join(write_value(item, mark_uppercase=mark_uppercase) for item in data)})"
    if not isinstance(data, str):
        return str(data).lower()
    text = re.sub(r"[A-Z]\S*", r"^\g<0>", data) if mark_uppercase else data
    return (
        text
        if _BARE_WORD.fullmatch(text) and text.lower() not in _CONSTANTS
        else format_string(text)
    )


def write_fields(data: Mapping[str, Any], *, mark_uppercase: bool = False) -> str:
    parts: list[str] = []
    for key, item in data.items():
        if key == "type" and isinstance(item, str):
            parts.insert(0, item)
        elif key == _FREE_TEXT_KEY and isinstance(item, str):
            parts.append(f"{key}={format_string(item, APOSTROPHES)}")
        else:
            parts.append(f"{write_value(key)}={write_value(item, mark_uppercase=mark_uppercase)}")
    return " ".join(parts)


def read_values(tokens: Iterable[Token]) -> list[Any]:
    return _parse_list(deque(tokens), "", 1)


def read_fields(tokens: Iterable[Token]) -> dict[str, Any]:
    return _parse_fields(deque(tokens), "", 1)


def _has_next_item(remaining: deque[Token], closing_mark: str) -> bool:
    """Return whether an item precedes `closing_mark`. Consume `closing_mark` if it is next."""
    if not remaining:
        require(not closing_mark, f"a {closing_mark!r} is missing")
        return False
    if remaining[0].is_mark(closing_mark):
        remaining.popleft()
        return False
    return True


def _parse_list(remaining: deque[Token], closing_mark: str, depth: int) -> list[Any]:
    items = []
    while _has_next_item(remaining, closing_mark):
        items.append(_parse_value(remaining, depth))
    return items


def _parse_fields(remaining: deque[Token], closing_mark: str, depth: int) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    while _has_next_item(remaining, closing_mark):
        token = _reject_mark(remaining.popleft())
        key = token.word
        if not (remaining and remaining[0].is_mark("=")):
            require(not fields, f"{format_value(key)} lacks a value: write key=value")
            fields["type"] = key
            continue
        remaining.popleft()
        require(remaining, f"{format_value(key)} lacks a value: write key=value")
        require(key not in fields, f"{format_value(key)} is given twice")
        if key == _FREE_TEXT_KEY and remaining[0].type is TokenType.STRING:
            fields[key] = unescape_text(remaining.popleft().text.translate(_APOSTROPHE_TRANSLATION))
        else:
            fields[key] = _parse_value(remaining, depth)
    return fields


def _parse_value(remaining: deque[Token], depth: int) -> Any:
    require(depth <= MAX_DEPTH, f"a tag's nesting depth must be at most {MAX_DEPTH}, got {depth}")
    token = remaining.popleft()
    if token.is_mark("("):
        return _parse_list(remaining, ")", depth + 1)
    if token.is_mark("{"):
        return _parse_fields(remaining, "}", depth + 1)
    word = _reject_mark(token).word
    if token.type is TokenType.WORD and word in _CONSTANTS:
        return _CONSTANTS[word]
    if token.type is TokenType.WORD and _NUMBER.fullmatch(word):
        return int(word)
    return re.sub(r"\^(\S*)", lambda match: match[1].upper(), word) if "^" in word else word


def _reject_mark(token: Token) -> Token:
    if token.type is TokenType.MARK:
        raise RulesError(f"{format_value(token.text)} is out of place")
    return token
