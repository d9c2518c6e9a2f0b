"""Writer of records: the tags, then one paragraph for each round or turn."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, Final, NamedTuple

from cardrules._core.error_text import format_value
from cardrules._core.errors import SaveError
from cardrules._core.game import Game, get_immutable_state, get_start
from cardrules._core.game_definition import get_game_definition
from cardrules._core.limits import MAX_VALUES
from cardrules._core.start import SnapshotStart
from cardrules._core.state import State
from cardrules._saves.replay_limits import get_validated_states
from cardrules.records import _header
from cardrules.records._lexer import SourceText, check_size, format_comment, format_word
from cardrules.records._move_parser import DRAW, FORCED, RANDOM
from cardrules.records._tag_parser import split_sections
from cardrules.records._unseeded import extract_chance_outcomes

_LINE_WIDTH: Final = 72
_INDENT: Final = "  "


class Observation(NamedTuple):
    """A pick's verb and card; or, if `verb` is empty, a complete `show` entry in `words`."""

    seat: int
    verb: str
    words: str


class _Phrase(NamedTuple):
    period: int
    seat: int
    text: str
    is_list: bool = False
    """Whether it ends in a list of cards, which only a seat label or a heading terminates."""


def write(
    game: Game[Any, Any],
    tags: Mapping[str, str] | None = None,
    comments: Mapping[int, str] | None = None,
) -> str:
    """Return `game` as a record, which every later release reads. It holds all hidden information.

    :param tags: any text under any names, such as ``{"Seat0": "Anna", "Event": "Club night"}``.
    :param comments: any text, by index into ``game.history``.
    :raises SaveError: for an invalid argument, a game that was loaded from a snapshot, or one that
        exceeds the limits of a save.
    """
    states, start, explicit_chance = (
        validate_game(game),
        get_start(game),
        extract_chance_outcomes(game),
    )
    lot, picks = explicit_chance or (None, [[] for _ in range(len(states) + 1)])
    format_tags = [*_header.format_rules_tags(game.rules), *_header.format_position_tags(start)]
    if not explicit_chance:
        format_tags += _header.format_chance_tags(start)
    elif lot is not None:
        format_tags.append(f'[Lot "{lot}"]')
    moves = [format_move(state.move, state.forced_picks) for state in states]
    observations = [
        [
            Observation(pick.seat, DRAW if pick.is_drawn else RANDOM, format_word(pick.card))
            for pick in step
        ]
        for step in picks
    ]
    return format_record(game, states, format_tags, moves, observations, tags, comments)


def validate_game(game: object) -> list[State]:
    """Validate the type and size of `game`, and return the state after each move."""
    if not isinstance(game, Game):
        raise SaveError(f"game must be a Game, got {format_value(game)}")
    if isinstance(get_start(game), SnapshotStart):
        raise SaveError(
            "game must have all its moves for a record, got one that was loaded from a snapshot"
        )
    return get_validated_states(game)


def format_move(move: object, forced: Sequence[str] = ()) -> str:
    return " ".join(map(format_word, [*str(move).split(), *((FORCED, *forced) if forced else ())]))


def format_record(
    game: Game[Any, Any],
    states: list[State],
    format_tags: list[str],
    moves: list[str],
    observations: list[list[Observation]],
    tags: object,
    comments: object,
) -> str:
    """Return the record's text. `observations` has one list for the deal, then one per move."""
    lines = format_tags + [
        _header.format_user_tag(*tag, game.rules) for tag in validate_tags(tags).items()
    ]
    lines.append(f'[Result "{_header.format_result(game.outcome)}"]')
    lines = [*(_wrap_lines(line.split(" ")) for line in lines), ""]
    valid_comments = _validate_comments(comments, len(states))
    if valid_comments and not states:
        lines.append(_wrap_lines(format_comment(valid_comments[0]).split(" ")))
    lines += _format_paragraphs(
        game, _build_phrases(game, states, moves, observations, valid_comments)
    )
    if game.outcome is not None:
        lines.append("[End]")
    text = "\n".join(lines).rstrip("\n") + "\n"
    check_size(text)
    if len(text) > MAX_VALUES:
        split_sections(SourceText(text), 0)  # raises now if the reader would reject the token count
    return text


def validate_tags(tags: object) -> Mapping[str, str]:
    mapping = _validate_str_mapping(tags, "tags")
    for name in mapping:
        if not isinstance(name, str):
            raise SaveError(f"each key of tags must be a str, got {format_value(name)}")
    return {str.__str__(name): text for name, text in mapping.items()}


def _validate_comments(comments: object, move_count: int) -> Mapping[int, str]:
    mapping = _validate_str_mapping(comments, "comments")
    max_index = max(move_count - 1, 0)
    for index in mapping:
        if type(index) is not int or not 0 <= index <= max_index:
            raise SaveError(
                f"each key of comments must be a move index from 0 to {max_index}, "
                f"got {format_value(index)}"
            )
    return mapping


def _validate_str_mapping(value: object, parameter_name: str) -> Mapping[Any, str]:
    if value is None:
        return {}
    if not isinstance(value, Mapping):
        raise SaveError(f"{parameter_name} must be a mapping, got {format_value(value)}")
    for key, text in value.items():
        if not isinstance(text, str):
            raise SaveError(
                f"{parameter_name}[{format_value(key)}] must be a str, got {format_value(text)}"
            )
        check_size(text)
    return value


def _build_phrases(
    game: Game[Any, Any],
    states: list[State],
    moves: list[str],
    observations: list[list[Observation]],
    comments: Mapping[int, str],
) -> Iterator[_Phrase]:
    get_period = get_game_definition(game.rules).load_record_hooks().get_period
    period = get_period(states[0].previous if states else get_immutable_state(game))
    yield from _build_observation_phrases(period, observations[0])
    for index, (state, text, move_observations) in enumerate(
        zip(states, moves, observations[1:], strict=True)
    ):
        comment = f" {format_comment(comments[index])}" if index in comments else ""
        yield _Phrase(period, state.mover, text + comment, f" {FORCED} " in text)
        # Draws at the end of a round or turn are written under the next heading.
        first_draw = next(
            (i for i, observation in enumerate(move_observations) if observation.verb == DRAW),
            len(move_observations),
        )
        yield from _build_observation_phrases(period, move_observations[:first_draw])
        period = get_period(state)
        yield from _build_observation_phrases(period, move_observations[first_draw:])


def _build_observation_phrases(period: int, observations: list[Observation]) -> Iterator[_Phrase]:
    for (seat, verb), group in groupby(
        observations, lambda observation: (observation.seat, observation.verb)
    ):
        words = (" " if verb else ", ").join(observation.words for observation in group)
        yield _Phrase(period, seat, f"{verb} {words}".lstrip(), True)


def _format_paragraphs(game: Game[Any, Any], phrases: Iterable[_Phrase]) -> Iterator[str]:
    heading_word = get_game_definition(game.rules).load_record_hooks().period_name.title()
    for period, group in groupby(phrases, lambda phrase: phrase.period):
        pieces, previous = [f"{heading_word} {period}."] if period else [], None
        for phrase in group:
            is_continuation = (
                previous is not None and previous.seat == phrase.seat and not previous.is_list
            )
            if previous is not None:
                pieces[-1] += "," if is_continuation else ";"
            piece = phrase.text if is_continuation else f"{phrase.seat}: {phrase.text}"
            pieces += [piece] if len(piece) < _LINE_WIDTH - len(_INDENT) else piece.split(" ")
            previous = phrase
        yield _wrap_lines(pieces)


def _wrap_lines(pieces: list[str]) -> str:
    lines = pieces[:1]
    for piece in pieces[1:]:
        if len(lines[-1]) + len(piece) < _LINE_WIDTH:
            lines[-1] += f" {piece}"
        else:
            lines.append(_INDENT + piece)
    return "\n".join(lines)
