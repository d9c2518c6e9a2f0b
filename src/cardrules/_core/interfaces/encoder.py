"""`GameEncoder`: the interface that encodings require of a game, and the part that both share.

An encoder reads the engine's state, which has every secret, so it reads a seat's hidden cards only
if that seat is the viewer. A view is encoded through a state that is built from it, with
placeholders for what it hides. The two results are equal only if no secret was read.

An observation is sparse: it is cleared by one call, and then only its nonzero entries are written.
Their indices are looked up in the layout once, and kept in attributes.
"""

from array import array
from collections.abc import Buffer, Callable, Sequence
from struct import Struct
from typing import Any, Final

from cardrules._core.encoder_layout import MY, SIDES, EncoderLayout
from cardrules._core.state import SEATS, State
from cardrules._core.tensor_layout import IndexTree

type Index = Any
"""An action or an observation's index. Typed `int`, compiled code would allocate it per use."""
type Indices = dict[Any, Index]
"""The index of each label of a section's last axis."""
type Row = memoryview[Any]
"""One observation. A value that does not fit its format raises `ValueError`."""

_DEFAULT_CACHE_SIZE: Final = 256
_SMALL_NUMBER_COUNT: Final = 128


class RowFormat:
    """The prebuilt values for writing observations of one `typecode`."""

    def __init__(self, size: int, typecode: str, cache_size: int = _DEFAULT_CACHE_SIZE) -> None:
        self._size: Final = size
        self._typecode: Final = typecode
        self._cache_size: Final = cache_size
        self._counts_cache: Final[dict[object, array[Any]]] = {}
        self.clear_row: Final = create_clear_function(self.create_array())
        self.is_float: Final = typecode in "fd"
        self.numbers: Final[list[object]] = [*array(typecode, range(_SMALL_NUMBER_COUNT))]
        """The small numbers, in the type that a row stores without a conversion."""
        self.one: Final = self.numbers[1]

    def create_array(self) -> array[Any]:
        return array(self._typecode, [0]) * self._size

    def count_labels(self, piles: tuple[Sequence[str], ...], axis: dict[str, int]) -> array[Any]:
        """Return, pile after pile, the count of each label of `axis`. The cache ignores `axis`."""
        cached = self._counts_cache.get(piles)
        if cached is not None:
            return cached
        if len(self._counts_cache) >= self._cache_size:
            self._counts_cache.clear()
        counts: array[Any] = array(self._typecode, [0]) * (len(piles) * len(axis))
        offset = 0
        for labels in piles:
            for label in labels:
                counts[offset + axis[label]] += 1
            offset += len(axis)
        self._counts_cache[piles] = counts
        return counts


def create_clear_function(buffer: Buffer) -> Callable[[Any, int], None]:
    """Return `clear(other, 0)`, which zeroes any buffer of this size by a ``memset``."""
    return Struct(f"{memoryview(buffer).nbytes}x").pack_into


class Template:
    """A `RowFormat`, and the entries that are constant during a game of `rules`, by seat."""

    def __init__(self, encoder: GameEncoder, rules: Any, row_format: RowFormat) -> None:
        decks = encoder.decks
        self.rules: Final = rules
        self.row_format: Final = row_format
        first, second = [
            row_format.count_labels((rules.deck_list(seat),), encoder.card_axis) for seat in SEATS
        ]
        self.deck_lists: Final = [first + second, second + first]  # by viewer
        self.deck_numbers: Final = [decks.index(deck) for deck in rules.decks] if decks else []


class SideIndices:
    """The indices of one side's entries in the sections that both games have."""

    def __init__(self, indices: IndexTree, side: str) -> None:
        self.name: Final = side
        self.to_act: Final[Index] = indices["to_act"][side]
        self.winner: Final[Index] = indices["outcome"]["won" if side == MY else "lost"]
        self.hand_size: Final[Index] = indices["hand_size"][side]
        self.deck_size: Final[Index] = indices["deck_size"][side]


def get_span(*adjacent_indices: Indices) -> slice:
    start: int = min(adjacent_indices[0].values())
    return slice(start, start + sum(map(len, adjacent_indices)))


def key_by_member(indices: Indices, enum_type: Any) -> Indices:
    """Return `indices` with the members of `enum_type` as keys, which then match by identity."""
    return {member: indices[member] for member in enum_type if member in indices}


class GameEncoder:
    """Writes one game's observations, and numbers its moves, as `layout` specifies."""

    def __init__(self, layout: EncoderLayout, decks: Sequence[object]) -> None:
        """If there are `decks`, add the last section, which says who plays which."""
        if decks:
            text = "Which of the decks each side plays."
            layout.observation.add_flags("deck", text, SIDES, range(len(decks)))
        self.decks: Final = decks
        self.layout: Final = layout
        self.card_axis: Final = {card: index for index, card in enumerate(layout.cards)}
        self.indices: Final = layout.observation.indices
        mine, theirs = [SideIndices(self.indices, side) for side in SIDES]
        self._shared_sides: Final = [[mine, theirs], [theirs, mine]]  # by viewer, then by seat
        self._deck_lists: Final = get_span(*self.indices["deck_list"].values())
        self._templates: Final[dict[str, Template]] = {}

    def get_template(self, rules: Any, typecode: str) -> Template:
        """Return the template for `rules`. The last one of each `typecode` is cached."""
        template = self._templates.get(typecode)
        if template is None or template.rules is not rules:
            size = len(self.layout.observation.keys)
            row_format = RowFormat(size, typecode) if template is None else template.row_format
            template = self._templates[typecode] = Template(self, rules, row_format)
        return template

    def write_observation(
        self, out: Row, template: Template, state: State, viewer: int | None
    ) -> None:
        """Overwrite `out` with what `viewer` knows of `state`. A spectator's side is seat 0."""
        row_format = template.row_format
        sides = self._shared_sides[viewer or 0]
        one = row_format.one
        row_format.clear_row(out, 0)
        out[self._deck_lists] = template.deck_lists[viewer or 0]
        if template.deck_numbers:
            for side, number in zip(sides, template.deck_numbers, strict=True):
                out[self.indices["deck"][side.name][number]] = one
        for seat in state.to_act:
            out[sides[seat].to_act] = one
        if state.outcome is not None:
            winner = state.outcome.winner
            out[self.indices["outcome"]["drawn"] if winner is None else sides[winner].winner] = one
        self.write_game_sections(out, row_format, state, viewer)

    def write_game_sections(
        self, out: Row, row_format: RowFormat, state: Any, viewer: int | None
    ) -> None:
        """Write the entries that `write_observation` leaves at 0."""
        raise NotImplementedError

    def list_actions(self, state: Any, seat: int, moves: tuple[Any, ...]) -> list[Index]:
        """Return the action of each of `moves`, which are legal for `seat` in `state`."""
        raise NotImplementedError

    def build_state(self, view: Any) -> State:
        """Return a state with the same observation as `view`. It must not be played or changed."""
        raise NotImplementedError

    def list_view_actions(self, view: Any) -> list[Index]:
        """Return the action of each of `view.legal_moves`."""
        raise NotImplementedError
