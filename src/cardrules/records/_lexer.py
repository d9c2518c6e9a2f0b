"""Tokenizer of records, and escaping of free text.

Email and chat clients move line breaks, curl quotes and substitute spaces. So all whitespace is
equivalent, even inside quotes, and any character of free text that those changes would lose is
escaped.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from functools import cached_property
from typing import Final, NamedTuple

from cardrules._core.error_text import format_value
from cardrules._core.errors import CardRulesError, SaveError
from cardrules._core.limits import MAX_CHARACTERS, MAX_VALUES
from cardrules._core.text_input import APOSTROPHES as APOSTROPHES
from cardrules._core.text_input import DASHES, INVISIBLE_CHARACTERS, decode_text
from cardrules._core.text_input import QUOTES as QUOTES
from cardrules._saves.envelope import MAX_BYTES

_JOINERS: Final = "\u200c\u200d"  # invisible, but emoji and Persian need them
_EMAIL_QUOTE_PREFIX: Final = re.compile(r"\n[^\S\n]*+>(?:>|[^\S\n])*+")
_BREAK_AT_HYPHEN: Final = r"(?<=\w-)[^\S\n]*+\n\s*+(?=\w)"
_PLAIN_WORD: Final = re.compile(r"[\w#+.-]*+")


class TokenType(Enum):
    WORD = auto()
    STRING = auto()
    COMMENT = auto()
    MARK = auto()


class Token(NamedTuple):
    type: TokenType
    text: str
    """The source text, without its quotes or braces."""
    line: int
    start: int
    end: int

    def is_mark(self, mark: str) -> bool:
        return self.text == mark and self.type is TokenType.MARK

    @property
    def word(self) -> str:
        """The text in normalized form: lowercase, unescaped, and without a trailing period."""
        text = self.text
        if not (text.isalnum() or _PLAIN_WORD.fullmatch(text)):
            text = _replace_characters(unescape_text(text), DASHES, "-").strip(APOSTROPHES)
        return text.lower().rstrip(".")


def _replace_characters(text: str, characters: str, replacement: str) -> str:
    """Replace each of `characters`. On long text this is faster than `re` or ``translate``."""
    for character in characters:
        text = text.replace(character, replacement)
    return text


def create_line_error(line: int, cause: str) -> SaveError:
    return SaveError(f"line {line}: {cause}")


@contextmanager
def report_errors_at(line: int) -> Iterator[None]:
    """Convert a `CardRulesError` to a `SaveError` that names `line`, unless it names a line."""
    try:
        yield
    except CardRulesError as error:
        if str(error).startswith("line "):
            raise
        raise create_line_error(line, str(error)) from None


def check_size(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise SaveError(
            f"a record must have at most {MAX_CHARACTERS:,} characters, got {len(text):,}"
        )
    if (count := text.count("\\")) > MAX_VALUES:
        raise SaveError(f"a record must have at most {MAX_VALUES:,} backslashes, got {count:,}")


class SourceText:
    """Source text with normalized line endings. `body` has no email quote prefixes."""

    def __init__(self, source: object) -> None:
        text = _replace_characters(_decode_source(source), INVISIBLE_CHARACTERS, "")
        self._raw_text = text.replace("\r\n", "\n").replace("\r", "\n")
        self._line_cache = 0, 1
        has_quote_prefix = ">" in text
        self.body = (
            _EMAIL_QUOTE_PREFIX.sub("\n", "\n" + self._raw_text)[1:]
            if has_quote_prefix
            else self._raw_text
        )

    def get_line_number(self, offset: int) -> int:
        """Return the line of `offset`, counting from the previous call's to keep `read_all`
        linear.
        """
        cached_offset, line = self._line_cache
        line += self.body.count("\n", cached_offset, offset) - self.body.count(
            "\n", offset, cached_offset
        )
        self._line_cache = offset, line
        return line

    def get_quote_depth(self, line: int) -> int:
        """Return the number of ``>`` characters in the quote prefix of `line`."""
        prefix = self.body is not self._raw_text and _EMAIL_QUOTE_PREFIX.match(
            f"\n{self._lines[line - 1]}"
        )
        return prefix[0].count(">") if prefix else 0

    @cached_property
    def _lines(self) -> list[str]:
        return self._raw_text.split("\n")


def _decode_source(source: object) -> str:
    if isinstance(source, bytes | bytearray | memoryview):
        if (size := memoryview(source).nbytes) > MAX_BYTES:
            raise SaveError(f"a record must have at most {MAX_BYTES:,} bytes, got {size:,}")
        try:
            source = decode_text(bytes(source))
        except UnicodeError as error:
            raise SaveError(f"cannot decode the record: {error}") from None
    if not isinstance(source, str):
        raise SaveError(f"text must be a str or bytes, got {format_value(source)}")
    check_size(source)
    return source


# Tokens.

_STRING = rf"[{QUOTES}](?P<STRING>(?:[^{QUOTES}\\]++|\\.)*+)[{QUOTES}]"
_WORD = rf"(?P<WORD>(?:[^\s,;:=`\[\](){{}}{QUOTES}]++|{_BREAK_AT_HYPHEN})++)"
_COMMENT = r"\{(?P<COMMENT>(?:[^{}\\]++|\\.)*+)\}"
_SEPARATOR = r"[\s,;]*+(?P<start>)"
_ANY_TOKEN = f"{_STRING}|{_WORD}|(?P<MARK>.)"
_FENCE_OR_SIGNATURE = r"```|`\s*+\Z|~~~|(?<=\n)--[^\S\n]*+\n"
_IN_TAG: Final = re.compile(f"{_SEPARATOR}(?:{_ANY_TOKEN})", re.DOTALL)
_IN_MOVES: Final = re.compile(
    f"{_SEPARATOR}(?!{_FENCE_OR_SIGNATURE})(?:{_COMMENT}|{_ANY_TOKEN})", re.DOTALL
)
_TOKEN_TYPES: Final[dict[str | None, TokenType]] = {kind.name: kind for kind in TokenType}


def tokenize(text: str, start: int, stop: int, line: int) -> Iterator[Token]:
    """Yield the tokens from `start` up to `stop`, a code fence or an email signature."""
    counted_offset, end, in_tag = start, start, False
    for _ in range(MAX_VALUES):
        match = (_IN_TAG if in_tag else _IN_MOVES).match(text, end, stop)
        if match is None:
            return
        start, name = match.start("start"), match.lastgroup
        line, counted_offset, end = (
            line + text.count("\n", counted_offset, start),
            start,
            match.end(),
        )
        token = Token(_TOKEN_TYPES[name], match[name or 0], line, start, end)
        if name == "MARK":
            if token.text in QUOTES:
                raise create_line_error(line, "a quote is never closed")
            if token.text == "{" and not in_tag:
                raise create_line_error(
                    line, "a comment is never closed; inside one, write { as \\{"
                )
            in_tag = token.text == "[" or (in_tag and token.text != "]")
        yield token
    raise SaveError(
        f"a record must have at most {MAX_VALUES:,} tokens, got {MAX_VALUES + 1:,} or more"
    )


# Free text.

_HYPHEN_LINE_BREAK: Final = re.compile(f"-{_BREAK_AT_HYPHEN}")
_NAMED_ESCAPES: Final = {"n": "\n", "t": "\t", "_": " "}
_ESCAPE_NAMES: Final = {char: name for name, char in _NAMED_ESCAPES.items()}
_ESCAPE: Final = re.compile(rf"\\(u[0-9a-f]{{4}}|[nt_\\{{}}>`{QUOTES}])", re.IGNORECASE)
# Matches a space that would be dropped or merged, and a ">" that rewrapping could put first on a
# line.
_UNSAFE_CHARACTERS: Final = r"\A | \Z|(?<= ) |(?<=\w-) |(?<![^ ])>|[^ -~]|[\\`]"
_TO_ESCAPE_IN_STRING: Final = re.compile(f'{_UNSAFE_CHARACTERS}|"')
_TO_ESCAPE_IN_COMMENT: Final = re.compile(f"{_UNSAFE_CHARACTERS}|[{{}}]")


def unescape_text(text: str) -> str:
    if "\n" in text:
        text = _HYPHEN_LINE_BREAK.sub("-", text)
    return _ESCAPE.sub(_decode_escape, " ".join(text.split()))


def _decode_escape(escape: re.Match[str]) -> str:
    code = escape[1].lower()
    if code[0] == "u":
        return chr(int(code[1:], 16))
    return '"' if code in QUOTES else _NAMED_ESCAPES.get(code, code)


def format_string(text: str, extra_escapes: str = "") -> str:
    special = QUOTES + extra_escapes
    return f'"{_TO_ESCAPE_IN_STRING.sub(lambda match: _escape_character(match[0], special), text)}"'


def format_comment(text: str) -> str:
    return f"{{{_TO_ESCAPE_IN_COMMENT.sub(lambda match: _escape_character(match[0], ''), text)}}}"


def _escape_character(char: str, special: str) -> str:
    if char in _ESCAPE_NAMES or " " < char <= "~":
        return f"\\{_ESCAPE_NAMES.get(char, char)}"
    is_safe = char.isprintable() or char in _JOINERS or char > "\uffff"
    return char if is_safe and char not in special else f"\\u{ord(char):04x}"


def format_word(text: str) -> str:
    """Return `text`, quoted if it ends in a hyphen, which would join it to the next line."""
    return f'"{text}"' if text.endswith("-") else text
