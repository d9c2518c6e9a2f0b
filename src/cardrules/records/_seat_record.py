"""Reader and writer of a seat's record, which holds only what one viewer has seen."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final, final

from attrs import frozen

from cardrules._core import history, validation
from cardrules._core.base_types import Card, Rules, View
from cardrules._core.chance import CallbackChance, Chance, HiddenRead, RngStream
from cardrules._core.error_text import format_value
from cardrules._core.errors import RulesError, SaveError
from cardrules._core.events import Event, build_redacted_events
from cardrules._core.game import Game, get_start
from cardrules._core.game_definition import get_game_definition
from cardrules._core.i18n.formatter import attach_card_names_to_all
from cardrules._core.interfaces.records import ProvidedCards
from cardrules._core.start import DEAL_LABEL, SeededStart
from cardrules._core.state import State
from cardrules._core.work import WorkLimit
from cardrules._saves.replay_limits import limit_work
from cardrules.records import _header
from cardrules.records._boundaries import find_record_start
from cardrules.records._incomplete import MissingEntry, format_show_entry
from cardrules.records._lexer import SourceText, create_line_error, format_word
from cardrules.records._move_parser import DRAW, RANDOM, HiddenMove
from cardrules.records._reading import parse_rules_and_moves, read_lot
from cardrules.records._seat_branch import PICK_READS, Mismatch, ReplayBranch, is_move_hidden
from cardrules.records._seat_replay import SeatReplayer
from cardrules.records._seats import SeatLabels
from cardrules.records._tag_parser import Sections, split_sections
from cardrules.records._writing import (
    Observation,
    format_move,
    format_record,
    validate_game,
    validate_tags,
)

_SPECTATOR: Final = "spectator"


@final
@frozen(eq=False)
class ViewRecord:
    """The result of :func:`read_view`."""

    view: View[Any]
    """The view after the last move. It equals the real game's view."""
    events: tuple[Event, ...]
    """All events that the viewer has seen."""
    tags: dict[str, str]
    """The user's tags, in order."""
    comments: dict[int, str]
    """The comments, by move index."""


def read_view(
    text: str | bytes, cards: Iterable[Card] = (), *, work_limit: WorkLimit = "auto"
) -> ViewRecord:
    """Return the view and events of a seat's record, from :func:`write_view` or typed by hand.

    The parameters are those of :func:`read`.

    :raises IncompleteError: if a draw, a ``show`` entry or the lot is missing. Its ``details`` say
        which.
    :raises SaveError: for invalid syntax or an impossible game, with the line and the cause.
    """
    with limit_work(work_limit):
        source = SourceText(text)
        sections = split_sections(source, find_record_start(source.body))
        rules, seats, moves = parse_rules_and_moves(
            source, sections, range(len(source.body)), ProvidedCards(cards), is_seat_record=True
        )
        viewer = _read_viewer(sections, seats)
        root = ReplayBranch(
            rules, viewer, moves, read_lot(sections, rules), sections.format_tags["game"].line
        )
        result = SeatReplayer(root).run_search()
    if isinstance(result, Mismatch):
        raise result.error
    if isinstance(result, MissingEntry):
        raise result.create_error(rules, _build_events(rules, result.state, viewer))
    if "result" in sections.format_tags:
        _header.check_result(sections.format_tags["result"], result.outcome, seats)
    view = get_game_definition(rules).engine.create_view(result, viewer)
    return ViewRecord(
        view, _build_events(rules, result, viewer), sections.user_tags, moves.comments
    )


def _build_events(
    rules: Rules[Any, Any], state: State | None, viewer: int | None
) -> tuple[Event, ...]:
    return attach_card_names_to_all(
        build_redacted_events(viewer, history.list_log_entries(state, 0) if state else ()), rules
    )


def _read_viewer(sections: Sections, seats: SeatLabels) -> int | None:
    for name in ("seed", "draws", "setup", "sample"):
        if name in sections.format_tags:
            cause = f"a seat's record has no {name.title()} tag; use read for a whole game's"
            raise create_line_error(sections.format_tags[name].line, cause)
    tag = sections.unquoted_user_tags.get("viewer")
    if tag is None:
        raise create_line_error(
            sections.format_tags["game"].line,
            "a seat's record needs a tag such as [Viewer 0], got no Viewer tag",
        )
    name = sections.user_tags.pop(tag.name)
    viewer = seats.find_seat(name)
    if viewer is None and tag.words not in ([_SPECTATOR], ["none"]):
        raise create_line_error(
            tag.line, f"the viewer is 0, 1 or {_SPECTATOR!r}, not {format_value(name)}"
        )
    return viewer


def write_view(
    game: Game[Any, Any],
    seat: int | None,
    tags: Mapping[str, str] | None = None,
    comments: Mapping[int, str] | None = None,
) -> str:
    """Return a record of only what `seat` has seen, which is safe to send at any time.

    With ``seat=None`` it is a spectator's record, which can be broadcast. `tags` and `comments`
    are as for :func:`write`.

    :raises SaveError: for an invalid argument, or a game that began from a ``Setup`` or a sample.
    """
    states, start = validate_game(game), get_start(game)
    try:
        seat = None if seat is None else validation.validate_seat(seat)
    except RulesError as error:
        raise SaveError(str(error)) from None
    if not isinstance(start, SeededStart) or start.setup is not None:
        origin = "a Setup" if isinstance(start, SeededStart) else "a sample"
        raise SaveError(f"game must start with a deal for a seat's record, got one from {origin}")
    if "viewer" in map(str.lower, validate_tags(tags)):
        raise SaveError("tags must not contain 'Viewer', which is reserved in a seat's record")
    recorder = _ObservationRecorder(start, seat)
    recorder.replay_game(states)
    format_tags = [
        *_header.format_rules_tags(game.rules),
        f'[Viewer "{_SPECTATOR if seat is None else seat}"]',
    ]

    format_tags += [f'[Lot "{recorder.lot}"]'] * (recorder.lot is not None)
    return format_record(
        game, states, format_tags, recorder.moves, recorder.observations, tags, comments
    )


class _ObservationRecorder:
    """Replays a game, and records the moves, picks and hidden reads that `viewer` observes."""

    def __init__(self, start: SeededStart, viewer: int | None) -> None:
        self.start, self.viewer, self.definition = start, viewer, get_game_definition(start.rules)
        self.moves: list[str] = []
        self.observations: list[list[Observation]] = [[]]  # for the deal, then for each move
        self.lot: str | None = None
        self._seeded_chance, self._forced_picks = Chance(start.seed, DEAL_LABEL), deque[str]()
        self._sealed_moves = (deque[tuple[int, str]](), deque[tuple[int, str]]())
        self._is_pick_public = False

    def replay_game(self, states: Sequence[State]) -> None:
        chance = CallbackChance(self._pick_card, self._pick_lot, self._record_read)
        state = self.start.create_state(chance)
        for index, original in enumerate(states):
            seat, move, self._forced_picks = (
                original.mover,
                original.move,
                deque(original.forced_picks),
            )
            self.moves.append(format_move(move))
            if is_move_hidden(original, self.viewer):
                if isinstance(move, self.definition.load_record_hooks().sealed_move_types):
                    self._sealed_moves[seat].append((index, self.moves[index]))
                self.moves[index] = str(HiddenMove(str(move).split()[0] * hasattr(move, "card")))
            self.observations.append([])
            state = state.apply_to_copy(self.definition.engine.play_move, seat, move, chance)

    def _pick_lot(self, options: Sequence[str]) -> int:
        self.lot = (
            self._forced_picks.popleft()
            if self._forced_picks
            else self._seeded_chance.pick_setup_option(options)
        )
        return options.index(self.lot)

    def _pick_card(self, stream: RngStream, cards: Sequence[str]) -> int:
        index = (
            cards.index(self._forced_picks.popleft())
            if self._forced_picks
            else self._seeded_chance.pick_card(stream, cards)
        )
        if self._is_pick_public or stream.seat == self.viewer:
            verb = RANDOM if self._is_pick_public else DRAW
            self.observations[-1].append(Observation(stream.seat, verb, format_word(cards[index])))
        self._is_pick_public = False
        return index

    def _record_read(self, state: State, seat: int, read: HiddenRead, card_mask: int) -> None:
        self._is_pick_public = read in PICK_READS
        if seat == self.viewer or read in PICK_READS:
            return
        if read is HiddenRead.SEALED:
            index, self.moves[index] = self._sealed_moves[seat].popleft()
            return
        for shown in (
            self.definition.load_record_hooks()
            .create_assignment(state, seat, ())
            .get_current_outcome(read, card_mask)
        ):
            entry = shown if read is HiddenRead.HAND_AND_DECK else shown._replace(zone="")
            self.observations[-1].append(Observation(seat, "", format_show_entry(entry)))
