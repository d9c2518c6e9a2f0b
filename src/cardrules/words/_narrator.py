"""`Narrator`: the public wrapper of `MessageFormatter`, with argument validation."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, cast, final

from cardrules._core import validation
from cardrules._core.base_types import Rules, View
from cardrules._core.error_text import format_suggestion, format_value, sanitize_name
from cardrules._core.errors import RulesError
from cardrules._core.events import Event
from cardrules._core.game_definition import get_game_definition
from cardrules._core.i18n.formatter import MessageFormatter, register_message_table
from cardrules._core.moves import Move
from cardrules._core.text_input import normalize_text
from cardrules.words._catalogue import resolve_language
from cardrules.words._messages import MESSAGE_TABLE

MAX_NAME_LENGTH = 1_000

register_message_table(MESSAGE_TABLE)


@final
class Narrator:
    """Formats a game's values as text. It is stateless, and has no access to hidden information.

    >>> from cardrules import Game
    >>> from cardrules.cardia import Cardia
    >>> from cardrules.words import Narrator
    >>> tell = Narrator(Cardia(), "it", names=("Anna", "Bruno"), you=0)
    >>> tell.say(Game(Cardia(), seed=7).view(0).prompt)
    'Gioca una carta.'

    :param rules: the game, and with it the names of users' cards.
    :param language: one of :data:`LANGUAGES`, or a catalogue of your own.
    :param names: the players' names, by seat. A seat without one is called by its number.
    :param you: the seat that is spoken to as "you".
    :raises RulesError: for a bad argument, naming a catalogue's unknown key or placeholder.
    """

    __slots__ = ("_formatter", "_help_arguments")

    def __init__(
        self,
        rules: Rules[Any, Any],
        language: str | Mapping[str, Any] = "en",
        *,
        names: Iterable[str | None] | None = None,
        you: int | None = None,
    ) -> None:
        get_game_definition(rules)
        first, second = (
            (None, None)
            if names is None
            else map(_validate_player_name, validation.validate_pair(names, "names"))
        )
        if you is not None:
            validation.validate_seat(you, "you")
        self._formatter = MessageFormatter(
            rules.game, resolve_language(language), dict(rules.cards), (first, second), you
        )
        self._help_arguments = self._formatter.message_table.get_help_arguments(rules)

    def __repr__(self) -> str:
        return (
            f"<Narrator of {self._formatter.game} in {format_value(self._formatter.language.code)}>"
        )

    def say(self, thing: object, view: View[Any] | None = None) -> str:
        """Return the sentence for an event, move, prompt, refusal, outcome or explanation.

        For a card, an ability or a location it is the rules text, which may be empty.

        :param view: supplies the names of cards in play that `thing` references only by id.
        :raises RulesError: if `thing` is not a value of this game that has a text.
        """
        return str(self._get_formatter(view).format_value(thing))

    def story(self, events: Iterable[Event], view: View[Any] | None = None) -> tuple[str, ...]:
        """Return a summary of `events` for a player: one line per action, with its cause.

        It omits routine steps and intermediate states, and accepts any slice of a game's events.

        :param view: supplies the names of cards in play that `events` reference only by id.
        :raises RulesError: if `events` are not this game's.
        """
        formatter = self._get_formatter(view)
        if isinstance(events, str) or not isinstance(events, Iterable):
            raise RulesError(f"events must be an iterable of events, got {format_value(events)}")
        event_log = tuple(events)
        for event in dict(zip(map(type, event_log), event_log, strict=True)).values():
            if not isinstance(event, Event) or formatter.find_formatter(event) is None:
                raise RulesError(
                    "events must contain only events of "
                    f"{formatter.game}, got {format_value(event)}"
                )
        return tuple(map(str, formatter.message_table.narrate_events(formatter, event_log)))

    def read_move[MoveT: Move](self, text: str, view: View[MoveT]) -> MoveT:
        """Return the legal move that `text` denotes. Ambiguous text is rejected.

        The whole text must match the notation, this narrator's sentence for a move, or a pattern in
        its language or in English, after a short lead-in. A question, a negation or a symbol is
        rejected. It concedes only on a bare word for that.

        >>> from cardrules import Game
        >>> from cardrules.cardia import Cardia
        >>> from cardrules.words import Narrator
        >>> view = Game(Cardia(), draws=(["hired-blade"], [])).view(0)
        >>> Narrator(view.rules).read_move("OK, I'll play the hired blade!", view)
        Play(card='hired-blade')

        :raises IllegalMoveError: the error of ``apply``, for an unambiguous but illegal move.
            Otherwise ``details["candidates"]`` lists the legal moves that `text` may denote.
        :raises RulesError: if `text` is not text, or `view` not a view of this game.
        """
        validation.require(
            view is not None, "view must be the view of the seat that moves, got None"
        )
        formatter = self._get_formatter(view)
        from cardrules.words._move_parser import read_move  # most programs never need it

        return cast(MoveT, read_move(formatter, validation.validate_str(text, "text"), view))

    def name(self, id: str) -> str:
        """Return the name of a card, location or built-in deck. Escape it: custom names are free
        text.

        :raises RulesError: if the game has no such id.
        """
        formatter = self._formatter
        id = str.__str__(id) if isinstance(id, str) else id
        if isinstance(id, str) and (id in formatter.cards or formatter.has_key(f"name.{id}")):
            return str(formatter.format_name(id))
        if id in formatter.list_keys("deck"):
            return str(formatter(f"deck.{id}"))
        raise RulesError(
            f"there is no card {format_value(id)} in this "
            f"game{format_suggestion(id, self._list_ids())}"
        )

    def find(self, name: str) -> str | None:
        """Return the id of the card or location with this name, English name or id, or None.

        Letter case, accents, spaces and punctuation are ignored.

        :raises RulesError: if `name` is not text.
        """
        if len(validation.validate_instance(name, str, "name")) > MAX_NAME_LENGTH:
            return None
        spellings = list(self._iter_spellings())
        for normalize in (str, _normalize_case, _normalize_to_alphanumeric):
            query = normalize(name)
            for spelling, id in spellings:
                if query and normalize(spelling) == query:
                    return id
        return None

    def help(self) -> dict[str, Any]:
        """Return the instructions for the game, as plain JSON data.

        ``title`` is the game's name and ``rules`` a list of short paragraphs. ``glossary`` maps
        each term's key, which is the same in every language, to its ``term`` and ``text``.
        """
        formatter = self._formatter
        return {
            "title": str(formatter("title")),
            "rules": [
                str(formatter(f"help.{key}", **self._help_arguments))
                for key in formatter.list_keys("help")
            ],
            "glossary": {
                key: {
                    "term": str(formatter(f"term.{key}")),
                    "text": str(formatter(f"meaning.{key}")),
                }
                for key in formatter.list_keys("term")
            },
        }

    def _list_ids(self) -> list[str]:
        return list(dict.fromkeys([*self._formatter.cards, *self._formatter.list_keys("name")]))

    def _iter_spellings(self) -> Iterator[tuple[str, str]]:
        """Yield `(spelling, id)` in priority order: custom names precede built-in ones."""
        formatter = self._formatter
        english = MessageFormatter(formatter.game)
        custom_ids = [
            id for id, card in formatter.cards.items() if card.name != english.format_name(id)
        ]
        yield from ((formatter.cards[id].name, id) for id in custom_ids)
        for id in sorted(self._list_ids(), key=lambda id: english.has_key(f"name.{id}")):
            yield formatter.format_name(id), id
        for id in self._list_ids():
            yield from ((id, id), (english.format_name(id), id))

    def _get_formatter(self, view: View[Any] | None) -> MessageFormatter:
        if view is None:
            return self._formatter
        game = self._formatter.game
        if not isinstance(view, View) or view.rules.game != game:
            raise RulesError(f"view must be a view of {game}, got {format_value(view)}")
        return self._formatter._replace(
            in_play=self._formatter.message_table.get_cards_in_play(view)
        )


def get_view_formatter(view: View[Any], narrator: object) -> MessageFormatter:
    """Return a formatter with the cards of `view`. If a seat is "you", it becomes the viewer."""
    if narrator is None:
        narrator = Narrator(view.rules)
    formatter = validation.validate_instance(narrator, Narrator, "narrator")._get_formatter(view)
    you = formatter.you if formatter.you is None or view.seat is None else view.seat
    return formatter._replace(cards=view.rules.cards, you=you)


def get_rules_formatter(rules: Rules[Any, Any], narrator: object) -> MessageFormatter:
    """Return a formatter with the cards of `rules` and no view."""
    narrator = Narrator(rules) if narrator is None else narrator
    formatter = validation.validate_instance(narrator, Narrator, "narrator")._formatter
    validation.require(
        formatter.game == rules.game,
        f"narrator must be for {rules.game}, got one for {formatter.game}",
    )
    return formatter._replace(cards=rules.cards)


def _validate_player_name(name: object) -> str | None:
    if name is None:
        return None
    text = validation.validate_instance(name, str, "each item of names")
    validation.require(
        len(text) <= MAX_NAME_LENGTH,
        f"each item of names must have at most {MAX_NAME_LENGTH} characters, got {len(text)}",
    )
    return sanitize_name(text.encode(errors="replace").decode())


def _normalize_case(text: str) -> str:
    return " ".join(normalize_text(text, keep_accents=True).split())


def _normalize_to_alphanumeric(text: str) -> str:
    return "".join(filter(str.isalnum, normalize_text(text)))
