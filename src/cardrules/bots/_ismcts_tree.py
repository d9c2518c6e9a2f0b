"""Information-set Monte Carlo tree search, with one tree per seat.

An iteration samples a determinization of the view, descends the trees, and scores the leaf. A
seat's tree branches only on that seat's own moves and observed events. Events redact sealed cards,
mulligans, burials and face-down cards, so no node depends on them. The confidence bound of a move
counts only the visits in which it was legal.

The n-th visit to every root move uses the same sample and the same future draws. These common
random numbers separate the moves in far fewer iterations.
"""

from collections.abc import Callable, Sequence
from math import log, sqrt
from typing import Any, Final, cast

from cardrules._core.base_types import View
from cardrules._core.chance import SeededRandom
from cardrules._core.engine import get_engine
from cardrules._core.events import Drew, Event, build_redacted_events
from cardrules._core.game import Game, get_immutable_state
from cardrules._core.interfaces.search import SEED_COUNT, SearchHooks, get_outcome_score
from cardrules._core.moves import Move
from cardrules._core.playout import play_in_place
from cardrules._core.state import State

type LogEntry = tuple[Any, ...]

# Later samples are rebuilt on each visit, which bounds the memory of a long search.
_MAX_CACHED_SAMPLES: Final = 1_000
_PRIOR_BONUS: Final = 0.1  # in score, after one visit
_TIE_BREAK: Final = 1e-6


class Edge:
    """A move's statistics at a node, and its child nodes by observation."""

    __slots__ = (
        "availability_count",
        "biased_value",
        "children",
        "prior_bonus",
        "total_score",
        "value",
        "visits",
    )

    def __init__(self) -> None:
        self.visits = self.availability_count = 0
        self.total_score = self.prior_bonus = 0.0
        self.value = self.biased_value = 0.5
        self.children: dict[tuple[int, ...], Node] = {}

    def add_score(self, rollout_score: float) -> None:
        self.visits += 1
        self.total_score += rollout_score
        value = self.value = self.total_score / self.visits
        # The prior bonus decays with `visits`, and as `value` nears 0 or 1, so it cannot hide a
        # win.
        uncertainty = (4 * value * (1 - value) + _TIE_BREAK) / sqrt(self.visits)
        self.biased_value = value + self.prior_bonus * uncertainty


class Node:
    """An information set of one seat."""

    __slots__ = ("edges", "visits")

    def __init__(self) -> None:
        self.visits = 0
        self.edges: dict[Move, Edge] = {}

    def select_move(
        self, moves: Sequence[Move], exploration_constant: float, rng: SeededRandom
    ) -> tuple[Move, Edge]:
        """Return an unvisited move, or else the one with the highest upper confidence bound."""
        unvisited, best, best_bound = [], None, -1.0
        for move in moves:
            edge = self.edges.get(move) or self.edges.setdefault(move, Edge())
            edge.availability_count += 1
            if not edge.visits:
                unvisited.append((move, edge))
                continue
            uncertainty = sqrt(log(edge.availability_count) / edge.visits)
            bound = edge.biased_value + exploration_constant * uncertainty
            if bound > best_bound:
                best, best_bound = (move, edge), bound
        return rng.choice(unvisited) if unvisited or best is None else best


class TreeSearch:
    """The search for one move."""

    def __init__(
        self,
        view: View[Any],
        hooks: SearchHooks,
        evaluate: Callable[[Any], float] | None,
        sampler: Callable[[Any, int], Game[Any, Any]],
        rng: SeededRandom,
    ) -> None:
        self.view, self.seat, self.engine = view, view.me, get_engine(view.rules)
        self.hooks, self.evaluate, self.sampler, self.rng = hooks, evaluate, sampler, rng
        self.first_seed = rng.randrange(SEED_COUNT)
        self.samples: list[State] = []
        self.observation_encoders = (_ObservationEncoder(0), _ObservationEncoder(1))
        self.root = Node()
        self.root.edges = {move: Edge() for move in view.legal_moves}
        self.opponent_root = Edge()
        if evaluate is None and hooks.get_prior_move is not None:
            self.root.edges[hooks.get_prior_move(view, rng)].prior_bonus = _PRIOR_BONUS

    def run_iteration(self) -> None:
        move, edge = self.root.select_move(
            self.view.legal_moves, self.hooks.exploration_constant, self.rng
        )
        sample = self._get_sample(edge.visits)
        state = sample.copy_without_history(sample.chance)
        entries = cast(list[LogEntry], state.log)
        play_in_place(self.engine, state, self.seat, move)
        path = [(self.seat, edge), *self._descend_trees(state, entries, edge)]
        rollout_score = self._evaluate_leaf(state)
        for seat, path_edge in path:
            path_edge.add_score(rollout_score if seat == self.seat else 1 - rollout_score)

    def _get_sample(self, sample_index: int) -> State:
        if sample_index < len(self.samples):
            return self.samples[sample_index]
        state = get_immutable_state(self.sampler(self.view, self.first_seed + sample_index))
        if sample_index < _MAX_CACHED_SAMPLES:
            self.samples.append(state)
        return state

    def _descend_trees(
        self, state: State, entries: list[LogEntry], root_edge: Edge
    ) -> list[tuple[int, Edge]]:
        """Apply the tree policy to `state` up to an unexpanded node, and return the edges taken."""
        expansion_threshold = self.hooks.expansion_threshold if self.evaluate is None else 1
        path = []
        last_edges = (
            [self.opponent_root, root_edge] if self.seat else [root_edge, self.opponent_root]
        )
        cursors = [0, 0]
        while state.to_act:
            seat = state.to_act[0]
            moves = state.get_legal_moves(seat)
            move = moves[0]
            if len(moves) > 1:
                observation = self.observation_encoders[seat].encode_entries(
                    entries[cursors[seat] :]
                )
                cursors[seat] = len(entries)
                node = last_edges[seat].children.get(observation) or last_edges[
                    seat
                ].children.setdefault(observation, Node())
                node.visits += 1
                if node.visits <= expansion_threshold:
                    break
                move, last_edges[seat] = node.select_move(
                    moves, self.hooks.exploration_constant, self.rng
                )
                path.append((seat, last_edges[seat]))
            play_in_place(self.engine, state, seat, move)
        return path

    def _evaluate_leaf(self, state: State) -> float:
        if state.outcome is not None:
            return get_outcome_score(state.outcome, self.seat)
        if self.evaluate is not None:
            return self.evaluate(self.engine.create_view(state, self.seat))
        return self.hooks.run_rollout(state, self.view, self.rng)


class _ObservationEncoder:
    """Maps log entries to ids of the events that one seat observes, building each event once."""

    __slots__ = ("_ids_by_entry", "_ids_by_event", "_seat")

    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._ids_by_entry: dict[LogEntry, int] = {}
        self._ids_by_event: dict[Event, int] = {}

    def encode_entries(self, entries: list[LogEntry]) -> tuple[int, ...]:
        event_ids = []
        for entry in entries:
            event_id = self._ids_by_entry.get(entry)
            if event_id is None:
                event_id = self._ids_by_entry[entry] = self._assign_event_id(entry)
            if event_id:
                event_ids.append(event_id)
        return tuple(event_ids)

    def _assign_event_id(self, entry: LogEntry) -> int:
        """Return the event's id, or 0 for a draw: branching on draws would dilute the visits."""
        (event,) = build_redacted_events(self._seat, [entry])
        if type(event) is Drew:
            return 0
        return self._ids_by_event.setdefault(event, len(self._ids_by_event) + 1)
