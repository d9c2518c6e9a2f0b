"""`GameDefinition`, the table of hooks through which the core and the tools use a game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Final

from attrs import frozen

from cardrules._core.base_types import require_engine
from cardrules._core.engine import ENGINES, GAME_LOADERS, Engine
from cardrules._core.events import Event, Outcome
from cardrules._core.format_versions import FIRST_FORMAT, register_format
from cardrules._core.i18n.formatter import (
    GameMessageTable,
    register_message_table,
)
from cardrules._core.moves import Concede, Move
from cardrules._core.values import Value

if TYPE_CHECKING:
    from cardrules._core.interfaces.encoder import GameEncoder
    from cardrules._core.interfaces.records import RecordHooks
    from cardrules._core.interfaces.scene import SceneHooks
    from cardrules._core.interfaces.search import SearchHooks

# An alias is evaluated lazily. attrs would be slow to turn these names into forward references.
type _EncoderFactory[RulesT] = Callable[[Sequence[RulesT], Sequence[object]], GameEncoder]
type _SceneLoader[RulesT, ViewT] = Callable[[], SceneHooks[RulesT, ViewT]]
type _SearchLoader[MoveT: Move, ViewT] = Callable[[], SearchHooks[MoveT, ViewT]]
type _RecordLoader[RulesT] = Callable[[], RecordHooks[RulesT]]


@frozen(kw_only=True, eq=False, repr=False)
class GameDefinition[RulesT: Value = Any, MoveT: Move = Any, ViewT: Value = Any]:
    title: str
    engine: Engine[RulesT, MoveT, ViewT]
    setup_options: tuple[str, ...]
    """Every possible result of the game's one random setup choice, as text."""
    read_options: Callable[[Mapping[str, Any], int, str], RulesT]
    """Decode `(options, revision, path)` to rules. `path` locates the options in error messages."""
    positional_option: str | None = None
    """The option whose value identifies it without its name, as in ``[Variant bazaar]``."""
    get_active_seat: Callable[[ViewT], int | None] | None = None
    """Return the seat whose turn it is, or None before turn 1. None in a game without turns."""

    get_played_card: Callable[[Event, int], str | None]
    """Return the card that `seat` plays from its hand in an event of its own log, or None."""
    message_table: GameMessageTable
    # These hooks import their modules on the first call, since most programs need none of them.
    create_encoder: _EncoderFactory[RulesT]
    """Takes `(pairings, decks)`. `decks` is empty for an encoding of one pairing."""
    load_scene_hooks: _SceneLoader[RulesT, ViewT]
    load_search_hooks: _SearchLoader[MoveT, ViewT]
    load_record_hooks: _RecordLoader[RulesT]


# The types common to all games.
register_format(FIRST_FORMAT, {Outcome: "winner reason", Concede: ""})

_DEFINITIONS: Final[dict[str, GameDefinition]] = {}


class _LazyDefinitions(Mapping[str, GameDefinition]):
    def __getitem__(self, game: str) -> GameDefinition:
        if game not in _DEFINITIONS:
            GAME_LOADERS[game]()
        return _DEFINITIONS[game]

    def __iter__(self) -> Iterator[str]:
        return iter(GAME_LOADERS)

    def __len__(self) -> int:
        return len(GAME_LOADERS)


GAMES: Final[Mapping[str, GameDefinition]] = _LazyDefinitions()
"""Each `GameDefinition` by game id. Looking a game up imports it."""


def register_game(definition: GameDefinition) -> None:
    ENGINES[definition.engine.rules_type] = definition.engine
    register_message_table(definition.message_table)
    _DEFINITIONS[definition.engine.rules_type.game] = definition


def get_game_definition(rules: object) -> GameDefinition:
    """Return the definition of the game of `rules`. Raise `RulesError` if it is not registered."""
    return _DEFINITIONS[require_engine(rules).rules_type.game]
