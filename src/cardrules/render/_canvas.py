"""SVG element builders, and `Column`, a top-down text layout.

SVG cannot wrap text, so lines are broken here using Helvetica's glyph widths. Each line sets
``textLength``, so it stays within its box when a browser substitutes another font.
"""

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import NamedTuple

from cardrules._core.interfaces.scene import Note, Tag, TagStyle
from cardrules.render._palette import TAG_COLOURS
from cardrules.render._text_metrics import cache_short_texts, measure_ems, pack_lines, wrap_text

_PILL_PADDING = 6
_PILL_GAP = 4
_MIN_FONT_SIZE = 12


def build_element(name: str, content: str = "", /, **attributes: str | float) -> str:
    """Return element `name` around the markup `content`. ``_`` in attribute names becomes ``-``."""
    attribute_text = "".join(
        f' {key.replace("_", "-")}="{_format_attribute(value)}"'
        for key, value in attributes.items()
    )
    return (
        f"<{name}{attribute_text}>{content}</{name}>" if content else f"<{name}{attribute_text}/>"
    )


def build_document(
    title: str,
    markup: str,
    size: tuple[str | float, str | float],
    units: tuple[float, float],
    **attributes: str,
) -> str:
    return build_element(
        "svg",
        f"<title>{escape(title, quote=False)}</title>{markup}",
        xmlns="http://www.w3.org/2000/svg",
        width=size[0],
        height=size[1],
        viewBox=f"0 0 {_format_number(units[0])} {_format_number(units[1])}",
        role="img",
        font_family="Helvetica, Arial, 'Liberation Sans', sans-serif",
        font_style="normal",
        text_rendering="geometricPrecision",
        direction="ltr",
        **attributes,
    )


def _format_attribute(value: str | float) -> str:
    return escape(value) if isinstance(value, str) else _format_number(value)


def _format_number(number: float) -> str:
    return f"{number:.1f}".removesuffix(".0")


def translate_markup(markup: str, x: float, y: float) -> str:
    start = f'<g transform="translate({_format_number(x)} {_format_number(y)})"'
    return f"{start}>{markup}</g>" if markup else f"{start}/>"


@lru_cache(maxsize=1024)
def draw_rectangle(
    x: float, y: float, width: float, height: float, fill: str, **attributes: str | float
) -> str:
    return build_element(
        "rect", x=x, y=y, width=width, height=height, fill=fill, **{"rx": 8, **attributes}
    )


@lru_cache(maxsize=1024)
def draw_circle(x: float, y: float, radius: float, fill: str, **attributes: str | float) -> str:
    return build_element("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


class TextStyle(NamedTuple):
    size: float
    colour: str
    bold: bool = False

    @property
    def leading(self) -> int:
        return round(self.size * 1.27)

    def measure_width(self, text: str) -> float:
        return self.size * measure_ems(text, self.bold)

    def draw_text(self, text: str, x: float, centre_y: float, align: float = 0) -> str:
        """Return one line of text. `align` is the fraction of its width left of `x`; 0.5 centres
        it.
        """
        length = self.measure_width(text)
        return (
            f'<text x="{_format_number(x - align * length)}" '
            f'y="{_format_number(centre_y + 0.35 * self.size)}" '
            f'font-size="{_format_number(self.size)}" font-weight="{700 if self.bold else 400}" '
            f'fill="{self.colour}" textLength="{_format_number(length)}" '
            'lengthAdjust="spacingAndGlyphs"'
        ) + (f">{escape(text, quote=False)}</text>" if text else "/>")

    def draw_centred_text(self, text: str, x: float, centre_y: float, max_width: float) -> str:
        """Return one centred line of text, shrunk if it is wider than `max_width`."""
        return self.shrink_to_fit(text, max_width).draw_text(text, x, centre_y, 0.5)

    def shrink_to_fit(self, text: str, max_width: float) -> TextStyle:
        """Return this style, with `size` reduced if `text` is wider than `max_width`."""
        length = self.measure_width(text)
        return self if length <= max_width else self._replace(size=self.size * max_width / length)

    def shrink_to_fit_words(self, text: str, max_width: float) -> TextStyle:
        """Return a style in which no word of `text` breaks, unless it is below `_MIN_FONT_SIZE`."""
        longest = max(text.split(), key=self.measure_width, default="")
        smaller = self.shrink_to_fit(longest, max_width - 0.5)
        return smaller if smaller.size >= _MIN_FONT_SIZE else self


def measure_pill_width(text: str, size: float = 12) -> float:
    return size * measure_ems(text, True) + 2 * _PILL_PADDING


class Column:
    """A vertical stack of markup. `y` is the top of the next item."""

    def __init__(self, x: float, width: float, y: float = 0) -> None:
        self.x, self.width, self.y = x, width, y
        self._parts: list[str] = []

    @property
    def markup(self) -> str:
        return "".join(self._parts)

    def add_markup(self, markup: str, height: float = 0) -> None:
        self._parts.append(markup)
        self.y += height

    def add_paragraph(self, text: str, style: TextStyle, indent: float = 0) -> None:
        markup, self.y = _draw_paragraph(text, style, indent, self.x, self.y, self.width)
        self._parts.append(markup)

    def add_note(self, note: Note, label_style: TextStyle, style: TextStyle) -> None:
        """Add `note.label`, with `note.text` continuing on the same line."""
        label = f"{note.label}:"
        self.add_paragraph(label, label_style)
        self.y -= label_style.leading
        last_line = _wrap_line(label, label_style, self.width, 0)[-1]
        self.add_paragraph(note.text, style, label_style.measure_width(last_line) + 4)

    def add_pills(self, tags: Iterable[Tag], size: float = 12) -> None:
        """Add `tags` as rows of pills. A tag wider than the column is split across pills."""
        max_width, height = self.width - 2 * _PILL_PADDING, size + 6
        style = TextStyle(size, "", bold=True)
        pills = [
            Tag(piece, tag.tone)
            for tag in tags
            for piece in _wrap_line(tag.text, style, max_width, 0)
        ]

        def measure_pill(pill: Tag) -> float:
            return measure_pill_width(pill.text, size)

        for line in pack_lines(pills, self.width, measure_pill, _PILL_GAP):
            x, top = self.x, self.y + _PILL_GAP / 2
            for pill in line:
                self.add_markup(_draw_pill(pill.text, pill.tone, size, x, top))
                x += measure_pill(pill) + _PILL_GAP
            self.y += height + _PILL_GAP


@cache_short_texts
def _wrap_line(text: str, style: TextStyle, width: float, indent: float) -> tuple[str, ...]:
    return tuple(wrap_text(text, width, style.measure_width, indent))


@cache_short_texts
def _draw_paragraph(
    text: str, style: TextStyle, indent: float, x: float, y: float, width: float
) -> tuple[str, float]:
    """Return the markup of `text` wrapped to `width` with its top at `y`, and its bottom."""
    parts, leading = [], style.leading
    for line in _wrap_line(text, style, width, indent):
        if line:
            parts.append(style.draw_text(line, x + indent, y + leading / 2))
        y, indent = y + leading, 0
    return "".join(parts), y


@cache_short_texts
def _draw_pill(text: str, tone: TagStyle, size: float, x: float, y: float) -> str:
    (background, foreground), height = TAG_COLOURS[tone], size + 6
    rectangle = draw_rectangle(x, y, measure_pill_width(text, size), height, background, rx=5)
    style = TextStyle(size, foreground, bold=True)
    return rectangle + style.draw_text(text, x + _PILL_PADDING, y + height / 2)
