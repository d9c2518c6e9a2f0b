"""Decoding and normalization of user-supplied text."""

import unicodedata
from typing import Final

CONTROL_CHARACTER: Final = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
"""Pattern of one character that is unsafe in a terminal or in XML.

It matches C0 and C1 controls, line separators, bidirectional overrides, surrogates, and the
noncharacters U+FFFE and U+FFFF.
"""

DASHES: Final = "\u2010\u2011\u2012\u2013\u2014\u2212"
APOSTROPHES: Final = "'\u2018\u2019"
QUOTES: Final = '"\u201c\u201d\u201e\u201f'
INVISIBLE_CHARACTERS: Final = "\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a"

_ASCII_EQUIVALENTS: Final = str.maketrans(
    dict.fromkeys(DASHES, "-")
    | dict.fromkeys(APOSTROPHES, "'")
    | dict.fromkeys(QUOTES, '"')
    | dict.fromkeys(INVISIBLE_CHARACTERS, "")
)
# `utf_16` requires a byte order mark; the `_le` and `_be` codecs decode a file without one.
_ENCODINGS: Final = ["utf_8", "utf_16", "cp1252"]
_UTF_16_ENCODINGS: Final = ["utf_16", "utf_16_le", "utf_16_be"]


def decode_text(raw: bytes) -> str:
    """Return the text of a deck list or a record.

    :raises UnicodeError: if `raw` is not UTF-8, UTF-16 or Windows-1252.
    """
    from charset_normalizer import from_bytes  # slow to import, rarely needed

    # Almost any even number of bytes is valid UTF-16, but both formats contain ASCII characters.
    encodings = _UTF_16_ENCODINGS if b"\0" in raw else _ENCODINGS
    matches = from_bytes(raw, cp_isolation=encodings, threshold=1.0)
    if not matches:
        raise UnicodeError(
            "the bytes must be text in UTF-8, UTF-16 or Windows-1252"
            f", got bytes that start with {raw[:8]!r}"
        )
    # The library's ranking is unreliable for short text. A wrong codec adds non-ASCII characters.
    return min(map(str, matches), key=lambda text: len(text) - len(text.encode("ascii", "ignore")))


def normalize_text(text: str, *, keep_accents: bool = False) -> str:
    """Return the form of `text` in which names are compared.

    The result is case-folded NFKD with ASCII dashes and quotes, and without invisible characters.
    Combining marks are removed unless `keep_accents` is true. Whitespace is not collapsed.
    """
    folded = unicodedata.normalize("NFKD", text).translate(_ASCII_EQUIVALENTS).casefold()
    if keep_accents:
        return folded
    return "".join(char for char in folded if not unicodedata.combining(char))
