"""Output of the ``cards`` and ``why`` commands. Every explanation comes from the view."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardrules import View, cardia, prestige
from cardrules.prestige.cards import Unit
from cardrules.words import Narrator
from examples.terminal.messages import Messages


def build_card_rows(view: View[Any], narrator: Narrator) -> list[tuple[str, str]]:
    return [
        (f"{narrator.name(id)} ({id})", _format_card(view, narrator, id)) for id in view.rules.cards
    ]


def _format_card(view: View[Any], narrator: Narrator, id: str) -> str:
    card = view.rules.cards[id]
    if isinstance(card, cardia.Card):
        heading = f"[{card.influence}] {narrator.say(card.faction)}"
    else:
        assert isinstance(card, prestige.cards.Card)
        stats = f"{card.attack}/{card.defense} " if isinstance(card, Unit) else ""
        heading = f"[{card.cost}] {stats}{narrator.help()['glossary'][card.kind]['term']}"
    return f"{heading}. {narrator.say(card)}".strip()


def explain_query(
    view: View[Any], events: Sequence[Any], narrator: Narrator, messages: Messages, query: str
) -> Iterator[str]:
    """Yield explanation lines for `query`: a card name, a number on the board, or a move."""
    card = narrator.find(query) or ""
    number = query.removeprefix("#")
    matches = {
        position: cards
        for label, position, cards in _list_explainable(view)
        if card in cards or number == str(label)
    }
    card_ids = (
        [card] if card in view.rules.cards else [id for ids in matches.values() for id in ids]
    )
    for id in dict.fromkeys(card_ids):
        yield f"{narrator.name(id)}: {_format_card(view, narrator, id)}"
    for position in matches:
        if isinstance(view, prestige.View):
            yield narrator.say(view.explain(position, events=events))
        else:
            yield narrator.say(view.explain(position))
    if card in view.rules.cards:
        if card in view.hand or not matches:
            yield _format_legality(view, narrator, messages, f"play {card}")
    elif not matches:
        is_move = " " in query or query == "pass"
        yield _format_legality(view, narrator, messages, query) if is_move else messages("why-what")


def _list_explainable(view: View[Any]) -> list[tuple[int, int, list[str]]]:
    """Return `(displayed number, argument of explain, card ids)` for each board position."""
    if isinstance(view, prestige.View):
        return [(card.id, card.id, [card.card]) for card in view.field]
    assert isinstance(view, cardia.View)
    return [
        (index + 1, index, [side.card for side in pair])
        for index, pair in enumerate(view.encounters)
    ]


def _format_legality(view: View[Any], narrator: Narrator, messages: Messages, move: str) -> str:
    if violation := view.why_not(move):
        return narrator.say(violation)
    return messages("allowed", move=narrator.say(view.rules.parse_move(move), view))
