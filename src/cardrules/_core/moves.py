"""Moves and their notation. One template per class both formats and parses its text."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from enum import StrEnum
from functools import lru_cache
from string import Formatter
from typing import Any, ClassVar, final

import attrs
from attrs import frozen

from cardrules._core.error_text import find_closest_match, format_value
from cardrules._core.errors import IllegalMoveCode, IllegalMoveError, RulesError
from cardrules._core.values import Value
from cardrules._core.violation import CommonViolation, Violation, create_violation

MAX_MOVE_TEXT_LENGTH = 1_000
_MAX_FIELD_VALUE = 999_999_999

type SerializedMove = str | Mapping[str, Any]
"""The text or the dict of a move."""
_UNREADABLE = IllegalMoveCode.UNREADABLE


class _Marked(Value):
    __slots__ = ("_of_either_game",)  # Not an attrs field, so it is never serialized.


@frozen
class Move(_Marked):
    """The base of every move. ``str(move)`` is its notation."""

    _has_type = _has_text = _own_equality = True
    _notation: ClassVar[str]

    def __attrs_post_init__(self) -> None:
        for field in attrs.fields(type(self)):
            value = getattr(self, field.name)
            if field.type is int:
                is_valid = type(value) is int and abs(value) <= _MAX_FIELD_VALUE
            else:
                is_valid = isinstance(value, str)
            if not is_valid:
                raise RulesError(
                    f"{type(self).__name__}.{field.name} cannot be {format_value(value)}"
                )
            if field.type is str:
                object.__setattr__(self, field.name, str.__str__(value))

    @property
    def type(self) -> str:
        """The ``type`` of its dict, such as ``"play"``."""
        return self._type_name

    def __str__(self) -> str:
        return self._notation.format(self)


@final
@frozen
class Concede(Move):
    """``concede``: give up. Either seat may at any time; it is never among the legal moves."""

    _notation = "concede"


def get_notation_template(move_type: type[Move]) -> str:
    """Return the format string of `move_type`, such as ``attack #{0.id}``."""
    return move_type._notation


def mark_game_agnostic(move: Move) -> Move:
    """Return a marked copy of a move that was decoded without a game, such as a pass."""
    marked_move = attrs.evolve(move)  # the decoder shares `move`
    object.__setattr__(marked_move, "_of_either_game", True)
    return marked_move


def is_game_agnostic(move: Move) -> bool:
    return hasattr(move, "_of_either_game")


class Notation[MoveT: Move]:
    """Parses the moves of one game, ignoring letter case and extra spaces."""

    def __init__(self, move_types: Iterable[type[MoveT]]) -> None:
        self.move_types = tuple(move_types)
        self._by_verb: dict[str, list[tuple[type[MoveT], str]]] = {}
        self._usages = {move_type: _format_usage(move_type) for move_type in self.move_types}
        for move_type in self.move_types:
            verb = move_type._notation.split()[0]
            self._by_verb.setdefault(verb, []).append((move_type, _build_pattern(move_type)))
        # The same few texts recur in every game.
        self._match_forms = lru_cache(maxsize=2048)(self._find_matching_move)
        self._suggest_verb = lru_cache(maxsize=256)(self._find_closest_verb)

    @property
    def verbs(self) -> list[str]:
        return list(self._by_verb)

    def parse_move(self, text: object) -> MoveT | Violation:
        if not isinstance(text, str):
            message = f"{format_value(text)} is not a move of this game, nor the text of one"
            raise IllegalMoveError(IllegalMoveCode.UNREADABLE, message)
        if len(text) > MAX_MOVE_TEXT_LENGTH:
            message = f"a move's text may have {MAX_MOVE_TEXT_LENGTH} characters at most"
            raise IllegalMoveError(IllegalMoveCode.UNREADABLE, message)
        words = text.lower().split() or [""]
        forms = self._by_verb.get(words[0])
        if forms is None:
            return create_violation(
                _UNREADABLE,
                CommonViolation.NOT_A_MOVE,
                text=text,
                suggestion=self._suggest_verb(words[0]),
                verbs=self._list_suggested_verbs(),
            )
        if (move := self._match_forms(words[0], " ".join(words))) is not None:
            return move
        usage = [self._usages[move_type] for move_type, _ in forms]
        return create_violation(_UNREADABLE, CommonViolation.MISWRITTEN, text=text, forms=usage)

    def _find_matching_move(self, verb: str, text: str) -> MoveT | None:
        for move_type, pattern in self._by_verb[verb]:
            if match := re.fullmatch(pattern, text):
                fields = zip(attrs.fields(move_type), match.groups(), strict=True)
                with suppress(RulesError):
                    return move_type(*(int(word) if f.type is int else word for f, word in fields))
        return None

    def _list_suggested_verbs(self) -> list[str]:
        """Return the verbs without "concede", which is never suggested for a typo."""
        return [verb for verb in self._by_verb if verb != Concede._notation]

    def _find_closest_verb(self, word: str) -> str | None:
        return find_closest_match(word, self._list_suggested_verbs())


def _format_usage(move_type: type[Move]) -> str:
    """Return the syntax of `move_type`, such as ``target my|their <card>``."""
    words = {
        field.name: "|".join(field.type)
        if isinstance(field.type, type) and issubclass(field.type, StrEnum)
        else f"<{field.name}>"
        for field in attrs.fields(move_type)
    }
    return re.sub(r"\{0\.(\w+).*?\}", lambda match: words[match[1]], move_type._notation)


def _build_pattern(move_type: type[Move]) -> str:
    fields = iter(attrs.fields(move_type))
    pattern = ""
    for literal, name, spec, _ in Formatter().parse(move_type._notation):
        pattern += re.escape(literal)
        if name is None:
            continue
        if next(fields).type is not int:
            pattern += r"(\S+)"
        else:
            pattern += "([+-][0-9]{1,9})" if spec == "+" else "([0-9]{1,9})"
    return pattern
