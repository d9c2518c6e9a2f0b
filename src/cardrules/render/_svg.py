"""Renders a `Scene` as SVG.

The width is fixed and the height grows with the content, so the smallest text is legible on a phone
for any number of cards. Only attributes are used for styling, because a style sheet or an id would
affect the embedding page.
"""

from itertools import batched
from typing import assert_never

from cardrules._core.interfaces.scene import (
    CardSection,
    FacePair,
    NoteSection,
    Pip,
    Pool,
    PromptSection,
    Resources,
    RowSection,
    Scene,
    Seat,
    Tag,
    TagStyle,
)
from cardrules.render import _palette as palette
from cardrules.render import _tiles as tiles
from cardrules.render._canvas import (
    Column,
    TextStyle,
    build_document,
    draw_circle,
    draw_rectangle,
    measure_pill_width,
    translate_markup,
)
from cardrules.render._text_metrics import pack_lines

WIDTH = 520
_MARGIN = 14
_CONTENT_WIDTH = WIDTH - 2 * _MARGIN
_GAP = 9
_PADDING = 11
_LONG_TEXT_LENGTH = 240  # a card with more characters of text gets a wider tile
_GUTTER = 24
_SCORE_WIDTH = 80
_PIP_SPACING = 23
_HALF_WIDTH = (_CONTENT_WIDTH - _GUTTER) / 2
_HALF_OFFSETS = (_MARGIN, _MARGIN + _HALF_WIDTH + _GUTTER)

_TEXT_STYLE = TextStyle(13, palette.LIGHT_TEXT)
_DIM_STYLE = TextStyle(13, palette.DIM_LIGHT_TEXT)
_LABEL_STYLE = TextStyle(13, palette.DIM_LIGHT_TEXT, bold=True)


def render_scene(scene: Scene) -> str:
    page = Column(_MARGIN, _CONTENT_WIDTH, _MARGIN)
    _add_title(page, scene)
    for section in scene.sections:
        match section:
            case Seat():
                _add_tile_row(page, [(_MARGIN, _build_seat_tile(section, _CONTENT_WIDTH))])
            case NoteSection():
                _add_tile_row(page, [(_MARGIN, _build_notes_tile(section))])
            case CardSection():
                _add_card_section(page, section)
            case RowSection():
                _add_row_section(page, section)
            case _ as unreachable:
                assert_never(unreachable)
    page.y += 3
    _add_tile_row(page, [(_MARGIN, _build_prompt_tile(scene.question))])
    height = round(page.y - _GAP + _MARGIN)
    summary = f"{scene.title}: {scene.subtitle}. {scene.question.heading}. {scene.question.text}"
    background = draw_rectangle(0, 0, WIDTH, height, palette.BACKGROUND, rx=14)
    markup, responsive_style = f"{background}\n{page.markup}", "max-width:100%;height:auto"
    return build_document(summary, markup, (WIDTH, height), (WIDTH, height), style=responsive_style)


def _add_tile_row(page: Column, line: list[tuple[float, tiles.Tile]]) -> None:
    """Add `line`, a list of `(x, tile)`, with every tile stretched to the maximum height."""
    height = max(tile.height for _, tile in line)
    for x, tile in line:
        page.add_markup(translate_markup(tile.draw(height), x, page.y) + "\n")
    page.y += height + _GAP


def _add_title(page: Column, scene: Scene) -> None:
    style = TextStyle(20, palette.GOLD, bold=True).shrink_to_fit(scene.title, _CONTENT_WIDTH - 4)
    page.add_markup(style.draw_text(scene.title, _MARGIN + 2, page.y + 11))
    if (
        style.measure_width(scene.title) + _GUTTER + _DIM_STYLE.measure_width(scene.subtitle)
        <= _CONTENT_WIDTH
    ):
        page.add_markup(
            _DIM_STYLE.draw_text(scene.subtitle, WIDTH - _MARGIN - 2, page.y + 13, 1), 34
        )
    else:
        below = Column(_MARGIN + 2, _CONTENT_WIDTH - 4, page.y + 26)
        below.add_paragraph(scene.subtitle, _DIM_STYLE)
        page.add_markup(below.markup, below.y - page.y + _GAP)


def _add_heading(page: Column, heading: str) -> None:
    """Add `heading` centred in a horizontal rule, or as a paragraph if it is too wide."""
    centre_y, half_width = page.y + 8, _LABEL_STYLE.measure_width(heading) / 2 + 10
    if 2 * half_width > _CONTENT_WIDTH:
        page.add_paragraph(heading, _LABEL_STYLE)
        page.y += _GAP
        return
    for x in (_MARGIN, WIDTH / 2 + half_width):
        page.add_markup(
            draw_rectangle(x, centre_y, _CONTENT_WIDTH / 2 - half_width, 1, palette.DIVIDER, rx=0)
        )
    page.add_markup(_LABEL_STYLE.draw_text(heading, WIDTH / 2, centre_y, 0.5), 24)


def _add_card_section(page: Column, cards: CardSection) -> None:
    _add_heading(page, cards.heading)
    column_count = 2 if any(len(face.text) > _LONG_TEXT_LENGTH for face in cards.faces) else 3
    width = (_CONTENT_WIDTH + _GAP) / column_count - _GAP
    for faces in batched(cards.faces, column_count, strict=False):
        line = [tiles.build_portrait_tile(face, width) for face in faces]
        left = (WIDTH + _GAP - len(line) * (width + _GAP)) / 2
        _add_tile_row(page, [(left + n * (width + _GAP), tile) for n, tile in enumerate(line)])


def _add_row_section(page: Column, section: RowSection) -> None:
    _add_tile_row(
        page,
        [
            (x, _build_seat_tile(seat, _HALF_WIDTH))
            for x, seat in zip(_HALF_OFFSETS, section.seats, strict=True)
        ],
    )
    for pair in section.pairs:
        _add_pair(page, pair)


def _add_pair(page: Column, pair: FacePair) -> None:
    top = page.y
    halves = zip(_HALF_OFFSETS, pair.faces, strict=True)
    _add_tile_row(
        page,
        [
            (x, tiles.build_landscape_tile(face, _HALF_WIDTH, x == _MARGIN))
            for x, face in halves
            if face
        ],
    )
    if pair.label:
        page.add_markup(
            _LABEL_STYLE.draw_text(pair.label, WIDTH / 2, (top + page.y - _GAP) / 2, 0.5)
        )


def _build_panel_tile(body: Column, outline: str = "none") -> tiles.Tile:
    width = body.width + 2 * _PADDING
    return tiles.Tile(
        body.y + _PADDING - 2,
        lambda height: (
            draw_rectangle(0, 0, width, height, palette.PANEL, stroke=outline, stroke_width=1.5)
            + body.markup
        ),
    )


def _create_panel_column(width: float) -> Column:
    return Column(_PADDING, width - 2 * _PADDING, _PADDING - 2)


def _build_seat_tile(seat: Seat, width: float) -> tiles.Tile:
    body = _create_panel_column(width)
    # Without a target score, the score is drawn in the top right corner.
    score_width = 0 if seat.target_score else _SCORE_WIDTH
    header = Column(body.x, body.width - score_width, body.y)
    header.add_paragraph(seat.name, TextStyle(15, palette.LIGHT_TEXT, bold=True))
    _add_counts(header, seat)
    body.add_markup(header.markup, header.y - body.y)
    if seat.target_score:
        _add_score_track(body, seat)
    else:
        right = body.x + body.width
        body.add_markup(
            TextStyle(30, palette.GOLD, bold=True).draw_text(str(seat.score), right, 22, 1)
        )
        body.add_markup(
            _DIM_STYLE.shrink_to_fit(seat.score_unit, score_width).draw_text(
                seat.score_unit, right, 43, 1
            )
        )
    _add_resources(body, seat.resources)
    for note in seat.notes:
        body.add_note(note, _LABEL_STYLE, _TEXT_STYLE)
    return _build_panel_tile(body, palette.GOLD if seat.to_act else "none")


def _add_counts(header: Column, seat: Seat) -> None:
    """Add the counts and the "to act" badge, which moves to the next line if it does not fit."""
    style = _DIM_STYLE.shrink_to_fit(seat.counts_text, header.width)
    header.add_markup(style.draw_text(seat.counts_text, header.x, header.y + 11))
    used_width = style.measure_width(seat.counts_text) + 8
    if used_width + measure_pill_width(seat.to_act) > header.width:
        used_width, header.y = 0, header.y + 22 * bool(seat.to_act)
    badge = Column(header.x + used_width, header.width - used_width, header.y)
    badge.add_pills([Tag(seat.to_act, TagStyle.FOCUS)])
    header.add_markup(badge.markup, max(badge.y - header.y + 2, 24))


def _add_score_track(body: Column, seat: Seat) -> None:
    centre_y = body.y + 12
    for index in range(seat.target_score):
        body.add_markup(tiles.draw_signet(body.x + 6 + 18 * index, centre_y, index < seat.score))
    score, used_width = f"{seat.score} {seat.score_unit}", 18 * seat.target_score + 4
    style = TextStyle(15, palette.GOLD, bold=True).shrink_to_fit(score, body.width - used_width)
    body.add_markup(style.draw_text(score, body.x + used_width, centre_y), 25)


def _add_resources(body: Column, pools: tuple[Resources, ...]) -> None:
    """Add rows of pips for `pools`. Only ready resources are drawn filled."""

    def get_label_style(pool: Resources) -> TextStyle:
        return _LABEL_STYLE.shrink_to_fit(pool.label, body.width / 3)

    def measure_pool(pool: Resources) -> float:
        return get_label_style(pool).measure_width(pool.label) + 6 + _PIP_SPACING * len(pool.pips)

    for line in pack_lines(pools, body.width + 3, measure_pool, 12):
        x, centre_y = body.x, body.y + 15
        for pool in line:
            body.add_markup(get_label_style(pool).draw_text(pool.label, x, centre_y))
            x += measure_pool(pool)
            for index, pip in enumerate(pool.pips, -len(pool.pips)):
                body.add_markup(
                    _draw_resource(pip, pool.pool, x + _PIP_SPACING * index + 10, centre_y)
                )
            x += 12
        body.y += 26
    body.y += 5 * bool(pools)


def _draw_resource(pip: Pip, pool: Pool, x: float, y: float) -> str:
    if pool is Pool.READY:
        return tiles.draw_pip(pip, x, y, 10)
    dashes = "none" if pool is Pool.EXHAUSTED else "2 3"
    ring = draw_circle(x, y, 9.5, "none", stroke=palette.DIM_LIGHT_TEXT, stroke_dasharray=dashes)
    return ring + TextStyle(12, palette.DIM_LIGHT_TEXT, bold=True).draw_text(pip.letter, x, y, 0.5)


def _build_notes_tile(notes: NoteSection) -> tiles.Tile:
    body = _create_panel_column(_CONTENT_WIDTH)
    body.add_paragraph(notes.heading, TextStyle(13, palette.GOLD, bold=True))
    for note in notes.notes:
        body.y += 3
        body.add_note(note, TextStyle(13, palette.LIGHT_TEXT, bold=True), _TEXT_STYLE)
    return _build_panel_tile(body)


def _build_prompt_tile(question: PromptSection) -> tiles.Tile:
    body = _create_panel_column(_CONTENT_WIDTH)
    body.add_paragraph(question.heading, TextStyle(13, palette.GOLD, bold=True))
    body.y += 2
    body.add_paragraph(question.text, TextStyle(16, palette.LIGHT_TEXT, bold=True))
    body.add_paragraph(question.detail, _DIM_STYLE)
    body.y += 5 * bool(question.moves)
    body.add_pills(map(Tag, question.moves), size=13)
    return _build_panel_tile(body, palette.GOLD)
