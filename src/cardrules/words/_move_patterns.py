"""Syntax of the move parser's patterns, which are a catalogue's ``pattern`` entries.

An entry is a comma-separated list of patterns, and a pattern is a space-separated list of elements:

- ``word`` is a literal, ``<slot>`` a slot, and ``<slot:acc>`` a slot that also accepts a case.
- ``a|b`` matches one of its alternatives, and ``[a|b]`` is optional.
- A leading ``^`` makes the pattern exact: it accepts no lead-in and no closing phrase.
"""

import re
from typing import Final, NamedTuple

from cardrules._core.error_text import format_list, format_value
from cardrules._core.errors import RulesError
from cardrules._core.i18n.templates import PLACEHOLDER
from cardrules._core.validation import require
from cardrules.words._move_tokens import PUNCTUATION, PhraseTable, tokenize

KEYWORD_SLOTS: Final = frozenset({"verb", "choose", "link", "article"})
"""Slots that match a phrase of a ``heard`` entry. Every other slot binds a value."""
# Optional value slots multiply the partial matches of a pattern.
_MAX_VALUE_SLOTS: Final = 4

_SLOT: Final = re.compile(r"<([a-z-]+)(?::([a-z-]+))?>")


class Slot(NamedTuple):
    name: str
    cases: frozenset[str] = frozenset()
    """The grammatical cases that it accepts besides the uninflected form."""


class Element(NamedTuple):
    literals: PhraseTable[None] | None
    slots: tuple[Slot, ...] = ()
    is_optional: bool = False


class Pattern(NamedTuple):
    elements: tuple[Element, ...]
    is_exact: bool = False

    @property
    def slots(self) -> list[Slot]:
        return [slot for element in self.elements for slot in element.slots]


def parse_patterns(entry: str, path: str = "a pattern") -> list[Pattern]:
    """Return the patterns of `entry`.

    :raises RulesError: for a syntax error, with `path` in its message.
    """
    patterns = []
    for text in filter(None, map(str.strip, entry.split(","))):
        elements = tuple(_parse_element(item, path) for item in text.removeprefix("^").split())
        if elements:
            patterns.append(Pattern(elements, text.startswith("^")))
    return patterns


def validate_patterns(entry: str, english_entry: str, cases: tuple[str, ...], path: str) -> None:
    """Raise `RulesError` unless `entry` is well-formed, with the slots of `english_entry`."""
    allowed = KEYWORD_SLOTS.union(name for name, _ in _SLOT.findall(english_entry))
    for pattern in parse_patterns(entry, path):
        for slot in pattern.slots:
            require(
                slot.name in allowed,
                f"{path} has an unknown slot <{slot.name}>; it takes "
                + format_list(f"<{name}>" for name in sorted(allowed)),
            )
            require(
                slot.cases.issubset(cases),
                f"{path} uses a case in <{slot.name}> that is not listed in 'cases'",
            )
        count = sum(slot.name not in KEYWORD_SLOTS for slot in pattern.slots)
        require(
            count <= _MAX_VALUE_SLOTS,
            f"{path} must have at most {_MAX_VALUE_SLOTS} value slots in a pattern, got {count}",
        )


def _parse_element(text: str, path: str) -> Element:
    is_optional = text.startswith("[") and text.endswith("]")
    literals, slots = [], []
    for alternative in (text[1:-1] if is_optional else text).split("|"):
        if match := _SLOT.fullmatch(alternative):
            slots.append(Slot(match[1], frozenset(filter(None, [match[2]]))))
        elif re.fullmatch(r"[^<>\[\]^]+", alternative):
            literals.append(alternative)
        else:
            raise RulesError(
                f"{path} must consist of elements such as word, <slot>, a|b and [a|b], "
                f"got {format_value(text)}"
            )
    return Element(_build_literals(literals) if literals else None, tuple(slots), is_optional)


def _build_literals(texts: list[str]) -> PhraseTable[None]:
    literals = PhraseTable[None]()
    for text in texts:
        literals.add_keyword(text, None)
    return literals


def convert_template(template: str) -> Pattern:
    """Return the pattern of a move's message template, whose placeholders become slots."""
    elements = []
    prefix, *rest = PLACEHOLDER.split(template)
    for name, case, literal in zip(
        [None, *rest[::3]], [None, *rest[1::3]], [prefix, *rest[2::3]], strict=True
    ):
        if name:
            elements.append(Element(None, (Slot(name.lower(), frozenset(filter(None, [case]))),)))
        for item in re.findall(r"[.,:!]|[^\s.,:!]+", literal):
            is_optional = PUNCTUATION.issuperset(tokenize(item).words)
            elements.append(Element(_build_literals([item]), (), is_optional))
    return Pattern(tuple(elements))
