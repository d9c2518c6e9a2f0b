"""The start of a game. With the moves since, it determines the game, so saves hold no more."""

from collections.abc import Iterable, Set
from typing import Any, ClassVar, Final

from attrs import define

from cardrules._core import validation
from cardrules._core.base_types import Rules, Setup, View
from cardrules._core.chance import Chance, RngStream, SeededRandom
from cardrules._core.engine import Draws, get_engine
from cardrules._core.events import Cause, Outcome
from cardrules._core.history import compute_information_key
from cardrules._core.state import SEATS, State
from cardrules._core.values import Value

DEAL_LABEL: Final = "deal"
"""The seed label of the `Chance` of a `SeededStart`."""
SAMPLE_LABEL: Final = "sample"


@define(eq=False, repr=False)
class SeededStart:
    """A start that is dealt from `seed`, or specified by `setup`."""

    seed_label: ClassVar[str] = DEAL_LABEL

    rules: Rules[Any, Any]
    seed: int
    draws: Draws
    setup: Setup[Any] | None

    def create_state(self, chance: Chance | None = None) -> State:
        chance = chance or Chance(self.seed, DEAL_LABEL)
        state: State = get_engine(self.rules).create_initial_state(
            self.rules, chance, self.draws, self.setup
        )
        return state


@define(eq=False, repr=False)
class SampledStart:
    """A start that is determinized from `view`, with `secrets` as the sampled hidden cards."""

    seed_label: ClassVar[str] = SAMPLE_LABEL

    view: View[Any]
    seed: int
    secrets: Value
    unseal: bool

    @property
    def rules(self) -> Rules[Any, Any]:
        return self.view.rules

    def create_state(self, chance: Chance | None = None) -> State:
        chance = chance or create_sample_chance(self.seed)
        state: State = get_engine(self.rules).build_state(
            self.view, self.secrets, chance, self.unseal
        )
        return state


@define(eq=False, repr=False)
class SnapshotStart:
    """A start at an exact position of another game, without the moves and events before it."""

    view: View[Any]
    """The spectator's view."""
    secrets: Value
    outcome_cause: Cause | None
    """The cause of the game's outcome. That of `view` may be redacted."""
    seed: int
    seed_label: str
    pools: tuple[int, ...]
    """The entropy pool of each seat's `RngStream`."""
    draws: tuple[tuple[str, ...], ...]
    """Each seat's stacked draws that are still unused."""
    information_keys: tuple[str, ...]

    @property
    def rules(self) -> Rules[Any, Any]:
        return self.view.rules

    def create_state(self, chance: Chance | None = None) -> State:
        chance = chance or Chance(self.seed, self.seed_label)
        state: State = get_engine(self.rules).build_state(self.view, self.secrets, chance, False)
        for stream in _get_rng_streams(state):
            stream.pool, stream.stacked = self.pools[stream.seat], self.draws[stream.seat]
        state.events_before = self.view.event_count
        state.information_keys = dict(enumerate(self.information_keys))
        if outcome := state.outcome:
            state.outcome = Outcome(outcome.winner, outcome.reason, cause=self.outcome_cause)
        return state


type Start = SeededStart | SampledStart | SnapshotStart


def create_snapshot(start: Start, state: State) -> SnapshotStart:
    """Return the snapshot of `state`, which is an immutable state of a game from `start`."""
    engine, streams = get_engine(start.rules), _get_rng_streams(state)
    return SnapshotStart(
        view=engine.create_view(state, None),
        secrets=engine.secrets_type.from_state(state),
        outcome_cause=state.outcome and state.outcome.cause,
        seed=start.seed,
        seed_label=start.seed_label,
        pools=tuple([stream.pool for stream in streams]),
        draws=tuple([stream.stacked for stream in streams]),
        information_keys=tuple([compute_information_key(engine, state, seat) for seat in SEATS]),
    )


def _get_rng_streams(state: Any) -> tuple[RngStream, ...]:
    """Return the ``seats`` of any game's state. Each subclasses `RngStream`."""
    streams: tuple[RngStream, ...] = state.seats
    return streams


def create_sample_chance(seed: int) -> Chance:
    return Chance(seed, SAMPLE_LABEL)


def sample_start(
    view: View[Any], seed: int, hand: Iterable[str] | None, unseal: bool
) -> tuple[SampledStart, Chance]:
    """Determinize `view`, given the opponent's cards in `hand`. Return the start and its chance."""
    chance = create_sample_chance(seed)
    engine, rng = get_engine(view.rules), SeededRandom(chance)
    if hand is not None and (known_hand := _validate_hand(view, hand)):
        secrets = engine.sample_hidden_state_given_hand(view, rng, known_hand, unseal)
    else:
        secrets = engine.sample_hidden_state(view, rng)
    return SampledStart(view, seed, secrets, unseal), chance


def _validate_hand(view: View[Any], hand: Iterable[str]) -> tuple[str, ...]:
    """Return the `hand` argument of `Game.from_view` as sorted card ids."""
    validation.require(
        view.seat is not None, "hand must be None if view.seat is None: a spectator has no opponent"
    )
    cards = validation.validate_sequence(iter(hand) if isinstance(hand, Set) else hand, "hand")
    return tuple(sorted(validation.validate_str(card, "a card in hand") for card in cards))


def validate_draws(rules: Rules[Any, Any], draws: Iterable[Iterable[str]]) -> Draws:
    """Return the `draws` argument of `Game` as tuples. Each id must be in its seat's deck."""
    stacked = validation.validate_card_lists(draws, "draws")
    for seat in SEATS:
        # A card may be picked more often than the deck holds it: drawn, then taken from the hand.
        ids = dict.fromkeys(stacked[seat])
        validation.subtract_from_deck(ids, rules.deck_list(seat), seat)
    return stacked
