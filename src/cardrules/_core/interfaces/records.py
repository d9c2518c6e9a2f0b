"""The hooks that `cardrules.records` requires of a game: periods, decks and hidden cards."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, Final, NamedTuple, Protocol

from attrs import frozen

from cardrules._core.chance import HiddenRead
from cardrules._core.moves import Move
from cardrules._core.state import State
from cardrules._core.values import Value


class ProvidedCards:
    """A reader's `cards` argument. It is validated and indexed once, for all games of a call."""

    def __init__(self, cards: Iterable[Any]) -> None:
        self._cards = cards
        self._index: Mapping[str, Any] | None = None

    def get_index(self, build: Callable[[Iterable[Any]], Mapping[str, Any]]) -> Mapping[str, Any]:
        """Return the cached result of `build` for the cards."""
        if self._index is None:
            self._index = build(self._cards)
        return self._index


@frozen(kw_only=True, eq=False, repr=False)
class CardSources:
    """The custom cards that a record's decks can refer to."""

    defined: Mapping[str, Any]
    """The cards of the record's `Card` tags, by id."""
    provided: ProvidedCards
    provided_overrides_built_in: bool
    """Whether a provided card overrides the built-in card with the same id."""


NOTHING: Final = "nothing"
SOMETHING: Final = "something"


class ZoneContents(NamedTuple):
    """The revealed contents of a hidden zone: sorted card ids, or one word such as `NOTHING`."""

    words: tuple[str, ...]
    zone: str = ""
    """`"hand"` or `"deck"` for a read of several cards; otherwise empty."""


type ReadOutcome = tuple[ZoneContents, ...]
"""One outcome of a hidden read. Its first item identifies it, unless the read spans two zones."""


class HiddenCardAssignment(Protocol):
    """A mutable assignment of one seat's hidden cards to zones, in a state being replayed.

    A reassignment never changes what any viewer knows. `card_mask` selects the cards that a read
    covers.
    """

    def list_outcomes(self, read: HiddenRead, card_mask: int) -> Sequence[ReadOutcome]:
        """Return the candidate outcomes of `read`; `try_apply_outcome` tests if one is possible."""

    def get_current_outcome(self, read: HiddenRead, card_mask: int) -> ReadOutcome:
        """Return the outcome of `read` under the current assignment. `read` must not be a pick."""

    def try_apply_outcome(self, read: HiddenRead, card_mask: int, outcome: ReadOutcome) -> bool:
        """Reassign the cards so that `read` has `outcome`. Return False if that is impossible."""

    def try_enable_move(self, move: Any) -> bool:
        """Try to give the seat the card of `move`, recompute its legal moves, and return
        success.
        """

    def explain_conflict(self, cards: Sequence[str]) -> str:
        """Return the reason why `cards` cannot be in the zone that the record states."""


@frozen(kw_only=True, eq=False, repr=False)
class RecordHooks[RulesT: Value, StateT: State = Any]:
    period_name: str
    """The word of the heading above a group of moves, such as "round"."""
    get_period: Callable[[StateT], int]
    """Return the period's number; 0 before the first period."""

    get_decks: Callable[[RulesT], Sequence[Any]]
    """Return each seat's deck as plain data, or its name if it is built in."""
    get_custom_cards: Callable[[RulesT], Sequence[Value]]
    """Return the cards that are not built in."""
    get_digest_data: Callable[[RulesT], Any]
    """Return the decks and their built-in cards as plain data, for the `Digest` tag."""

    read_card: Callable[[Mapping[str, Any]], tuple[str, Value]]
    """Decode a custom card, and return `(id, card)`."""
    read_decks: Callable[[Sequence[Any], CardSources], Sequence[object]]
    """Convert the result of `get_decks` to the rules' `decks` argument."""

    sealed_move_types: tuple[type[Move], ...]
    """The move types that stay hidden until `HiddenRead.SEALED`."""
    create_assignment: Callable[[StateT, int, Collection[str]], HiddenCardAssignment]
    """Return the assignment for a state, a seat, and the sealed choices that must not move."""
