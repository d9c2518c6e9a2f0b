"""Parser of deck lists, in plain text or CSV.

Each line is a card entry, part of the reserve, or neither. A line of the last kind is skipped as a
title or heading only if it has no leading count, resembles no card name, and the other lines form a
complete deck, so a misspelled card is never dropped.

Sideboard and maybeboard entries are skipped, whether or not their cards are known.
"""

import re
from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

from attrs import define

from cardrules._core.work import WorkMeter
from cardrules.prestige._decks import line_syntax as syntax
from cardrules.prestige._decks import sideboard
from cardrules.prestige._decks.csv_header import Header, parse_header
from cardrules.prestige._decks.file_type import detect_file_type
from cardrules.prestige._decks.names import CardNameIndex, get_name_key
from cardrules.prestige._decks.problems import (
    LineError,
    PassedOver,
    Problem,
    create_problem,
    require,
)
from cardrules.prestige._decks.problems import ProblemCode as Code
from cardrules.prestige.cards import Card

RESERVE_SIZE = 10
MAX_LINE_LENGTH = 1_000
MAX_ENTRIES = 200

_HEADER_WITH_HASH = '"?#"?[,;\t]'
_SUBTOTAL = (
    r"(?:grand |sub ?)?totale?(?: cards)?|sum|cards|deck|characters|troops|units|equipment|items"
    r"|objects|places|events|reactions"
)
_MAX_SUGGESTIONS = 12
_CARDS_KEY = r'"?cards"?: ?[{\[]?'  # the main deck's key in JSON or YAML


class ParsedDeckList(NamedTuple):
    """The parsed content of a deck list, which may not form a valid deck."""

    entries: list[Entry]
    reserve: str
    problems: list[Problem]


def parse_deck_list(source: object, custom_cards: Mapping[str, Card], size: int) -> ParsedDeckList:
    """Parse `source`, a `str` or `bytes`, as a list of `size` cards. Return every problem too."""
    text = None
    try:
        text = syntax.read_source(source)
        lines = syntax.split_lines(text)
    except UnicodeError:
        listing = ParsedDeckList(
            [], "", [create_problem(None, Code.FOREIGN_FORMAT, format="encoding")]
        )
    except LineError as error:
        listing = ParsedDeckList([], "", [create_problem(None, error.code, **error.details)])
    else:
        names = CardNameIndex(custom_cards, lines)
        with WorkMeter().activate():  # once it is exhausted, problems have no suggestion
            listing = _DeckListParser(names, size, allow_trailing_count=False).parse_lines(lines)
            if listing.problems:  # "Imboscata 2" is a title only if the deck is complete without it
                listing = _DeckListParser(names, size, allow_trailing_count=True).parse_lines(lines)
    # Detect the file type last, because JSON or YAML that parses as a complete deck is accepted.
    if listing.problems and (name := detect_file_type(source, text)):
        return listing._replace(problems=[create_problem(None, Code.FOREIGN_FORMAT, format=name)])
    return listing


class _Line(NamedTuple):
    number: int
    text: str
    normalized: str
    indent: int


class Entry(NamedTuple):
    line: int
    card: Card
    copies: int
    has_sideboard_value_1: bool
    """Whether a "Sideboard" column holds 1, which means true unless the column holds counts."""


@define(eq=False, repr=False)
class _SideboardSection:
    """Parser state for the lines under a heading such as "Sideboard"."""

    heading: _Line
    size: int | None
    copies: int = 0
    line_count: int = 0


class _DeckListParser:
    """Line-by-line parser. `allow_trailing_count` accepts "<translated name> 2" without an "x"."""

    def __init__(self, names: CardNameIndex, deck_size: int, *, allow_trailing_count: bool) -> None:
        self.names = names
        self.deck_size = deck_size
        self.allow_trailing_count = allow_trailing_count
        self.problems: list[Problem] = []
        self.entries: list[Entry] = []
        self.headings: list[tuple[_Line, str]] = []  # (line, candidate card name)
        self.reserve = ""
        self.reserve_line = 0
        self.is_in_reserve_section = self.has_bad_reserve = False
        self.header: Header | None = None
        self.parsed_line_count = 0
        self.sideboard_section: _SideboardSection | None = None
        self.sideboard_lines: list[int] = []  # line numbers
        self.title_mentions_sideboard = self.has_main_heading = False
        self.sideboard_has_counts = False

    @property
    def size(self) -> int:
        return sum(entry.copies for entry in self.entries)

    def parse_lines(self, lines: list[str]) -> ParsedDeckList:
        for number, text in enumerate(lines, 1):
            try:
                self.parse_line(number, text)
            except LineError as error:
                error.details["text"] = text.strip()[:MAX_LINE_LENGTH]
                self.problems.append(create_problem(number, error.code, **error.details))
                if error.code is Code.TOO_MANY_LINES:
                    break
        else:
            self._validate_totals()
        return ParsedDeckList(self.entries, self.reserve, self.problems)

    def parse_line(self, number: int, raw: str) -> None:
        if not raw.strip():
            self._end_sideboard_if_full()
            return
        require(len(raw) <= MAX_LINE_LENGTH, Code.LINE_TOO_LONG, limit=MAX_LINE_LENGTH)
        line = _Line(number, raw.strip(), syntax.normalize_line(raw), len(raw) - len(raw.lstrip()))
        # Normalization can lengthen a line: a ligature expands to several letters.
        require(len(line.normalized) <= MAX_LINE_LENGTH, Code.LINE_TOO_LONG, limit=MAX_LINE_LENGTH)
        text = self.names.strip_comment(line.normalized)
        if not text.strip(syntax.BLANK_CHARACTERS):
            self._parse_comment(line)
            return
        self.parsed_line_count += 1
        require(self.parsed_line_count <= MAX_ENTRIES, Code.TOO_MANY_LINES, limit=MAX_ENTRIES)
        if self._parse_sideboard_line(line, text):
            return
        if found := self.names.parse_canonical_entry(raw) or self._parse_entry(text):
            self._add_entry(line, found[0], _parse_copies(found[1]))
        elif not self._parse_reserve(line, text):
            self._parse_heading(line, text)

    def _add_entry(self, line: _Line, card: Card, copies: int) -> None:
        sideboard_count = (
            self.header.get_sideboard_count(self._split_by_header(line)) if self.header else 0
        )
        if sideboard_count > 1 or (self.header and self.header.has_main_count):
            self.sideboard_has_counts = True
        self.entries.append(Entry(line.number, card, copies, sideboard_count == 1))
        self.is_in_reserve_section = False

    def _split_by_header(self, line: _Line) -> list[str]:
        """Return the cells of `line`, split at the header's separator. A "#" starts no comment."""
        return syntax.split_cells(line.normalized, self.header.separator) if self.header else []

    # Sideboards.

    def _parse_comment(self, line: _Line) -> None:
        """Parse a comment as a possible heading, such as "// Sideboard" or "## Sideboard"."""
        section = self.sideboard_section
        if not line.normalized.strip(syntax.BLANK_CHARACTERS):
            self._end_sideboard_if_full()
        elif re.match(_HEADER_WITH_HASH, line.normalized) and self._parse_header(line):
            pass
        elif heading := sideboard.parse_sideboard_heading(line.normalized, comment=True):
            self._begin_sideboard(line, heading.size)
        elif sideboard.is_main_heading(line.normalized):
            self._resume_main_deck()
        elif section and section.heading.text.startswith(("#", "//")) and not section.line_count:
            # In "// Sideboard" and then "// 2 Joust", the sideboard ends with the last comment.
            section.copies += self._count_copies(line.normalized.lstrip("#/ "))
            section.size = section.copies or section.size

    def _parse_sideboard_line(self, line: _Line, text: str) -> bool:
        """Consume `line` and return True if it begins, ends or belongs to a sideboard."""
        is_card = self._parse_text_entry(text) is not None
        mentions_card = is_card or any(map(self.names.find_card, _list_cells(text)))
        if not mentions_card and self._parse_board_heading(line, text):
            return True
        if self._is_sideboard_entry(line, text, is_card=is_card):
            self.sideboard_lines.append(line.number)
            return True
        section = self.sideboard_section
        if section is None or (
            self.header and self.header.is_main_deck_row(self._split_by_header(line))
        ):
            return False
        if not is_card and self._parse_reserve(line, text):
            return True
        copies = self._count_copies(text)
        if not copies or not section.line_count:
            self._end_sideboard_if_full()
            if self.sideboard_section is None:
                return False
        if not copies:
            self._parse_header(line)
        section.copies, section.line_count = section.copies + copies, section.line_count + 1
        self.sideboard_lines.append(line.number)
        return True

    def _parse_board_heading(self, line: _Line, text: str) -> bool:
        nested = (
            self.sideboard_section is not None
            and line.indent > self.sideboard_section.heading.indent
        )
        if heading := sideboard.parse_sideboard_heading(text, comment=False):
            self._begin_sideboard(line, heading.size)
        elif sideboard.is_main_heading(text) or (re.fullmatch(_CARDS_KEY, text) and not nested):
            self._resume_main_deck()
        elif sideboard.mentions_sideboard(text) and not (
            parse_header(line.normalized)
            or self._is_data_row(text)
            or self._has_sideboard_marker(text)
        ):
            if self.entries:
                self._begin_sideboard(line, None)
            else:
                self.title_mentions_sideboard = True
                return False
        else:
            return False
        return True

    def _is_data_row(self, text: str) -> bool:
        return any(
            syntax.parse_count(cell) or self._parse_text_entry(cell) for cell in _list_cells(text)
        )

    def _has_sideboard_marker(self, text: str) -> bool:
        # Ignore the suffix of a row that names a card: it may be a note such as "move to
        # sideboard".
        rest = sideboard.strip_sideboard_marker(
            text, suffix=not any(map(self.names.find_card, _list_cells(text)))
        )
        if rest is None:
            return False
        first = re.split("[,;]", rest)[0]
        return (
            bool(self._parse_text_entry(first)) or syntax.guess_candidate(first).is_explicit_count
        )

    def _is_sideboard_entry(self, line: _Line, text: str, *, is_card: bool) -> bool:
        """Return whether a prefix, a suffix or a cell excludes `line` from the main deck."""
        if parse_header(line.normalized) and not self._is_data_row(text):
            return False
        if self.header and self.header.is_sideboard_row(self._split_by_header(line)):
            return True
        if is_card:
            return False
        cells = _list_cells(text)
        if any(
            sideboard.is_sideboard_name(c, strict=True) and not self.names.find_card(c)
            for c in cells
        ):
            return True
        return self._has_sideboard_marker(text) and not any(map(self.names.find_card, cells[:1]))

    def _count_copies(self, text: str) -> int:
        """Return the number of copies on a sideboard line, or 0 if `text` cannot be parsed."""
        try:
            found = self._parse_entry(text)
            return _parse_copies(found[1]) if found else 0
        except LineError:
            return 0

    def _begin_sideboard(self, heading: _Line, size: int | None) -> None:
        # "Main: 40" and "Sideboard: 2" before the first entry are totals, not section headings.
        if size is None or self.entries or not self.has_main_heading:
            self.sideboard_section, self.is_in_reserve_section = (
                _SideboardSection(heading, size),
                False,
            )

    def _end_sideboard_if_full(self) -> None:
        """End the sideboard section if it has as many copies as its heading declares."""
        if self.sideboard_section and self.sideboard_section.copies == self.sideboard_section.size:
            self.sideboard_section = None

    def _resume_main_deck(self) -> None:
        # A "Main" heading after a title that mentions a sideboard: the entries above are that
        # sideboard.
        if self.title_mentions_sideboard and not self.sideboard_section and not self.reserve_line:
            self.sideboard_lines += [entry.line for entry in self.entries]
            self.entries = []
        self.sideboard_section, self.title_mentions_sideboard, self.has_main_heading = (
            None,
            False,
            True,
        )

    # Cards.

    def _parse_entry(self, text: str) -> tuple[Card, str] | None:
        header = self.header
        # Under a header row a tab is a column separator; elsewhere it may be whitespace.
        in_columns = header is not None and header.count is not None and "\t" in text
        if not in_columns and (found := self._parse_text_entry(text)):
            return found
        if header and header.cards and header.separator in text:
            cells = syntax.split_cells(text, header.separator)
            if card_cells := header.get_card_cells(cells):
                return self._parse_row_entry(cells, card_cells)
            if header.count is not None and any(map(self.names.find_card, cells)):
                require(syntax.extract_reserve_text(text), Code.EMPTY_CELL)
                return None
        rows = (
            self._parse_row_entry(cells, dict(enumerate(cells)))
            for cells in syntax.split_by_each_separator(text)
        )
        return next(filter(None, rows), None)

    def _parse_text_entry(self, text: str) -> tuple[Card, str] | None:
        for candidate in syntax.parse_candidates(text):
            if card := self.names.find_card(candidate.name):
                return card, candidate.copies
        for candidate in syntax.parse_candidates(text):
            counted = candidate.is_explicit_count or (
                self.allow_trailing_count and candidate.has_number
            )
            if counted and (card := self.names.find_translated(candidate.name)):
                return card, candidate.copies
        return None

    def _parse_row_entry(self, cells: list[str], names: dict[int, str]) -> tuple[Card, str] | None:
        """Return the card and count of a CSV row. `names` maps columns to candidate card names."""
        nonempty_cells = {column: cell for column, cell in enumerate(cells) if cell}
        if len(nonempty_cells) == 1:
            return self._parse_text_entry(*nonempty_cells.values())
        cards_by_column = {
            i: card for i, cell in names.items() if (card := self.names.find_card(cell))
        }
        if not cards_by_column and any(map(syntax.parse_count, cells)):
            translated = {i: self.names.find_translated(cell) for i, cell in names.items()}
            cards_by_column = {i: card for i, card in translated.items() if card}
        if not cards_by_column:
            return None
        card, *others = dict.fromkeys(cards_by_column.values())
        require(not others, Code.SEVERAL_CARDS)
        header = self.header
        if header and header.count is not None and header.count not in cards_by_column:
            require(header.count < len(cells), Code.SHORT_ROW)
            cell = nonempty_cells.get(header.count, "1")
            return card, syntax.parse_count(cell) or cell
        ignored_columns = (
            header.non_count_columns + header.sideboard_columns + header.flags if header else ()
        )
        counts = [
            n
            for i, cell in nonempty_cells.items()
            if i not in ignored_columns and (n := syntax.parse_count(cell))
        ]
        if header and header.count is None and not counts:
            return card, "1"  # one row per copy
        require(counts, Code.NO_COUNT, card=card.id)
        require(len(counts) == 1, Code.SEVERAL_NUMBERS)
        return card, counts[0]

    # Reserve, headings and totals.

    def _parse_reserve(self, line: _Line, text: str) -> bool:
        part = syntax.extract_reserve_text(text)
        letters = (
            self._parse_reserve_continuation(text) if part is None else syntax.parse_resources(part)
        )
        if letters is None and self.header:
            letters = syntax.find_reserve_in_row(text, RESERVE_SIZE)
        if letters is None:
            self.has_bad_reserve |= part is not None
            require(part is None, Code.BAD_RESERVE)
            return False
        self.reserve += letters
        self.reserve_line, self.is_in_reserve_section = line.number, True
        return True

    def _parse_reserve_continuation(self, text: str) -> str | None:
        """Return the affinity letters of a line under a "Reserve" heading, or None."""
        heading = len(self.reserve) == RESERVE_SIZE and "(" in text  # such as "Honor (20)"
        return (
            (syntax.parse_resources(text) or None)
            if self.is_in_reserve_section and not heading
            else None
        )

    def _parse_heading(self, line: _Line, text: str) -> None:
        """Store `line` as a heading, or raise `LineError` if it resembles a misspelled card."""
        cells = self._select_entry_cells(text)
        words = [cell for cell in cells if not syntax.parse_count(cell)]
        candidates = [syntax.guess_candidate(cell) for cell in words[:_MAX_SUGGESTIONS]]
        if not candidates:
            is_total = [syntax.parse_count(cell) for cell in cells] == [str(self.size)]
            require(is_total, Code.NO_CARD)
            return
        for candidate in candidates:
            closest_name = self.names.find_misspelled_name(candidate.name)
            # A title may contain a card name, as in "Marauders" or "Bradamante deck".
            if closest_name and (
                self.entries
                or closest_name not in get_name_key(candidate.name)
                or len(candidates) > 1
            ):
                raise LineError(Code.UNKNOWN_CARD, suggestion=self.names.suggest_id(candidate.name))
        first = candidates[0]
        is_csv_entry = len(words) < len(cells) and not re.fullmatch(
            _SUBTOTAL, first.name.rstrip(":")
        )
        may_be_card = any(self.names.is_lookup_incomplete(each.name) for each in candidates)
        if first.is_explicit_count or is_csv_entry or may_be_card:
            raise LineError(Code.UNKNOWN_CARD, suggestion=self.names.suggest_id(first.name))
        if not self._parse_header(line):
            self.headings.append((line, first.name))

    def _select_entry_cells(self, text: str) -> list[str]:
        """Return the name and count cells if the header locates them, else all non-empty cells."""
        header = self.header
        if header and header.count is not None and header.separator in text:
            cells = syntax.split_cells(text, header.separator)
            if card_cells := header.get_card_cells(cells):
                return [*card_cells.values(), *filter(None, cells[header.count :][:1])]
        return max(
            ([cell for cell in row if cell] for row in syntax.split_by_each_separator(text)),
            key=len,
        )

    def _parse_header(self, line: _Line) -> bool:
        header = parse_header(line.normalized)
        # A row such as "Name,Anna" does not replace a header that has a count column.
        if header and (header.count is not None or not self.header or self.header.count is None):
            self.header = header
        return header is not None

    def _validate_totals(self) -> None:
        if not self.sideboard_has_counts:
            self.sideboard_lines += [
                entry.line for entry in self.entries if entry.has_sideboard_value_1
            ]
            self.entries = [entry for entry in self.entries if not entry.has_sideboard_value_1]
        last_line = self.entries[-1].line if self.entries else None
        self._validate_size(last_line)
        if self.has_bad_reserve:
            return
        if not self.reserve_line:
            found = create_problem(
                last_line, Code.NO_RESERVE, passed_over=self._list_skipped_lines()
            )
            self.problems.append(found)
        elif (count := len(self.reserve)) != RESERVE_SIZE:
            found = create_problem(
                self.reserve_line, Code.RESERVE_SIZE, count=count, size=RESERVE_SIZE
            )
            self.problems.append(found)

    def _validate_size(self, last_line: int | None) -> None:
        count, size = self.size, self.deck_size
        if count > size:
            totals = accumulate(entry.copies for entry in self.entries)
            line = next(
                e.line for e, total in zip(self.entries, totals, strict=True) if total > size
            )
            self.problems.append(create_problem(line, Code.TOO_MANY_CARDS, count=count, size=size))
        elif count < size:
            found = create_problem(
                last_line,
                Code.TOO_FEW_CARDS,
                count=count,
                size=size,
                passed_over=self._list_skipped_lines(),
                sideboard=(min(self.sideboard_lines), max(self.sideboard_lines))
                if self.sideboard_lines
                else None,
                sideboard_is_open=self.sideboard_section is not None,
            )
            self.problems.append(found)

    def _list_skipped_lines(self) -> tuple[PassedOver, ...]:
        """Return the lines skipped as headings, for the details of a `Problem`."""
        unknown = [
            (line, name) for line, name in self.headings if not re.fullmatch(_SUBTOTAL, name)
        ]
        return tuple(
            PassedOver(line=line.number, text=line.text, suggestion=self.names.suggest_id(name))
            for line, name in unknown[:_MAX_SUGGESTIONS]
        )


def _list_cells(text: str) -> list[str]:
    """Return the cells of `text` for every separator in it; empty if it is not a CSV row."""
    return [cell for row in syntax.split_by_each_separator(text) if len(row) > 1 for cell in row]


def _parse_copies(count: str) -> int:
    match = re.fullmatch(r"\+?([0-9]{1,9})(?:[.,]0{1,2})?", count)  # a spreadsheet may write 3.0
    copies = int(match[1]) if match else 0
    require(copies, Code.BAD_COUNT, written=count)
    return copies
