"""File I/O for the designer, since the library itself performs none."""

import json
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from cardrules import CardRulesError
from cardrules.prestige import Deck, Problem
from cardrules.prestige.cards import Card

MAX_BYTES = 1_000_000
_HTML_HEADER = '<!doctype html><meta charset="utf-8"><title>Prestige cards</title>'


class FileError(Exception):
    """An unusable file. The message has its path and the cause."""


def read_cards(path: Path) -> list[Card]:
    """Return the cards of a TOML file that has one ``[[card]]`` table per card."""
    with _report_errors_for(path):
        data = tomllib.loads(_decode_toml(_read_limited_bytes(path)))
        tables = data.pop("card", None)
        if data or not isinstance(tables, list):
            found = f", not {next(iter(data))!r}" if data else ""
            raise FileError(f"each card must be a table that starts with the line [[card]]{found}")
        cards: dict[str, Card] = {}
        for card in map(Card.from_dict, tables):
            if cards.setdefault(card.id, card) != card:
                raise FileError(f"two different cards have the id {card.id!r}")
        return list(cards.values())


def read_deck(path: Path, cards: list[Card], size: int = 40) -> tuple[Deck, Sequence[Problem]]:
    """Return the deck in `path` and its warnings."""
    with _report_errors_for(path):
        content = _read_limited_bytes(path)
        return Deck.parse(content, cards, size), Deck.check(content, cards, size).warnings


def write_pages(path: Path, pages: Sequence[str], paper: str) -> None:
    """Write one HTML file with an SVG page per sheet. Overwrite only earlier output of this
    tool.
    """
    style = f"@page{{size:{paper};margin:0}}body{{margin:0}}svg{{display:block;break-inside:avoid}}"
    with _report_errors_for(path):
        if path.exists() and not path.read_bytes().startswith(_HTML_HEADER.encode()):
            raise FileError("it holds something else; choose another name")
        path.write_text(
            f"{_HTML_HEADER}<style>{style}</style>\n{''.join(pages)}\n", encoding="utf-8"
        )


def _read_limited_bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise FileError(f"it may have {MAX_BYTES:,} bytes at most")
    return content


def _decode_toml(content: bytes) -> str:
    """Decode `content` as UTF-8, with or without a byte order mark, or as UTF-16."""
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        raise FileError("it is not UTF-8 text; save it as UTF-8") from None


@contextmanager
def _report_errors_for(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
    except RecursionError:
        raise FileError(f"{path}: it is nested too deeply") from None
    except (CardRulesError, FileError, ValueError) as error:  # tomllib raises ValueErrors
        raise FileError(f"{path}: {error}") from None
