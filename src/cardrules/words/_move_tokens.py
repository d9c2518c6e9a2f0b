"""Tokenizer of the move parser, and lookup of multi-word phrases in its output.

Tokenizing drops only letter case, spaces, and a hyphen or an apostrophe between two letters. Every
other character becomes a token, which a pattern must match.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

from cardrules._core.text_input import DASHES, normalize_text

type Words = tuple[str, ...]

SENTENCE_ENDS: Final = frozenset(".!")
PUNCTUATION: Final = SENTENCE_ENDS | {",", ":", "-", "..."}
CLOSING_QUOTES: Final = {'"': '"', "'": "'", "\u00ab": "\u00bb", "\u00bb": "\u00ab"}
"""The closing quotation mark for each opening one, after `normalize_text`."""

_ACCENT: Final = "\u0301"  # replaces every accent
_OVERLAY_COMBINING_CLASS: Final = 1  # strike-through
_SYMBOL_CATEGORIES: Final = frozenset({"Sc", "Sk", "Sm", "So", "No"})
_NATIVE_PUNCTUATION: Final = {"\u3002": ".", "\u0964": ".", "\u3001": ","}
_TOKEN: Final = re.compile(
    rf"""
    ( (?<![^\W_]) [+-] [0-9]++ (?![^\W_])  # signed number
    | (?: [^\W_] {_ACCENT}*+ )++           # word or number
    | \.{{3}}
    | : [^\s"']                            # emoticon, such as ":O"
    | \S
    )
    (?: (?<=[^\W\d_]|{_ACCENT}) [-'] (?=[^\W\d_]) )?
    """,
    re.VERBOSE,
)
_LINE_BREAK: Final = re.compile(r"[\n-\r\x1c-\x1e]")


class Tokens(NamedTuple):
    words: Words
    """The tokens, case-folded and without accents."""
    accent_mask: int = 0
    """Bit ``i`` is set if ``words[i]`` had an accent."""


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    """Return `character` normalized. A symbol is unchanged, so that "\u00b2" is not a digit."""
    if character in _NATIVE_PUNCTUATION:
        return _NATIVE_PUNCTUATION[character]
    if character not in DASHES and unicodedata.category(character) in _SYMBOL_CATEGORIES:
        return character
    return "".join(
        _ACCENT if unicodedata.combining(part) > _OVERLAY_COMBINING_CLASS else part
        for part in normalize_text(character, keep_accents=True)
    )


def tokenize(text: str) -> Tokens:
    """Return the tokens of `text`. A line break counts as a full stop."""
    text = text.strip()
    folded = text.lower() if text.isascii() else "".join(map(_fold_character, text))
    words = _TOKEN.findall(_LINE_BREAK.sub(" . ", folded))
    if _ACCENT not in folded:
        return Tokens(tuple(words))
    return Tokens(
        tuple(word.replace(_ACCENT, "") or word for word in words),
        sum(1 << index for index, word in enumerate(words) if _ACCENT in word),
    )


def strip_sentence_end(words: Words) -> Words:
    end = len(words)
    while end and words[end - 1] in SENTENCE_ENDS:
        end -= 1
    return words[:end]


@lru_cache(maxsize=2048)
def _list_name_variants(name: str) -> tuple[Words, ...]:
    words = tokenize(name).words
    unpunctuated = tuple(w for w in words if w not in PUNCTUATION and w not in CLOSING_QUOTES)
    without_apostrophes = tokenize(re.sub("['\u2019]", "", name)).words
    return tuple(dict.fromkeys([words, unpunctuated, without_apostrophes]))


class PhraseTable[ValueT]:
    """Maps phrases to values, indexed by the phrase's first token."""

    def __init__(self) -> None:
        self._by_first_word: dict[str, dict[tuple[Words, int, ValueT], None]] = {}

    @property
    def first_words(self) -> Iterable[str]:
        return self._by_first_word.keys()

    def add_keyword(self, text: str, value: ValueT) -> None:
        """Add `text`. Input may omit its accents but not add any: "passò" is not "passo"."""
        self._add_phrase(*tokenize(text), value)

    def add_name(self, text: str, value: ValueT) -> None:
        """Add `text`, with any accents, and with or without its punctuation."""
        for variant in _list_name_variants(str(text)):
            self._add_phrase(variant, -1, value)

    def _add_phrase(self, words: Words, accent_mask: int, value: ValueT) -> None:
        if words:
            self._by_first_word.setdefault(words[0], {})[words, accent_mask, value] = None

    def match(self, tokens: Tokens, start: int) -> list[tuple[int, ValueT]]:
        """Return `(end, value)` for each phrase that `tokens` contains at index `start`."""
        words, accent_mask = tokens
        if start >= len(words) or words[start] not in self._by_first_word:
            return []
        return [
            (start + len(phrase), value)
            for phrase, allowed_accents, value in self._by_first_word[words[start]]
            if words[start : start + len(phrase)] == phrase
            and not (accent_mask >> start) & ~allowed_accents & ((1 << len(phrase)) - 1)
        ]
