"""Decks: cards and a reserve."""

from collections import Counter
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, ClassVar, final, get_args

from attrs import field, frozen

from cardrules._core import validation
from cardrules._core.error_text import format_list, format_suggestion, format_value
from cardrules._core.errors import RulesError
from cardrules._core.i18n.formatter import MessageFormatter
from cardrules._core.values import Value
from cardrules._serialization.decoder import decode_fields, decode_value, split_required_keys
from cardrules.prestige._decks.builtin import CARDS, PALADINS, RAIDERS
from cardrules.prestige._decks.enchanters import ENCHANTERS
from cardrules.prestige._decks.names import MAX_CUSTOM_CARDS
from cardrules.prestige._decks.parser import RESERVE_SIZE, parse_deck_list
from cardrules.prestige._decks.problem_text import format_problem_clauses
from cardrules.prestige._decks.problems import Problem, ProblemCode, create_problem
from cardrules.prestige._decks.validation import (
    count_copies,
    find_copy_limit_problems,
    find_warnings,
)
from cardrules.prestige.cards._card import Card
from cardrules.prestige.cards._cost import validate_resources
from cardrules.prestige.cards._kinds import AnyCard

DECK_SIZE = 40
MIN_DECK_SIZE = 10
MAX_DECK_SIZE = 100
MAX_TOKEN_KINDS = 100


def index_by_id(cards: Iterable[Card]) -> dict[str, Card]:
    """Return `cards` indexed and sorted by id. Raise `RulesError` for a conflicting id."""
    index: dict[str, Card] = {}
    for card in cards:
        if not isinstance(card, AnyCard):
            class_names = format_list([cls.__name__ for cls in get_args(AnyCard)], "or")
            raise RulesError(f"a card must be a {class_names}, got {format_value(card)}")
        first = index.setdefault(card.id, card)
        if first is not card and first != card:
            raise RulesError(f"two different cards have the id {card.id!r}")
    return dict(sorted(index.items()))


def collect_tokens(cards: Iterable[Card]) -> dict[str, Card]:
    """Return the tokens that `cards` can create, by id."""
    return index_by_id(token for card in dict.fromkeys(cards) for token in card._list_tokens())


def _validate_size(value: int) -> int:
    return validation.validate_int(value, "a deck's size", MIN_DECK_SIZE, MAX_DECK_SIZE)


def _resolve_card(value: Card | str) -> Card:
    if isinstance(value, str):
        if value not in CARDS:
            raise RulesError(f"unknown card {format_value(value)}{format_suggestion(value, CARDS)}")
        return CARDS[value]
    return value


def _validate_cards(value: Iterable[Card | str]) -> tuple[Card, ...]:
    cards = [_resolve_card(card) for card in validation.validate_sequence(value, "a deck's cards")]
    tokens = collect_tokens(index_by_id(cards).values())
    message = f"cards must create at most {MAX_TOKEN_KINDS} distinct tokens, got {len(tokens)}"
    validation.require(len(tokens) <= MAX_TOKEN_KINDS, message)
    index_by_id([*cards, *tokens.values()])
    return tuple(sorted(cards, key=lambda card: card.id))


def _validate_reserve(value: str) -> str:
    letters = validate_resources(value, "a reserve")
    size = len(letters)
    validation.require(
        size == RESERVE_SIZE, f"reserve must have {RESERVE_SIZE} resources, got {size}"
    )
    return letters


@final
@frozen(cache_hash=True)
class Deck(Value):
    """Cards and a reserve of ten resources. ``str(deck)`` is its list, for :meth:`parse`.

    :param cards: cards, or ids of built-in ones, once for each copy and in any order.
    :param reserve: affinity letters, such as ``"OOOOOAAAAA"``.
    :param size: how many cards there must be, from 10 to 100.
    :raises RulesError: for the wrong number of either, or two different cards under one id.
    """

    _own_equality = True
    _other_keys: ClassVar = {"cards": Mapping[str, int]}

    cards: tuple[Card, ...] = field(converter=_validate_cards)
    """The cards, one for each copy, sorted by id."""
    reserve: str = field(converter=_validate_reserve)
    """The resources' affinity letters, in affinity order."""
    size: int = field(default=DECK_SIZE, converter=_validate_size)

    def __attrs_post_init__(self) -> None:
        count = len(self.cards)
        validation.require(count == self.size, f"a deck has {self.size} cards, not {count}")

    @staticmethod
    def check(
        text: str | bytes,
        cards: Iterable[Card] = (),
        size: int = DECK_SIZE,
        copies: int | None = None,
    ) -> DeckCheck:
        """Parse a deck list in plain text or CSV, and return a :class:`DeckCheck` of every problem.

        The list's content never causes an exception, so this suits validation during typing.

        >>> from cardrules.prestige import Deck
        >>> found = Deck.check("3 Scudiero\\n2 sqire")
        >>> found.counts, [str(problem.code) for problem in found.problems]
        ({'squire': 3}, ['unknown-card', 'too-few-cards', 'no-reserve'])

        :param text: the list, or the bytes of its file. It may have 100,000 characters, 1,000 on a
            line, and 200 lines that are neither blank nor comments.
        :param cards: your own cards, which shadow built-in ones with the same id or name.
        :param size: how many cards the list must have. The list does not say, so give it for any
            deck that is not of 40.
        :param copies: the maximum number of copies of one card. The rules set no limit.
        :raises RulesError: if `text` is not ``str`` or ``bytes``, or another argument is invalid.
        """
        custom_cards, size = (
            index_by_id(validation.validate_sequence(cards, "cards", MAX_CUSTOM_CARDS)),
            _validate_size(size),
        )
        if copies is not None:
            validation.validate_int(copies, "copies", 1, MAX_DECK_SIZE)
        listing = parse_deck_list(text, custom_cards, size)
        problems, deck = [*listing.problems], None
        if copies is not None:
            problems += find_copy_limit_problems(listing, copies)
        if not problems:
            listed = [entry.card for entry in listing.entries for _ in range(entry.copies)]
            try:
                deck = Deck(listed, listing.reserve, size)
            except RulesError as error:
                problems.append(create_problem(None, ProblemCode.CLASH, fault=str(error)))
        return DeckCheck(
            deck,
            count_copies(listing),
            tuple(problems),
            tuple(find_warnings(listing, custom_cards)),
        )

    @staticmethod
    def parse(
        text: str | bytes,
        cards: Iterable[Card] = (),
        size: int = DECK_SIZE,
        copies: int | None = None,
    ) -> Deck:
        """Return the deck that :meth:`check` parses from `text`.

        >>> from cardrules.prestige import Deck
        >>> print(Deck.parse("Squires only\\n30x Squire\\nparis-guard,10\\nReserve: 10 O"))
        10 paris-guard
        30 squire
        reserve OOOOOOOOOO
        <BLANKLINE>

        :raises RulesError: with the first problem, naming its line and its cause.
        """
        result = Deck.check(text, cards, size, copies)
        if result.deck is None:
            raise RulesError(
                "\n".join(format_problem_clauses(MessageFormatter("prestige"), result.problems[0]))
            )
        return result.deck

    def _count_copies(self) -> dict[str, int]:
        return dict(Counter(card.id for card in self.cards))

    def to_dict(self) -> dict[str, Any]:
        """Return the copies of each card by id, the reserve, and the size unless it is 40."""
        return self._to_canonical_dict()

    @staticmethod
    def from_dict(data: Mapping[str, Any], cards: Iterable[Card] = ()) -> Deck:
        """Return the deck whose :meth:`to_dict` is `data`.

        :param cards: your own cards, as for :meth:`parse`: the dict has only their ids.
        :raises RulesError: for bad data, with the path to the field.
        """
        return read_deck(
            data,
            {
                **CARDS,
                **index_by_id(validation.validate_sequence(cards, "cards", MAX_CUSTOM_CARDS)),
            },
            "deck",
        )

    def _to_canonical_dict(self) -> dict[str, Any]:
        size = {} if self.size == DECK_SIZE else {"size": self.size}
        return {"cards": self._count_copies(), "reserve": self.reserve, **size}

    def __str__(self) -> str:
        lines = [f"{count} {card}\n" for card, count in self._count_copies().items()]
        return f"{''.join(lines)}reserve {self.reserve}\n"

    def __repr__(self) -> str:
        return f"<Deck of {len(self._count_copies())} different cards, reserve {self.reserve}>"


@final
@frozen
class DeckCheck(Value):
    """The result of :meth:`Deck.check`."""

    deck: Deck | None
    """The parsed deck, or None if `problems` is not empty."""
    counts: Mapping[str, int]
    """The copies of each card that could be read, by id."""
    problems: tuple[Problem, ...]
    """Problems of single lines, in order, then problems of the whole list."""
    warnings: tuple[Problem, ...]
    """Entries that are legal but probably mistakes."""


def read_deck(data: object, definitions: Mapping[str, Card], path: str) -> Deck:
    (counts,), other_fields = split_required_keys(data, path, "cards")
    cards: list[Card] = []
    for id, count in decode_value(Mapping[str, int], counts, f"{path}.cards").items():
        entry_path = f"{path}.cards[{format_value(id)}]"
        if id not in definitions:
            raise RulesError(
                f"{entry_path}: the card has no definition{format_suggestion(id, definitions)}"
            )
        cards += [definitions[id]] * validation.validate_int(
            count, f"{entry_path}: the count", 1, MAX_DECK_SIZE
        )
        validation.require(
            len(cards) <= validation.MAX_ITEMS,
            f"{path}.cards must total at most {validation.MAX_ITEMS} copies, got {len(cards)}",
        )
    deck: Deck = decode_fields(Deck, other_fields, path, cards=cards)
    return deck


DECKS: Mapping[str, Deck] = MappingProxyType(
    {
        "paladins": Deck(Counter(PALADINS).elements(), "OOOOOAAAAA"),
        "raiders": Deck(Counter(RAIDERS).elements(), "FFFFFGGGGG"),
        "enchanters": Deck(Counter(ENCHANTERS).elements(), "IIIIIIAAAA"),
    }
)
