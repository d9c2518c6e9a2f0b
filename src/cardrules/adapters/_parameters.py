"""Converts rules to and from OpenSpiel parameters, one parameter per field.

An OpenSpiel parameter has one type, cannot be None, and ends at a comma. So an optional integer is
-1 for None, and any other non-integer is a string: empty for the default, ``a/b`` for a pair, and
``+`` for a comma. Anything else is encoded in ``start``, a save with no moves.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from typing import Any, get_args, get_origin

from cardrules._core import validation
from cardrules._core.base_types import Rules, Setup
from cardrules._core.errors import SaveError
from cardrules._core.game import Game, get_start
from cardrules._core.start import SeededStart
from cardrules._core.values import Field, get_data_fields
from cardrules._saves import dumps, loads
from cardrules._saves.envelope import SAVE_ENVELOPE
from cardrules._serialization.traversal import get_min_format

type Parameters = dict[str, str | int]


def get_defaults(rules_type: type[Rules]) -> Parameters:
    return {
        "start": "",
        **{field.name: _get_default(field) for field in get_data_fields(rules_type)},
    }


def _get_default(field: Field) -> str | int:
    if type(field.default) in (int, bool):
        return field.default  # type: ignore[return-value]
    return -1 if int in get_args(field.type) else ""


def normalize_parameters(
    rules_type: type[Rules], parameters: Mapping[str, str | int]
) -> Parameters:
    """Return the non-default `parameters`, with commas escaped for use in a game's name."""
    defaults = get_defaults(rules_type)
    return {
        name: value.replace(",", "+") if isinstance(value, str) else value
        for name, value in parameters.items()
        if value != defaults[name]
    }


def decode_parameters(
    rules_type: type[Rules], parameters: Parameters
) -> tuple[Rules, Setup | None]:
    if "start" not in parameters:
        fields = [field for field in get_data_fields(rules_type) if field.name in parameters]
        options = {field.name: _decode_option(field, parameters[field.name]) for field in fields}
        return rules_type(**options), None
    others = sorted(parameters.keys() - {"start"})
    validation.require(not others, f"start must be the only parameter, got also {others}")
    try:
        save = urlsafe_b64decode(f"{parameters['start']}==")
    except ValueError:
        raise SaveError(
            "start must be the base64 string that load() writes, got text that does not decode"
        ) from None
    game: Game[Any, Any] = loads(save, rules_type)
    start = get_start(game)
    return game.rules, start.setup if isinstance(start, SeededStart) else None


def _decode_option(field: Field, value: str | int) -> Any:
    if not isinstance(value, str):
        return value
    text = value.replace("+", ",")
    return text.split("/") if "/" in text and get_origin(field.type) is tuple else text


def encode_parameters(rules_type: type[Rules], rules: Rules, setup: Setup | None) -> Parameters:
    """Return ``{}`` for default rules, else ``start``. Users key stored data by the game's name."""
    if setup is None and rules == rules_type():
        return {}
    # The current format version would change the game's name whenever it is incremented.
    content = SAVE_ENVELOPE.decode(dumps(Game(rules, 0, setup=setup)), "game")
    save = SAVE_ENVELOPE.encode("game", content, version=get_min_format([rules, setup]))
    # A string parameter cannot contain commas, brackets or "=".
    return {"start": urlsafe_b64encode(save.encode()).decode().rstrip("=")}
