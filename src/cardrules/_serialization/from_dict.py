"""The inverse of ``to_dict()``. The base classes call these decoders through each game's engine.

Derived keys such as ``text`` are optional in the input. They are recomputed, never trusted.
"""

from typing import Any

from cardrules._core import validation
from cardrules._core.base_types import Rules, View, get_newest_revision
from cardrules._core.engine import Engine, get_engine
from cardrules._core.error_text import format_value
from cardrules._core.errors import RulesError, SaveError
from cardrules._core.events import Event
from cardrules._core.game_definition import GAMES
from cardrules._core.limits import MAX_MOVES
from cardrules._core.moves import MAX_MOVE_TEXT_LENGTH, Move
from cardrules._core.prompt import Prompt
from cardrules._core.values import Value, get_data_fields
from cardrules._core.work import WorkMeter
from cardrules._serialization.decoder import (
    Decoder,
    decode_value,
    prefix_error_path,
    split_required_keys,
)
from cardrules._serialization.game_types import get_named_types, get_type_resolver
from cardrules._serialization.view_validation import validate_loaded_view

_OPTIONAL_PROMPT: Any = Prompt | None
_SEAT_FIELDS = ("seat", "owner", "controller", "by", "winner")
_CARD_ID_FIELDS = ("card", "cards", "ability")


def decode_rules(engine: Engine, data: object) -> Rules:
    cls = engine.rules_type
    _, options = split_required_keys(data, "rules")
    _validate_game_name(options.pop("game", cls.game), cls, "rules")
    revision = decode_value(
        int, options.pop("revision", get_newest_revision(cls)), "rules.revision"
    )
    message = f"rules.revision is {revision}, which is newer than this release: upgrade cardrules"
    validation.require(revision <= get_newest_revision(cls), message)
    decoded: Rules = GAMES[cls.game].read_options(options, revision, "rules")
    return decoded


def decode_setup(engine: Engine, data: object) -> Any:
    return decode_value(engine.setup_type, data, "setup")


def decode_move(engine: Engine, data: object) -> Move:
    decoded: Move = decode_value(get_named_types(engine.rules_type)["Move"], data, "move")
    length = len(str(decoded))
    message = f"a move's text may have {MAX_MOVE_TEXT_LENGTH} characters at most, got {length}"
    validation.require(length <= MAX_MOVE_TEXT_LENGTH, message)
    return decoded


def decode_event(engine: Engine, data: object) -> Event:
    event_type = get_named_types(engine.rules_type)["Event"]
    decoded: Event = _create_decoder(engine).decode_value(event_type, data, "event")
    return validate_event(engine, decoded)


def validate_event(engine: Engine, event: Event) -> Event:
    """Return `event` if its seats and card ids exist in `engine`'s game, and it can be
    formatted.
    """
    _validate_seats_and_card_ids(engine, event, "event")
    with prefix_error_path("event"):
        str(event)
    return event


def _validate_seats_and_card_ids(engine: Engine, value: Value, path: str) -> None:
    for field in get_data_fields(type(value)):
        field_value, field_path = getattr(value, field.name), f"{path}.{field.name}"
        for part in field_value if isinstance(field_value, tuple) else [field_value]:
            if isinstance(part, Value):
                _validate_seats_and_card_ids(engine, part, field_path)
            elif part is not None and field.name in _SEAT_FIELDS:
                validation.validate_seat(part, field_path)
            elif (
                isinstance(part, str)
                and field.name in _CARD_ID_FIELDS
                and not engine.is_card_id(part)
            ):
                raise RulesError(f"{field_path}: there is no card {format_value(part)}")


def decode_view(rules: Any, data: object) -> View:
    engine = get_engine(rules)
    decoder = _create_decoder(engine)
    (game,), fields = split_required_keys(data, "view", "game")
    _validate_game_name(game, engine.rules_type, "view")
    (move_dicts,), fields = split_required_keys(fields, "view", "legal_moves")
    has_prompt = "prompt" in fields
    prompt = fields.pop("prompt", None)
    if not isinstance(move_dicts, list | tuple):
        raise RulesError(f"view.legal_moves must be a list, got {format_value(move_dicts)}")
    if len(move_dicts) > MAX_MOVES:
        raise RulesError(
            f"view.legal_moves may hold {MAX_MOVES:,} moves at most, got {len(move_dicts):,}"
        )
    cls = get_named_types(engine.rules_type)["Move"]
    moves = decoder.decode_items(cls, move_dicts, "view.legal_moves")
    given = {"rules": rules, "legal_moves": moves}
    decoded: View = decoder.decode_fields(engine.view_type, fields, "view", given)
    try:
        with WorkMeter().activate():
            decoded = validate_loaded_view(decoded)
    except SaveError:  # a valid view is at a decision, so rebuilding it resolves no effect
        raise RulesError("view must be at a decision, but it exceeds the work limit") from None
    if has_prompt:
        prompt_key = _get_prompt_key(decoder.decode_value(_OPTIONAL_PROMPT, prompt, "view.prompt"))
        if prompt_key != _get_prompt_key(decoded.prompt):
            raise RulesError(
                f"view.prompt must match the view's position, got {format_value(prompt_key)}"
            )
    return decoded


def _create_decoder(engine: Engine) -> Decoder:
    return Decoder(get_type_resolver(engine.rules_type), complete=True)


def _validate_game_name(game: object, cls: type[Rules], path: str) -> None:
    if game != cls.game:
        raise RulesError(f"{path}.game must be {cls.game!r}, got {format_value(game)}")


def _get_prompt_key(prompt: Prompt | None) -> object:
    """Return the prompt's ``(kind, card)``, without its localized text."""
    return prompt and (prompt.kind, prompt.card)
