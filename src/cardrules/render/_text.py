"""Renders a `Scene` as plain text."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import assert_never

from cardrules._core.interfaces.scene import (
    CardFace,
    CardSection,
    Note,
    NoteSection,
    PromptSection,
    RowSection,
    Scene,
    Seat,
    Section,
    format_pips,
)
from cardrules.render._text_metrics import cache_short_texts, count_columns, pack_lines, wrap_text

WIDTH = 78
_HALF_WIDTH = 36
_EMPTY_CELL = " " * _HALF_WIDTH
_HANGING_INDENT = 4
_MAX_MOVE_WIDTH = WIDTH - 2 - _HANGING_INDENT  # a move wraps only if it is wider than this


def render_scene(scene: Scene) -> str:
    blocks = [
        _wrap_paragraph(f"{scene.title}: {scene.subtitle}", 0),
        *map(_render_section, scene.sections),
        _render_prompt(scene.question),
    ]
    return "\n\n".join("\n".join(block) for block in blocks)


@cache_short_texts
def _wrap_paragraph(text: str, indent: int) -> tuple[str, ...]:
    """Return the lines of `text` with a hanging indent."""
    if (line := " ".join(text.split())) and indent + count_columns(line) <= WIDTH - _HANGING_INDENT:
        return (" " * indent + line,)
    return _indent_lines(
        wrap_text(text, WIDTH - indent - _HANGING_INDENT, count_columns, -_HANGING_INDENT), indent
    )


def _indent_lines(lines: list[str], indent: int) -> tuple[str, ...]:
    return tuple(" " * (indent + _HANGING_INDENT * (n > 0)) + line for n, line in enumerate(lines))


@cache_short_texts
def _wrap_line(text: str, width: int) -> tuple[str, ...]:
    if (line := " ".join(text.split())) and count_columns(line) <= width:
        return (line,)
    return tuple(wrap_text(text, width, count_columns))


def _render_section(section: Section) -> Iterator[str]:
    match section:
        case Seat():
            yield from _render_seat(section)
        case NoteSection(heading, notes):
            yield from _wrap_paragraph(heading, 0)
            for note in notes:
                yield from _render_note(note)
        case CardSection(heading, faces, equipment_prefix):
            yield from _wrap_paragraph(heading, 0)
            for face in faces:
                yield from _render_card(face, equipment_prefix)
        case RowSection():
            yield from _render_row_section(section)
        case _ as unreachable:
            assert_never(unreachable)


def _render_note(note: Note) -> tuple[str, ...]:
    return _wrap_paragraph(f"{note.label}: {note.text}", 2)


def _render_seat(seat: Seat) -> Iterator[str]:
    details = filter(None, [f"{seat.score} {seat.score_unit}", seat.counts_text, seat.to_act])
    yield from _wrap_paragraph(f"{seat.name}: {', '.join(details)}", 0)
    pools = [f"{label}: {format_pips(pips)}" for _, label, pips in seat.resources]
    pieces = [piece for pool in pools for piece in _wrap_line(pool, WIDTH - 2)]
    yield from ("  " + "   ".join(line) for line in pack_lines(pieces, WIDTH - 2, count_columns, 3))
    for note in seat.notes:
        yield from _render_note(note)


def _format_card_header(face: CardFace) -> str:
    # Numbers come first, because a terminal would reorder them after a right-to-left name.
    value_text = face.value_text
    figures = [face.number, "*" * face.signets, value_text and f"[{value_text}]"]
    if face.strength:
        figures.append("{}/{}".format(*face.strength))
    name = f"{face.name}, {face.kind}" if face.kind else face.name
    tags = f"({', '.join(tag.text for tag in face.tags)})" if face.tags else ""
    return " ".join(filter(None, [*figures, name, tags]))


def _render_card(face: CardFace, equipment_prefix: str) -> Iterator[str]:
    for current_face in (face, *face.borne):
        line = _format_card_header(current_face) + f". {current_face.text}" * bool(
            current_face.text
        )
        yield from (
            _wrap_paragraph(line, 2)
            if current_face is face
            else _wrap_paragraph(f"{equipment_prefix} {line}", 2 + _HANGING_INDENT)
        )


def _render_row_section(section: RowSection) -> Iterator[str]:
    for seat in section.seats:
        yield from _render_seat(seat)
    if section.pairs:
        yield from ("", *_wrap_paragraph(section.heading, 0))
        yield from _join_columns("", *(_render_cell(seat.name, 0) for seat in section.seats))
    for pair in section.pairs:
        yield from _join_columns(pair.label, *map(_render_half_column, pair.faces))


def _render_half_column(face: CardFace | None) -> tuple[str, ...]:
    if face is None:
        return ()
    return _render_cell(_format_card_header(face), 0) + _render_cell(face.text, 2)


@cache_short_texts
def _render_cell(text: str, indent: int) -> tuple[str, ...]:
    """Return the lines of `text`, each padded to `_HALF_WIDTH`."""
    width = _HALF_WIDTH - indent
    return tuple(
        f"{' ' * indent}{line}{' ' * (width - count_columns(line))}"
        for line in _wrap_line(text, width)
    )


def _join_columns(label: str, left: Sequence[str], right: Sequence[str]) -> list[str]:
    return [
        f"{number:>2} {first or _EMPTY_CELL} | {second}".rstrip()
        for number, first, second in zip_longest([label], left, right, fillvalue="")
    ]


def _render_prompt(question: PromptSection) -> Iterator[str]:
    yield from _wrap_paragraph(f"{question.heading}. {question.text}", 0)
    yield from _wrap_paragraph(question.detail, 2)
    if question.moves:
        *others, last = question.moves
        moves = [piece for move in others for piece in _wrap_line(f"{move},", _MAX_MOVE_WIDTH)]
        moves += _wrap_line(last, _MAX_MOVE_WIDTH)
        lines = pack_lines(
            [*_wrap_line(f"{question.moves_label}:", _MAX_MOVE_WIDTH), *moves],
            _MAX_MOVE_WIDTH,
            count_columns,
            1,
            -_HANGING_INDENT,
        )
        yield from _indent_lines([" ".join(line) for line in lines], 2)
