"""`Prompt`, the pending decision of a game, and its unformatted form."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, Generic, NamedTuple, TypeVar, final

from attrs import field, frozen

from cardrules._core.values import Value, to_display_data

KindT_co = TypeVar("KindT_co", bound=str, covariant=True, default=str)


@final
@frozen
class Prompt(Value, Generic[KindT_co]):
    """The open question of a game. Every viewer gets the same."""

    kind: KindT_co
    """A member of the game's ``PromptKind``."""
    card: str | None
    """The id of the card that asks, if one does."""
    text: str
    """The question as a sentence, spoken to whoever is to act."""
    details: Mapping[str, Any] = field(factory=dict, kw_only=True, eq=False, repr=False)
    """Plain data: just which ``question`` it is, and its facts. It is outside equality."""

    def __str__(self) -> str:
        return self.text


class PromptData(NamedTuple):
    """The data of a prompt, before its text is formatted."""

    kind: StrEnum
    card: str | None
    question: StrEnum
    facts: Mapping[str, object] = {}

    @property
    def details(self) -> dict[str, Any]:
        details: dict[str, Any] = to_display_data({"question": self.question, **self.facts})
        return details

    def to_prompt(self, text: str) -> Prompt:
        return Prompt(self.kind, self.card, text, details=self.details)
