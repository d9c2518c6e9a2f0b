"""Reader of records. The input is untrusted: every move is validated by playing it."""

from collections.abc import Callable, Iterable
from typing import Any, Final, final

from attrs import frozen

from cardrules._core import validation
from cardrules._core.base_types import Card, Rules
from cardrules._core.ending import Ending
from cardrules._core.error_text import format_list, format_value
from cardrules._core.errors import IllegalMoveError, SaveError
from cardrules._core.game import Game, apply_with_chance_outcomes, create_game, peek_state
from cardrules._core.game_definition import get_game_definition
from cardrules._core.interfaces.records import ProvidedCards
from cardrules._core.legality import validate_move
from cardrules._core.moves import Move
from cardrules._core.scripted_chance import ChanceOutcomeRequired
from cardrules._core.start import SeededStart
from cardrules._core.state import SEATS, State
from cardrules._core.work import (
    EVENT_OBJECT_COST,
    GAME_ALLOWANCE,
    WorkLimit,
    add_move_allowance,
    charge_work,
)
from cardrules._saves.replay_limits import charge_move, create_work_meter, limit_work
from cardrules.records import _header
from cardrules.records._boundaries import (
    check_surroundings,
    find_next_record_start,
    find_record_start,
    find_recovery_start,
    find_scan_limit,
)
from cardrules.records._lexer import SourceText, create_line_error, report_errors_at
from cardrules.records._move_parser import MoveEntry, MoveSection, PickEntry, list_entry_verbs
from cardrules.records._seats import SeatLabels
from cardrules.records._tag_parser import Sections, split_sections
from cardrules.records._unseeded import RecordedChance, find_lowest_seed

# A move with forced picks is replayed once for each of them.
_REPLAY_COST: Final = 200
_REPLAYED_PICK_COST: Final = 60


@final
@frozen(eq=False)
class Record:
    """The result of :func:`read`."""

    game: Game[Any, Any]
    """The game after the last move, with its history and events."""
    tags: dict[str, str]
    """The user's tags, in order. The contents of the format's own tags are in :attr:`game`."""
    comments: dict[int, str]
    """The comments, by index into the game's ``history``."""


def read(
    text: str | bytes, cards: Iterable[Card] = (), *, work_limit: WorkLimit = "auto"
) -> Record:
    """Return the game, tags and comments of a record, even one inside an email or a message.

    :param text: the record, or its bytes in UTF-8, UTF-16 or Windows-1252.
    :param cards: your own cards, for decks that name cards which the record does not define.
    :param work_limit: as for :func:`~cardrules.loads`. None lifts it, for a record that you trust.
    :raises SaveError: with the line and the cause. The limits are those of a save.
    """
    with limit_work(work_limit):
        source = SourceText(text)
        sections = split_sections(source, find_record_start(source.body))
        return _read_record(source, sections, range(len(source.body)), ProvidedCards(cards))


def read_all(
    text: str | bytes,
    cards: Iterable[Card] = (),
    *,
    on_error: Callable[[SaveError], object] | None = None,
    work_limit: WorkLimit = "auto",
) -> list[Record]:
    """Return each record of a text that holds any number of them in sequence.

    Other text may appear between two games only after an ``[End]``.

    :param on_error: called with the error of each invalid game, which is then skipped.
    :param work_limit: as for :func:`read`, but shared by all the games.
    :raises SaveError: as :func:`read` does, and naming the game, counted from 1. With `on_error`,
        only for an invalid argument, or a `text` that is too long, undecodable or has no game.
    """
    if on_error is not None and not callable(on_error):
        raise SaveError(f"on_error must be callable or None, got {format_value(on_error)}")
    meter, source, records = create_work_meter(work_limit), SourceText(text), list[Record]()
    body, provided_cards = source.body, ProvidedCards(cards)
    start = find_record_start(body) if body.strip() else None
    search_start = error_count = 0
    while start is not None:
        meter.add_allowance(GAME_ALLOWANCE)
        sections, stop = None, find_scan_limit(body, start) if error_count else None
        try:
            with meter.activate(), report_errors_at(source.get_line_number(start)):
                sections = split_sections(source, start, stop, stop_at_next_game=True)
                next_start = find_next_record_start(body, sections.span.stop)
                search_span = range(search_start, next_start or len(body))
                records.append(_read_record(source, sections, search_span, provided_cards))
        except SaveError as cause:
            error_count += 1
            error = SaveError(f"game {len(records) + error_count}, {cause}")
            if on_error is None:
                raise error from None
            on_error(error)
            next_start = _find_start_after_error(body, start, sections)
        start, search_start = next_start, next_start or 0
    return records


def _find_start_after_error(text: str, start: int, sections: Sections | None) -> int | None:
    """Return the offset of the record after the invalid one at `start`, or None."""
    if sections is None or sections.has_game_tag_in_string:
        return find_recovery_start(text, start)
    return find_next_record_start(text, sections.span.stop)


def _read_record(
    text: SourceText, sections: Sections, search_span: range, cards: ProvidedCards
) -> Record:
    try:
        return _read_game(text, sections, search_span, cards)
    except SaveError as error:
        if "viewer" in sections.unquoted_user_tags and "seed" not in sections.format_tags:
            raise SaveError(f"{error}. If this is one seat's record, use read_view") from None
        raise


def parse_rules_and_moves(
    text: SourceText,
    sections: Sections,
    search_span: range,
    cards: ProvidedCards,
    *,
    is_seat_record: bool,
) -> tuple[Rules[Any, Any], SeatLabels, MoveSection]:
    rules, seats = _header.read_rules(sections, cards), SeatLabels(sections.player_names)
    verbs, period = (
        list_entry_verbs(rules, is_seat_record=is_seat_record),
        get_game_definition(rules).load_record_hooks().period_name,
    )
    check_surroundings(text, sections.span, search_span, rules, seats, verbs)
    numbered = seats.replace_names(sections.move_tokens, text.body, period)
    return rules, seats, MoveSection(numbered, rules, is_seat_record=is_seat_record)


def _read_game(
    text: SourceText, sections: Sections, search_span: range, cards: ProvidedCards
) -> Record:
    rules, seats, moves = parse_rules_and_moves(
        text, sections, search_span, cards, is_seat_record=False
    )
    if "seed" in sections.format_tags:
        if picks := moves.picks[0] + moves.picks[1]:
            line = min(pick.line for pick in picks)
            raise create_line_error(
                line, "the Seed tag decides the draws; take it out to write them"
            )
        game = _header.read_seeded_start(sections, rules)
    else:
        game = _create_unseeded_game(sections, rules, moves)
    game = _replay_moves(game, moves.moves, None)
    if "result" in sections.format_tags:
        _header.check_result(sections.format_tags["result"], game.outcome, seats)
    return Record(game, sections.user_tags, moves.comments)


def _create_unseeded_game(
    sections: Sections, rules: Rules[Any, Any], moves: MoveSection
) -> Game[Any, Any]:
    format_tags, first_line = sections.format_tags, sections.format_tags["game"].line
    if "sample" in format_tags:
        raise create_line_error(
            format_tags["sample"].line, "a record with a Sample needs its Seed tag, got none"
        )
    setup, lot = _header.read_setup(sections, rules), read_lot(sections, rules)
    picks = [
        [*(PickEntry(format_tags["draws"].line, card, None) for card in cards), *move_picks]
        for cards, move_picks in zip(_header.read_draws(sections, rules), moves.picks, strict=True)
    ]
    recorded_chance = RecordedChance(picks, lot)
    with report_errors_at(moves.moves[0].line if moves.moves else first_line):
        validation_game = create_game(
            SeededStart(rules, 0, ((), ()), setup), recorded_chance.chance
        )
    recorded_chance.finish_move(validation_game)
    _replay_moves(validation_game, moves.moves, recorded_chance)
    for seat in SEATS:
        recorded_chance.reject_unused_pick(seat)
    if lot is not None and not recorded_chance.is_lot_drawn:
        raise create_line_error(
            format_tags["lot"].line, "this game has drawn no lot; take the Lot tag out"
        )
    draws = [
        [
            *recorded_chance.consumed_picks[seat],
            *(pick.card for pick in recorded_chance.pending_picks[seat]),
        ]
        for seat in SEATS
    ]
    with report_errors_at(first_line):
        return Game(rules, find_lowest_seed(rules, lot), draws=draws, setup=setup)


def read_lot(sections: Sections, rules: Rules[Any, Any]) -> str | None:
    if "lot" not in sections.format_tags:
        return None
    tag, lots = sections.format_tags["lot"], get_game_definition(rules).setup_options
    lot = "-".join(tag.words)
    if lot not in lots:
        raise create_line_error(
            tag.line, f"the lot is {format_list(lots, 'or')}, not {format_value(lot)}"
        )
    return lot


def _replay_moves(
    game: Game[Any, Any], moves: list[MoveEntry], recorded_chance: RecordedChance | None
) -> Game[Any, Any]:
    for entry in moves:
        state = peek_state(game)
        check_heading(game.rules, state, entry)
        event_count = state.count_events()
        add_move_allowance()
        with report_errors_at(entry.line):
            if recorded_chance:
                recorded_chance.begin_move(entry.seat)
            game = _apply_entry(game, entry, allow_forced=recorded_chance is None)
            state = peek_state(game)
            charge_move(state, event_count)
            if recorded_chance:
                charge_work(EVENT_OBJECT_COST * (state.count_events() - event_count))
                recorded_chance.finish_move(game)
    return game


def check_heading(rules: Rules[Any, Any], state: State, entry: MoveEntry) -> None:
    definition = get_game_definition(rules)
    hooks, heading = definition.load_record_hooks(), entry.heading
    if heading and heading.number != (period := hooks.get_period(state)) and not state.outcome:
        word, prompt = hooks.period_name, definition.engine.create_view(state, None).prompt
        cause = (
            f"{word} {heading.number} cannot start here: the game is in {word} {period}. {prompt}"
        )
        raise create_line_error(heading.line, cause)


def validate_move_entry(rules: Rules[Any, Any], state: State, entry: MoveEntry) -> Move:
    try:
        return validate_move(
            get_game_definition(rules).engine, rules, state, entry.seat, entry.move
        )
    except IllegalMoveError as error:
        cause = f"seat {entry.seat} cannot {format_value(str(entry.move))}: {error}"
        raise create_line_error(entry.line, cause) from None


def _apply_entry(game: Game[Any, Any], entry: MoveEntry, *, allow_forced: bool) -> Game[Any, Any]:
    if isinstance(entry.move, Ending):
        validation.require(
            not entry.forced, f"an ending has no forced picks, got {len(entry.forced)}"
        )
        game.end(entry.move.winner, entry.move.reason)
        return game
    move = validate_move_entry(game.rules, peek_state(game), entry)
    if not entry.forced:
        game.apply(entry.seat, move)
        return game
    if not allow_forced:
        raise create_line_error(
            entry.line, f"only a record with a Seed tag has forced picks, got {len(entry.forced)}"
        )
    return _apply_with_forced_picks(game, entry, move)


def _apply_with_forced_picks(game: Game[Any, Any], entry: MoveEntry, move: Move) -> Game[Any, Any]:
    """Return the game after the legal `move`. Each forced pick must be requested by the engine."""
    picks: tuple[str, ...] = ()
    while True:
        charge_work(_REPLAY_COST + _REPLAYED_PICK_COST * len(picks))
        try:
            result = apply_with_chance_outcomes(game, entry.seat, move, picks)
        except ChanceOutcomeRequired as request:
            next_pick = entry.forced[len(picks) : len(picks) + 1]
            if next_pick and next_pick[0] in request.candidates:
                picks += (next_pick[0],)
                continue
        else:
            if len(picks) == len(entry.forced):
                return result
        raise create_line_error(
            entry.line,
            f"the forced picks do not fit this move, got {format_value(' '.join(entry.forced))}",
        )
