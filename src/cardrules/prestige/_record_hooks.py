"""Prestige's `RecordHooks`: moves are grouped by turn, and only custom cards are defined."""

from collections import ChainMap
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from cardrules._core import validation
from cardrules._core.error_text import format_suggestion, format_value
from cardrules._core.errors import RulesError
from cardrules._core.interfaces.records import CardSources, RecordHooks
from cardrules._core.values import to_canonical_data
from cardrules._serialization.decoder import validate_object
from cardrules.prestige._decks.builtin import CARDS
from cardrules.prestige._decks.deck import DECKS, Deck, index_by_id, read_deck
from cardrules.prestige._decks.names import MAX_CUSTOM_CARDS
from cardrules.prestige._engine.state import State
from cardrules.prestige._hidden_info.reassignment import PrestigeCardAssignment
from cardrules.prestige._moves import Keep, Mulligan
from cardrules.prestige._rules_and_view import Prestige
from cardrules.prestige.cards import Card


def _get_decks(rules: Prestige) -> list[Any]:
    names = {deck: name for name, deck in DECKS.items()}
    return [names.get(deck) or to_canonical_data(deck) for deck in rules.decks]


def _get_custom_cards(rules: Prestige) -> list[Card]:
    """Return the decks' custom cards. A token outside the decks is defined by its `Create`."""
    deck_card_ids = {*rules.deck_list(0), *rules.deck_list(1)}
    return [
        card for id, card in rules.cards.items() if id in deck_card_ids and card != CARDS.get(id)
    ]


def _get_digest_data(rules: Prestige) -> list[Any]:
    cards = [card for id, card in rules.cards.items() if card == CARDS.get(id)]
    return [rules.decks, cards]


def _read_card(data: Mapping[str, Any]) -> tuple[str, Card]:
    card = Card.from_dict(data)
    return card.id, card


def _strip_names(data: Any) -> Any:
    """Return a card's `data` without its `name` or the names of its tokens."""
    if isinstance(data, dict):
        return {key: _strip_names(item) for key, item in data.items() if key != "name"}
    return [_strip_names(item) for item in data] if isinstance(data, list) else data


def _index_provided_cards(cards: Iterable[Card]) -> dict[str, Card]:
    return index_by_id(validation.validate_sequence(cards, "cards", MAX_CUSTOM_CARDS))


def _read_decks(decks: Sequence[Any], cards: CardSources) -> list[Deck | str]:
    provided = cards.provided.get_index(_index_provided_cards)
    sources: list[Any] = (
        [provided, CARDS] if cards.provided_overrides_built_in else [CARDS, provided]
    )
    cards_by_id = ChainMap[str, Card]({}, *sources)
    custom_decks = [validate_object(deck, "a deck") for deck in decks if not isinstance(deck, str)]
    listed_ids = [
        id for deck in custom_decks for id in validate_object(deck.get("cards"), "a deck's cards")
    ]
    for id, card in cards.defined.items():
        validation.require(id in listed_ids, f"the card {id!r} is defined, but no deck lists it")
        # Case conversion in transit alters `name`, so names are not compared.
        if id in provided and _strip_names(to_canonical_data(card)) != _strip_names(
            to_canonical_data(provided[id])
        ):
            raise RulesError(f"the record's card {id!r} differs from the one in cards")
        cards_by_id[id] = provided.get(id, card)
    for id in listed_ids:
        if id not in cards_by_id:
            hint = (
                format_suggestion(id, cards_by_id)
                or "; define it in a Card tag, or pass it in cards"
            )
            raise RulesError(f"the card {format_value(id)} is missing{hint}")
    return [
        deck if isinstance(deck, str) else read_deck(deck, cards_by_id, "a deck") for deck in decks
    ]


RECORD_HOOKS: RecordHooks[Prestige, State] = RecordHooks(
    period_name="turn",
    get_period=lambda state: state.turn,
    get_decks=_get_decks,
    get_custom_cards=_get_custom_cards,
    get_digest_data=_get_digest_data,
    read_card=_read_card,
    read_decks=_read_decks,
    sealed_move_types=(Keep, Mulligan),
    create_assignment=PrestigeCardAssignment,
)
