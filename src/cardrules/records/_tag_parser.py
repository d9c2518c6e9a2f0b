"""Splits a record into its tags and its move tokens."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from attrs import define, field

from cardrules._core.error_text import format_value
from cardrules._core.errors import SaveError
from cardrules.records._boundaries import RESERVED_TAGS, has_game_tag_line
from cardrules.records._lexer import (
    APOSTROPHES,
    SourceText,
    Token,
    TokenType,
    create_line_error,
    tokenize,
    unescape_text,
)


class Tag(NamedTuple):
    line: int
    name: str
    value: list[Token]

    @property
    def words(self) -> list[str]:
        """The words of the value, quoted or not."""
        text = " ".join(token.word for token in self.value if token.type is not TokenType.MARK)
        return [word.strip(APOSTROPHES) for word in text.split()]


@define
class Sections:
    span: range
    """The record's offsets in the source text."""
    format_tags: dict[str, Tag] = field(factory=dict)
    card_tags: list[Tag] = field(factory=list)
    user_tags: dict[str, str] = field(factory=dict)
    """The values of the user tags, by name."""
    unquoted_user_tags: dict[str, Tag] = field(factory=dict)
    """The user tags whose names are unquoted, by lowercase name."""
    player_names: list[str] = field(factory=lambda: ["", ""])
    """The players' names, by seat."""
    move_tokens: list[Token] = field(factory=list)
    has_game_tag_in_string: bool = False
    """Whether a quoted text has a line that starts a game. A stray quote may have merged games."""


class _TagSpan(NamedTuple):
    """A tag with its offsets in the source text."""

    start: int
    end: int
    name: Token
    tag: Tag

    def is_named(self, word: str) -> bool:
        return self.name.type is TokenType.WORD and self.name.word == word


def split_sections(
    text: SourceText, start: int, stop: int | None = None, *, stop_at_next_game: bool = False
) -> Sections:
    """Return the record between the offsets `start` and `stop`, which defaults to the text's end.

    If `stop_at_next_game`, a second Game tag ends it.
    """
    items: list[Token | _TagSpan] = []
    stream, end = (
        tokenize(text.body, start, stop or len(text.body), text.get_line_number(start)),
        start,
    )
    has_moves = has_game = False
    for token in stream:
        if not token.is_mark("["):
            items.append(token)
            end, has_moves = token.end, True
            continue
        (name, *value), end = _read_tag_tokens(token, stream)
        tag_span = _TagSpan(
            token.start, end, name, Tag(token.line, unescape_text(name.text), value)
        )
        # Before the moves, an End tag with a value, such as [End "22:15"], is a user tag.
        if tag_span.is_named("end") and (has_moves or not value):
            break
        if tag_span.is_named("game") and has_game and stop_at_next_game:
            del items[_find_next_record_index([*items, tag_span], text.body) :]
            end = items[-1].end
            break
        has_game |= tag_span.is_named("game")
        items.append(tag_span)
    sections = Sections(range(start, end))
    for item in items:
        tokens = [item] if isinstance(item, Token) else [item.name, *item.tag.value]
        for token in tokens:
            if token.type is TokenType.STRING and has_game_tag_line(token.text):
                sections.has_game_tag_in_string = True
        if isinstance(item, Token):
            sections.move_tokens.append(item)
        else:
            _add_tag(sections, item.name, item.tag, text.body)
    if not has_game:
        raise SaveError('this is not a game record: it lacks a tag such as [Game "..."]')
    return sections


def _find_next_record_index(items: list[Token | _TagSpan], text: str) -> int:
    """Return the index in `items` at which the next record starts. Its Game tag is the last
    item.
    """
    index = len(items) - 1
    while not re.search(r"\n\s*\n", text[items[index - 1].end : items[index].start]):
        previous, first = items[index - 1], items[0]
        if isinstance(previous, Token) or previous.is_named("game"):
            if isinstance(first, _TagSpan) and first.is_named("game"):
                return len(items) - 1
            if isinstance(previous, Token):
                break
            raise create_line_error(
                previous.tag.line, "put a blank line or [End] between two games"
            )
        index -= 1
    return index


def _read_tag_tokens(opening: Token, stream: Iterator[Token]) -> tuple[list[Token], int]:
    """Consume the tag after `opening`. Return its tokens and its end offset."""
    tag_tokens: list[Token] = []
    for token in stream:
        if token.is_mark("["):
            break
        if token.is_mark("]"):
            if not tag_tokens or tag_tokens[0].type is TokenType.MARK:
                raise create_line_error(
                    opening.line, 'a tag starts with its name, as in [Event "Final"]'
                )
            return tag_tokens, token.end
        tag_tokens.append(token)
    raise create_line_error(opening.line, "a tag is never closed")


def _add_tag(sections: Sections, name: Token, tag: Tag, text: str) -> None:
    is_unquoted = name.type is TokenType.WORD
    if is_unquoted and tag.value and tag.value[0].is_mark(":"):
        del tag.value[0]
    if is_unquoted and name.word == "card":
        sections.card_tags.append(tag)
    elif is_unquoted and name.word in RESERVED_TAGS and name.word != "end":
        if sections.format_tags.setdefault(name.word, tag) is not tag:
            cause = f"a record holds one game, and this is a second {name.word.title()} tag"
            raise create_line_error(tag.line, cause)
    else:
        key = tag.name
        if key in sections.user_tags:
            raise create_line_error(tag.line, f"the tag {format_value(key)} is given twice")
        sections.user_tags[key] = _read_user_tag_value(key, tag, text)
        if is_unquoted:
            sections.unquoted_user_tags[name.word] = tag
            if name.word in ("seat0", "seat1"):
                sections.player_names[int(name.word[-1])] = sections.user_tags[key]


def _read_user_tag_value(name: str, tag: Tag, text: str) -> str:
    if len(tag.value) == 1:
        return unescape_text(tag.value[0].text)
    if any(token.is_mark("=") for token in tag.value):
        cause = (
            f"{format_value(name)} is no tag of the format; if it is "
            "your own, put its value in quotes"
        )
        raise create_line_error(tag.line, cause)
    return unescape_text(text[tag.value[0].start : tag.value[-1].end]) if tag.value else ""
