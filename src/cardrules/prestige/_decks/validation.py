"""Copy limits and warnings for a parsed deck list."""

from collections import Counter
from collections.abc import Iterator, Mapping

from cardrules.prestige._decks.builtin import CARDS
from cardrules.prestige._decks.parser import RESERVE_SIZE, ParsedDeckList
from cardrules.prestige._decks.problems import Problem, ProblemDetails, create_problem
from cardrules.prestige._decks.problems import ProblemCode as Code
from cardrules.prestige._energy import list_payments
from cardrules.prestige.cards import Card, Cost, Discount, Permanent


def count_copies(listing: ParsedDeckList) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for entry in listing.entries:
        counts[entry.card.id] += entry.copies
    return dict(sorted(counts.items()))


def _get_card_details(card: Card) -> ProblemDetails:
    if card == CARDS.get(card.id):
        return ProblemDetails(card=card.id)
    return ProblemDetails(card=card.id, name=card.name)


def find_copy_limit_problems(listing: ParsedDeckList, limit: int) -> Iterator[Problem]:
    """Yield a problem for each card with over `limit` copies, at the line that exceeds it."""
    counts, running_counts = count_copies(listing), Counter[str]()
    for entry in listing.entries:
        id = entry.card.id
        if running_counts[id] <= limit < running_counts[id] + entry.copies:
            details = _get_card_details(entry.card) | {"count": counts[id], "limit": limit}
            yield create_problem(entry.line, Code.TOO_MANY_COPIES, **details)
        running_counts[id] += entry.copies


def find_warnings(listing: ParsedDeckList, custom_cards: Mapping[str, Card]) -> Iterator[Problem]:
    """Yield a warning for each token and each unpayable card, at the card's first line."""
    lines = {entry.card: entry.line for entry in reversed(listing.entries)}
    tokens = {token for card in {**CARDS, **custom_cards}.values() for token in card._list_tokens()}
    max_discount = sum(
        ability.amount * entry.copies
        for entry in listing.entries
        for card in (entry.card, *entry.card._list_tokens())
        for ability in (card.abilities if isinstance(card, Permanent) else ())
        if isinstance(ability, Discount)
    )
    for card, line in sorted(lines.items(), key=lambda item: item[1]):
        if card in tokens:
            yield create_problem(line, Code.TOKEN, **_get_card_details(card))
        letters = card.cost.letters
        min_cost = Cost(max(card.cost.energy - max_discount, len(letters), 1), letters)
        if len(listing.reserve) == RESERVE_SIZE and not list_payments(
            str(min_cost), listing.reserve
        ):
            details = _get_card_details(card) | {"cost": str(card.cost), "reserve": listing.reserve}
            yield create_problem(line, Code.UNPAYABLE, **details)
