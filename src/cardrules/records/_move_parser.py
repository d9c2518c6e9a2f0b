"""Parses the tokens after a record's tags into moves, picks and comments, without playing them.

Line breaks and commas are insignificant, so the game's notation determines where a move ends.
"""

from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from cardrules._core.base_types import Rules
from cardrules._core.ending import Ending, parse_ending
from cardrules._core.error_text import format_suggestion, format_value
from cardrules._core.errors import IllegalMoveError
from cardrules._core.game_definition import get_game_definition
from cardrules._core.i18n.formatter import format_in_english
from cardrules._core.interfaces.records import NOTHING, SOMETHING, ZoneContents
from cardrules._core.limits import MAX_MOVES
from cardrules._core.moves import Move, get_notation_template
from cardrules._core.violation import Violation
from cardrules.records._lexer import Token, TokenType, create_line_error, unescape_text

DRAW: Final = "draw"
RANDOM: Final = "random"
FORCED: Final = "forced"
SHOW: Final = "show"
HIDDEN_CARD: Final = "?"
_PICK_VERBS: Final = (DRAW, "draws", RANDOM)
_WORD_TOKEN_TYPES: Final = (TokenType.WORD, TokenType.STRING)
_MAX_MOVE_WORDS: Final = 6
_MAX_ID_WORDS: Final = 12


class Heading(NamedTuple):
    line: int
    number: int


class HiddenMove(NamedTuple):
    """A move whose card is hidden from the viewer. An empty `verb` means any sealed choice."""

    verb: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {HIDDEN_CARD}".lstrip()


class MoveEntry(NamedTuple):
    line: int
    seat: int
    move: Move | Ending | HiddenMove
    heading: Heading | None
    """The heading directly before this move, if any."""
    forced: list[str]
    """Chance outcomes during the move that override the seed."""


class PickEntry(NamedTuple):
    """A card that chance picked for a seat."""

    line: int
    card: str
    moves_before: int | None
    """The number of that seat's moves before it in the record; None if it is in the Draws tag."""


class ShowEntry(NamedTuple):
    line: int
    shown: ZoneContents
    moves_before: int


def list_entry_verbs(rules: Rules[Any, Any], *, is_seat_record: bool = False) -> list[str]:
    """Return the words that can start an entry, in a full record or in a seat's record."""
    return [
        *get_game_definition(rules).engine.notation.verbs,
        *_PICK_VERBS,
        FORCED,
        *[SHOW, HIDDEN_CARD] * is_seat_record,
    ]


class MoveSection:
    def __init__(
        self, tokens: list[Token], rules: Rules[Any, Any], *, is_seat_record: bool
    ) -> None:
        self.is_seat_record = is_seat_record
        self.shows: tuple[list[ShowEntry], list[ShowEntry]] = ([], [])
        self.moves: list[MoveEntry] = []
        self.picks: tuple[list[PickEntry], list[PickEntry]] = ([], [])
        self._comments: dict[int, list[str]] = {}
        self._tokens, self._index = tokens, 0
        self._words = [t.word if t.type in _WORD_TOKEN_TYPES else None for t in tokens]
        if is_seat_record:  # also accept "??", as in poker hand histories
            self._words = [HIDDEN_CARD if word == 2 * HIDDEN_CARD else word for word in self._words]
        self._rules, self._cards = rules, rules.cards
        self._verbs = list_entry_verbs(rules, is_seat_record=is_seat_record)
        self._id_prefixes = {id.partition("-")[0] for id in self._cards}
        self._period = get_game_definition(rules).load_record_hooks().period_name
        self._seat: int | None = None
        self._heading: Heading | None = None
        self._move_counts = [0, 0]
        self._notation = get_game_definition(rules).engine.notation
        self._parse_cache: dict[str, Move | Violation] = {}
        while self._index < len(tokens):
            self._read_entry(tokens[self._index])

    @property
    def comments(self) -> dict[int, str]:
        joined: dict[int, list[str]] = {}
        for index, texts in self._comments.items():
            joined.setdefault(max(0, min(index, len(self.moves) - 1)), []).extend(texts)
        return {index: " ".join(texts) for index, texts in joined.items()}

    def _peek_word(self, offset: int = 0) -> str | None:
        """Return the word `offset` tokens ahead, or None for a mark, a comment or the end."""
        index = self._index + offset
        return self._words[index] if index < len(self._words) else None

    def _has_colon(self, offset: int = 0) -> bool:
        index = self._index + offset + 1
        return index < len(self._tokens) and self._tokens[index].is_mark(":")

    def _read_entry(self, token: Token) -> None:
        word = self._peek_word()
        if token.type is TokenType.COMMENT:
            # A comment belongs to the previous move, unless a heading is between them.
            index = len(self.moves) - (self._heading is None)
            self._comments.setdefault(index, []).append(unescape_text(token.text))
            self._index += 1
        elif word is None:
            raise create_line_error(token.line, f"{format_value(token.text)} is out of place")
        elif self._has_colon():
            if word not in ("0", "1"):
                raise create_line_error(
                    token.line, f"a seat is '0:' or '1:', not {format_value(word + ':')}"
                )
            self._seat = int(word)
            self._index += 2
        elif not word or (word == "seat" and self._has_colon(1)):
            self._index += 1
        elif (number := self._peek_heading_number()) is not None:
            self._heading = Heading(token.line, number)
            self._index += 2 + self._has_colon(1)
        elif self._seat is None:
            raise create_line_error(
                token.line, f"{format_value(word)} needs a seat before it: '0:' or '1:'"
            )
        elif word in _PICK_VERBS:
            self._read_picks(self._seat, token.line)
        elif word == SHOW and self.is_seat_record:
            self._read_show_entry(self._seat, token.line)
        elif word == FORCED and self.moves:
            self._index += 1
            while (pick := self._peek_word()) is not None and not self._is_at_boundary():
                self.moves[-1].forced.append(pick)
                self._index += 1
        else:
            self._read_move(self._seat, token.line)

    def _peek_heading_number(self) -> int | None:
        number = self._peek_word(1) or ""
        is_heading = self._peek_word() == self._period and number.isdecimal() and len(number) < 10
        return int(number) if is_heading else None

    def _is_at_boundary(self) -> bool:
        """Return whether a seat label or a heading is next. A card id may equal the heading
        word.
        """
        is_heading = self._peek_heading_number() is not None
        return self._has_colon() or (
            is_heading and not (self._peek_word() in self._cards and self._has_colon(1))
        )

    def _consume_card(self) -> str | None:
        """Consume and return the next card id, whose hyphens may be spaces, or return None.

        If one id is a prefix of another, the shorter matches only if a valid entry can follow it.
        """
        if (self._peek_word() or "").partition("-")[0] not in self._id_prefixes:
            return None
        card, end = None, self._index
        for id, id_end in self._iter_card_ids(self._index):
            card, end = id, id_end
            if self._can_start_entry(id_end):
                break
        self._index = end
        return card

    def _iter_card_ids(self, start: int) -> Iterator[tuple[str, int]]:
        """Yield `(id, end_index)` for each card id that starts at token `start`, shortest first."""
        words: list[str] = []
        for word in self._words[start : start + _MAX_ID_WORDS]:
            if word is None:
                return
            words.append(word)
            if "-".join(words) in self._cards:
                yield "-".join(words), start + len(words)

    def _can_start_entry(self, index: int) -> bool:
        word = self._peek_word(index - self._index)
        if word is None or word in (*self._verbs, self._period, "seat"):
            return True
        return self._has_colon(index - self._index) or any(self._iter_card_ids(index))

    def _read_picks(self, seat: int, line: int) -> None:
        self._index += 1
        previous_count = len(self.picks[seat])
        while self._peek_word() is not None and not self._is_at_boundary():
            line = self._tokens[self._index].line
            if (card := self._consume_card() or self._consume_keyword(HIDDEN_CARD)) is None:
                break
            self.picks[seat].append(PickEntry(line, card, self._move_counts[seat]))
        if len(self.picks[seat]) == previous_count:
            word = self._peek_word() or ""
            hint = format_suggestion(word, self._cards)
            raise create_line_error(
                line, f"a draw names a card of the game, not {format_value(word)}{hint}"
            )

    def _consume_keyword(self, *words: str) -> str | None:
        """In a seat's record, consume and return the next word if it is in `words`; else None."""
        word = self._peek_word()
        if not self.is_seat_record or word not in words or self._is_at_boundary():
            return None
        self._index += 1
        return word

    def _read_show_entry(self, seat: int, line: int) -> None:
        self._index += 1
        sealed = [
            get_notation_template(move_type)
            for move_type in get_game_definition(self._rules).load_record_hooks().sealed_move_types
        ]
        words = list(filter(None, [self._consume_keyword(NOTHING, SOMETHING, *sealed)]))
        if not words:
            while (
                self._peek_word() and not self._is_at_boundary() and (card := self._consume_card())
            ):
                words.append(card)
        if not words:
            word = self._peek_word() or ""
            hint = format_suggestion(word, self._cards)
            raise create_line_error(
                line, f"'show' names cards or 'nothing', not {format_value(word)}{hint}"
            )
        zone = self._consume_keyword("hand", "deck") if self._consume_keyword("from") else ""
        if zone is None:
            raise create_line_error(line, "cards are shown 'from hand' or 'from deck', got neither")
        shown = ZoneContents(tuple(sorted(words)), zone)
        self.shows[seat].append(ShowEntry(line, shown, self._move_counts[seat]))

    def _read_move(self, seat: int, line: int) -> None:
        if len(self.moves) == MAX_MOVES:
            raise create_line_error(
                line,
                f"a record must have at most {MAX_MOVES:,} moves, got {MAX_MOVES + 1:,} or more",
            )
        self.moves.append(
            MoveEntry(
                line,
                seat,
                self._consume_ending(seat) or self._consume_move(line),
                self._heading,
                [],
            )
        )
        self._heading = None
        self._move_counts[seat] += 1

    def _consume_ending(self, seat: int) -> Ending | None:
        for length in (3, 2) if self._peek_word() == "end" else ():
            text = " ".join(self._peek_word(offset) or "" for offset in range(length))
            # A drawn game's ending is stored under seat 0, but is accepted under either seat.
            ending = parse_ending(seat, text) or parse_ending(0, text)
            if ending:
                self._index += length
                return ending
        return None

    def _consume_move(self, line: int) -> Move | HiddenMove:
        if self._consume_keyword(HIDDEN_CARD):
            return HiddenMove()
        words = [self._peek_word() or ""]
        self._index += 1
        if self._peek_word() == HIDDEN_CARD and words[0] in self._verbs:
            requires_argument = not isinstance(self._parse_move(words[0], line), Move)
            if requires_argument and self._consume_keyword(HIDDEN_CARD):
                return HiddenMove(words[0])
        while True:
            parsed = self._parse_move(" ".join(words), line)
            if isinstance(parsed, Move):
                return parsed
            word = self._peek_word()
            if word is None or self._is_at_boundary() or len(words) == _MAX_MOVE_WORDS:
                raise create_line_error(line, self._explain_invalid_move(words, parsed))
            if card := self._consume_card():
                words.append(card)
            else:
                words.append(word)
                self._index += 1

    def _parse_move(self, text: str, line: int) -> Move | Violation:
        """Return the move or the violation for `text`. Cached, since most texts repeat."""
        if text not in self._parse_cache:
            try:
                self._parse_cache[text] = self._notation.parse_move(text)
            except IllegalMoveError as error:
                raise create_line_error(line, str(error)) from None
        return self._parse_cache[text]

    def _explain_invalid_move(self, words: list[str], violation: Violation) -> str:
        """Return the error text. A misspelled card ends a list of draws and is parsed as a move."""
        hint = format_suggestion(words[0], self._cards) if any(self.picks) else ""
        if hint:
            return f"{format_value(words[0])} is neither a move nor a card{hint}"
        return format_in_english(violation, self._rules)
