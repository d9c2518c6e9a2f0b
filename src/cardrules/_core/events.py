"""The events common to all games.

An engine logs an event as a tuple: an optional cause, the class, and its fields, including hidden
ones. The object is built on demand, and `_redact_for` then removes what the viewer must not see.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import (
    Any,
    Final,
    Generic,
    Protocol,
    Self,
    TypeVar,
    final,
    overload,
)

from attrs import evolve, field, frozen

from cardrules._core.i18n.formatter import CardNameOverrides, LocalizedValue
from cardrules._core.values import Value

ReasonT_co = TypeVar("ReasonT_co", bound=str, covariant=True, default=str)


@final
@frozen
class Cause(Value):
    """Why something happened: the rule, and the card that set it off. Both seats know it."""

    rule: str
    """A member of the game's ``Rule``, which says what the other fields mean."""
    card: str | None = None
    seat: int | None = None
    id: int | None = None
    """In Prestige, the id that the card has, or had, in play."""


make_cause: Final = lru_cache(maxsize=4096, typed=True)(Cause)


@frozen
class Event(LocalizedValue):
    """The base of every event. ``str(event)`` is an English sentence."""

    _has_type = _has_text = True

    cause: Cause | None = field(default=None, kw_only=True, eq=False, repr=False)
    """None for a seat's own choice and for the routine of the game. It is outside equality."""

    @property
    def type(self) -> str:
        """The ``type`` of its dict, such as ``"game-ended"``."""
        return self._type_name

    def _redact_for(self, seat: int | None) -> Self:
        return self


class _EventFactory[*Fields](Protocol):
    def __call__(self, *fields: *Fields) -> Event: ...


EventT_co = TypeVar("EventT_co", bound=Event, covariant=True, default=Event)


MYPYC: Final = False

if not MYPYC:

    class Log(Protocol):
        """The log of a move: a plain list, typed so that each entry must match its event class."""

        @overload
        def append[*Fields](self, entry: tuple[_EventFactory[*Fields], *Fields], /) -> None: ...
        @overload
        def append[*Fields](
            self, entry: tuple[Cause | None, _EventFactory[*Fields], *Fields], /
        ) -> None: ...
        def clear(self) -> None: ...
        def __iter__(self) -> Iterator[tuple[Any, ...]]: ...
        def __len__(self) -> int: ...

else:  # mypyc appends five times as fast to a declared list.
    Log = list[Any]  # type: ignore[no-redef, unused-ignore]


@overload
def prebuild_log_entry[*Fields](entry: tuple[_EventFactory[*Fields], *Fields]) -> Any: ...
@overload
def prebuild_log_entry[*Fields](
    entry: tuple[Cause | None, _EventFactory[*Fields], *Fields],
) -> Any: ...
def prebuild_log_entry(entry: tuple[Any, ...]) -> Any:
    """Return `entry`, type-checked as by `Log.append`, for reuse as a constant."""
    return entry


def build_redacted_events(seat: int | None, entries: Iterable[tuple[Any, ...]]) -> tuple[Any, ...]:
    """Return the events of the log `entries`, redacted for `seat`."""
    return tuple([_build_event(*entry)._redact_for(seat) for entry in entries])


def _build_event(first: Any, *rest: Any) -> Event:
    event: Event = first(*rest) if isinstance(first, type) else rest[0](*rest[1:], cause=first)
    return event


@final
@frozen
class Outcome(LocalizedValue, Generic[ReasonT_co]):
    """The result of a finished game."""

    _is_text_cacheable = False

    winner: int | None
    """The winning seat, or None for a draw."""
    reason: ReasonT_co
    """A member of the game's ``Reason``."""
    cause: Cause | None = field(default=None, kw_only=True, eq=False, repr=False)
    """What ended the game. It is outside equality. A view has only what its position shows."""


@frozen
class Forecast(LocalizedValue):
    """A certain consequence of a sealed card or of a defense. ``str()`` is a sentence."""

    _has_text = True

    rule: str
    """The member of the game's ``Rule`` that will take effect."""
    seat: int
    card: str


@frozen
class SecretCard(Event):
    """An event about a card that only its seat sees."""

    seat: int
    """The card's seat."""
    card: str | None
    """The card's id, or None for a viewer who may not see it."""

    def _redact_for(self, seat: int | None) -> Self:
        return self if seat == self.seat else type(self)(self.seat, None, cause=self.cause)


@final
class Drew(SecretCard):
    """A card went from a seat's deck to its hand."""

    __slots__ = ()


@final
@frozen
class Passed(Event):
    """A seat made the move ``pass``."""

    seat: int


@final
@frozen
class Conceded(Event):
    """A seat gave up."""

    seat: int


@final
@frozen
class GameEnded(Event, Generic[ReasonT_co]):
    """The last event of a game."""

    _is_text_cacheable = False

    outcome: Outcome[ReasonT_co]

    def _with_cards(self, cards: CardNameOverrides) -> Self:
        return Event._with_cards(evolve(self, outcome=self.outcome._with_cards(cards)), cards)
