"""The JSON envelope of saves and arena results: format name, version, kind and checksum."""

import json
from collections.abc import Mapping
from typing import Any, Final

from attrs import frozen

from cardrules._core.error_text import format_value
from cardrules._core.errors import SaveError
from cardrules._core.format_versions import CURRENT_FORMAT
from cardrules._core.limits import MAX_CHARACTERS, MAX_DEPTH, MAX_VALUES
from cardrules._saves.encoded_json import (
    MAX_SAFE_INTEGER,
    EncodedDict,
    ParsedPosition,
    compute_checksum,
    encode_compact,
    is_normalized_json,
    parse_compact_save,
)
from cardrules._serialization.decoder import coerce_integral_float

type Source = str | bytes | bytearray | memoryview | Mapping[str, Any]

MAX_BYTES: Final = 20_000_000


@frozen(kw_only=True)
class Envelope:
    """A versioned JSON format with a checksum. It writes `version`, and reads 1 to `version`."""

    format_name: str
    version: int
    label: str
    """What error messages call a document of this format."""
    loaders: Mapping[str, str]
    """The name of the public function that loads each ``kind``."""
    has_size_limits: bool
    """Whether `MAX_BYTES`, `MAX_CHARACTERS` and `MAX_VALUES` apply."""
    max_depth: int = MAX_DEPTH

    def encode(self, kind: str, content: Mapping[str, Any], *, version: int | None = None) -> str:
        """Return `content` as JSON text, with the envelope's keys. `version` overrides its own."""
        version = version or self.version
        data = {"format": self.format_name, "version": version, "kind": kind, **content}
        text = encode_compact({**data, "checksum": compute_checksum(data)})
        self._validate_text_size(text)
        return text

    def decode(self, source: object, kind: str) -> dict[str, Any]:
        """Validate the envelope of `source`, and return its content. The ``options`` are shared.

        :raises SaveError: if the format, version, checksum or `kind` does not match.
        """
        data = self._read_document(source)
        if type(data.get("options")) is dict:
            data["options"] = EncodedDict(data["options"])
        version = data.get("version")
        if type(version) is not int or version < 1:
            raise SaveError(f"version must be a positive integer, got {format_value(version)}")
        if version > self.version:
            raise SaveError(
                f"the {self.label} has format version {version}, and this release reads up to "
                f"{self.version}: upgrade cardrules"
            )
        if "checksum" not in data:
            raise SaveError(f"the {self.label} lacks the key 'checksum'")
        if data.pop("checksum") != compute_checksum(data):
            if ParsedPosition in map(type, data.values()):  # it may need normalization
                return self.decode(self._parse_json(self._read_text(source)), kind)
            raise SaveError(
                f"the checksum does not match: the {self.label} is damaged or was edited"
            )
        if (actual_kind := data.pop("kind", None)) != kind:
            loader = self.loaders.get(str(actual_kind))
            hint = f": use {loader}" if loader else ""
            raise SaveError(f"kind must be {kind!r}, got {format_value(actual_kind)}{hint}")
        del data["format"], data["version"]
        return data

    def _read_document(self, source: object) -> dict[str, Any]:
        """Return a new dict of the JSON data in `source`, which must name this format."""
        parsed: object = source
        is_normalized = False
        if not isinstance(source, Mapping):
            text = self._read_text(source)
            if isinstance(text, str) and (save := parse_compact_save(text)):
                parsed, is_normalized = save, True
            else:
                parsed = self._parse_json(text)
                is_normalized = isinstance(text, str) and is_normalized_json(parsed, self.max_depth)
        if not isinstance(parsed, Mapping) or parsed.get("format") != self.format_name:
            raise SaveError(
                f'this is not a cardrules {self.label}: it lacks "format": "{self.format_name}"'
            )
        return dict(parsed if is_normalized else _JsonCopier(self).copy_value(parsed))

    def validate_size(self, size: int, limit: int, unit: str) -> None:
        if self.has_size_limits and size > limit:
            raise SaveError(f"a {self.label} may have {limit:,} {unit} at most, got {size:,}")

    def _validate_text_size(self, text: str | bytes) -> None:
        """Bound the memory that `json.loads` would allocate for `text`."""
        if isinstance(text, str):
            self.validate_size(len(text), MAX_CHARACTERS, "characters")
        if len(text) <= MAX_VALUES:
            return
        counts = map(text.count, ",[{") if isinstance(text, str) else map(text.count, b",[{")
        self.validate_size(sum(counts), MAX_VALUES, "values")

    def _read_text(self, source: object) -> str | bytes:
        if isinstance(source, str):
            source = source.removeprefix("\ufeff")  # `json.loads` accepts a BOM only in bytes
        elif isinstance(source, bytes | bytearray | memoryview):
            self.validate_size(memoryview(source).nbytes, MAX_BYTES, "bytes")
            source = bytes(source)
        else:
            raise SaveError(
                f"a {self.label} must be text, bytes or a dict, got {format_value(source)}"
            )
        self._validate_text_size(source)
        return source

    def _parse_json(self, text: str | bytes) -> object:
        try:
            return json.loads(text)
        except RecursionError:
            raise self.create_depth_error() from None
        except UnicodeDecodeError as error:
            raise SaveError(
                f"the {self.label} is not UTF-8 or UTF-16 text: {error.reason}"
            ) from None
        except ValueError as error:
            raise SaveError(f"the {self.label} is truncated or is not JSON: {error}") from None

    def create_depth_error(self) -> SaveError:
        return SaveError(f"a {self.label} may be nested {self.max_depth} deep at most")


SAVE_ENVELOPE: Final = Envelope(
    format_name="cardrules",
    version=CURRENT_FORMAT,
    label="save",
    loaders={"game": "loads", "view": "loads_view"},
    has_size_limits=True,
)


class _JsonCopier:
    """Deep-copies JSON data within an envelope's limits. A caller's dict may hold any object."""

    def __init__(self, envelope: Envelope) -> None:
        self._envelope = envelope
        self._value_count = self._character_count = 0

    def copy_value(self, value: object, depth: int = 1) -> Any:
        envelope = self._envelope
        if isinstance(value, str):
            self._character_count += len(value)
            envelope.validate_size(self._character_count, MAX_CHARACTERS, "characters")
            return value
        number = coerce_integral_float(value)
        if number is None or (isinstance(number, int) and abs(number) <= MAX_SAFE_INTEGER):
            return number
        if not isinstance(value, list | Mapping):
            raise SaveError(f"a {envelope.label} cannot hold {format_value(value)}")
        self._value_count += len(value)
        envelope.validate_size(self._value_count, MAX_VALUES, "values")
        if depth > envelope.max_depth:
            raise envelope.create_depth_error()
        if isinstance(value, list):
            return [self.copy_value(item, depth + 1) for item in value]
        for key in value:
            if not isinstance(key, str):
                raise SaveError(f"a {envelope.label}'s keys must be text, got {format_value(key)}")
        return {
            self.copy_value(key): self.copy_value(item, depth + 1) for key, item in value.items()
        }
