"""`Encoding`: argument validation and action numbering on top of a game's `GameEncoder`."""

import operator
from array import array
from collections.abc import Iterable, Mapping, Sequence
from copy import replace
from functools import partial
from itertools import combinations_with_replacement
from typing import Any, ClassVar, SupportsIndex, final, overload

from attrs import field, frozen

from cardrules._core import validation
from cardrules._core.base_types import Rules, View
from cardrules._core.error_text import format_value
from cardrules._core.errors import IllegalMoveCode, IllegalMoveError, RulesError
from cardrules._core.game import Game, peek_state
from cardrules._core.game_definition import get_game_definition
from cardrules._core.interfaces.encoder import GameEncoder
from cardrules._core.moves import Move
from cardrules._core.tensor_layout import Section

# The formats of signed integers and floats that `array` and `memoryview` share.
OBSERVATION_TYPECODES = frozenset("bhilqfd")
_MASK_TYPECODES = OBSERVATION_TYPECODES | frozenset("?BHILQ")
_MAX_DECKS = 32


def _validate_decks(requested_decks: Iterable[object], rules: Any) -> tuple[Any, ...]:
    """Return `requested_decks`, each converted as `rules.decks` would hold it."""
    decks = [
        replace_decks(rules, deck, deck).decks[0]
        for deck in validation.validate_sequence(requested_decks, "decks", _MAX_DECKS)
    ]
    validation.require(
        len(set(decks)) == len(decks),
        f"decks must not contain duplicates, got {len(set(decks))} distinct among {len(decks)}",
    )
    validation.require(_has_decks_in(rules, decks), "decks must include both decks of the rules")
    return tuple(decks)


def replace_decks(rules: Any, first: object, second: object) -> Any:
    return replace(rules, decks=(first, second))


def _has_decks_in(rules: Any, decks: Sequence[object]) -> bool:
    return all(deck in decks for deck in rules.decks)


@final
@frozen
class Encoding[MoveT: Move = Any, ViewT: View[Any] = View[Any]]:
    """A fixed action space and a fixed-length observation for one set of rules.

    Both are relative to the viewer's seat, and fit every game of these rules, from a deal or from
    any setup. They are made from a view alone, so they cannot show a secret.

    >>> from cardrules import Game
    >>> from cardrules.cardia import Cardia
    >>> from cardrules.encoding import Encoding
    >>> encoding = Encoding(Cardia())
    >>> view = Game(Cardia(), seed=1, draws=(["djinn"], [])).view(0)
    >>> encoding.action(view, "play djinn")
    15
    >>> encoding.move(view, 15)
    Play(card='djinn')
    >>> len(encoding.observation(view)) == encoding.observation_size
    True

    :param decks: up to 32 decks or their names, among them those of `rules`. The encoding then
        takes every pairing of them, with the same sizes and numbers whichever `rules` have, and
        its last section says who plays which.
    :raises RulesError: for bad `decks`, or Prestige decks that might raise an attack above 9,999.
    """

    version: ClassVar[int] = 1
    """It goes up whenever an index changes its meaning. Store it with a trained model."""

    rules: Rules[MoveT, ViewT]
    """The rules that it encodes."""
    decks: Sequence[Any] | None = field(default=None, kw_only=True)
    """The decks whose pairings it takes, or None if it takes only `rules`."""
    _encoder: GameEncoder = field(init=False, eq=False, repr=False)
    # Comparing rules costs more than encoding a view, so the last result is cached.
    _last_valid_rules: list[object] = field(
        init=False, eq=False, repr=False, factory=lambda: [None]
    )

    @_encoder.default
    def _create_encoder(self) -> GameEncoder:
        definition = get_game_definition(self.rules)
        if self.decks is None:
            return definition.create_encoder([self.rules], ())
        object.__setattr__(self, "decks", _validate_decks(self.decks, self.rules))
        pairs = combinations_with_replacement(self.decks, 2)
        pairings = [replace_decks(self.rules, *pair) for pair in pairs]
        return definition.create_encoder(pairings, self.decks)

    @property
    def action_count(self) -> int:
        """The size of the action space. Actions are the integers from 0 up to this."""
        return len(self._encoder.layout.actions.keys)

    @property
    def observation_size(self) -> int:
        """The length of every observation."""
        return len(self._encoder.layout.observation.keys)

    @property
    def action_sections(self) -> Mapping[str, Section]:
        """The parts of the action space in order, each under the ``type`` of its moves."""
        return self._encoder.layout.actions.sections

    @property
    def observation_sections(self) -> Mapping[str, Section]:
        """The parts of the observation in order, by name."""
        return self._encoder.layout.observation.sections

    @overload
    def observation(self, view: ViewT, out: None = None) -> list[int]: ...

    @overload
    def observation[BufferT](self, view: ViewT, out: BufferT) -> BufferT: ...

    def observation(self, view: ViewT, out: object = None) -> object:
        """Return `view` as :attr:`observation_size` integers. A spectator's is relative to seat 0.

        :param out: a buffer to overwrite and return, which is quicker than a new list: a NumPy
            row or an ``array.array`` of that size, of signed integers or 32- or 64-bit floats.
        :raises RulesError: if `view` is not a view of these rules, or `out` cannot hold the
            numbers. `out` is then unchanged.
        """
        self._validate_view(view)
        if out is None:
            return self._encode_view(view, "q").tolist()
        with _validate_buffer(out, self.observation_size, OBSERVATION_TYPECODES) as buffer:
            try:
                buffer[:] = self._encode_view(view, buffer.format)
            except ValueError:
                bits = 8 * buffer.itemsize
                raise RulesError(f"out must be wider than {bits}-bit for this view") from None
        return out

    def _encode_view(self, view: ViewT, typecode: str) -> array[Any]:
        encoder = self._encoder
        template = encoder.get_template(view.rules, typecode)
        row = template.row_format.create_array()
        encoder.write_observation(memoryview(row), template, encoder.build_state(view), view.seat)
        return row

    def legal_actions(self, view: ViewT) -> dict[int, MoveT]:
        """Return the viewer's legal moves, keyed by action in ascending order.

        :raises RulesError: if `view` is not a view of these rules.
        """
        self._validate_view(view)
        actions = self._encoder.list_view_actions(view)
        return dict(sorted(zip(actions, view.legal_moves, strict=True)))

    @overload
    def action_mask(self, view: ViewT, out: None = None) -> list[int]: ...

    @overload
    def action_mask[BufferT](self, view: ViewT, out: BufferT) -> BufferT: ...

    def action_mask(self, view: ViewT, out: object = None) -> object:
        """Return, for each action, 1 if it is legal for the viewer and 0 if not.

        :param out: a buffer of :attr:`action_count` numbers, as for :meth:`observation`. It may
            also hold booleans or unsigned integers.
        :raises RulesError: if `view` is not a view of these rules, or `out` is no such buffer.
        """
        legal = self.legal_actions(view)
        if out is None:
            mask = [0] * self.action_count
            for action in legal:
                mask[action] = 1
            return mask
        with _validate_buffer(out, self.action_count, _MASK_TYPECODES) as buffer:
            zeros = bytes(self.action_count * buffer.itemsize)
            buffer[:] = memoryview(zeros).cast(buffer.format)  # type: ignore[call-overload]
            for action in legal:
                buffer[action] = 1
        return out

    def action(self, view: ViewT, move: MoveT | str) -> int:
        """Return the action for a legal `move`, given as an object or as its text.

        :raises IllegalMoveError: if it is not among the view's legal moves.
        :raises RulesError: if `view` is not a view of these rules.
        """
        legal = self.legal_actions(view)
        parsed_move = move if isinstance(move, Move) else self.rules.parse_move(move)
        for action, candidate in legal.items():
            if candidate == parsed_move:
                return action
        raise _build_illegal_move_error(view, format_value(str(parsed_move)))

    def move(self, view: ViewT, action: SupportsIndex) -> MoveT:
        """Return the move for a legal `action`, which may be a NumPy integer.

        :raises IllegalMoveError: if it is not among the view's legal actions.
        :raises RulesError: if `view` is not a view of these rules.
        """
        legal, number = self.legal_actions(view), validate_action(action, self.action_count)
        if number not in legal:
            raise _build_illegal_move_error(view, f"action {number} ({self.action_name(number)})")
        return legal[number]

    def action_name(self, action: SupportsIndex) -> str:
        """Return the section and labels of `action`, legal or not, such as ``"target their 3"``.

        :raises IllegalMoveError: if it is outside the action space.
        """
        key = self._encoder.layout.actions.keys[validate_action(action, self.action_count)]
        return " ".join(map(str, key))

    def _validate_view(self, view: object) -> None:
        if not isinstance(view, View):
            raise RulesError(f"an encoding takes a view, not {format_value(view)}")
        rules: Any = view.rules
        if rules is self.rules or rules is self._last_valid_rules[0]:
            return
        expected = self.rules
        is_same_game = type(rules) is type(expected)
        if is_same_game and _has_decks_in(rules, self.decks or ()):
            expected = replace_decks(expected, *rules.decks)
        if rules != expected:
            raise RulesError(
                "view.rules must match the encoding's rules and decks, got other rules"
            )
        self._last_valid_rules[0] = rules

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Encoding, decks=self.decks), (self.rules,)


def _validate_buffer(out: Any, size: int, typecodes: frozenset[str]) -> memoryview:
    """Return a `memoryview` of `out`, which must be writable, of `size` items and in
    `typecodes`.
    """
    try:
        buffer = memoryview(out)
    except TypeError, ValueError, BufferError:
        constraint = (
            f"be a buffer, such as a NumPy array or an array.array, not {format_value(out)}"
        )
    else:
        if buffer.shape != (size,):
            constraint = f"have the shape ({size},), not {buffer.shape}"
        elif buffer.format not in typecodes:
            actual_type = getattr(out, "dtype", f"the format {buffer.format!r}")
            integer_types = (
                "booleans, native integers" if "?" in typecodes else "native signed integers"
            )
            constraint = f"hold {integer_types}, or floats of 32 or 64 bits, not {actual_type}"
        elif buffer.readonly:
            constraint = "be writable, not read-only"
        else:
            return buffer
        buffer.release()
    raise RulesError(f"out must {constraint}")


def validate_action(action: object, count: int) -> int:
    """Return `action` as an `int` in ``range(count)``, or raise `IllegalMoveError`."""
    try:
        number = operator.index(action)  # type: ignore[arg-type]
    except TypeError:
        pass
    else:
        if 0 <= number < count and not isinstance(action, bool):
            return number
        action = action if isinstance(action, bool) else number
    message = f"an action must be an integer from 0 to {count - 1}, not {format_value(action)}"
    raise IllegalMoveError(IllegalMoveCode.UNREADABLE, message)


def get_encoder(encoding: Encoding[Any, Any]) -> GameEncoder:
    return encoding._encoder


def write_game_observation(
    encoding: Encoding[Any, Any], game: Game[Any, Any], viewer: int | None, out: Any
) -> None:
    """Do ``encoding.observation(game.view(viewer), out)`` with no view and no validation."""
    encoder, row = encoding._encoder, memoryview(out)
    template = encoder.get_template(game.rules, row.format)
    encoder.write_observation(row, template, peek_state(game), viewer)


def get_game_actions(
    encoding: Encoding[Any, Any], game: Game[Any, Any], seat: int
) -> dict[int, Move]:
    """Return ``encoding.legal_actions(game.view(seat))`` with no view, and unsorted."""
    state = peek_state(game)
    moves = state.get_legal_moves(seat)
    return dict(zip(encoding._encoder.list_actions(state, seat, moves), moves, strict=True))


def get_max_game_length(encoding: Encoding[Any, Any]) -> int:
    """Return an upper bound on the number of moves in a game of `encoding.rules`."""
    return encoding._encoder.layout.max_game_length


def _build_illegal_move_error(view: View[Any], move_description: str) -> IllegalMoveError:
    if view.outcome is not None:
        code, reason = IllegalMoveCode.GAME_OVER, "the game is over."
    elif not view.legal_moves:
        code, reason = IllegalMoveCode.OUT_OF_TURN, "this viewer is not to act."
    else:
        code, reason = IllegalMoveCode.NOT_ASKED, f"it is not an option. {view.prompt}"
    return IllegalMoveError(code, f"{move_description} is not legal: {reason}")
