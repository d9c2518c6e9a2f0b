"""Behaviour of earlier releases that stored games depend on. Fast paths must not branch on it.

Revision 1 skips the `Attacks` and `Hits` abilities of equipment, unless a card of the game uses a
feature of save format 2. Revision 2 never skips them, and differs in nothing else. Among equivalent
revisions, `Prestige.revision` is the highest, and keys and saves hold the lowest.
"""

from collections.abc import Collection
from functools import lru_cache
from typing import Final

from cardrules._serialization.traversal import get_formats_used
from cardrules.prestige.cards import Attacks, Card, Equipment, Hits

NEWEST_REVISION: Final = 2
_FORMAT_2: Final = 2


@lru_cache(maxsize=1024)
def uses_format_2_features(card: Card) -> bool:
    """Return whether `card` uses a feature that save format 2 introduced.

    One such card caps attack values, widens the encoding, and enables equipment triggers in
    revision 1.
    """
    return _FORMAT_2 in get_formats_used([card])


def has_bearer_trigger(card: Card) -> bool:
    abilities = card.abilities if isinstance(card, Equipment) else ()
    return any(isinstance(ability, Attacks | Hits) for ability in abilities)


def get_equivalent_revisions(revision: int, cards: Collection[Card]) -> tuple[int, ...]:
    """Return every revision under which `cards` play as they do under `revision`."""
    if any(map(has_bearer_trigger, cards)) and not any(map(uses_format_2_features, cards)):
        return (revision,)
    return (1, 2)
