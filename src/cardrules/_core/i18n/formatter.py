"""Message lookup and formatting. Each game registers a `MessageTable` of formatter functions.

Each function receives a `MessageFormatter`, selects a message key and passes its arguments. All
wording is data in the `_locales` packages. ``str()`` of a value uses the same functions through
`format_in_english`, so each sentence is defined once.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from types import ModuleType
from typing import (
    Any,
    ClassVar,
    Concatenate,
    Final,
    NamedTuple,
    Protocol,
    Self,
    SupportsIndex,
    cast,
)

from attrs import evolve, frozen

from cardrules._core.error_text import format_title, format_value, sanitize_name
from cardrules._core.errors import RulesError
from cardrules._core.i18n.templates import (
    Entries,
    Entry,
    Grammar,
    Language,
    Phrase,
    ResolvedEntry,
    create_verbatim_phrase,
    get_argument_key,
)
from cardrules._core.values import Value

type ValueFormatter = Callable[[MessageFormatter, Any], str]
type Details = Mapping[str, Any]
COMMON_SCOPE: Final = "common"


class HasName(Protocol):
    @property
    def name(self) -> str: ...


@frozen(kw_only=True, eq=False, repr=False)
class MessageTable:
    """The messages of one scope: those common to both games, or those of one game."""

    scope: str
    """`COMMON_SCOPE` or the game's id. It is the prefix of the table's keys in a catalogue."""
    english_entries: Entries
    load_translations: Callable[[], Mapping[str, ModuleType]]
    """Imports and returns a module with ``ENTRIES`` for each other language, on first use."""
    formatters: Mapping[type, ValueFormatter]
    """The formatter function for each value class. Subclasses inherit it."""

    def find_formatter(self, value: object) -> ValueFormatter | None:
        for cls in type(value).__mro__:
            if cls in self.formatters:
                return self.formatters[cls]
        return None


@frozen(kw_only=True, eq=False, repr=False)
class GameMessageTable(MessageTable):
    """A game's `MessageTable`, with hooks for the game-specific parts of common value types."""

    format_prompt: Callable[[MessageFormatter, str | None, Details], str]
    """Formats a prompt from the id of the prompting card and the prompt's details."""
    format_violation: Callable[[MessageFormatter, Details], str]
    """Formats a violation whose reason is specific to this game."""
    format_outcome: Callable[[MessageFormatter, Any], str]
    """Formats the reason for an outcome, as a clause."""
    narrate_events: Callable[[MessageFormatter, Sequence[Any]], Iterable[str]]
    get_cards_in_play: Callable[[Any], Mapping[int, str]] = lambda view: {}
    """Returns the card id for each in-play id of a view."""
    get_controllers: Callable[[Any], Mapping[int, int]] = lambda view: {}
    """Returns the controlling seat for each in-play id of a view."""
    get_help_arguments: Callable[[Any], Details] = lambda rules: {}
    """Returns the template arguments of the help text for the given rules."""


MESSAGE_TABLES: Final[dict[str, MessageTable]] = {}
_ENGLISH_ENTRIES: Final[dict[str, Entry]] = {}
ENGLISH: Final = Language(
    "en",
    Grammar(plurals={"one": ["1"]}, genders={}, onsets={"an": ["a", "e", "i", "o"]}),
    _ENGLISH_ENTRIES,
)


def register_message_table(table: MessageTable) -> None:
    MESSAGE_TABLES[table.scope] = table
    _ENGLISH_ENTRIES.update(prefix_keys(table.scope, table.english_entries))


def prefix_keys(scope: str, entries: Entries) -> dict[str, Entry]:
    return {f"{scope}.{key}": entry for key, entry in entries.items()}


class MessageFormatter(NamedTuple):
    """Formats the values of one game in one language. `you` is the seat addressed as "you"."""

    game: str = COMMON_SCOPE
    language: Language = ENGLISH
    cards: Mapping[str, HasName] = {}
    names: tuple[str | None, str | None] = (None, None)
    you: int | None = None
    in_play: Mapping[int, str] = {}
    """The card id for each known in-play id."""

    def __call__(self, key: str, /, seat: int | None = None, **arguments: object) -> Phrase:
        """Return the entry `key` filled with `arguments`.

        `seat` supplies ``{player}``. `seat` and the `count` and `noun` arguments select the form.
        """
        game, language = self.game, self.language
        entry = language.resolved_entries.get((game, key)) or self.find_entry(key)
        if seat is not None:
            arguments["player"] = self.format_player(seat)
        is_addressee = seat is not None and seat == self.you
        cache_key: object = entry.full_key
        if arguments:
            parts = [cache_key, is_addressee]
            for name in entry.argument_names:
                if name in arguments:
                    argument = arguments[name]  # the commonest case is inlined
                    parts += (
                        name,
                        id(argument) if type(argument) is Phrase else get_argument_key(argument),
                    )
            cache_key = tuple(parts)
        if cached := language.phrases.get(cache_key):
            return cached[0]
        phrase = entry.language.format_entry(entry.full_key, arguments, is_addressee)
        return language.phrases.store_phrase(cache_key, phrase, arguments)

    def find_entry(self, key: str) -> ResolvedEntry:
        """Return the entry that `key` denotes, in this language or else in English."""
        language, full_key = self.language, self._resolve_key(key)
        if full_key not in _ENGLISH_ENTRIES:
            raise RulesError(f"there is no entry {format_value(key)} for {self.game}")
        if full_key not in language.entries:
            # Key "a+b" is a variant of "a". A catalogue of an earlier release may have only "a".
            base_key = full_key.partition("+")[0]
            if base_key in language.entries:
                full_key = base_key
            else:
                language = ENGLISH
        entry = ResolvedEntry(language, full_key, language.list_argument_names(full_key))
        self.language.resolved_entries[self.game, key] = entry
        return entry

    def join_parts(self, parts: Iterable[str], separator: str = " ") -> Phrase:
        language, arguments = self.language, list(parts)
        cache_key = None, str(separator), *map(get_argument_key, arguments)
        if cached := language.phrases.get(cache_key):
            return cached[0]
        phrase = language.join_parts(arguments, separator)
        return language.phrases.store_phrase(cache_key, phrase, arguments)

    @property
    def message_table(self) -> GameMessageTable:
        table = MESSAGE_TABLES[self.game]
        assert isinstance(table, GameMessageTable)
        return table

    def _resolve_key(self, key: str) -> str:
        game_key = f"{self.game}.{key}"
        return game_key if game_key in _ENGLISH_ENTRIES else f"{COMMON_SCOPE}.{key}"

    def has_key(self, key: str) -> bool:
        return (self.game, key) in self.language.resolved_entries or (
            self._resolve_key(key) in _ENGLISH_ENTRIES
        )

    def list_keys(self, group: str) -> list[str]:
        """Return the suffixes of this game's keys under `group`, in English catalogue order."""
        prefix = f"{self.game}.{group}."
        return [key.removeprefix(prefix) for key in _ENGLISH_ENTRIES if key.startswith(prefix)]

    def find_formatter(self, value: object) -> ValueFormatter | None:
        table = MESSAGE_TABLES[self.game]
        return (
            table.formatters.get(type(value))
            or table.find_formatter(value)
            or MESSAGE_TABLES[COMMON_SCOPE].find_formatter(value)
        )

    def format_value(self, value: object) -> str:
        """Return the text of `value`. Raise `RulesError` if its type has no formatter."""
        format_sentence = self.find_formatter(value)
        if format_sentence is None:
            raise RulesError(f"a narrator of {self.game} has no message for {format_value(value)}")
        return format_sentence(self, value)

    def format_player(self, seat: int) -> str:
        name = self.names[seat] if seat in (0, 1) else None
        if name:
            return create_verbatim_phrase(name)
        phrases, cache_key = self.language.phrases, f"seat {seat}"
        if cached := phrases.get(cache_key):
            return cached[0]
        phrase = self("seat", number=seat, ordinal=seat + 1, count=seat + 1)
        return phrases.store_phrase(cache_key, phrase, None)

    def format_name(self, id: str) -> str:
        """Return the name of the card or location `id`. A custom name is never translated."""
        card = self.cards.get(id)
        if card is not None and (custom_name := _format_custom_name(id, card.name)):
            return custom_name
        key = f"name.{id}"
        if cached := self.language.phrases.get(f"{self.game}.{key}"):
            return cached[0]
        return self(key) if self.has_key(key) else sanitize_name(format_title(id))

    def join_with_commas(self, parts: Iterable[str]) -> str:
        """Return `parts` joined as "a, b, c"."""
        return self.join_parts(parts, self("list.comma"))

    def format_sentence(self, clause: str) -> str:
        return self("sentence", clause=clause)

    def format_list(self, parts: Iterable[str], last: str = "and") -> str:
        """Return `parts` joined as "a, b and c". `last` is the conjunction: "and" or "or"."""
        *head, tail = parts
        return (
            self(f"list.{last}", head=self.join_with_commas(head), last=tail, noun=tail)
            if head
            else tail
        )


def cache_phrases[**P](
    function: Callable[Concatenate[MessageFormatter, P], str],
) -> Callable[Concatenate[MessageFormatter, P], str]:
    """Memoize `function`, whose result must not depend on the formatter's `cards` or `in_play`."""

    def call_function(formatter: MessageFormatter, /, *args: P.args, **kwargs: P.kwargs) -> str:
        phrases = formatter.language.phrases
        cache_key = function, formatter.names, formatter.you, args, *kwargs.items()
        if cached := phrases.get(cache_key):
            return cached[0]
        phrase = cast(Phrase, function(formatter, *args, **kwargs))
        return phrases.store_phrase(cache_key, phrase, None)

    return call_function


@lru_cache(maxsize=2048)
def _format_custom_name(id: str, name: str) -> str:
    """Return `name` sanitized, or "" if it is the default name of the card `id`."""
    return "" if name == format_title(id) else create_verbatim_phrase(sanitize_name(name))


class CardNameOverrides(dict[str, HasName]):
    """The cards, by id, whose names differ from their title-cased ids. Hashed by identity."""

    def __hash__(self) -> int:  # type: ignore[override]
        return id(self)


class LocalizedValue(Value):
    """A value whose ``str()`` is a sentence that may name cards.

    Its fields hold card ids. For names that cannot be derived from the id, such as "Király",
    `attach_card_names` sets the `_cards` slot, which is not a field and is not serialized.
    """

    __slots__ = ("_cards",)

    # False if the text depends on data excluded from equality
    _is_text_cacheable: ClassVar[bool] = True

    def __str__(self) -> str:
        if self._is_text_cacheable:
            try:
                return _format_cached(self, getattr(self, "_cards", None))
            except TypeError:  # unhashable: a user passed a list as a field
                pass
        return format_in_english(self)

    def _with_cards(self, cards: CardNameOverrides) -> Self:
        clone: Self = evolve(self)  # type: ignore[misc]
        object.__setattr__(clone, "_cards", cards)
        return clone

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        if cards := getattr(self, "_cards", None):
            return LocalizedValue._with_cards, (evolve(self), cards)  # type: ignore[misc]
        return super().__reduce_ex__(protocol)


def attach_card_names[SpokenT: LocalizedValue](value: SpokenT, rules: Any) -> SpokenT:
    """Return a value equal to `value` whose ``str()`` uses the card names of `rules`."""
    cards = rules._specially_named
    return value._with_cards(cards) if cards else value


def attach_card_names_to_all(values: tuple[Any, ...], rules: Any) -> tuple[Any, ...]:
    cards = rules._specially_named
    return tuple([value._with_cards(cards) for value in values]) if cards else values


@lru_cache(maxsize=4096)
def _format_cached(value: LocalizedValue, names: CardNameOverrides | None) -> str:
    """Cache `format_in_english`: a server formats the same few values for every seat and move."""
    return format_in_english(value)


def format_in_english(value: object, rules: Any = None) -> str:
    """Return the English text of `value`, which is also the result of ``str(value)``."""
    if rules is not None:
        return str(MessageFormatter(rules.game, cards=rules.cards).format_value(value))
    for scope, table in MESSAGE_TABLES.items():
        if format_value := table.find_formatter(value):
            return str(
                format_value(MessageFormatter(scope, cards=getattr(value, "_cards", {})), value)
            )
    return repr(value)  # a user-defined subclass with no formatter
