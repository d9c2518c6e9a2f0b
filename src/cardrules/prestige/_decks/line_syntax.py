"""Syntax of one deck list line, independent of the card pool."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from cardrules._core.error_text import format_value
from cardrules._core.errors import RulesError
from cardrules._core.text_input import decode_text, normalize_text
from cardrules.prestige._decks.problems import ProblemCode, require
from cardrules.prestige.cards._cost import LETTERS, Affinity

MAX_CHARACTERS = 100_000

_MISREAD_BOM = "\ufeff".encode().decode("latin-1")


def read_source(source: object) -> str:
    """Return the text of `source`. Raise `UnicodeError` for undecodable `bytes`."""
    if not isinstance(source, str | bytes):
        raise RulesError(f"a deck list must be text, not {format_value(source)}")
    require(len(source) <= 4 * MAX_CHARACTERS, ProblemCode.TOO_LONG, limit=MAX_CHARACTERS)
    text = decode_text(source) if isinstance(source, bytes) else source
    return text.removeprefix(_MISREAD_BOM)


def split_lines(text: str) -> list[str]:
    require(len(text) <= MAX_CHARACTERS, ProblemCode.TOO_LONG, limit=MAX_CHARACTERS)
    return text.splitlines()


def normalize_line(text: str) -> str:
    """Return `text` normalized, with each run of whitespace other than tabs as one space."""
    normalized = normalize_text(text).replace("\N{MULTIPLICATION SIGN}", "x")
    return re.sub(r"[^\S\t]+", " ", normalized).strip(" ")


# Typed lines: "3x squire".


class EntryCandidate(NamedTuple):
    name: str
    copies: str = "1"
    is_explicit_count: bool = False
    """False if the number may belong to a heading, as in "Characters (19)"."""
    has_number: bool = False


_COUNT = r"(?P<count>[-+]?[0-9]+(?:[.,][0-9]+)?)"
_NAME = "(?P<name>.+?)"
_PLAIN_FORM = f"{_COUNT} {_NAME}"
_COUNTED_FORMS = [
    f"{_COUNT} ?[x*:-] {_NAME}",
    f"{_COUNT} ?(?=[^0-9]){_NAME}",
    f"{_COUNT} ?[x*]{_NAME}",
    rf"[x(\[]{_COUNT}x?[)\]]? {_NAME}",
    rf"{_NAME} ?\(?(?<![a-z])[x*] ?{_COUNT}\)?",
]
_NUMBER_LAST = rf"{_NAME}(?: ?[:=] ?| ?[(\[]| - | ){_COUNT}x?[)\]]?"
_BULLET = "^[-*\N{BULLET}] "
_DATE_OR_ORDINAL = r"[0-9]+(?:(?:st|nd|rd|th)\b|[-/.][0-9]+[-/.][0-9])"


def _strip_bullet(line: str) -> str:
    return re.sub(_BULLET, "", " ".join(line.split()))


def parse_candidates(line: str) -> Iterator[EntryCandidate]:
    """Yield every parse of `line` as a name and a count, the ``str(deck)`` form first."""
    line = _strip_bullet(line)
    if match := re.fullmatch(_PLAIN_FORM, line):
        yield EntryCandidate(match["name"], match["count"], True)
    yield EntryCandidate(line)
    yield from _parse_numbered_forms(line)


def guess_candidate(line: str) -> EntryCandidate:
    """Return the most likely parse of a `line` for which no parse names a known card."""
    line = _strip_bullet(line)
    if re.match(_DATE_OR_ORDINAL, line):
        return EntryCandidate(line)
    return next(_parse_numbered_forms(line), EntryCandidate(line))


def _parse_numbered_forms(line: str) -> Iterator[EntryCandidate]:
    for form in (*_COUNTED_FORMS, _NUMBER_LAST):
        if match := re.fullmatch(form, line):
            yield EntryCandidate(match["name"], match["count"], form is not _NUMBER_LAST, True)


# CSV rows: "3,squire".

BLANK_CHARACTERS = "\t,;|\"' "
_COUNT_CELL = rf"""(?:'|="|[x*] ?)?{_COUNT}(?:"| ?[x*])?"""


def find_separators(line: str) -> list[str]:
    return [separator for separator in "\t;,|" if separator in line]


def split_cells(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def split_by_each_separator(line: str) -> list[list[str]]:
    """Return the cells of `line` for each separator in it, or for "," if it has none."""
    return [split_cells(line, separator) for separator in find_separators(line) or [","]]


def parse_count(cell: str) -> str | None:
    match = re.fullmatch(_COUNT_CELL, cell)
    return match["count"] if match else None


# The reserve: "Reserve: OOOOO AAAAA".

_RESERVE_FORMS = [
    r"(?:10 ?[,;|\t] ?)?(?:reserve|riserva)(?![a-z])(?: ?\(10\))?(.*)",
    r"(.*)[,;|\t] ?(?:reserve|riserva):?",
]
_AFFINITY_WORDS = {
    **{affinity.name.lower(): affinity.lower() for affinity in Affinity},
    "onore": Affinity.HONOR.lower(),
    "furore": Affinity.FURY.lower(),
    "incanto": Affinity.ENCHANTMENT.lower(),
    "amore": Affinity.LOVE.lower(),
    "inganno": Affinity.DECEIT.lower(),
    "honour": Affinity.HONOR.lower(),
    "and": "",
}
_PUNCTUATION = r"(?<![a-z])[x*]|[\s,;|:=+/()\"']|-(?![0-9])|\.$"


def extract_reserve_text(line: str) -> str | None:
    """Return the text next to the word "reserve" in `line`, or None if the word is absent."""
    line = re.sub(_BULLET, "", line.replace('"', "").strip(BLANK_CHARACTERS))
    return next((match[1] for form in _RESERVE_FORMS if (match := re.fullmatch(form, line))), None)


def find_reserve_in_row(line: str, size: int) -> str | None:
    """Return a reserve of `size` letters from a CSV row with extra columns, or None."""
    for cells in split_by_each_separator(line):
        start = next(
            (i for i, cell in enumerate(cells) if extract_reserve_text(cell) is not None), None
        )
        if start is not None:
            for end in range(start + 1, start + size + 2):
                letters = parse_resources(extract_reserve_text(" ".join(cells[start:end])) or "")
                if letters and len(letters) == size:
                    return letters
    return None


def parse_resources(text: str) -> str | None:
    """Return the affinity letters for ``ooooo aaaaa``, ``5 o, 5 a`` or ``honor x5``, or None."""
    words = re.findall("[0-9]+|[a-z]+|[^ ]", re.sub(_PUNCTUATION, " ", text))
    terms = " ".join(filter(None, (_AFFINITY_WORDS.get(word, word) for word in words))).upper()
    letter, count = f"(?P<letter>[{LETTERS}])", "(?P<count>[0-9]{1,2})"
    for term in (rf"\b{count} {letter}\b", rf"\b{letter} {count}\b"):
        expanded = re.sub(term, lambda match: match["letter"] * int(match["count"]), terms)
        if re.fullmatch(f"[{LETTERS} ]*", expanded):
            return expanded.replace(" ", "")
    return None
