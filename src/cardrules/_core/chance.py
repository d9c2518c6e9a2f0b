"""All randomness. It uses keyed BLAKE2b, so a seed gives the same game on every Python version.

A seed and a label determine a key. Each use of randomness has its own label, so a search with
seed 7 does not deal the hands of the real game with seed 7. A key feeds numbered streams: one per
seat, one for the setup option, and one for `SeededRandom`. The state of a stream is one integer,
its entropy pool, which starts as the stream's number. A pick among n candidates takes the pool's
last digit in base n. When the pool is low, its remainder is hashed under the key into a new pool.

An engine resolves every chance node through `Chance`, and calls its hooks before it uses hidden
information. `PreviewChance` raises at those points, and `CallbackChance` delegates them. Both are
defined here because only compiled code can subclass a compiled class.
"""

import operator
from collections.abc import Callable, Sequence
from enum import Enum, auto
from hashlib import blake2b
from os import urandom
from typing import Any, Final

from cardrules._core.error_text import format_value
from cardrules._core.errors import RulesError

MAX_SEED_BITS: Final = 8192
# Pools are tested by `bit_length`, never compared. Compiled code compares big integers by a call
# that raises RecursionError near the limit, which mypyc treats as out of memory, and aborts.
_MIN_POOL_BITS: Final = 128
_SETUP_STREAM: Final = 2
_UTILITY_STREAM: Final = 3


def validate_seed(seed: object) -> int:
    """Return `seed` as an int. None gives 128 random bits: the library's only use of OS entropy."""
    if seed is None:
        return int.from_bytes(urandom(16))
    try:
        number = None if isinstance(seed, bool) else operator.index(seed)  # type: ignore[arg-type]
    except TypeError:
        number = None
    if number is None:
        raise RulesError(f"a seed must be an integer, not {format_value(seed)}")
    if number.bit_length() > MAX_SEED_BITS:
        raise RulesError(f"seed must have at most {MAX_SEED_BITS} bits, got {number.bit_length()}")
    return number


class RngStream:
    """The RNG state of one seat. Each game's per-seat state subclasses it."""

    __slots__ = ("pool", "seat", "stacked")

    seat: int
    pool: int
    stacked: tuple[str, ...]

    def reset_rng(self) -> None:
        """Reset the pool and drop the stacked draws, so that no future draw can be inferred."""
        self.pool, self.stacked = self.seat, ()


class Chance:
    """The source of a game's chance outcomes. It is stateless: each `RngStream` holds the state."""

    __slots__ = ("_key", "_label", "_seed", "has_hidden_info_hooks")

    def __init__(self, seed: int, label: str) -> None:
        self._seed, self._label = seed, label
        self._key = blake2b(f"{label}:{seed:x}".encode(), digest_size=32).digest()
        self.has_hidden_info_hooks = False  # Whether a subclass overrides either hook.

    def __reduce__(self) -> tuple[object, ...]:
        # A compiled class has no default pickling, and bots and environments hold instances.
        return Chance, (self._seed, self._label)

    def refill_pool(self, pool: int) -> int:
        return int.from_bytes(blake2b(pool.to_bytes(16), key=self._key).digest())

    def pick_card(self, stream: RngStream, candidates: Sequence[str]) -> int:
        """Return an index into `candidates`: of the first stacked card among them, or at random."""
        if stream.stacked:
            for stacked_index, card in enumerate(stream.stacked):
                if card in candidates:
                    stream.stacked = (
                        stream.stacked[:stacked_index] + stream.stacked[stacked_index + 1 :]
                    )
                    return candidates.index(card)
        pool = stream.pool
        if pool.bit_length() <= _MIN_POOL_BITS:
            pool = self.refill_pool(pool)
        stream.pool, index = divmod(pool, len(candidates))
        return index

    def before_reveal(self, seat: int) -> None:
        """Hook called before the hidden cards or sealed choice of `seat` affect what is visible.

        It does nothing in a real game. A preview stops here.
        """

    def before_hidden_read(self, state: Any, seat: int, read: HiddenRead, among: int = 0) -> None:
        """Hook called before an engine reads hidden cards of `seat` that no move has named.

        It does nothing in a real game. `among` selects the relevant cards, in a game-specific form.
        """

    def pick_setup_option[T](self, options: Sequence[T]) -> T:
        """Return one of `options` at random. A game calls this once at most."""
        return options[self.refill_pool(_SETUP_STREAM) % len(options)]


class SeededRandom:
    """A seeded RNG for everything except a game's chance nodes: samples, bots and the arena."""

    __slots__ = ("_chance", "_pool")

    def __init__(self, chance: Chance, pool: int = _UTILITY_STREAM) -> None:
        self._chance = chance
        self._pool = pool

    def __reduce__(self) -> tuple[object, ...]:
        return SeededRandom, (self._chance, self._pool)

    def randrange(self, limit: int) -> int:
        """Return an integer in ``range(limit)``. `limit` must be at most 2**64."""
        if self._pool.bit_length() <= _MIN_POOL_BITS:
            self._pool = self._chance.refill_pool(self._pool)
        self._pool, number = divmod(self._pool, limit)
        return number

    def generate_seed(self) -> int:
        """Return a seed of 128 bits."""
        return self.randrange(1 << 64) << 64 | self.randrange(1 << 64)

    def choice[T](self, options: Sequence[T]) -> T:
        return options[self.randrange(len(options))]

    def pop_sample[T](self, items: list[T], count: int) -> list[T]:
        """Remove `count` random elements from `items`, and return them."""
        return [items.pop(self.randrange(len(items))) for _ in range(count)]


class HiddenRead(Enum):
    """The part of a seat's hidden cards that an engine is about to read.

    The replay of a seat's record holds only a sample of those cards, and must correct it first:
    see `cardrules.records`.
    """

    SEALED = auto()
    """The seat's sealed choice or face-down card."""
    PICK_FROM_HAND = auto()
    PICK_FROM_DECK = auto()
    """The next random pick is from that zone, and both seats see it."""
    FIRST_BURIED = auto()
    ANY_IN_HAND = auto()
    """Whether the hand holds any of the cards in `among`."""
    HAND = auto()
    DECK = auto()
    HAND_AND_DECK = auto()
    """Which of the cards in `among` are in those zones."""


class ChanceNodeReached(Exception):  # noqa: N818
    """The next step is a draw, a random pick or a random setup option."""


class HiddenInfoReached(Exception):  # noqa: N818
    """The next step depends on the opponent's hidden cards or sealed choice."""


class PreviewChance(Chance):
    """Stops the engine, by an exception, before any result that `viewer` cannot predict."""

    __slots__ = ("others_may_draw", "viewer")

    def __init__(self, viewer: int, *, others_may_draw: bool) -> None:
        self.has_hidden_info_hooks = True
        self.viewer = viewer
        self.others_may_draw = others_may_draw

    def pick_card(self, stream: RngStream, candidates: Sequence[str]) -> int:
        if self.others_may_draw and stream.seat != self.viewer:
            return 0  # The viewer does not see the card, so any index is valid.
        raise ChanceNodeReached

    def pick_setup_option[T](self, options: Sequence[T]) -> T:
        raise ChanceNodeReached

    def before_reveal(self, seat: int) -> None:
        if seat != self.viewer:
            raise HiddenInfoReached


class CallbackChance(Chance):
    """Delegates to callbacks. The two that pick take the candidates, and return an index."""

    __slots__ = ("_on_hidden_read", "_pick_card", "_pick_option")

    def __init__(
        self,
        pick_card: Callable[[RngStream, Sequence[str]], int],
        pick_option: Callable[[Sequence[str]], int],
        on_hidden_read: Callable[[Any, int, HiddenRead, int], None] | None = None,
    ) -> None:
        self.has_hidden_info_hooks = on_hidden_read is not None
        self._on_hidden_read = on_hidden_read
        self._pick_card = pick_card
        self._pick_option = pick_option

    def pick_card(self, stream: RngStream, candidates: Sequence[str]) -> int:
        return self._pick_card(stream, candidates)

    def before_hidden_read(self, state: Any, seat: int, read: HiddenRead, among: int = 0) -> None:
        if self._on_hidden_read is not None:
            self._on_hidden_read(state, seat, read, among)

    def pick_setup_option[T](self, options: Sequence[T]) -> T:
        return options[self._pick_option([str(option) for option in options])]
