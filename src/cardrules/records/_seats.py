"""Seat labels in a record: the seat's number, the player's name, or that name's first word."""

import re
from collections.abc import Sequence
from typing import Final

from cardrules._core.state import SEATS
from cardrules._core.text_input import normalize_text
from cardrules.records._lexer import Token, TokenType, unescape_text

_MAX_NAME_TOKENS: Final = 12
_NUMERIC_LABELS: Final = {f"{word}{seat}": seat for seat in SEATS for word in ("", "seat ")}
# The writer puts "." or ";" before each seat number, so a name that ends this way could match a
# move.
_SEAT_LABEL_SUFFIX: Final = re.compile(r"[;.] [01]$")


def _normalize_label(name: str) -> str:
    name = re.sub("['\"]", "", normalize_text(name, keep_accents=True))
    return " ".join(name.split()).rstrip(".,;")


class SeatLabels:
    def __init__(self, names: Sequence[str]) -> None:
        full_names = [_normalize_label(name) for name in names]
        first_words = [_normalize_label(whole.partition(" ")[0]) for whole in full_names]
        self._seats_by_name = {
            name: seat
            for spellings in (first_words, full_names)
            for seat, name in enumerate(spellings)
            if name and spellings.count(name) == 1 and not _SEAT_LABEL_SUFFIX.search(name)
        }

    def find_seat(self, label: str) -> int | None:
        spelling = _normalize_label(label)
        return _NUMERIC_LABELS.get(spelling, self._seats_by_name.get(spelling))

    def replace_names(self, tokens: list[Token], text: str, period: str) -> list[Token]:
        """Return `tokens`, with each player name before a colon replaced by its seat number."""
        if not self._seats_by_name:
            return tokens
        result: list[Token] = []
        for token in tokens:
            if token.is_mark(":") and not _is_heading(result[-2:], period):
                self._replace_trailing_name(result, text, token.start)
            result.append(token)
        return result

    def _replace_trailing_name(self, tokens: list[Token], text: str, end: int) -> None:
        # allows for extra whitespace and combining accents
        max_length = 4 * max(map(len, self._seats_by_name)) + 20
        for index in range(max(0, len(tokens) - _MAX_NAME_TOKENS), len(tokens)):
            first = tokens[index]
            if end - first.start <= max_length:
                seat = self.find_seat(unescape_text(text[first.start : end]))
                if seat is not None:
                    tokens[index:] = [first._replace(type=TokenType.WORD, text=str(seat))]
                    return


def _is_heading(pair: list[Token], period: str) -> bool:
    return len(pair) == 2 and pair[0].word == period and pair[1].word.isdecimal()
