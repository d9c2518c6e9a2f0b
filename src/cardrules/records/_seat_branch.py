"""One branch of the search in `_seat_replay`: a seat's record, replayed one move at a time.

A hidden draw takes an arbitrary card. Before a move names a hidden card, and before the engine
reads any (see `Look`), the hidden cards are reassigned to agree with the record's entries.

The engine requests chance outcomes through callbacks, and only an exception can stop it during a
move. `ReplayBranch.replay_step` converts those exceptions to return values.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from functools import partial
from itertools import islice
from typing import Any, Final

from attrs import frozen

from cardrules._core.base_types import Rules
from cardrules._core.chance import CallbackChance, HiddenRead, RngStream
from cardrules._core.ending import Ending, get_history_seat
from cardrules._core.error_text import format_list, format_value
from cardrules._core.errors import RulesError, SaveError
from cardrules._core.events import Drew, build_redacted_events
from cardrules._core.game_definition import get_game_definition
from cardrules._core.interfaces.records import (
    NOTHING,
    HiddenCardAssignment,
    ReadOutcome,
    ZoneContents,
)
from cardrules._core.moves import Move
from cardrules._core.state import SEATS, State
from cardrules._core.work import EVENT_OBJECT_COST, charge_work, is_work_exhausted
from cardrules._saves.replay_limits import charge_move
from cardrules.records._incomplete import MissingEntry, format_show_entry
from cardrules.records._lexer import create_line_error, report_errors_at
from cardrules.records._move_parser import (
    DRAW,
    HIDDEN_CARD,
    RANDOM,
    SHOW,
    HiddenMove,
    MoveEntry,
    MoveSection,
    ShowEntry,
)
from cardrules.records._reading import check_heading, validate_move_entry

PICK_READS: Final = (HiddenRead.PICK_FROM_HAND, HiddenRead.PICK_FROM_DECK)
_LOT: Final = "lot"
_STEP_COST: Final = 600
_OUTCOME_COST: Final = 50


@frozen
class Mismatch:
    """The record contradicts the rules, or an outcome that the branch assumed."""

    error: SaveError


class _MissingEntryError(Exception):
    """Aborts the engine's move from inside a chance callback."""

    def __init__(self, missing_entry: MissingEntry) -> None:
        self.missing_entry = missing_entry


def is_move_hidden(state: State, viewer: int | None) -> bool:
    """Return whether the move that produced `state` hides its card or choice from `viewer`."""
    first_entry = list(islice(state.log, 1))
    return build_redacted_events(viewer, first_entry) != build_redacted_events(
        state.mover, first_entry
    )


class ReplayBranch:
    """A position in the record and in the game. The public methods never mutate the branch."""

    def __init__(
        self,
        rules: Rules[Any, Any],
        viewer: int | None,
        entries: MoveSection,
        lot: str | None,
        first_line: int,
    ) -> None:
        definition = get_game_definition(rules)
        self.state: State | None = None  # None until the deal is replayed
        self._rules, self._engine, self._hooks = (
            rules,
            definition.engine,
            definition.load_record_hooks(),
        )
        self._viewer, self._entries, self._lot = viewer, entries, lot
        # The number of entries of each type that each seat has consumed.
        self._move_counts, self._pick_counts, self._show_counts = (0, 0), (0, 0), (0, 0)
        # `(seat, choice)` for each sealed choice that the record names, until it is revealed.
        self._pinned_choices: frozenset[tuple[int, str]] = frozenset()
        # Outcomes for the next move's hidden reads that have no entry, in order.
        self._assumed_outcomes: tuple[ReadOutcome, ...] = ()
        # The remaining attributes describe the step in progress.
        self._line = entries.moves[0].line if entries.moves else first_line
        self._partial_state: State | None = None
        self._public_pick: str | None = None  # set by a read in `PICK_READS`, for the next pick
        self._viewer_draws: tuple[str, ...] = ()

    @property
    def remaining_move_count(self) -> int:
        return len(self._entries.moves) - sum(self._move_counts)

    def assume_outcome(self, outcome: ReadOutcome) -> ReplayBranch:
        """Return a copy in which the next undetermined hidden read has `outcome`."""
        branch = copy(self)
        branch._assumed_outcomes += (outcome,)
        return branch

    def replay_step(self) -> ReplayBranch | MissingEntry | Mismatch:
        """Return the branch after the deal or the next move, or the reason why there is none."""
        successor = copy(self)
        successor._viewer_draws = ()
        chance = CallbackChance(successor._pick_card, successor._pick_lot, successor._resolve_read)
        try:
            if self.state is None:
                successor.state = self._engine.create_initial_state(
                    self._rules, chance, ((), ()), None
                )
                return successor
            entry = self._entries.moves[sum(self._move_counts)]
            check_heading(self._rules, self.state, entry)
            if mismatch := self.find_unused_entry([entry.seat]):
                return mismatch
            successor._replay_move(self.state, entry, chance)
        except _MissingEntryError as error:
            return error.missing_entry
        except SaveError as error:
            if is_work_exhausted():  # ends the search: this branch may still be the valid one
                raise
            return Mismatch(error)
        return successor

    def find_unused_entry(self, seats: Iterable[int] = SEATS) -> Mismatch | None:
        """Return a mismatch if a pick or `show` entry of `seats` is due but was not consumed."""
        for seat in seats:
            if pick := self._peek_pick_entry(seat):
                card = pick.shown.words[0]
                cause = f"seat {seat} has no draw here, so {format_value(card)} is one too many"
                if seat != self._viewer and card != HIDDEN_CARD:
                    cause = (
                        f"nothing shows seat {seat}'s {format_value(card)} "
                        "here; a hidden draw is '?'"
                    )
                return Mismatch(create_line_error(pick.line, cause))
            if show := self._peek_show_entry(seat):
                text = format_value(format_show_entry(show.shown))
                cause = f"seat {seat} cannot {text}: nothing here can show that"
                return Mismatch(create_line_error(show.line, cause))
        return None

    # Moves. From here on, methods run on the successor that `replay_step` is building.

    def _replay_move(self, previous: State, entry: MoveEntry, chance: CallbackChance) -> None:
        self._line = entry.line
        self._move_counts = _increment_count(self._move_counts, entry.seat)
        with report_errors_at(entry.line):
            charge_work(_STEP_COST)
            apply_entry = partial(self._apply_entry, previous)
            self.state = state = previous.apply_to_copy(apply_entry, entry.seat, entry, chance)
            charge_move(state, previous.count_events())
            charge_work(EVENT_OBJECT_COST * len(state.log))
        self._check_move_visibility(state, entry)
        self._consume_deterministic_draws(state)

    def _apply_entry(self, previous: State, state: State, seat: int, entry: MoveEntry) -> None:
        """Validate the move of `entry`, and play it on `state`, which is a copy of `previous`."""
        move, self._partial_state = entry.move, state
        if entry.forced:
            raise RulesError(
                f"only a record with a Seed tag has forced picks, got {len(entry.forced)}"
            )
        if isinstance(move, Ending):
            if previous.outcome:
                raise RulesError(
                    f"the game is over already, got a further move of seat {entry.seat}"
                )
            self._engine.play_move(state, get_history_seat(move), move)
            return
        if isinstance(move, HiddenMove):
            move = self._choose_placeholder_move(previous, seat, move)
        elif seat != self._viewer and seat in previous.to_act and move not in previous.legal[seat]:
            assignment = self._create_assignment(state, seat)
            if not assignment.try_enable_move(move):
                cause = assignment.explain_conflict([getattr(move, "card", "")])
                raise RulesError(f"seat {seat} cannot {format_value(str(move))}: {cause}")
            move = validate_move_entry(self._rules, state if state.to_act else previous, entry)
            state.to_act = ()
        else:
            move = validate_move_entry(self._rules, previous, entry)
        state.move = move
        if (
            seat != self._viewer
            and move == entry.move
            and isinstance(move, self._hooks.sealed_move_types)
        ):
            self._pinned_choices |= {(seat, getattr(move, "card", str(move)))}
        self._engine.play_move(state, seat, move)

    def _choose_placeholder_move(self, state: State, seat: int, hidden_move: HiddenMove) -> Move:
        """Return the first legal move of `seat` that has the verb of `hidden_move`."""
        text = str(hidden_move)
        if seat == self._viewer:
            raise RulesError(f"the viewer knows its own move, so it is not {format_value(text)}")
        legal_moves: Iterable[Move] = state.get_legal_moves(seat)
        for move in legal_moves:
            if hidden_move.verb in ("", str(move).split()[0]):
                return move
        prompt = self._engine.create_view(state, None).prompt or "The game is over."
        hint = prompt if seat in state.to_act or state.outcome else "It is not to act."
        raise RulesError(f"seat {seat} cannot {format_value(text)} here. {hint}")

    def _check_move_visibility(self, state: State, entry: MoveEntry) -> None:
        """If the move was public, unpin its card, and reject an `entry` that omits the card."""
        choice = entry.seat, getattr(entry.move, "card", "")
        omits_card = isinstance(entry.move, HiddenMove)
        may_be_hidden = omits_card or choice in self._pinned_choices
        if may_be_hidden and not is_move_hidden(state, self._viewer):
            self._pinned_choices -= {choice}
            if omits_card:
                cause = f"both seats see this move, so it cannot be {format_value(str(entry.move))}"
                raise create_line_error(entry.line, cause)

    def _consume_deterministic_draws(self, state: State) -> None:
        """Consume the optional entries for draws that bypass chance, as of a buried card."""
        for seat in filter(self._peek_pick_entry, SEATS):
            drawn_cards = Counter(
                event.card or HIDDEN_CARD
                for event in build_redacted_events(self._viewer, state.log)
                if isinstance(event, Drew) and event.seat == seat
            )
            if seat == self._viewer:
                drawn_cards -= Counter(self._viewer_draws)
            for card in drawn_cards.elements():
                self._consume_pick_entry(seat, card)

    def _create_assignment(self, state: State, seat: int) -> HiddenCardAssignment:
        choices = [choice for owner, choice in self._pinned_choices if owner == seat]
        return self._hooks.create_assignment(state, seat, choices)

    # Pick and `show` entries. An entry is due once the seat's preceding moves have been replayed.

    def _peek_pick_entry(self, seat: int) -> ShowEntry | None:
        """Return the next due pick entry of `seat`, as the equivalent `show` entry."""
        picks, index = self._entries.picks[seat], self._pick_counts[seat]
        if index < len(picks) and (picks[index].moves_before or 0) <= self._move_counts[seat]:
            return ShowEntry(picks[index].line, ZoneContents((picks[index].card,)), 0)
        return None

    def _peek_show_entry(self, seat: int) -> ShowEntry | None:
        shows, index = self._entries.shows[seat], self._show_counts[seat]
        if index < len(shows) and shows[index].moves_before <= self._move_counts[seat]:
            return shows[index]
        return None

    def _consume_pick_entry(self, seat: int, card: str) -> bool:
        """Consume the next due pick entry of `seat` if it names `card`. Return whether it did."""
        pick = self._peek_pick_entry(seat)
        if pick is None or pick.shown.words != (card,):
            return False
        self._pick_counts = _increment_count(self._pick_counts, seat)
        return True

    # Chance callbacks.

    def _pick_lot(self, options: Sequence[str]) -> int:
        if self._lot is None:
            raise self._create_missing_error(
                _LOT, None, [(ZoneContents((word,)),) for word in options]
            )
        return options.index(self._lot)

    def _pick_card(self, stream: RngStream, candidates: Sequence[str]) -> int:
        seat, public_pick, self._public_pick = stream.seat, self._public_pick, None
        if seat != self._viewer:
            if public_pick is not None:
                return candidates.index(public_pick)
            self._consume_pick_entry(seat, HIDDEN_CARD)
            return 0
        verb, options = RANDOM if public_pick else DRAW, list(dict.fromkeys(candidates))
        card = next((option for option in options if self._consume_pick_entry(seat, option)), None)
        if card is None and len(options) > 1:
            if pick := self._peek_pick_entry(seat):
                cause = f"seat {seat} cannot get {format_value(pick.shown.words[0])} here"
                raise create_line_error(
                    pick.line, f"{cause}; chance picks among {format_list(options)}"
                )
            raise self._create_missing_error(verb, seat, [(ZoneContents((id,)),) for id in options])
        card = card or options[0]
        if verb == DRAW:
            self._viewer_draws += (card,)
        return candidates.index(card)

    def _resolve_read(self, state: State, seat: int, read: HiddenRead, card_mask: int) -> None:
        """Reassign the hidden cards of `seat`, so that `read` has the recorded outcome."""
        assignment = self._create_assignment(state, seat)
        if seat == self._viewer:
            if read in PICK_READS:
                self._public_pick = (
                    HIDDEN_CARD  # `_pick_card` has the candidates, and reads the entry
                )
            else:  # the outcome is known, but it may have entries to consume
                actual = assignment.get_current_outcome(read, card_mask)
                self._select_outcome(seat, read, [actual], lambda outcome: True)
            return
        outcomes = assignment.list_outcomes(read, card_mask)
        charge_work(_OUTCOME_COST * len(outcomes))
        if read is HiddenRead.SEALED and len(outcomes) == 1 and not self._peek_show_entry(seat):
            self._pinned_choices -= {(seat, outcomes[0][0].words[0])}  # needs no reassignment
            return
        try_outcome = partial(assignment.try_apply_outcome, read, card_mask)
        selected = self._select_outcome(seat, read, outcomes, try_outcome)
        if isinstance(selected, ShowEntry):
            text = format_value(format_show_entry(selected.shown, _get_entry_verb(read)))
            cause = assignment.explain_conflict(selected.shown.words)
            raise create_line_error(selected.line, f"seat {seat} cannot {text}: {cause}")
        try_outcome(selected)
        if read is HiddenRead.SEALED:
            self._pinned_choices -= {(seat, selected[0].words[0])}
        self._public_pick = selected[0].words[0] if read in PICK_READS else None

    def _select_outcome(
        self,
        seat: int,
        read: HiddenRead,
        outcomes: Sequence[ReadOutcome],
        is_possible: Callable[[ReadOutcome], bool],
    ) -> ReadOutcome | ShowEntry:
        """Consume the entries for `read`, and return the one outcome that remains or is assumed.

        If several remain because the next entry matches none of them, return that entry.
        """
        shown_zones: list[str] = []
        unmatched_entry = None
        while len(shown_zones) < len(outcomes[0]):
            # A player cannot tell a buried top card from a random one, so accept a pick entry.
            uses_pick_entry = read in PICK_READS or (
                read is HiddenRead.FIRST_BURIED and not self._peek_show_entry(seat)
            )
            entry = self._peek_pick_entry(seat) if uses_pick_entry else self._peek_show_entry(seat)
            if entry is None or (shown_zones and entry.shown.zone in ("", *shown_zones)):
                break
            matching = list(filter(is_possible, _filter_outcomes(outcomes, entry.shown, read)))
            if not matching:
                unmatched_entry = entry
                break
            outcomes = matching
            shown_zones.append(entry.shown.zone)
            if uses_pick_entry:
                self._pick_counts = _increment_count(self._pick_counts, seat)
            else:
                self._show_counts = _increment_count(self._show_counts, seat)
        possible = filter(is_possible, outcomes)
        first_two = list(islice(possible, 2))
        if len(first_two) == 1:
            return first_two[0]
        if unmatched_entry:
            return unmatched_entry
        if self._assumed_outcomes and read not in PICK_READS:
            outcome, self._assumed_outcomes = self._assumed_outcomes[0], self._assumed_outcomes[1:]
            return outcome
        raise self._create_missing_error(_get_entry_verb(read), seat, [*first_two, *possible])

    def _create_missing_error(
        self, verb: str, seat: int | None, outcomes: list[ReadOutcome]
    ) -> _MissingEntryError:
        missing_entry = MissingEntry(self._line, verb, seat, outcomes, self._partial_state)
        return _MissingEntryError(missing_entry)


def _get_entry_verb(read: HiddenRead) -> str:
    return RANDOM if read in PICK_READS else SHOW


def _filter_outcomes(
    outcomes: Sequence[ReadOutcome], shown: ZoneContents, read: HiddenRead
) -> Iterator[ReadOutcome]:
    """Yield the `outcomes` that match `shown`. Without a zone, it covers every zone of `read`."""
    for outcome in outcomes:
        if shown.zone:
            is_match = any(
                part.words == shown.words and part.zone in ("", shown.zone) for part in outcome
            )
        elif read is HiddenRead.HAND_AND_DECK:
            cards = sorted(word for part in outcome for word in part.words if word != NOTHING)
            is_match = tuple(cards or [NOTHING]) == shown.words
        else:
            is_match = outcome[0].words == shown.words
        if is_match:
            yield outcome


def _increment_count(counts: tuple[int, int], seat: int) -> tuple[int, int]:
    return counts[0] + (seat == 0), counts[1] + (seat == 1)
