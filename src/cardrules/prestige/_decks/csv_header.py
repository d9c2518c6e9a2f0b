"""Detection of a CSV header row, and of its card, count and board columns."""

import re
from collections.abc import Sequence

from attrs import frozen

from cardrules.prestige._decks import sideboard
from cardrules.prestige._decks.line_syntax import find_separators, parse_count, split_cells

_COUNT_WORD = r"\b(?:count|copies|copie|qty|quantity|quantita|amount)\b"
_COUNT = [f".*{_COUNT_WORD}.*", "n|x|#|num|number"]  # in order of precedence
_CARD = [r"card(?: ?(?:name|title))?s?|name of (?:the )?card|(?:nome )?carta", "name|nome|title"]
_ID = r"(?:card ?)?id"
_BOARD = r"(?:deck )?(?:board|section|zone|part|pile|category|location)|main/side|sezione"
_NON_COUNT = r"cost|energy|attack|defen[cs]e|price"
_FLAG = r"(?:is|in) (.+)|(.+?)(?:ed|\?)"
_TRUE_VALUES = frozenset({"yes", "y", "true", "x", "si", "vero", "\N{CHECK MARK}"})


@frozen(eq=False, repr=False)
class Header:
    separator: str
    count: int | None
    has_main_count: bool
    """Whether `count` is labelled as the main deck's, next to a sideboard count column."""
    cards: tuple[tuple[int, ...], ...]
    """Groups of candidate card name columns, in order of precedence."""
    boards: tuple[int, ...]
    """Columns that name each row's board."""
    sideboard_columns: tuple[int, ...]
    """Columns labelled "Sideboard" or similar, which hold a boolean or a number of copies."""
    flags: tuple[int, ...]
    """Columns labelled "Is sideboard" or similar, where a positive number means true."""
    non_count_columns: tuple[int, ...]
    """Numeric columns that are not counts, such as costs."""

    def get_card_cells(self, cells: Sequence[str]) -> dict[int, str]:
        """Return the non-empty cells of the card name columns, by column index."""
        for columns in self.cards:
            found = {
                i: cell
                for i, cell in _get_nonempty_cells(cells, columns).items()
                if not parse_count(cell)
            }
            if found:
                return found
        return {}

    def is_sideboard_row(self, cells: Sequence[str]) -> bool:
        board_names = _get_nonempty_cells(cells, self.boards).values()
        return (
            any(sideboard.is_sideboard_name(cell, strict=False) for cell in board_names)
            or not _TRUE_VALUES.isdisjoint(
                _get_nonempty_cells(cells, self.sideboard_columns + self.flags).values()
            )
            or _get_max_count(cells, self.flags) > 0
            or (bool(self.get_sideboard_count(cells)) and not self._has_copies(cells))
        )

    def is_main_deck_row(self, cells: Sequence[str]) -> bool:
        return any(
            map(sideboard.is_main_deck_name, _get_nonempty_cells(cells, self.boards).values())
        )

    def get_sideboard_count(self, cells: Sequence[str]) -> float:
        return _get_max_count(cells, self.sideboard_columns)

    def _has_copies(self, cells: Sequence[str]) -> bool:
        if self.count is None:
            return True
        return _get_nonempty_cells(cells, [self.count]).get(self.count, "0") not in (
            "0",
            "0.0",
            "-",
        )


def _get_nonempty_cells(cells: Sequence[str], columns: Sequence[int]) -> dict[int, str]:
    return {i: cells[i] for i in columns if i < len(cells) and cells[i]}


def _get_max_count(cells: Sequence[str], columns: Sequence[int]) -> float:
    counts = filter(None, map(parse_count, _get_nonempty_cells(cells, columns).values()))
    return max((float(count.replace(",", ".")) for count in counts), default=0)


def parse_header(line: str) -> Header | None:
    """Return `line` parsed as a header row, or None if it has no count or card column."""
    headers = [_parse_with_separator(line, separator) for separator in find_separators(line)]
    found = [header for header in headers if header]
    return min(found, key=lambda header: header.count is None, default=None)


def _parse_with_separator(line: str, separator: str) -> Header | None:
    cells = [cell.replace("_", " ") for cell in split_cells(line, separator)]

    def find_columns(pattern: str) -> tuple[int, ...]:
        return tuple(i for i, cell in enumerate(cells) if re.fullmatch(pattern, cell))

    labels = [re.sub(_COUNT_WORD, "", cell).strip(" .:()") for cell in cells]
    sideboard_columns = tuple(i for i, cell in enumerate(labels) if _is_sideboard_label(cell))
    flags = tuple(
        i
        for i, cell in enumerate(cells)
        if (match := re.fullmatch(_FLAG, cell)) and _is_sideboard_label(match[1] or match[2])
    )
    count_columns = [
        i for pattern in _COUNT for i in find_columns(pattern) if i not in sideboard_columns
    ]
    main_columns = [
        i
        for i, cell in enumerate(labels)
        if sideboard_columns and sideboard.is_main_deck_name(cell)
    ]
    count = next(
        iter([i for i in count_columns if i in main_columns] or count_columns or main_columns), None
    )
    cards = [(*names, *find_columns(_ID)) for names in map(find_columns, _CARD) if names]
    if len(cells) < 2 or (count is None and not cards):
        return None
    return Header(
        separator,
        count,
        count in main_columns,
        tuple(cards),
        find_columns(_BOARD),
        sideboard_columns,
        flags,
        find_columns(_NON_COUNT),
    )


def _is_sideboard_label(cell: str) -> bool:
    return cell == "maybe" or sideboard.is_sideboard_name(cell, strict=True)
