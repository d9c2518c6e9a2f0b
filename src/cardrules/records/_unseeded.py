"""Games without a seed, whose record lists every chance outcome.

Such a game is stored like any other: its picks are its stacked draws, and its seed is the lowest
that yields its lot. Stacked draws fall back on the seed when they do not apply, so the moves are
first validated against `RecordedChance`, which has no fallback.
"""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any, NamedTuple

from cardrules._core.base_types import Rules
from cardrules._core.chance import CallbackChance, Chance, RngStream
from cardrules._core.error_text import format_list, format_value
from cardrules._core.errors import RulesError
from cardrules._core.events import Drew
from cardrules._core.game import (
    Game,
    create_game,
    get_immutable_state,
    get_start,
    iter_states,
    peek_state,
)
from cardrules._core.game_definition import get_game_definition
from cardrules._core.start import SeededStart
from cardrules._core.state import SEATS
from cardrules.records._lexer import create_line_error
from cardrules.records._move_parser import PickEntry


def find_lowest_seed(rules: Rules[Any, Any], lot: str | None) -> int:
    lots = get_game_definition(rules).setup_options
    return next(
        seed for seed in count() if lot in (None, Chance(seed, "deal").pick_setup_option(lots))
    )


def _get_cards_drawn_since(game: Game[Any, Any], seat: int, since: int) -> list[str]:
    events = game.events(seat, since)
    return [str(e.card) for e in events if isinstance(e, Drew) and e.seat == seat]


class RecordedChance:
    """Supplies a record's chance outcomes, and raises an error if one is missing."""

    def __init__(self, picks: Iterable[Iterable[PickEntry]], lot: str | None) -> None:
        self.chance = CallbackChance(self.pick_card, self.pick_lot)
        self.pending_picks = [deque(seat_picks) for seat_picks in picks]
        self.consumed_picks: list[list[str]] = [[], []]
        self.is_lot_drawn = False
        self._lot = lot
        self._move_counts = [0, 0]
        self._event_count = 0
        self._move_picks: list[list[str]] = [[], []]

    def _peek_pick(self, seat: int) -> PickEntry | None:
        """Return the next pick of `seat`, if it is written before that seat's next move."""
        pending = self.pending_picks[seat]
        is_due = pending and (pending[0].moves_before or 0) <= self._move_counts[seat]
        return pending[0] if is_due else None

    def pick_card(self, stream: RngStream, candidates: Sequence[str]) -> int:
        seat = stream.seat
        pick = self._peek_pick(seat)
        if pick is None:
            raise RulesError(
                f"a draw of seat {seat} is missing here; without a Seed tag, write each card that "
                f"chance picks, as '{seat}: draw <card>', before that seat's next move"
            )
        if pick.card not in candidates:
            cause = f"seat {seat} cannot get {format_value(pick.card)} here; chance picks among "
            raise create_line_error(pick.line, cause + format_list(dict.fromkeys(candidates)))
        self.pending_picks[seat].popleft()
        self.consumed_picks[seat].append(pick.card)
        self._move_picks[seat].append(pick.card)
        return candidates.index(pick.card)

    def pick_lot(self, options: Sequence[str]) -> int:
        if self._lot is None:
            raise RulesError(f"the lot is missing; add a Lot tag with {format_list(options, 'or')}")
        self.is_lot_drawn = True
        return options.index(self._lot)

    def begin_move(self, seat: int) -> None:
        self.reject_unused_pick(seat)
        self._move_counts[seat] += 1

    def finish_move(self, game: Game[Any, Any]) -> None:
        """Consume the optional entries for draws that bypass chance, as of a buried card."""
        for seat in SEATS:
            deterministic_draws = Counter(
                _get_cards_drawn_since(game, seat, self._event_count)
            ) - Counter(self._move_picks[seat])
            for card in deterministic_draws.elements():
                if (pick := self._peek_pick(seat)) and pick.card == card:
                    self.pending_picks[seat].popleft()
        self._move_picks, self._event_count = [[], []], peek_state(game).count_events()

    def reject_unused_pick(self, seat: int) -> None:
        for pick in self.pending_picks[seat]:
            if pick.moves_before is not None:
                if pick.moves_before <= self._move_counts[seat]:
                    cause = (
                        f"seat {seat} has no draw here, so "
                        f"{format_value(pick.card)} is one too many"
                    )
                    raise create_line_error(pick.line, cause)
                break


class ChancePick(NamedTuple):
    seat: int
    card: str
    is_drawn: bool


class _ChanceRecorder:
    """Delegates to the `Chance` of `seed`, and records each outcome."""

    def __init__(self, seed: int) -> None:
        self._seeded_chance = Chance(seed, "deal")
        self.chance = CallbackChance(self.pick_card, self.pick_lot)
        self.picks: list[tuple[int, str]] = []
        self.drawn_lot: str | None = None

    def pick_card(self, stream: RngStream, candidates: Sequence[str]) -> int:
        index = self._seeded_chance.pick_card(stream, candidates)
        self.picks.append((stream.seat, candidates[index]))
        return index

    def pick_lot(self, options: Sequence[str]) -> int:
        self.drawn_lot = self._seeded_chance.pick_setup_option(options)
        return options.index(self.drawn_lot)

    def drain_picks(self, game: Game[Any, Any]) -> list[ChancePick]:
        drawn = [
            _get_cards_drawn_since(game, seat, get_immutable_state(game).events_before)
            for seat in SEATS
        ]
        picks, self.picks = self.picks, []
        return [ChancePick(seat, card, card in drawn[seat]) for seat, card in picks]


def extract_chance_outcomes(
    game: Game[Any, Any],
) -> tuple[str | None, list[list[ChancePick]]] | None:
    """Return `(lot, picks)` if these alone reproduce `game`, else None.

    `picks` has one list for the deal, then one for each move.
    """
    start = get_start(game)
    if not isinstance(start, SeededStart) or not any(start.draws):
        return None
    if any(state.forced_picks for state in iter_states(game)):
        return None
    recorder = _ChanceRecorder(start.seed)
    replayed = create_game(start, recorder.chance)
    picks = [recorder.drain_picks(replayed)]
    for seat, move in game.history:
        replayed.apply(seat, move)
        picks.append(recorder.drain_picks(replayed))
    picks_by_seat = tuple(
        tuple(p.card for step in picks for p in step if p.seat == s) for s in SEATS
    )
    is_equivalent = picks_by_seat == start.draws and start.seed == find_lowest_seed(
        start.rules, recorder.drawn_lot
    )
    return (recorder.drawn_lot, picks) if is_equivalent else None
