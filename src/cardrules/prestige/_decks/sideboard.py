"""Headings and markers that begin or end a sideboard or maybeboard.

All arguments are normalized by `line_syntax.normalize_line`.
"""

import re
from difflib import get_close_matches
from typing import NamedTuple

# These words always mean a sideboard. The rest of `_SIDEBOARD` match in fewer contexts.
_UNAMBIGUOUS_SIDEBOARD = (
    r"(?:side|maybe|wish)[ _-]?(?:board|deck)s?|sb|s/b|extra[ _-]?deck"
    r"|mazzo (?:secondario|laterale)|(?:oldal|kiegeszito |csere)pakli"
)
_SIDEBOARD = (
    rf"{_UNAMBIGUOUS_SIDEBOARD}|side|maybes?|considering|wish ?list|scratchpad"
    r"|tokens|cuts|bench|spares?|not in (?:the )?deck|panchina"
)
_MAIN = r"main(?:[ _-]?(?:board|deck))?|deck(?: ?list)?|m[bd]|mazzo(?: principale)?|(?:fo ?)?pakli"

_CARD_NOTE = "maybes?|cuts|spares?|bench"  # in a comment, these describe the next card
_MARKUP_TAG = r"</?(?:h[1-6]|[biup]|pre|strong)>|\[/?[biu]\]"
_SIDEBOARD_HEADING = (
    rf"(?:my |the |[0-9]+ (?:cards? )?)?(?P<word>{_SIDEBOARD})(?: (?:{_SIDEBOARD}))?"
    r"(?: (?:cards|list|options|ideas|total))?(?: ?x?[0-9]+(?: [0-9]+)?(?: cards?)?)?"
    r"(?: (?:vs|versus|against) .*)?"
)
_MAIN_HEADING = (
    rf"(?:my |the |[0-9]+ )?(?:{_MAIN})(?: cards| continued)?(?: [0-9]+(?: cards)?)?"
    rf"|end (?:of )?(?:the )?(?:{_SIDEBOARD})"
)
_EMPTY = r"(?:\{ ?\}|\[ ?\]|\b(?:none|empty|null))\W{0,9}$"
_MENTION = rf"\b(?:{_UNAMBIGUOUS_SIDEBOARD})\b"
_NEGATION = r"\b(?:no|not|without|none|empty|after|before|post|pre)\b"
_PREFIX = rf"\W*+(?:(?:{_UNAMBIGUOUS_SIDEBOARD}|side)\W|(?:{_SIDEBOARD}) ?[:\])])\W*+(?P<rest>\w.*)"
_SUFFIX = (
    rf"(?:[(\[*] ?(?:{_SIDEBOARD})(?:\{{.{{0,60}})? ?[)\]*]{{1,3}}| (?:{_UNAMBIGUOUS_SIDEBOARD}))$"
)


class Heading(NamedTuple):
    size: int | None
    """The number of cards that the heading declares."""


def _strip_heading_markup(line: str) -> str:
    """Return the words of `line` without markup or notes: ``== deck (new) ==`` gives ``deck``."""
    stripped = re.sub(r"(?<=\w) ?\([^()]*\)", " ", re.sub(_MARKUP_TAG, " ", line))
    return " ".join(re.findall(r"[^\W_]+", stripped.replace("s/b", "sb")))


def parse_sideboard_heading(line: str, *, comment: bool) -> Heading | None:
    """Return `line` parsed as a sideboard heading, or None."""
    words = _strip_heading_markup(line)
    if re.search(_EMPTY, line) or words.startswith("no "):
        return None
    if match := re.fullmatch(_SIDEBOARD_HEADING, words):
        is_heading = not (comment and re.fullmatch(_CARD_NOTE, match["word"]))
    elif comment:
        is_heading = line.strip() == "#extra"
    else:
        is_heading = bool(get_close_matches(words[:20], ["sideboard", "maybeboard"], cutoff=0.85))
    if not is_heading:
        return None
    size = re.search(r"\b[0-9]{1,3}\b", re.sub(_MARKUP_TAG, " ", line))
    return Heading(int(size[0]) if size else None)


def mentions_sideboard(line: str) -> bool:
    """Return whether `line` may be a free-form heading, such as "Sideboard for Friday"."""
    return bool(re.search(_MENTION, line)) and not (
        re.search(_NEGATION, line) or re.search(_EMPTY, line)
    )


def is_main_heading(line: str) -> bool:
    return bool(re.fullmatch(_MAIN_HEADING, _strip_heading_markup(line)))


def strip_sideboard_marker(line: str, *, suffix: bool) -> str | None:
    """Return ``2 joust`` for ``sb: 2 joust`` or ``2 joust (sideboard)``; None if unmarked."""
    if match := re.fullmatch(_PREFIX, line):
        return match["rest"].strip()
    match = re.search(_SUFFIX, line) if suffix else None
    return line[: match.start()].strip(" *") if match else None


def is_sideboard_name(cell: str, *, strict: bool) -> bool:
    """Return whether `cell` names a board other than the main deck."""
    return bool(
        re.fullmatch(f"{_UNAMBIGUOUS_SIDEBOARD}|side" if strict else f"{_SIDEBOARD}|s|extra", cell)
    )


def is_main_deck_name(cell: str) -> bool:
    return bool(re.fullmatch(_MAIN, cell))
