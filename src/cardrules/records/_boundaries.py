"""Locates a record inside other text, such as an email or a chat message.

The surrounding text is ignored, unless one of its lines looks like part of the game.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any, Final

from cardrules._core.base_types import Rules
from cardrules._core.errors import SaveError
from cardrules._core.game_definition import GAMES, get_game_definition
from cardrules._core.moves import MAX_MOVE_TEXT_LENGTH, Move
from cardrules.records._lexer import QUOTES, SourceText, create_line_error
from cardrules.records._seats import SeatLabels

RESERVED_TAGS: Final = (
    *("game", "format", "decks", "digest", "options", "card", "setup", "sample"),
    *("seed", "draws", "lot", "result", "end"),
)
"""The format's tag names. Any other name, or a quoted one, is a user tag: never add to this."""


def _build_tag_pattern(names: Iterable[str]) -> str:
    return rf"\[\s*+(?:{'|'.join(names)})(?![\w\]-])"


GAME_TAG: Final = re.compile(_build_tag_pattern(["game"]), re.IGNORECASE)
_TITLES: Final = "|".join([*GAMES, *(definition.title.split()[0] for definition in GAMES.values())])
_KNOWN_GAME_TAG: Final = re.compile(rf"{GAME_TAG.pattern}[^\w\[\]]*+(?:{_TITLES})\b", re.IGNORECASE)
_RESERVED_TAG: Final = re.compile(_build_tag_pattern(RESERVED_TAGS), re.IGNORECASE)
START_TAG: Final = _build_tag_pattern(
    [name for name in RESERVED_TAGS if name not in ("result", "end")]
)

_STRING: Final = rf"(?<![^\s\[:=])[{QUOTES}](?:[^{QUOTES}\\]++|\\.)*+[{QUOTES}]"
_BRACKETS: Final = re.compile(rf"\[(?:{_STRING}|[^\[\]])*+(?P<closed>\])?", re.DOTALL)
_TAG_SEPARATOR: Final = re.compile(r"[\s,;\]]*+")
_GAME_TAG_LINE: Final = re.compile(rf"\n[^\S\n]*+{GAME_TAG.pattern}", re.IGNORECASE)
_END_TAG: Final = re.compile(r"\[\s*+end\s*+\]", re.IGNORECASE)
_MOVE_OR_RULE: Final = re.compile(r"\w:|```|~~~|--")
_RECORD_SEPARATOR: Final = re.compile(rf"\n[^\S\n]*+\n|{_END_TAG.pattern}", re.IGNORECASE)
_MAX_SCANNED_GAME_TAGS: Final = 8
_MAX_SUBJECT_LINES: Final = 10
_SUBJECT: Final = re.compile(r"^[^\S\n]*+(?:subject|oggetto|tárgy|re|fwd?):.*", re.I | re.M)
_PROSE: Final = re.compile(r"[^\S\n]*+(?![^\s:]++(?: \S+?)?:|\w+\s+\d)\w")


def find_record_start(text: str) -> int:
    """Return the offset of the first run of tags that contains a reserved tag.

    Brackets in a subject line or a sentence are skipped if the Game tag of a known game follows.
    """
    start = 0
    if not GAME_TAG.search(text):
        raise SaveError('this is not a game record: it lacks a tag such as [Game "..."]')
    for subject in islice(_SUBJECT.finditer(text, start), _MAX_SUBJECT_LINES):
        has_started = any(_find_tag_runs(text, start, subject.start()))
        if has_started or not _KNOWN_GAME_TAG.search(text, subject.end()):
            break
        start = subject.end()
    game = _KNOWN_GAME_TAG.search(text, start)
    for run_start, run_end in _find_tag_runs(text, start, len(text)):
        if game is None or run_end > game.start() or not _PROSE.match(text, run_end):
            return run_start
    return game.start() if game else start


def find_scan_limit(text: str, start: int) -> int:
    """Return the offset of the eighth Game tag from `start`, or else the length of `text`.

    Scanning no further keeps `read_all` linear if each of many games has an unclosed quote.
    """
    last = next(islice(GAME_TAG.finditer(text, start), _MAX_SCANNED_GAME_TAGS - 1, None), None)
    return last.start() if last else len(text)


def find_next_record_start(text: str, start: int) -> int | None:
    """Return the next record's offset from `start`, or None. Scan at most two known games ahead."""
    game_tags = islice(GAME_TAG.finditer(text, start), _MAX_SCANNED_GAME_TAGS)
    known_tag_count, stop = 0, len(text)
    for count, tag in enumerate(game_tags, 1):
        known = _KNOWN_GAME_TAG.match(text, tag.start())
        known_tag_count += known is not None
        if known_tag_count == 2 or count == _MAX_SCANNED_GAME_TAGS:
            stop = (known or tag).end()
            break
    window = text[start:stop]
    return start + find_record_start(window) if GAME_TAG.search(window) else None


def find_recovery_start(text: str, start: int) -> int | None:
    """Return the offset of the record after the one at `start`, whose tokens are not reliable.

    That one ends at its End tag, or else at the last blank line before the next Game tag. If it has
    no Game tag, all text before the next one is skipped, which keeps `read_all` linear.
    """
    body_start, next_tag = start + 1, GAME_TAG.search(text, start)
    if next_tag and not _is_past_header(text[start : next_tag.start()]):
        body_start, next_tag = next_tag.end(), GAME_TAG.search(text, next_tag.end())
        if end_tag := _END_TAG.search(text, start, next_tag.start() if next_tag else len(text)):
            return find_next_record_start(text, end_tag.end())
    if not next_tag:
        return None
    stop = next_tag.start()
    separator_ends = [match.end() for match in _RECORD_SEPARATOR.finditer(text, body_start, stop)]
    paragraph_start = max(separator_ends, default=body_start)
    if _BRACKETS.sub("", text[paragraph_start:stop]).strip():  # not only tags
        return stop
    return find_next_record_start(text, paragraph_start)


def _is_past_header(text: str) -> bool:
    """Return whether `text`, the start of a record, contains a move or the record's end."""
    return bool(_END_TAG.search(text) or _MOVE_OR_RULE.search(_BRACKETS.sub("", text)))


def has_game_tag_line(text: str) -> bool:
    return _GAME_TAG_LINE.search(text) is not None


def _find_tag_runs(text: str, start: int, stop: int) -> Iterator[tuple[int, int]]:
    """Yield `(start, end)` of each run of adjacent tags that contains a reserved tag."""
    run_start, run_end, has_reserved = start, -1, False
    for tag in _BRACKETS.finditer(text, start, stop):
        is_reserved = _RESERVED_TAG.match(text, tag.start()) is not None
        if run_end < 0 or not _TAG_SEPARATOR.fullmatch(text, run_end, tag.start()):
            if has_reserved:
                yield run_start, run_end
            is_inside_word = text[tag.start() - 1 : tag.start()].strip() not in ("", "`")
            run_start, has_reserved = (
                tag.end() if is_inside_word and not is_reserved else tag.start(),
                False,
            )
        has_reserved |= is_reserved
        run_end = tag.end() if tag["closed"] or has_reserved else -1
    if has_reserved:
        yield run_start, run_end


_PLAY_BEFORE_MESSAGE: Final = "this looks like play, but stands before the tags; put the tags first"
_PLAY_AFTER_MESSAGE: Final = (
    "a record holds one game, and this looks like more of it after its end: an [End], a code "
    "fence, a ruled line or a '--' line; take one or the other out"
)
_TRAILING_TAG: Final = re.compile(rf"(?:[`~]{{3}}\w*+|[^\w\[])*+{START_TAG}", re.IGNORECASE)


def check_surroundings(
    text: SourceText,
    record_span: range,
    search_span: range,
    rules: Rules[Any, Any],
    seats: SeatLabels,
    verbs: list[str],
) -> None:
    """Raise `SaveError` if `search_span` has moves or tags outside `record_span`.

    Lines that are quoted more deeply than the record belong to another email, and are ignored.
    """
    body, depth = text.body, text.get_quote_depth(text.get_line_number(record_span.start))
    trailing_tag = _TRAILING_TAG.match(body, record_span.stop, search_span.stop)
    spans_by_message = {
        _PLAY_BEFORE_MESSAGE: (search_span.start, record_span.start),
        _PLAY_AFTER_MESSAGE: (record_span.stop, search_span.stop),
    }
    for cause, (start, stop) in spans_by_message.items():
        line, counted_offset = text.get_line_number(start), start
        tag_offsets = (
            [trailing_tag.end() - 1] if trailing_tag and cause is _PLAY_AFTER_MESSAGE else []
        )
        for offset in chain(
            tag_offsets, _find_move_lines(body, range(start, stop), rules, seats, verbs)
        ):
            line, counted_offset = line + body.count("\n", counted_offset, offset), offset
            if text.get_quote_depth(line) <= depth:
                raise create_line_error(line, cause)


def _find_move_lines(
    text: str, span: range, rules: Rules[Any, Any], seats: SeatLabels, verbs: list[str]
) -> Iterator[int]:
    """Yield the offset of each line that starts as a heading or a seat's move, or is only moves."""
    verb = rf"(?:{'|'.join(map(re.escape, verbs))})(?!\w)"
    label, period = r"[^:\n\]]{1,99}+", get_game_definition(rules).load_record_hooks().period_name
    heading = rf"{period}\s++\d++(?:[^\S\n]*+(?:[.:{{]|$)|\s++(?:{verb}|{label}:))"
    seat_move = rf"(?P<seat>{label}):\s*+(?:{verb}|{{)"
    bare_moves = rf"(?P<moves>{verb}[^\n{{]{{0,{MAX_MOVE_TEXT_LENGTH - 10}}}+)"
    line_pattern = re.compile(
        rf"(?:^|(?<=\]))[^\w\n\]]*+(?:{heading}|{bare_moves}|{seat_move})", re.I | re.M
    )
    for match in line_pattern.finditer(text, span.start, span.stop):
        if match["seat"] and seats.find_seat(match["seat"]) is None:
            continue
        if not match["moves"] or _is_move_list(match["moves"], rules):
            yield match.start()


def _is_move_list(line: str, rules: Rules[Any, Any]) -> bool:
    for words in filter(str.strip, line.partition(";")[0].split(",")):
        move = get_game_definition(rules).engine.notation.parse_move(words)
        card = getattr(move, "card", None)
        if not isinstance(move, Move) or not (card is None or card in rules.cards):
            return False
    return True
