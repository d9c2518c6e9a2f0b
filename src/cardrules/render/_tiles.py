"""SVG card tiles: portrait for hands and fields, landscape for the row.

A tile is measured first and drawn later, so that the tiles of one line can share a height.
"""

from collections.abc import Callable

from attrs import frozen

from cardrules._core.interfaces.scene import CardFace, Pip, Tag, TagStyle
from cardrules.render import _palette as palette
from cardrules.render._canvas import (
    Column,
    TextStyle,
    build_element,
    draw_circle,
    draw_rectangle,
    translate_markup,
)

_PADDING = 8
_BAND_WIDTH = 52
_MAX_PIPS = 3

_NAME_STYLE = TextStyle(14, palette.WHITE, bold=True)
_TYPE_STYLE = TextStyle(12, palette.DIM_DARK_TEXT)
_NUMBER_STYLE = TextStyle(14, palette.DARK_TEXT, bold=True)
_TEXT_STYLE = TextStyle(13, palette.DARK_TEXT)
_FIGURE_STYLE = TextStyle(16, palette.DARK_TEXT, bold=True)

_SWORD_PATH = "M7-7v3.5L0 3l2 2-1.3 1.3-2.3-2.3-3.4 3.4-2-2L-3.6 2-6-.4-4.7-1.7l2 2L3.5-7z"
_SHIELD_PATH = "M0-7.5 6.5-5.5V0C6.5 4 3 6.5 0 8-3 6.5-6.5 4-6.5 0V-5.5z"


@frozen(eq=False, repr=False)
class Tile:
    height: float
    """The minimum height."""
    draw: Callable[[float], str]
    """Returns the markup for a given height, with the top left corner at the origin."""


def draw_pip(cost_pip: Pip, x: float, y: float, radius: float) -> str:
    background = draw_circle(
        x, y, radius, palette.HUES[cost_pip.hue], stroke=palette.CARD_BACKGROUND, stroke_width=1.2
    )
    return background + TextStyle(radius * 1.3, palette.WHITE, bold=True).draw_text(
        cost_pip.letter, x, y, 0.5
    )


def draw_signet(x: float, y: float, is_won: bool = True) -> str:
    """Return a signet icon, or an empty slot if `is_won` is false."""
    if not is_won:
        return draw_circle(x, y + 1, 5, "none", stroke=palette.DIVIDER, stroke_width=1.5)
    ring = draw_circle(x, y + 1, 4.6, "none", stroke=palette.GOLD, stroke_width=2.4)
    return ring + translate_markup(
        build_element("path", d="M0-9 4-5.5 0-2-4-5.5z", fill=palette.GOLD), x, y
    )


def build_portrait_tile(face: CardFace, width: float) -> Tile:
    tones = {tag.tone for tag in face.tags}
    colour = palette.SLATE if TagStyle.SPENT in tones else palette.HUES[face.hue]

    name = Column(38, width - 42)
    name.add_paragraph(face.name, _NAME_STYLE.shrink_to_fit_words(face.name, name.width))
    header_height = max(name.y + 8, 34)
    body = Column(_PADDING, width - 2 * _PADDING, header_height + 3)
    _add_type_line(body, face)
    body.add_pills([Tag(face.cost)] * (len(face.pips) > _MAX_PIPS) + list(face.tags))
    body.y += 1
    body.add_paragraph(face.text, _TEXT_STYLE)
    for equipment in face.borne:
        _add_equipment(body, equipment)

    def draw(height: float) -> str:
        background = (
            palette.EXHAUSTED_BACKGROUND if TagStyle.SPENT in tones else palette.CARD_BACKGROUND
        )
        parts = [
            _draw_highlight(tones, width, height),
            draw_rectangle(0, 0, width, height, background),
            draw_rectangle(0, 0, width, header_height, colour)
            + draw_rectangle(0, header_height - 8, width, 8, colour, rx=0),
            draw_circle(19, header_height / 2, 13, background)
            + _FIGURE_STYLE.draw_centred_text(face.figure, 19, header_height / 2, 17),
            translate_markup(name.markup, 0, (header_height - name.y) / 2),
            body.markup,
            _draw_stats(*face.strength, width - _PADDING, height - 15) if face.strength else "",
        ]
        return "".join(parts)

    return Tile(body.y + (28 if face.strength else _PADDING), draw)


def _add_type_line(body: Column, face: CardFace) -> None:
    x, centre_y = body.x, body.y + 10
    for cost_pip in face.pips if len(face.pips) <= _MAX_PIPS else ():
        body.add_markup(draw_pip(cost_pip, x + 8, centre_y, 8.4))
        x += 17
    x += 2 * (x > body.x)
    right = body.x + body.width
    if face.number:
        body.add_markup(_NUMBER_STYLE.draw_text(face.number, right, centre_y, 1))
        right -= _NUMBER_STYLE.measure_width(face.number) + 3
    body.y += 20
    if x + _TYPE_STYLE.measure_width(face.kind) <= right:
        body.add_markup(_TYPE_STYLE.draw_text(face.kind, x, centre_y))
    else:
        body.add_paragraph(face.kind, _TYPE_STYLE)


def _draw_highlight(tones: set[TagStyle], width: float, height: float) -> str:
    """Return an outline if `tones` has `FOCUS` or `FIGHT`, otherwise ""."""
    for tone in (TagStyle.FOCUS, TagStyle.FIGHT):
        if tone in tones:
            return draw_rectangle(
                -3, -3, width + 6, height + 6, palette.TAG_COLOURS[tone][0], rx=11
            )
    return ""


def _add_equipment(body: Column, equipment: CardFace) -> None:
    strip = Column(body.x + 2, body.width - 4, body.y + 9)
    strip.add_paragraph(
        f"{equipment.number} {equipment.name}", TextStyle(13, palette.DARK_TEXT, bold=True)
    )
    strip.add_pills(equipment.tags)
    strip.add_paragraph(equipment.text, TextStyle(12, palette.DARK_TEXT))
    height = strip.y - body.y
    background = draw_rectangle(
        body.x - 3, body.y + 5, body.width + 6, height, palette.EQUIPMENT_BACKGROUND, rx=5
    )
    body.add_markup(background + strip.markup, height + 4)


def _draw_stats(attack: int, defense: int, right: float, centre_y: float) -> str:
    parts = []
    for icon, figure in ((_SHIELD_PATH, str(defense)), (_SWORD_PATH, str(attack))):
        parts.append(_FIGURE_STYLE.draw_text(figure, right, centre_y, 1))
        right -= _FIGURE_STYLE.measure_width(figure) + 11
        parts.append(
            translate_markup(
                build_element("path", d=icon, fill=palette.DIM_DARK_TEXT), right, centre_y
            )
        )
        right -= 18
    return "".join(parts)


def build_landscape_tile(face: CardFace, width: float, on_left: bool) -> Tile:
    """Return a tile for a row card, with its influence on the edge facing the opposing card."""
    if not face.value_text:
        return Tile(56, lambda height: _draw_card_back(face.name, width, height))
    colour = palette.HUES[face.hue]
    band_x = width - _BAND_WIDTH if on_left else 0
    body = Column(_PADDING + _BAND_WIDTH * (not on_left), width - _BAND_WIDTH - 2 * _PADDING + 2, 6)
    body.add_paragraph(face.name, TextStyle(14, palette.DARK_TEXT, bold=True))
    body.add_paragraph(face.kind, TextStyle(12, colour, bold=True))
    body.y += 1
    body.add_paragraph(face.text, _TEXT_STYLE)
    body.add_pills(face.tags)

    def draw(height: float) -> str:
        centre_x = band_x + _BAND_WIDTH / 2
        rows = (face.signets + 1) // 2
        top = height / 2 - 9 * rows
        parts = [
            _draw_highlight({tag.tone for tag in face.tags}, width, height),
            draw_rectangle(0, 0, width, height, palette.CARD_BACKGROUND),
            draw_rectangle(band_x, 0, _BAND_WIDTH, height, colour),
            draw_rectangle(band_x if on_left else _BAND_WIDTH - 8, 0, 8, height, colour, rx=0),
            TextStyle(26, palette.WHITE, bold=True).draw_centred_text(
                face.value_text, centre_x, top, _BAND_WIDTH - 8
            ),
            body.markup,
        ]
        for index in range(face.signets):
            row, column = divmod(index, 2)
            column_count = min(2, face.signets - 2 * row)
            parts.append(
                draw_signet(centre_x + 17 * (column - (column_count - 1) / 2), top + 26 + 19 * row)
            )
        return "".join(parts)

    return Tile(max(body.y + 6, 80 if face.signets > 2 else 0), draw)


def _draw_card_back(label: str, width: float, height: float) -> str:
    style = TextStyle(13, palette.LIGHT_TEXT, bold=True).shrink_to_fit(label, width - 60)
    diamond = build_element("path", d="M0-7 5 0 0 7-5 0z", fill=palette.GOLD)
    half_width = style.measure_width(label) / 2 + 15
    return "".join(
        [
            draw_rectangle(0, 0, width, height, palette.CARD_BACK),
            draw_rectangle(5, 5, width - 10, height - 10, "none", rx=5, stroke=palette.GOLD),
            translate_markup(diamond, width / 2 - half_width, height / 2),
            translate_markup(diamond, width / 2 + half_width, height / 2),
            style.draw_text(label, width / 2, height / 2, 0.5),
        ]
    )
