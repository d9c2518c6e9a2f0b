"""Deserialization of saves to games and views.

The checksum detects corruption, not tampering, so the content is untrusted. Values are validated
against their types, a position against its game's rules, and moves by replaying them. Finally the
result is serialized again and compared with the input, which detects dropped or defaulted keys.
A view skips that step if `Decoder.is_canonical` already shows that the two would be equal.
"""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from functools import lru_cache
from typing import Any, Final, overload

from attrs import field, frozen

from cardrules._core import validation
from cardrules._core.base_types import Rules, View, get_newest_revision
from cardrules._core.ending import parse_ending
from cardrules._core.engine import Draws, get_engine
from cardrules._core.error_text import format_list, format_suggestion, format_value
from cardrules._core.errors import IllegalMoveError, RulesError, SaveError
from cardrules._core.game import (
    Game,
    MoveT,
    ViewT,
    apply_with_chance_outcomes,
    create_game,
    get_start,
    peek_state,
)
from cardrules._core.game_definition import GAMES
from cardrules._core.legality import validate_move
from cardrules._core.scripted_chance import ChanceOutcomeRequired
from cardrules._core.start import SampledStart
from cardrules._core.values import to_canonical_data
from cardrules._core.work import WorkLimit, add_move_allowance
from cardrules._saves.encoded_json import MAX_CACHED_LENGTH, MAX_CACHED_OPTIONS, EncodedDict
from cardrules._saves.envelope import SAVE_ENVELOPE, Source
from cardrules._saves.replay_limits import charge_move, limit_work, validate_move_count
from cardrules._saves.snapshot import load_snapshot
from cardrules._saves.writing import serialize_rules, serialize_start, serialize_view
from cardrules._serialization.decoder import Decoder, decode_value, parse_seed, validate_object
from cardrules._serialization.game_types import get_type_resolver
from cardrules._serialization.view_validation import (
    validate_loaded_view,
    validate_position,
    validate_same_data,
)


@overload
def loads(
    save: Source, rules: None = None, *, work_limit: WorkLimit = "auto"
) -> Game[Any, Any]: ...
@overload
def loads(
    save: Source, rules: type[Rules[MoveT, ViewT]], *, work_limit: WorkLimit = "auto"
) -> Game[MoveT, ViewT]: ...
def loads(
    save: Source, rules: type[Rules[Any, Any]] | None = None, *, work_limit: WorkLimit = "auto"
) -> Game[Any, Any]:
    """Return the game that :func:`dumps` saved, with the history and events that it holds.

    :param save: the text, its bytes in UTF-8 or UTF-16, or the parsed dict.
    :param rules: ``Cardia`` or ``Prestige``, to require that game and to type the result.
    :param work_limit: the :ref:`limit on work <work-limit>`, in units. None lifts it, for a save
        that you trust.
    :raises SaveError: if `save` is not a valid save of a game, or exceeds a limit.
    """
    content = SAVE_ENVELOPE.decode(save, "game")
    with limit_work(work_limit):
        with _ReraiseAsSaveError():
            moves = validation.validate_instance(_get_required(content, "moves"), list, "moves")
            validate_move_count(moves)
            picks: dict[str, tuple[str, ...]] = {}
            if "picks" in content:
                picks.update(
                    decode_value(Mapping[str, tuple[str, ...]], content.pop("picks"), "picks")
                )
            game = _decode_start(content, _decode_rules(content, rules))
            _validate_round_trip({**serialize_start(get_start(game)), "moves": moves}, content)
        for number, entry in enumerate(moves, 1):
            event_count = peek_state(game).count_events()
            add_move_allowance()
            game = _apply_entry(game, entry, picks.pop(str(number), None), number)
            charge_move(peek_state(game), event_count)
    if picks:
        raise SaveError(f"picks keys must be move numbers, got {format_value(next(iter(picks)))}")
    return game


def _apply_entry(
    game: Game[Any, Any], entry: object, picks: tuple[str, ...] | None, number: int
) -> Game[Any, Any]:
    if not isinstance(entry, str) or not entry.startswith(("0: ", "1: ")):
        raise SaveError(f"move {number} must have the form '0: pass', got {format_value(entry)}")
    try:
        if picks is not None:
            return _apply_with_picks(game, int(entry[0]), entry[3:], picks, number)
        seat, text = int(entry[0]), entry[3:]
        game.apply(seat, parse_ending(seat, text) or text)
    except IllegalMoveError as error:
        raise SaveError(f"move {number}, {format_value(entry)}, is illegal: {error}") from None
    return game


def _apply_with_picks(
    game: Game[Any, Any], seat: int, text: str, picks: tuple[str, ...], number: int
) -> Game[Any, Any]:
    """Return the game after the move `text`, which must consume exactly the outcomes `picks`."""
    move = validate_move(get_engine(game.rules), game.rules, peek_state(game), seat, text)

    def try_apply(outcomes: tuple[str, ...]) -> Game[Any, Any] | None:
        try:
            return apply_with_chance_outcomes(game, seat, move, outcomes)
        except SaveError:  # the work limit was exceeded
            raise
        except (
            ChanceOutcomeRequired,
            ValueError,
        ):  # too few outcomes, or one that is not a candidate
            return None

    result = try_apply(picks)
    if result is None or try_apply(picks[:-1]) is not None:
        raise SaveError(
            f"the picks of move {number} do not match its chance nodes, got {format_value(picks)}"
        )
    return result


@overload
def loads_view(
    save: Source, rules: None = None, *, work_limit: WorkLimit = "auto"
) -> View[Any]: ...
@overload
def loads_view(
    save: Source, rules: type[Rules[Any, ViewT]], *, work_limit: WorkLimit = "auto"
) -> ViewT: ...
def loads_view(
    save: Source, rules: type[Rules[Any, Any]] | None = None, *, work_limit: WorkLimit = "auto"
) -> View[Any]:
    """Return the view that :func:`dumps` wrote. The arguments are those of :func:`loads`.

    :raises SaveError: if `save` is not a valid dump of a view.
    """
    content = SAVE_ENVELOPE.decode(save, "view")
    with limit_work(work_limit), _ReraiseAsSaveError():
        view = _decode_view(_get_required(content, "view"), _decode_rules(content, rules))
        _validate_round_trip({**serialize_rules(view.rules), "view": content["view"]}, content)
    return view


def _validate_round_trip(serialized: dict[str, Any], content: dict[str, Any]) -> None:
    """Compare all but ``revision``: rules accept any revision that plays the same."""
    if "snapshot" in serialized:  # `load_snapshot` has compared its view
        snapshot = to_canonical_data(serialized["snapshot"] | {"view": None})
        serialized["snapshot"] = snapshot | {"view": content["snapshot"]["view"]}
    validate_same_data(serialized | {"revision": content["revision"]}, content, "the save")


class _ReraiseAsSaveError(AbstractContextManager[object]):
    def __exit__(self, error_type: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, (RulesError, IllegalMoveError)):
            raise SaveError(f"the save is not valid: {error}") from None


def _get_required(data: Mapping[str, Any], key: str) -> Any:
    if key not in data:
        raise RulesError(f"it lacks the key {key!r}")
    return data[key]


def _decode_rules(content: Mapping[str, Any], expected_type: object) -> Rules[Any, Any]:
    name = decode_value(str, _get_required(content, "game"), "game")
    if name not in GAMES:
        raise RulesError(f"unknown game {format_value(name)}{format_suggestion(name, GAMES)}")
    definition = GAMES[name]
    if expected_type is not None and expected_type is not definition.engine.rules_type:
        rules_types = [other.engine.rules_type for other in GAMES.values()]
        if expected_type not in rules_types:
            names = format_list([rules_type.__name__ for rules_type in rules_types], "or")
            raise SaveError(f"rules must be the class {names}, got {format_value(expected_type)}")
        raise SaveError(
            f"rules must be {definition.engine.rules_type.__name__}: this save is of {name}"
        )
    revision = decode_value(int, _get_required(content, "revision"), "revision")
    if revision > get_newest_revision(definition.engine.rules_type):
        raise SaveError(f"the save uses revision {revision} of the rules: upgrade cardrules")
    options = validate_object(_get_required(content, "options"), "options")
    assert isinstance(options, EncodedDict)
    is_small = len(options.canonical_text) <= MAX_CACHED_LENGTH
    read_options = _read_small_options if is_small else _read_large_options
    return read_options(name, revision, _OptionsCacheKey(options.canonical_text, options))


@frozen
class _OptionsCacheKey:
    """A save's ``options``, hashed and compared by their JSON, in which ``true`` is not 1."""

    text: str
    data: Mapping[str, Any] = field(eq=False)


def _read_options(name: str, revision: int, options: _OptionsCacheKey) -> Rules[Any, Any]:
    rules: Rules[Any, Any] = GAMES[name].read_options(options.data, revision, "options")
    return rules


# Decoding the cards takes several times as long as the rest of a snapshot. Rules are immutable.
_read_small_options: Final = lru_cache(maxsize=MAX_CACHED_OPTIONS)(_read_options)
_read_large_options: Final = lru_cache(maxsize=1)(_read_options)


def _decode_start(content: Mapping[str, Any], rules: Rules[Any, Any]) -> Game[Any, Any]:
    seed, engine = parse_seed(_get_required(content, "seed")), get_engine(rules)
    if "snapshot" in content:
        return load_snapshot(content["snapshot"], rules, seed, _get_required(content, "draws"))
    if _get_required(content, "sample") is None:
        draws = decode_value(Draws, _get_required(content, "draws"), "draws")
        setup_data = _get_required(content, "setup")
        setup = None if setup_data is None else decode_value(engine.setup_type, setup_data, "setup")
        return Game(rules, seed, draws=draws, setup=setup)
    sample = validate_object(content["sample"], "sample")
    view = _decode_view(_get_required(sample, "view"), rules)
    secrets = decode_value(engine.secrets_type, _get_required(sample, "secrets"), "secrets")
    engine.validate(view, secrets)
    validate_position(view, secrets)
    unseal = decode_value(bool, _get_required(sample, "unseal"), "unseal")
    return create_game(SampledStart(view, seed, secrets, unseal))


def _decode_view(data: object, rules: Rules[Any, Any]) -> View[Any]:
    engine = get_engine(rules)
    fields = dict(validate_object(data, "view"))
    move_texts = validation.validate_instance(
        _get_required(fields, "legal_moves"), list, "legal_moves"
    )
    validate_move_count(move_texts)
    del fields["legal_moves"]
    moves = tuple(map(rules.parse_move, move_texts))
    given = {"rules": rules, "legal_moves": moves}
    decoder = Decoder(get_type_resolver(engine.rules_type), is_bounded=True)
    view = validate_loaded_view(decoder.decode_fields(engine.view_type, fields, "view", given))
    if not decoder.is_canonical or move_texts != [str(move) for move in moves]:
        validate_same_data(serialize_view(view), data, "view")
    return view
