"""`Prestige`, the game's options, and `View`. They reference each other, so they share a module."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Any, cast, final

import attrs
from attrs import field, frozen

from cardrules._core import base_types, validation
from cardrules._core.base_types import Rules
from cardrules._core.error_text import format_list, format_suggestion, format_value
from cardrules._core.errors import RulesError
from cardrules._core.i18n.formatter import attach_card_names
from cardrules._core.limits import MAX_EVENTS
from cardrules._core.values import NOT_DATA
from cardrules._serialization.decoder import (
    decode_fields,
    decode_value,
    split_required_keys,
    validate_object,
)
from cardrules.prestige._decks.deck import (
    DECKS,
    MAX_DECK_SIZE,
    MAX_TOKEN_KINDS,
    Deck,
    collect_tokens,
    index_by_id,
    read_deck,
)
from cardrules.prestige._explanations import Explanation, itemize_bonuses
from cardrules.prestige._moves import Move
from cardrules.prestige._revisions import NEWEST_REVISION, get_equivalent_revisions
from cardrules.prestige._view_parts import (
    Announcement,
    Combat,
    FieldCard,
    Phase,
    Player,
    PromptKind,
    Reason,
    Trigger,
)
from cardrules.prestige.cards import Card
from cardrules.prestige.events import Event

STARTING_PRESTIGE = 20


def _convert_deck(value: Deck | str) -> Deck:
    if isinstance(value, Deck):
        return value
    name = value.lower() if isinstance(value, str) else ""
    if name not in DECKS:
        hint = (
            format_suggestion(value, DECKS)
            or f"; give a Deck, {format_list(map(repr, DECKS), 'or')}"
        )
        raise RulesError(f"unknown deck {format_value(value)}{hint}")
    return DECKS[name]


def _convert_decks(value: Deck | str | Iterable[Deck | str]) -> tuple[Deck, Deck]:
    first, second = (
        (value, value)
        if isinstance(value, Deck | str)
        else validation.validate_pair(value, "decks")
    )
    return _convert_deck(first), _convert_deck(second)


def _reject_deck_as_first(first: object, first_deck: Deck) -> None:
    """Raise `RulesError` for ``Prestige(deck, other_deck)``, and show the tuple that was meant."""
    if isinstance(first, Deck) or (isinstance(first, str) and first.lower() in DECKS):
        names = {deck: repr(name) for name, deck in DECKS.items()}
        pair = f"{names.get(first_deck, 'deck')}, {names.get(_convert_deck(first), 'other_deck')}"
        raise RulesError(f"first must be a seat; pass two decks as one tuple: Prestige(({pair}))")


@final
@frozen
class Prestige(Rules[Move, "View"]):
    """The rules of Prestige.

    :param decks: a pair of :class:`Deck` objects or built-in decks' names, or one for both seats.
    :param first: the seat that takes the first turn, or None to draw lots.
    :param starting_prestige: from 1 to 999. A :class:`Setup` has its own.
    :param starting_hand: from 1 to 10.
    :raises RulesError: for an unknown deck, or two different cards under one id.
    """

    game = "prestige"
    _newest_revision = NEWEST_REVISION

    revision: int = field(default=NEWEST_REVISION, kw_only=True, repr=False, metadata=NOT_DATA)
    """By default the newest. An older one that :ref:`plays the same <revisions>` is raised."""
    decks: tuple[Deck, Deck] = field(
        default=(DECKS["paladins"], DECKS["raiders"]), converter=_convert_decks
    )
    """Each seat's deck."""
    first: int | None = None
    """The seat that takes the first turn, or None if lots are drawn."""
    starting_prestige: int = field(default=STARTING_PRESTIGE, kw_only=True)
    """Each seat's initial prestige."""
    starting_hand: int = field(default=5, kw_only=True)
    """The size of each seat's initial hand, and of its hand after a mulligan."""

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if self.first is not None:
            _reject_deck_as_first(self.first, self.decks[0])
            validation.validate_seat(self.first, "first")
        validation.validate_int(self.starting_prestige, "starting_prestige", 1, 999)
        validation.validate_int(self.starting_hand, "starting_hand", 1, 10)
        # Rules derived from these inherit `revision`, so it is old only if the cards depend on it.
        equivalent = get_equivalent_revisions(self.revision, self._cards.values())
        object.__setattr__(self, "revision", max(equivalent))

    @property
    def _canonical_revision(self) -> int:
        return min(get_equivalent_revisions(self.revision, self._cards.values()))

    @property
    def cards(self) -> Mapping[str, Card]:
        """Every card of both decks, and every token that they create, by id."""
        return MappingProxyType(self._cards)

    def deck_list(self, seat: int) -> tuple[str, ...]:
        return self._deck_lists[validation.validate_seat(seat)]

    def to_dict(self) -> dict[str, Any]:
        """Return the options, and each card's definition and text, as plain JSON data."""
        return {
            **super().to_dict(),
            "cards": {id: card.to_dict() for id, card in self._cards.items()},
        }

    @cached_property
    def _cards(self) -> dict[str, Card]:
        deck_cards = index_by_id(self.decks[0].cards + self.decks[1].cards).values()
        return index_by_id([*deck_cards, *collect_tokens(deck_cards).values()])

    @cached_property
    def _deck_lists(self) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(card.id for card in deck.cards) for deck in self.decks)

    def _to_canonical_dict(self) -> dict[str, Any]:
        return {**super()._to_canonical_dict(), "cards": self._cards}


def read_options(options: Mapping[str, Any], revision: int, path: str) -> Prestige:
    """Return the rules for `options`: ``decks`` has the card counts, ``cards`` the definitions."""
    (definitions, counts), other_options = split_required_keys(options, path, "cards", "decks")
    count = len(validate_object(definitions, f"{path}.cards"))
    limit = 2 * (MAX_DECK_SIZE + MAX_TOKEN_KINDS)
    validation.require(count <= limit, f"{path}.cards must have at most {limit} cards, got {count}")
    cards = decode_value(Mapping[str, Card], definitions, f"{path}.cards")
    for id, card in cards.items():
        validation.require(
            id == card.id, f"{path}.cards[{format_value(id)}] has the id {card.id!r}"
        )
    pair = enumerate(validation.validate_pair(counts, f"{path}.decks"))
    decks = [read_deck(deck, cards, f"{path}.decks[{seat}]") for seat, deck in pair]
    rules: Prestige = decode_fields(Prestige, other_options, path, decks=decks, revision=revision)
    for id in cards:
        validation.require(id in rules.cards, f"{path}.cards has {id!r}, which no deck uses")
    return rules


@final
@frozen
class View(base_types.View[Move, Event, Reason, PromptKind]):
    """What one seat knows of a game of Prestige. It also has all of :class:`cardrules.View`."""

    rules: Prestige = attrs.field(metadata=NOT_DATA)
    turn: int
    """Both seats' turns, counted from 1; 0 during the set-up."""
    active: int | None
    """The active seat, or None during the set-up."""
    phase: Phase
    players: tuple[Player, Player]
    field: tuple[FieldCard, ...]
    """Every card in play, sorted by id."""
    next_id: int
    """The id of the next card to enter play."""
    announcement: Announcement | None
    reaction: Announcement | None
    """The Reaction that answers :attr:`announcement`, until it has resolved."""
    queue: tuple[Trigger, ...]
    """The pending triggers, in first-in, first-out order."""
    batch: tuple[Trigger, ...]
    """The triggers of the current resolution, which join the queue after its check."""
    combat: Combat | None
    recovery_due: bool = False
    """Whether ``TurnEnd`` abilities are resolving, before boosts and damage are cleared."""

    @property
    def hand(self) -> tuple[str, ...]:
        return self.players[0].hand or self.players[1].hand or ()

    def explain(self, id: int, /, *, events: Iterable[Event] = ()) -> Explanation:
        """Return the terms of the values of card `id`, and why it cannot attack or block.

        :param events: this seat's events so far. A view holds only the sum of a unit's boosts, and
            of its growth. With the events, each is a part of its own that names its card.
        :raises RulesError: if there is no such card, or `events` holds anything else.
        """
        explanation = cast(Explanation, base_types.View.explain(self, id))
        return attach_card_names(
            itemize_bonuses(
                explanation, validation.validate_sequence(events, "events", MAX_EVENTS)
            ),
            self.rules,
        )
