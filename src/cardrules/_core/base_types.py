"""The base classes of each game's public types: `Card`, `Rules`, `Setup` and `View`."""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, Self, TypeVar, cast

from attrs import field, frozen

from cardrules._core.chance import Chance, SeededRandom
from cardrules._core.engine import ENGINES, GAME_LOADERS, Engine, get_engine
from cardrules._core.error_text import format_list, format_title, format_value
from cardrules._core.errors import IllegalMoveError, RulesError
from cardrules._core.events import Event, EventT_co, Outcome, ReasonT_co
from cardrules._core.explanation import Explanation
from cardrules._core.i18n.formatter import (
    CardNameOverrides,
    attach_card_names,
    attach_card_names_to_all,
    format_in_english,
)
from cardrules._core.legality import find_view_error, read_move, read_move_dict
from cardrules._core.limits import MAX_EVENTS
from cardrules._core.movement import Movement
from cardrules._core.moves import Move, SerializedMove
from cardrules._core.preview import Preview, build_preview
from cardrules._core.prompt import KindT_co, Prompt, PromptData
from cardrules._core.state import State
from cardrules._core.validation import (
    require,
    validate_instance,
    validate_int,
    validate_seat,
    validate_sequence,
)
from cardrules._core.values import (
    HOOKS,
    NOT_DATA,
    Value,
    compute_digest,
    compute_digest_cached,
    to_canonical_data,
    to_display_data,
    to_display_dict,
)

# The defaults let users write a bare `View`, `Rules` or `Game` for any game. These stay TypeVars,
# since mypy would infer the type parameters of a frozen attrs class as invariant.
MoveT_co = TypeVar("MoveT_co", bound=Move, covariant=True, default=Any)
ViewT_co = TypeVar("ViewT_co", bound="View[Any]", covariant=True, default="View[Any]")
EventT = TypeVar("EventT", bound=Event)

_PLACEHOLDER_CHANCE = Chance(0, "any position")


class Card(Protocol):
    """The attributes common to both games' cards. Each game's own ``Card`` has more."""

    @property
    def id(self) -> str:
        """The identifier in moves, views and events."""

    @property
    def name(self) -> str:
        """The display name. A custom card's name is arbitrary text: escape it."""

    @property
    def text(self) -> str:
        """The rules text, in English."""

    def to_dict(self) -> dict[str, Any]:
        """Return its definition and text as plain JSON data."""


@frozen
class Rules(Value, Generic[MoveT_co, ViewT_co]):
    """The base of each game's rules: its options, which every seat knows."""

    game: ClassVar[str]
    """The game's id: ``"cardia"`` or ``"prestige"``."""
    _newest_revision: ClassVar[int] = 1

    revision: int = field(default=1, kw_only=True, repr=False, metadata=NOT_DATA)
    """The revision of the rules to play by; the newest unless given. A save keeps its own."""

    def __attrs_post_init__(self) -> None:
        validate_int(self.revision, "the rules revision", 1, self._newest_revision)

    @property
    def cards(self) -> Mapping[str, Card]:
        """Every card of both decks, by id."""
        raise NotImplementedError

    def deck_list(self, seat: int) -> tuple[str, ...]:
        """Return the id of every card that `seat` plays with, once for each copy.

        :raises RulesError: if `seat` is not 0 or 1.
        """
        raise NotImplementedError

    def parse_move(self, text: str) -> MoveT_co:
        """Return the move that `text` denotes, legal now or not.

        :raises IllegalMoveError: if it is not this game's notation.
        """
        return cast(MoveT_co, read_move(get_engine(self), self, text))

    def to_dict(self) -> dict[str, Any]:
        """Return the options, and every card's definition and text, as plain JSON data."""
        return {"game": self.game, "revision": self.revision, **to_canonical_data(self)}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """Return the rules that `data` describes. ``cardrules.Rules.from_dict`` reads either game.

        :raises RulesError: for bad data, with the path to the field.
        """
        engine = ENGINES.get(cls) or _get_engine_for_dict(data)
        return cast(Self, engine.decoders.decode_rules(engine, data))

    def move_from_dict(self, data: Mapping[str, Any]) -> MoveT_co:
        """Return the move that `data` describes, legal now or not. Its ``text`` is ignored.

        :raises IllegalMoveError: for bad data, with the path to the field.
        """
        return cast(MoveT_co, read_move_dict(get_engine(self), data))

    def event_from_dict(self: Rules[Any, View[Any, EventT]], data: Mapping[str, Any]) -> EventT:
        """Return the event that `data` describes. Its form, seats and ids are validated; ``text``
        is ignored.

        :raises RulesError: for bad data, with the path to the field.
        """
        engine = get_engine(self)
        return cast(EventT, attach_card_names(engine.decoders.decode_event(engine, data), self))

    def view_from_dict(self, data: Mapping[str, Any]) -> ViewT_co:
        """Return the view that `data` describes under these rules, validated like a dumped view.

        :raises RulesError: for bad data, or a position from which play cannot go on.
        """
        return cast(ViewT_co, get_engine(self).decoders.decode_view(self, data))

    @property
    def _canonical_revision(self) -> int:
        return self.revision

    @cached_property
    def _key(self) -> str:
        return compute_digest([self.game, self._canonical_revision, self])

    @cached_property
    def _specially_named(self) -> CardNameOverrides:
        return CardNameOverrides(
            {id: card for id, card in self.cards.items() if card.name != format_title(id)}
        )

    @cached_property
    def _cache(self) -> dict[object, Any]:
        return {}


def _get_engine_for_dict(data: object) -> Engine:
    game = data.get("game") if isinstance(data, Mapping) else None
    if isinstance(game, str) and game in GAME_LOADERS:
        return GAME_LOADERS[game]()
    games = format_list(map(repr, GAME_LOADERS), "or")
    raise RulesError(f"rules.game must be {games}, not {format_value(game)}")


@lru_cache(maxsize=64)
def _get_prompt_formatter(rules: Rules) -> Callable[..., str]:
    """Return a cached function for the English text of a prompt, which equal rules share.

    Look it up once per `rules`: comparing equal rules compares every card.
    """

    @lru_cache(maxsize=256)
    def format_prompt(
        kind: StrEnum, card: str | None, question: StrEnum, *facts: tuple[str, object]
    ) -> str:
        return format_in_english(PromptData(kind, card, question, dict(facts)), rules)

    return format_prompt


def get_rules_key(rules: Rules) -> str:
    return rules._key


def get_newest_revision(cls: type[Rules]) -> int:
    return cls._newest_revision


def get_canonical_revision(rules: Rules) -> int:
    """Return the lowest revision under which `rules` play the same. Keys and saves hold it."""
    return rules._canonical_revision


def require_engine(rules: object) -> Engine:
    if not isinstance(rules, Rules):
        raise RulesError(
            f"rules must be a rules object such as Cardia(), not {format_value(rules)}"
        )
    return get_engine(rules)


def get_cached_for_rules[RulesT: Rules, T](rules: RulesT, factory: Callable[[RulesT], T]) -> T:
    """Return ``factory(rules)``, cached for the lifetime of `rules`."""
    cache: dict[object, T] = rules._cache
    if factory not in cache:
        cache[factory] = factory(rules)
    return cache[factory]


@frozen
class Setup(Value, Generic[ViewT_co]):
    """The base of each game's ``Setup``, a position to start from."""

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """Return the position that `data` describes. Keys that have a default may be omitted.

        :raises RulesError: for bad data, with the path to the field.
        """
        for engine in ENGINES.values():
            if engine.setup_type is cls:
                return cast(Self, engine.decoders.decode_setup(engine, data))
        raise RulesError(
            "a setup dict does not identify its game: call that game's Setup.from_dict"
            f", got the class {cls.__name__}"
        )


@frozen
class View(Value, Generic[MoveT_co, EventT_co, ReasonT_co, KindT_co]):  # noqa: UP046 (covariant)
    """The base of each game's view: all that one seat knows, and nothing else.

    Every view has its game's ``rules``, and no link to the game. ``str(view)`` is its picture.
    """

    if TYPE_CHECKING:

        @property
        def rules(self) -> Rules[MoveT_co, Self]: ...

    seat: int | None
    """The viewer, or None for a spectator."""
    to_act: tuple[int, ...]
    """The seats that may move."""
    legal_moves: tuple[MoveT_co, ...] = field(metadata=NOT_DATA)
    """The viewer's legal moves."""
    event_count: int
    """The number of events so far: the `since` cursor for :meth:`Game.events`."""
    outcome: Outcome[ReasonT_co] | None
    """The game's outcome, or None if it is not over."""

    @property
    def me(self) -> int:
        """:attr:`seat`, for code that never gets a spectator's view, such as a bot.

        :raises RulesError: for a spectator's view.
        """
        if self.seat is None:
            raise RulesError("view.me needs a player's view, but view.seat is None: a spectator")
        return self.seat

    @property
    def hand(self) -> tuple[str, ...]:
        """The ids of the viewer's hand cards; none for a spectator."""
        raise NotImplementedError

    @property
    def prompt(self) -> Prompt[KindT_co] | None:
        """The prompt for the seats in :attr:`to_act`, or None if the game is over."""
        if self.outcome is not None:
            return None
        prompt_data = get_engine(self.rules).get_prompt_data(self)
        text = get_cached_for_rules(self.rules, _get_prompt_formatter)(
            prompt_data.kind,
            prompt_data.card,
            prompt_data.question,
            *prompt_data.facts.items(),
        )
        return cast("Prompt[KindT_co]", prompt_data.to_prompt(text))

    def is_legal(self, move: Move | SerializedMove) -> bool:
        """Return whether :meth:`Game.apply` would accept this viewer's move, text or dict.

        >>> from cardrules import Game
        >>> from cardrules.cardia import Cardia
        >>> view = Game(Cardia(), seed=7).view(0)
        >>> view.is_legal("play djinn"), view.is_legal("play judge")
        (True, False)
        """
        return self.why_not(move) is None

    def why_not(self, move: Move | SerializedMove) -> IllegalMoveError | None:
        """Return the error that :meth:`Game.apply` would raise for this viewer's move, or None.

        >>> from cardrules import Game
        >>> from cardrules.cardia import Cardia
        >>> view = Game(Cardia(), seed=7).view(0)
        >>> print(view.why_not("play judge").code)
        not-in-hand
        """
        return find_view_error(get_engine(self.rules), self, self._build_placeholder_state, move)

    def explain(self, which: int, /) -> Explanation:
        """Return the explanation of a card's or an encounter's status. See each game's view.

        :raises RulesError: if there is no such thing on the table.
        """
        return attach_card_names(
            get_engine(self.rules).explain(self._build_placeholder_state(), which), self.rules
        )

    def preview(
        self, moves: Iterable[Move | SerializedMove], *, assume_pass: bool = False
    ) -> Preview[MoveT_co, Self, EventT_co]:
        """Return a preview of `moves`, up to the first result that the viewer cannot know.

        >>> from cardrules import Game
        >>> from cardrules.cardia import Cardia
        >>> view = Game(Cardia(), seed=7).view(0)
        >>> print(view.preview(["play djinn"]).events[0])
        Seat 0 plays Djinn, sealed.

        :param assume_pass: go on as if the other seat answered with ``pass``: no Reaction, no
            blocker, no card for Palace Guard.
        :raises IllegalMoveError: for a move that the rules refuse when it is reached.
        :raises RulesError: if `moves` is not a list, or the viewer is a spectator.
        """
        raw_moves, assume_pass = (
            validate_sequence(moves, "moves"),
            validate_instance(assume_pass, bool, "assume_pass"),
        )
        return build_preview(
            get_engine(self.rules), self, self._build_placeholder_state(), raw_moves, assume_pass
        )

    def movements(self, events: Iterable[Event]) -> tuple[Movement, ...]:
        """Return the card movements that `events` caused, in order, for an animation.

        >>> from cardrules import Game
        >>> from cardrules.cardia import Cardia
        >>> game = Game(Cardia(), seed=7)
        >>> before = game.view(0)
        >>> game.apply(1, game.legal_moves(1)[0])
        >>> before.movements(game.events(0, before.event_count))
        (Movement(card=None, owner=1, source='hand', target='stage', id=None, event=0),)

        :param events: those that followed this view, as its viewer saw them.
        :raises RulesError: if they are not events of this game.
        """
        engine, event_list = get_engine(self.rules), validate_sequence(events, "events", MAX_EVENTS)
        event_type = cast(type, engine.event_type)
        for event in event_list:
            if not isinstance(event, event_type):
                raise RulesError(
                    f"events must be events of {self.rules.game}, got {format_value(event)}"
                )
        return attach_card_names_to_all(tuple(engine.get_movements(self, event_list)), self.rules)

    def hand_odds(self, seat: int | None = None, *, unseal: bool = False) -> dict[str, float]:
        """Return, for each id of the other deck list, the probability that the other hand holds it.

        These are exactly the odds by which :meth:`Game.from_view` deals. :doc:`/howto/search` says
        what they assume.

        :param seat: whose hand; by default the other seat's. A spectator must name one.
        :param unseal: count a card that the seat has sealed as still in its hand.
        :raises RulesError: for a bad seat, or if a spectator names none.
        """
        if seat is None:
            require(
                self.seat is not None,
                "seat is required for a spectator, as in hand_odds(0), got None",
            )
            seat = 1 - self.me
        if validate_seat(seat) == self.seat:
            return {card: float(card in self.hand) for card in self.rules.deck_list(seat)}
        return get_engine(self.rules).compute_hand_odds(self, seat, bool(unseal))

    def _build_placeholder_state(self) -> State:
        """Return a determinization of this view, for queries that ignore the hidden cards."""
        engine = get_engine(self.rules)
        state: State = engine.build_state(
            self,
            engine.sample_hidden_state(self, SeededRandom(_PLACEHOLDER_CHANCE)),
            _PLACEHOLDER_CHANCE,
            False,
        )
        return state

    @property
    def key(self) -> str:
        """A short stable string, equal for views that differ in :attr:`event_count` at most."""
        content = self._to_canonical_dict()
        del content["event_count"]
        return compute_digest_cached(self.rules._key, content)

    def to_dict(self) -> dict[str, Any]:
        """Return the view as plain JSON data, without the rules, which never change."""
        return {
            "game": self.rules.game,
            **to_display_dict(self),
            "legal_moves": to_display_data(self.legal_moves),
            "prompt": to_display_data(self.prompt),
        }

    def __str__(self) -> str:
        return cast(str, HOOKS["text"](self))

    def _repr_svg_(self) -> str:
        return cast(str, HOOKS["svg"](self))
