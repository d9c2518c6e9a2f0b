"""Renders cards at true size, and printable sheets of them.

They are black on white with little colour, so they print well in greyscale and use little ink.
"""

from collections.abc import Iterator, Sequence
from itertools import batched
from typing import Final

from cardrules._core.interfaces.scene import CardFace
from cardrules.render import _palette as palette
from cardrules.render import _tiles as tiles
from cardrules.render._canvas import (
    Column,
    TextStyle,
    build_document,
    build_element,
    draw_circle,
    draw_rectangle,
    translate_markup,
)
from cardrules.render._text_metrics import measure_ems, wrap_text

PAPER_SIZES: Final = {"a4": (210, 297), "letter": (215.9, 279.4)}
"""`(width, height)` in millimetres."""

_MM: Final = 10  # SVG units per millimetre; 0.1 unit is precise enough for the smallest text
_WIDTH, _HEIGHT = 63 * _MM, 88 * _MM
_GRID_SIZE: Final = 3
_MARGIN: Final = 45  # safe margin for inaccurate cutting
_CONTENT_WIDTH: Final = _WIDTH - 2 * _MARGIN
_HEADER_BOTTOM: Final = 165
_FOOTER_TOP: Final = _HEIGHT - 125
_MARK_LENGTH: Final = 45
_MAX_OVERSIZE: Final = 4
_BLACK: Final = "#000000"


def render_card(face: CardFace) -> str:
    return build_document(face.name, _draw_card(face), ("63mm", "88mm"), (_WIDTH, _HEIGHT))


def render_sheets(title: str, faces: Sequence[CardFace], paper: str) -> Iterator[str]:
    width, height = PAPER_SIZES[paper]
    units = width * _MM, height * _MM
    left, top = (units[0] - _GRID_SIZE * _WIDTH) / 2, (units[1] - _GRID_SIZE * _HEIGHT) / 2
    markup_by_face = {face: _draw_card(face) for face in dict.fromkeys(faces)}
    for page_faces in batched(faces, _GRID_SIZE**2, strict=False):
        cards = [
            translate_markup(
                markup_by_face[face], index % _GRID_SIZE * _WIDTH, index // _GRID_SIZE * _HEIGHT
            )
            for index, face in enumerate(page_faces)
        ]
        markup = translate_markup("\n".join([*cards, _draw_crop_marks()]), left, top)
        background = draw_rectangle(0, 0, *units, palette.WHITE, rx=0)
        yield build_document(title, background + markup, (f"{width}mm", f"{height}mm"), units)


def _draw_crop_marks() -> str:
    """Return the crop marks in the page margin, at both ends of each cut line."""
    right, bottom, gap = _GRID_SIZE * _WIDTH, _GRID_SIZE * _HEIGHT, 8
    strokes = [
        f"M{n * _WIDTH} {-gap}v{-_MARK_LENGTH}M{n * _WIDTH} {bottom + gap}v{_MARK_LENGTH}"
        f"M{-gap} {n * _HEIGHT}h{-_MARK_LENGTH}M{right + gap} {n * _HEIGHT}h{_MARK_LENGTH}"
        for n in range(_GRID_SIZE + 1)
    ]
    return build_element("path", d="".join(strokes), stroke=_BLACK, stroke_width=2, fill="none")


def _draw_card(face: CardFace) -> str:
    hue, inset = palette.HUES[face.hue], _MARGIN - 20
    parts = [
        draw_rectangle(
            0, 0, _WIDTH, _HEIGHT, palette.WHITE, rx=0, stroke="#bbbbbb", stroke_width=1
        ),
        draw_rectangle(
            inset,
            inset,
            _WIDTH - 2 * inset,
            _HEIGHT - 2 * inset,
            "none",
            rx=22,
            stroke=hue,
            stroke_width=6,
        ),
        draw_rectangle(_MARGIN, _HEADER_BOTTOM, _CONTENT_WIDTH, 4, hue, rx=0),
        _draw_header(face, hue),
        _draw_type_line(face),
    ]
    top = _HEADER_BOTTOM + 85
    if face.emblem:
        centre = _WIDTH / 2, top + 190
        parts.append(draw_circle(*centre, 165, "none", stroke=hue, stroke_width=14))
        parts.append(TextStyle(220, _BLACK, bold=True).draw_text(face.emblem, *centre, 0.5))
        top += 400
    has_footer = face.strength or face.tags
    bottom = _FOOTER_TOP if has_footer else _HEIGHT - _MARGIN
    parts.append(
        _draw_fitted_text(
            face.text, TextStyle(42, _BLACK), Column(_MARGIN, _CONTENT_WIDTH, top), bottom - top
        )
    )
    return "".join(parts) + _draw_footer(face)


def _draw_header(face: CardFace, hue: str) -> str:
    centre_y, cost = (_MARGIN + _HEADER_BOTTOM) / 2 - 5, ""
    if face.figure:
        ring = draw_circle(_MARGIN + 48, centre_y, 44, "none", stroke=hue, stroke_width=7)
        cost = ring + TextStyle(56, _BLACK, bold=True).draw_centred_text(
            face.figure, _MARGIN + 48, centre_y, 66
        )
    used_width = 112 * bool(cost)
    column = Column(_MARGIN + used_width, _CONTENT_WIDTH - used_width)
    name = _draw_fitted_text(
        face.name, TextStyle(46, _BLACK, bold=True), column, _HEADER_BOTTOM - _MARGIN
    )
    return cost + translate_markup(name, 0, centre_y - column.y / 2)


def _draw_type_line(face: CardFace) -> str:
    centre_y, style = _HEADER_BOTTOM + 42, TextStyle(32, _BLACK)
    type_style = style.shrink_to_fit(face.kind, _CONTENT_WIDTH / 2)
    available_width = _CONTENT_WIDTH - type_style.measure_width(face.kind) - 15
    step = min(54, available_width / max(1, len(face.pips)))
    pips = [
        tiles.draw_pip(pip, _MARGIN + step * (index + 0.5), centre_y, 0.46 * step)
        for index, pip in enumerate(face.pips)
    ]
    return "".join(pips) + type_style.draw_text(face.kind, _WIDTH - _MARGIN, centre_y, 1)


def _draw_footer(face: CardFace) -> str:
    centre_y, available_width, parts = (_FOOTER_TOP + _HEIGHT - _MARGIN) / 2 + 5, _CONTENT_WIDTH, []
    if face.strength:
        stats_text, style = "{}/{}".format(*face.strength), TextStyle(66, _BLACK, bold=True)
        parts.append(style.draw_text(stats_text, _WIDTH - _MARGIN - 5, centre_y, 1))
        available_width -= round(style.measure_width(stats_text)) + 25
    if note := ", ".join(tag.text for tag in face.tags):
        parts.append(
            TextStyle(28, _BLACK)
            .shrink_to_fit(note, available_width)
            .draw_text(note, _MARGIN, centre_y + 10)
        )
    return "".join(parts)


def _draw_fitted_text(text: str, style: TextStyle, column: Column, height: float) -> str:
    """Return `text` at the largest size that fits `height`. Words break only below half size."""
    longest = max(dict.fromkeys(text.split()), key=style.measure_width, default="")
    size = max(style.shrink_to_fit(longest, column.width - 1).size, style.size / 2)
    # A long text starts near the size at which its area equals the box's, so that the number of
    # iterations does not grow with its length.
    if ems := measure_ems(text, style.bold):
        size = min(size, _MAX_OVERSIZE * (height * column.width / (1.27 * ems)) ** 0.5)
    while True:
        style = TextStyle(size, style.colour, style.bold)
        lines = wrap_text(text, column.width, style.measure_width)
        if len(lines) * 1.27 * size <= height:
            break
        size *= max(0.5, min(0.95, (height / (len(lines) * 1.27 * size)) ** 0.5))
    for line in lines:
        column.add_markup(style.draw_text(line, column.x, column.y + 0.635 * size), 1.27 * size)
    return column.markup
