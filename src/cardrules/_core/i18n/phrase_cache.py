"""`PhraseCache`: memoizes formatted phrases, which recur in every game."""

from collections.abc import Hashable
from typing import Any, Final

MAX_PHRASES: Final = 8192
MAX_PHRASE_LENGTH: Final = 400


class PhraseCache[PhraseT: str](dict[Hashable, tuple[PhraseT, object]]):
    """Maps a key to `(phrase, arguments)`. It is emptied when it is full.

    A key identifies an argument that is itself a phrase by `id`, since equal strings may differ in
    grammar. The stored `arguments` keep those ids from being reused. A cached phrase is returned as
    the same object each time, so the phrases that contain it are found too.
    """

    __slots__ = ()

    def store_phrase(self, key: Hashable, phrase: PhraseT, arguments: object) -> PhraseT:
        """Return `phrase`, and store it unless it is longer than `MAX_PHRASE_LENGTH`."""
        if len(phrase) <= MAX_PHRASE_LENGTH:
            if len(self) >= MAX_PHRASES:
                self.clear()
            self[key] = phrase, arguments
        return phrase

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), ()  # a copy is empty, since its arguments would have other ids
