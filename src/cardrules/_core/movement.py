"""`Movement`: a card's change of zone, in the same form for both games."""

from typing import Literal, final

from attrs import frozen

from cardrules._core.i18n.formatter import LocalizedValue

type Pile = Literal["deck", "hand", "stage", "field", "discard"]


@final
@frozen
class Movement(LocalizedValue):
    """A card went from one of its owner's piles to another. ``str()`` is a sentence.

    The ``"stage"`` holds a card that is on its way: sealed, face down or announced. The
    ``"field"`` is Cardia's row, and Prestige's cards in play.
    """

    _has_text = True

    card: str | None
    """The card's id, or None if it is hidden from the viewer."""
    owner: int
    source: Pile | None
    """The source zone, or None for a token that is created."""
    target: Pile | None
    """The target zone, or None for a token that leaves play."""
    id: int | None
    """The number that it gets or had in play, in Prestige."""
    event: int
    """The index of the event that moved it."""
