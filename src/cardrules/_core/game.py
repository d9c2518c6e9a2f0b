"""`Game`: the public handle on a chain of states, for any game's engine.

A `Game` holds its start and the head of the chain (see `state`). There is one way to play a move,
`State.advance`, and no mode: the head is mutated in place unless it is frozen or its batch is
full, in which case that one move is played on a copy, which becomes the mutable head.

The head is read in two ways:

- `_get_current_state` serves whatever needs only the position, the moves or the events. It changes
  nothing, except that it rebuilds a head which a failed move left dirty.
- `_get_immutable_state` serves whatever keeps a state or needs the one before the last move:
  `undo`, `can_take_back`, `information_key` and saves. It freezes the head, and replays the moves
  that were played in place. Each move is replayed once at most.

`copy` freezes the head and shares it, without a replay. So a query or a copy costs later play one
state copy, at the next move. The costs of `apply`, `undo` and `copy` do not grow with the game.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any, Generic, Protocol, TypeVar, final

from cardrules._core import history, validation
from cardrules._core.base_types import (
    EventT,
    MoveT_co,
    Rules,
    Setup,
    View,
    ViewT_co,
    get_rules_key,
    require_engine,
)
from cardrules._core.chance import Chance, validate_seed
from cardrules._core.ending import Ending, HostReason, get_history_seat
from cardrules._core.engine import Engine, get_engine
from cardrules._core.error_text import format_value
from cardrules._core.errors import IllegalMoveCode, IllegalMoveError, RulesError
from cardrules._core.events import Outcome, build_redacted_events
from cardrules._core.i18n.formatter import attach_card_names, attach_card_names_to_all
from cardrules._core.legality import validate_move
from cardrules._core.moves import Move, SerializedMove
from cardrules._core.playout import PlayoutChance, run_policy_playout, run_random_playout
from cardrules._core.preview import is_move_uninformative
from cardrules._core.scripted_chance import ChanceOutcomeRequired, create_scripted_chance
from cardrules._core.start import (
    DEAL_LABEL,
    SeededStart,
    SnapshotStart,
    Start,
    sample_start,
    validate_draws,
)
from cardrules._core.state import FIRST, SECOND, State

MoveT = TypeVar("MoveT", bound=Move, default=Any)
ViewT = TypeVar("ViewT", bound=View[Any], default=View[Any])
ReasonT = TypeVar("ReasonT", bound=str)


class AnyView(Protocol[MoveT_co, ViewT_co]):
    """A view, typed through its `rules`, so that a type checker infers both types of a `Game`."""

    @property
    def rules(self) -> Rules[MoveT_co, ViewT_co]: ...


class _HasRules[RulesT](Protocol):
    @property
    def rules(self) -> RulesT: ...


class _HasView[ViewT](Protocol):
    def view(self, seat: int | None) -> ViewT: ...


@final
class Game(Generic[MoveT, ViewT_co]):  # noqa: UP046 (covariant in its view type)
    """One game, from its deal to its end. It holds every secret, so only the host should have it.

    :param rules: which game, with which options.
    :param seed: fixes all chance. Leave it out for real play: 128 random bits are then used.
    :param draws: for each seat, ids that chance picks first whenever they are among its
        candidates, each once.
    :param setup: a position to start from instead of a deal.
    :raises RulesError: for a bad seed, stacked draw or position.
    """

    __slots__ = ("_engine", "_start", "_state")

    _engine: Engine
    _start: Start
    _state: State

    def __init__(
        self,
        rules: Rules[MoveT, ViewT_co],
        seed: int | None = None,
        *,
        draws: Iterable[Iterable[str]] | None = None,
        setup: Setup[ViewT_co] | None = None,
    ) -> None:
        self._engine = require_engine(rules)
        if setup is not None and not isinstance(setup, self._engine.setup_type):
            raise RulesError(f"setup must be a {rules.game}.Setup, not {format_value(setup)}")
        stacked = ((), ()) if draws is None else validate_draws(rules, draws)
        self._start = SeededStart(rules, validate_seed(seed), stacked, setup)
        chance = Chance(self._start.seed, DEAL_LABEL)
        self._state = self._engine.create_initial_state(rules, chance, stacked, setup)

    @staticmethod
    def from_view(
        view: AnyView[MoveT, ViewT],
        seed: int | None = None,
        *,
        unseal: bool = False,
        hand: Iterable[str] | None = None,
    ) -> Game[MoveT, ViewT]:
        """Return a game consistent with `view`, with all hidden information sampled anew.

        It depends on the view and the seed alone, and has no history, events or stacked draws.
        The other hand is dealt by the odds of :meth:`View.hand_odds`.

        >>> from cardrules import Game
        >>> from cardrules.cardia import Cardia
        >>> view = Game(Cardia(), seed=7).view(0)
        >>> sample = Game.from_view(view, seed=1)
        >>> sample.view(0).key == view.key, len(sample.view(1).hand)
        (True, 5)

        :param unseal: if the other seat has sealed a choice that the viewer is still to make,
            let that seat choose again instead of guessing its choice.
        :param hand: ids that the other hand is to hold, once for each copy: all of it, or a part.
            A sealed card is in the hand only with `unseal`.
        :raises RulesError: for a bad seed, if `view` is not a view, or if `hand` contradicts it
            or is given for a spectator.
        """
        if not isinstance(view, View):
            raise RulesError(f"view must be a View, got {format_value(view)}")
        return create_game(*sample_start(view, validate_seed(seed), hand, bool(unseal)))

    @property
    def rules[RulesT](self: _HasView[_HasRules[RulesT]]) -> RulesT:
        """The rules that this game was made with. They keep their type, such as ``Prestige``."""
        return self._start.rules  # type: ignore[attr-defined, no-any-return]

    @property
    def seed(self) -> int:
        """The seed. It is a secret: it gives away every draw."""
        return self._start.seed

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that may move: ``(0, 1)`` in a sealed choice, ``()`` once the game is over."""
        state = self._state
        return (self._get_current_state() if state.is_dirty else state).to_act

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._get_current_state().outcome is not None

    @property
    def outcome(self: Game[Any, View[Any, Any, ReasonT]]) -> Outcome[ReasonT] | None:
        """The game's outcome, or None if it is not over."""
        outcome = self._get_current_state().outcome
        return None if outcome is None else attach_card_names(outcome, self._start.rules)

    @property
    def history(self) -> tuple[tuple[int, MoveT | Ending], ...]:
        """The ``(seat, move)`` pairs so far. It is a secret: it holds sealed choices.

        A game that was loaded from a :ref:`snapshot <snapshots>` has only the later moves.
        """
        return tuple(
            [(seat, move) for seat, move, _ in history.list_moves(self._get_current_state())]
        )

    @property
    def key(self) -> Hashable:
        """A hashable value that is equal for equal positions, whatever their history and RNG state.

        It is meant for transposition tables. It holds every secret, and may differ in another
        release.
        """
        return get_rules_key(self._start.rules), self._get_current_state().get_key()

    def legal_moves(self, seat: int) -> tuple[MoveT, ...]:
        """Return the moves that `seat` may make, in a stable order; ``()`` if it is not to act.

        >>> from cardrules import Game
        >>> from cardrules.cardia import Cardia
        >>> game = Game(Cardia(), seed=7)
        >>> [str(move) for move in game.legal_moves(0)[:2]]
        ['play saboteur', 'play treasurer']

        :raises RulesError: if `seat` is not 0 or 1.
        """
        if seat is not FIRST and seat is not SECOND:
            validation.validate_seat(seat)
        state = self._get_current_state() if self._state.is_dirty else self._state
        return state.legal[seat] or state.get_legal_moves(seat)

    def apply(self, seat: int, move: MoveT | SerializedMove | Ending) -> None:
        """Make a move, given as an object, its text or its dict, and play on to the next decision.

        `move` may also be an :class:`Ending` object, so ``game.apply(*entry)`` replays any
        ``(seat, move)`` pair of a :attr:`history`.

        >>> from cardrules import Game
        >>> from cardrules.cardia import Cardia
        >>> game = Game(Cardia(), seed=7)
        >>> game.apply(0, "play djinn")
        >>> game.to_act
        (1,)

        :raises IllegalMoveError: if the rules refuse it. The game is then unchanged.
        """
        legal = self._state.find_legal_by_identity(seat, move) or self._validate_history_entry(
            seat, move
        )
        self._state = self._state.advance(self._engine.play_move, seat, legal)

    def end(self, winner: int | None, reason: HostReason) -> None:
        """End the game as its host, at any decision.

        >>> from cardrules import Game
        >>> from cardrules.cardia import Cardia
        >>> game = Game(Cardia())
        >>> game.end(0, "time")
        >>> print(game.outcome)
        Seat 0 wins: seat 1 has run out of time.

        :param winner: a seat, or None for a draw.
        :param reason: ``"time"``; ``"forfeit"``, which needs a winner; or ``"agreement"``, which
            is always a draw.
        :raises RulesError: for any other pair, or if the game is over. It is then unchanged.
        """
        ending = Ending(winner, reason)
        validation.require(
            self._get_current_state().outcome is None,
            "the game is over already: end() requires is_over to be False, got True",
        )
        self.apply(get_history_seat(ending), ending)

    def _validate_history_entry(self, seat: int, move: object) -> Move | Ending:
        if not isinstance(move, Ending) or self._get_current_state().outcome is not None:
            return self._validate_move(seat, move)
        _validate_mover(seat)
        if seat != get_history_seat(move):
            message = f"seat must be {get_history_seat(move)} for {move!r}, got {seat}"
            raise IllegalMoveError(IllegalMoveCode.BAD_SEAT, message)
        return move

    def _validate_move(self, seat: int, move: object) -> Move:
        _validate_mover(seat)
        return validate_move(self._engine, self._start.rules, self._get_current_state(), seat, move)

    def _get_current_state(self) -> State:
        if self._state.is_dirty:
            self._state = self._state.materialize_history()
        return self._state

    def _get_immutable_state(self) -> State:
        self._state = self._state.materialize_history()
        return self._state

    def apply_all(self, seat: int, moves: Iterable[MoveT | SerializedMove | Ending]) -> None:
        """Make several moves of one seat: all of them, or none.

        :raises IllegalMoveError: if the rules refuse any. The game is then unchanged.
        :raises RulesError: if `moves` is not a list.
        """
        _validate_mover(seat)
        trial = self.copy()
        for move in validation.validate_sequence(moves, "moves"):
            trial.apply(seat, move)
        self._state = trial._state

    def can_take_back(self, seat: int) -> bool:
        """Return whether the last move was by `seat` and revealed nothing to it, so undo is fair.

        It is false once the game is over, however it ended.

        :raises RulesError: if `seat` is not 0 or 1.
        """
        validation.validate_seat(seat)
        state = self._get_immutable_state()
        if state.previous is None or state.mover != seat or state.outcome is not None:
            return False
        return is_move_uninformative(self._engine, state.previous, seat, state.move)

    def chances(
        self, seat: int, move: MoveT | SerializedMove
    ) -> Iterator[tuple[float, Game[MoveT, ViewT_co]]]:
        """Return an iterator of ``(probability, game)`` over the chance outcomes of `move`.

        The odds are those of the rules, whatever the seed or stacked draws would give. The games
        are made as they are asked for, and this one is unchanged.

        :raises IllegalMoveError: if the rules refuse the move.
        """
        legal = self._validate_move(seat, move)
        return _enumerate_chance_outcomes(self.copy(), seat, legal, (), 1.0)

    def playout(
        self: Game[MoveT, View[Any, Any, ReasonT]],
        seed: int | None = None,
        policy: Callable[[int, Sequence[MoveT]], MoveT] | None = None,
    ) -> Outcome[ReasonT]:
        """Play a copy to the end, without history, and return its outcome. The game is unchanged.

        :param seed: fixes the draws and the random moves. The game's own draws are never used.
        :param policy: called as ``policy(seat, moves)`` for one of `moves`; by default at random.
        :raises IllegalMoveError: if `policy` returns anything else.
        :raises RulesError: for a bad seed, or a policy that cannot be called.
        """
        chance = PlayoutChance(validate_seed(seed))
        if policy is None:
            outcome = run_random_playout(
                self._engine, self._get_current_state().copy_without_history(chance), chance
            )
        elif callable(policy):
            outcome = run_policy_playout(
                self._engine, self._get_current_state().copy_without_history(chance), policy
            )
        else:
            raise RulesError(f"policy must be a function, not {format_value(policy)}")
        return attach_card_names(outcome, self._start.rules)

    def undo(self) -> tuple[int, MoveT | Ending]:
        """Take back the last move and return its ``(seat, move)``. The same draws will come again.

        >>> from cardrules import Game
        >>> from cardrules.cardia import Cardia
        >>> game = Game(Cardia(), seed=7)
        >>> game.apply(0, "play djinn")
        >>> game.undo()
        (0, Play(card='djinn'))

        :raises RulesError: if :attr:`history` is empty.
        """
        state = self._state = self._state.materialize_history()
        if state.previous is None:
            raise _create_undo_error(self._start)
        self._state = state.previous
        return state.mover, state.move

    def view(self, seat: int | None) -> ViewT_co:
        """Return the view of `seat`: all that it knows now. None is a spectator.

        >>> from cardrules import Game
        >>> from cardrules.cardia import Cardia
        >>> game = Game(Cardia(), seed=7)
        >>> [player.hand is None for player in game.view(0).players]
        [False, True]

        :raises RulesError: if `seat` is not 0, 1 or None.
        """
        if seat is not None:
            validation.validate_seat(seat)
        view: ViewT_co = self._engine.create_view(self._get_current_state(), seat)
        return view

    def events(
        self: Game[Any, View[Any, EventT]], seat: int | None, since: int | None = None
    ) -> tuple[EventT, ...]:
        """Return the events so far, as `seat` saw them. None is a spectator.

        >>> from cardrules import Game
        >>> from cardrules.cardia import Cardia
        >>> game = Game(Cardia(), seed=7)
        >>> game.apply(0, "play djinn")
        >>> print(game.events(1)[-1])
        Seat 0 plays a card, sealed.

        :param since: how many events to skip: an earlier view's ``event_count``. By default 0, or
            for a game that was loaded from a :ref:`snapshot <snapshots>`, the snapshot's count.
        :raises RulesError: for a bad seat, or a cursor past the end or before the snapshot.
        """
        if seat is not None:
            validation.validate_seat(seat)
        state = self._get_current_state()
        first_index = self._start.view.event_count if type(self._start) is SnapshotStart else 0
        if since is None:
            since = first_index
        elif validation.validate_int(since, "since", 0, state.count_events()) < first_index:
            raise RulesError(
                f"since must be at least {first_index}, got {since}: the game was loaded from a "
                "snapshot, which has no earlier events"
            )
        return attach_card_names_to_all(
            build_redacted_events(seat, history.list_log_entries(state, since)), self._start.rules
        )

    def information_key(self, seat: int) -> str:
        """Return a short stable string, equal for two games exactly when `seat` saw the same.

        :raises RulesError: if `seat` is not 0 or 1.
        """
        validation.validate_seat(seat)
        return history.compute_information_key(self._engine, self._get_immutable_state(), seat)

    def copy(self) -> Game[MoveT, ViewT_co]:
        """Return an independent game with the same history and the same future draws.

        >>> from cardrules import Game
        >>> from cardrules.cardia import Cardia
        >>> game = Game(Cardia(), seed=7)
        >>> game.copy().apply(0, "play djinn")
        >>> game.history
        ()
        """
        clone: Game[MoveT, ViewT_co] = object.__new__(Game)
        clone._engine = self._engine
        clone._start = self._start
        self._state.is_mutable = False
        clone._state = self._state
        return clone

    def __copy__(self) -> Game[MoveT, ViewT_co]:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, object]) -> Game[MoveT, ViewT_co]:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickle the moves: pickling the chain of states would overflow the stack.
        return _replay_game, (self._start, history.list_moves(self._get_current_state()))

    def __repr__(self) -> str:
        return f"<Game of {self._start.rules.game}, as a spectator sees it:\n{self}>"

    def __str__(self) -> str:
        return str(self.view(None))

    def _repr_svg_(self) -> str:
        return self.view(None)._repr_svg_()


def create_game(start: Start, chance: Chance | None = None) -> Game[Any, Any]:
    """Return a game at `start`. If `chance` is given, it replaces that of the seed.

    A `CallbackChance` with state cannot be replayed. With one, call `get_immutable_state` after
    every move, or use nothing that needs it.
    """
    game: Game[Any, Any] = object.__new__(Game)
    game._engine = get_engine(start.rules)
    game._start = start
    game._state = start.create_state(chance)
    return game


def get_start(game: Game[Any, Any]) -> Start:
    return game._start


def peek_state(game: Game[Any, Any]) -> State:
    """Return the head in O(1). The next move may mutate it; its `log` may span several moves."""
    return game._get_current_state()


def get_immutable_state(game: Game[Any, Any]) -> State:
    """Return the current state, frozen. Its `previous`, `move` and `log` are the last move's."""
    return game._get_immutable_state()


def iter_states(game: Game[Any, Any]) -> Iterator[State]:
    """Yield the state after each move, the latest first."""
    return history.iter_states(game._get_immutable_state())


def _create_undo_error(start: Start) -> RulesError:
    reason = ": the game was loaded from a snapshot, which has no earlier moves"
    return RulesError(f"there is no move to undo{reason if type(start) is SnapshotStart else ''}")


def _validate_mover(seat: object) -> None:
    try:
        validation.validate_seat(seat)
    except RulesError as error:
        raise IllegalMoveError(IllegalMoveCode.BAD_SEAT, str(error)) from None


def apply_with_chance_outcomes(
    game: Game[Any, Any], seat: int, move: Move, picks: tuple[str, ...]
) -> Game[Any, Any]:
    """Return a new game after the legal `move`, whose chance outcomes are `picks`.

    Raise `ChanceOutcomeRequired` if the move needs more outcomes.
    """
    clone = game.copy()
    before = clone._get_current_state()
    clone._state = before.apply_to_copy(
        game._engine.play_move, seat, move, create_scripted_chance(picks)
    )
    clone._state.chance, clone._state.forced_picks = before.chance, picks
    return clone


def _enumerate_chance_outcomes(
    game: Game[Any, Any], seat: int, move: Move, picks: tuple[str, ...], probability: float
) -> Iterator[tuple[float, Game[Any, Any]]]:
    try:
        result = apply_with_chance_outcomes(game, seat, move, picks)
    except ChanceOutcomeRequired as request:
        candidates = request.candidates
    else:
        yield probability, result
        return
    for pick, copy_count in Counter(candidates).items():
        branch_probability = probability * copy_count / len(candidates)
        yield from _enumerate_chance_outcomes(game, seat, move, (*picks, pick), branch_probability)


def _replay_game(start: Start, moves: list[history.HistoryEntry]) -> Game[Any, Any]:
    game = create_game(start)
    for seat, move, picks in moves:
        if picks:
            game = apply_with_chance_outcomes(game, seat, move, picks)
        else:
            game.apply(seat, move)
    return game
