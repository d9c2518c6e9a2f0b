"""`Engine`: the hooks that `Game` and the base types call. It is part of a `GameDefinition`.

The base types cannot import a game, so they look up its engine here, by the class of the rules.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any, Final, Protocol, Self

from attrs import frozen

from cardrules._core.chance import Chance, SeededRandom
from cardrules._core.ending import Ending
from cardrules._core.errors import RulesError
from cardrules._core.events import Event, Forecast
from cardrules._core.explanation import Explanation
from cardrules._core.movement import Movement
from cardrules._core.moves import Move, Notation
from cardrules._core.prompt import PromptData
from cardrules._core.state import State
from cardrules._core.values import Value
from cardrules._core.violation import Violation

type Draws = tuple[tuple[str, ...], tuple[str, ...]]


class HiddenState(Value):
    """The base of each game's `Secrets`: what a view lacks to determine a position."""

    __slots__ = ()

    @classmethod
    def from_state(cls, state: Any) -> Self:
        """Return all that a spectator's view of `state` hides, except the RNG state."""
        raise NotImplementedError


class DictDecoders(Protocol):
    """Decoders from dicts to values. `cardrules._serialization.from_dict` implements them."""

    def decode_rules(self, engine: Engine, data: object) -> Any: ...
    def decode_setup(self, engine: Engine, data: object) -> Any: ...
    def decode_move(self, engine: Engine, data: object) -> Move: ...
    def decode_event(self, engine: Engine, data: object) -> Event: ...
    def decode_view(self, rules: Any, data: object) -> Any: ...


@frozen(kw_only=True, eq=False, repr=False)
class Engine[
    RulesT: Value = Any,
    MoveT: Move = Any,
    ViewT: Value = Any,
    StateT: State = Any,
    SetupT: Value = Any,
    SecretsT: HiddenState = Any,
]:
    rules_type: type[RulesT]
    view_type: type[ViewT]
    setup_type: type[SetupT]
    secrets_type: type[SecretsT]
    card_type: type[Value]
    is_card_id: Callable[[str], object]
    """Return whether any rules of this game could contain a card with this id."""
    event_type: object
    """The union of the game's events."""
    explanation_type: type[Explanation]
    reasons: type[StrEnum]
    prompt_kinds: type[StrEnum]
    rule_names: type[StrEnum]
    prompt_details: type
    violation_details: type
    """Each is a TypedDict of every key that such ``details`` can have."""
    other_types: Mapping[str, type] = {}
    """Other types of this game that a client may receive, by schema definition name."""
    decoders: DictDecoders
    notation: Notation[MoveT]

    create_initial_state: Callable[[RulesT, Chance, Draws, SetupT | None], StateT]
    """Return the state at the first decision."""
    play_move: Callable[[StateT, int, MoveT | Ending], None]
    """Apply a seat's legal move, concession or ending in place, up to the next decision."""
    find_violation: Callable[[Callable[[], StateT], ViewT, MoveT], Violation | None]
    """Return the rule that an illegal move violates, or None if the prompt does not ask for it.

    The first argument returns the state. It is costly for a lone view, which often suffices.
    """
    build_violation_state: Callable[[ViewT], StateT] | None = None
    """Return a state that suffices for `find_violation`, faster than a determinization."""
    get_prompt_data: Callable[[ViewT], PromptData]
    response_prompt_kinds: frozenset[str]
    """The prompt kinds that respond to the opponent's move. A preview may assume a pass there."""
    explain: Callable[[StateT, int], Explanation]
    get_forecasts: Callable[[StateT, int, MoveT | None], tuple[Forecast, ...]] = lambda *args: ()
    """Return the certain effects of the card that a seat seals by this move, or has sealed."""
    get_movements: Callable[[ViewT, Sequence[Any]], Iterable[Movement]]

    create_view: Callable[[StateT, int | None], ViewT]
    """Return the view of a seat, or for None of a spectator."""
    sample_hidden_state: Callable[[ViewT, SeededRandom], SecretsT]
    """Return a random assignment of the hidden cards that is consistent with the view."""
    sample_hidden_state_given_hand: Callable[[ViewT, SeededRandom, tuple[str, ...], bool], SecretsT]
    """Like `sample_hidden_state`, given cards of the opponent's hand. The flag is `unseal`."""
    compute_hand_odds: Callable[[ViewT, int, bool], dict[str, float]]
    """Return, by card, the probability that `sample_hidden_state` deals it to the seat's hand."""
    build_state: Callable[[ViewT, SecretsT, Chance, bool], StateT]
    """Return the full state. With the `unseal` flag, the opponent repeats its sealed choice."""
    validate: Callable[[ViewT, SecretsT | None], None]
    """Raise `RulesError` if play cannot continue from a decoded view and its hidden state."""
    validate_played_view: Callable[[ViewT], None] | None = None
    """A faster `validate`, for a view that legal moves led to from a valid position."""


ENGINES: Final[dict[type, Engine]] = {}
"""The engines of the games that have been imported, by rules class."""

GAME_LOADERS: Final[dict[str, Callable[[], Engine]]] = {}
"""By game id, a function that imports the game. `cardrules._registry` populates it."""


def load_all_engines() -> list[Engine]:
    """Import every game, and return the engines in an order that does not depend on imports."""
    return [load_engine() for load_engine in GAME_LOADERS.values()]


def get_engine(rules: Value) -> Engine:
    for cls in type(rules).__mro__:
        if cls in ENGINES:
            return ENGINES[cls]
    rules_names = " or ".join(engine.rules_type.__name__ for engine in load_all_engines())
    raise RulesError(
        f"{type(rules).__name__} is not one of this library's games; use {rules_names}"
    )
