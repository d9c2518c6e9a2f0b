"""Detection of file types that are not deck lists, by their first bytes or characters."""

import re

_PREFIX_LENGTH = 2_000
_MAGIC_NUMBERS = {
    "zip": r"PK\x03\x04",
    "office": r"..\x11",
    "pdf": "%PDF-",
    "rtf": r"\{\\rtf",
    "picture": r".PNG\r\n|GIF8[79]a|\xff\xd8\xff|RIFF....WEBP",
}
_TEXT_SIGNATURES = {
    "binary": r".*[\x00-\x08]",
    "html": r"(?i:\s*(?=<).*<(?:!doctype html|html|body|table|div|ul|p)[\s>])",
    "xml": r"\s*<(?:\?xml|[\w!].*(?:</|/>))",
    "json": r"""\s*(?:\{\s*["}]|\[\s*[{"]|\[\s*\[\s*["0-9])""",
    "yaml": r"%YAML|(?:.*\n)? *- \w+: [^\n]+\n +\w+: ",
    "toml": r"(?:.*\n)?\[\[\w+\]\]\s+\w+ *=",
}


def detect_file_type(source: object, text: str | None) -> str | None:
    """Return the file type of `source`, or None. `text` is `source` decoded, if it could be."""
    if not isinstance(source, str | bytes):
        return None
    head = source[:_PREFIX_LENGTH]
    # Latin-1 maps each byte to one character, so the patterns match the raw bytes.
    raw = head.decode("latin-1") if isinstance(head, bytes) else head
    decoded = raw if text is None else text[:_PREFIX_LENGTH]
    return _match_signature(_MAGIC_NUMBERS, raw) or _match_signature(
        _TEXT_SIGNATURES, decoded.removeprefix("\ufeff")
    )


def _match_signature(patterns: dict[str, str], prefix: str) -> str | None:
    matches = (name for name, pattern in patterns.items() if re.match(pattern, prefix, re.DOTALL))
    return next(matches, None)
