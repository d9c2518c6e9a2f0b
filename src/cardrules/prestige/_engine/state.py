"""The full state of a game of Prestige, including hidden information.

Seats and cards in play are copy-on-write, since most moves change few of them. Mutate only those
that `State.edit_card` and `State.edit_seat` return: these copy an object that `previous` shares.
"""

from collections.abc import Hashable, Iterable
from typing import Any, Final

from cardrules._core import state as core
from cardrules._core.chance import Chance, RngStream
from cardrules._core.engine import Draws
from cardrules._core.events import prebuild_log_entry
from cardrules.prestige._engine.card_data import (
    Action,
    AuraData,
    CardData,
    CardFilter,
    CardSet,
    Stats,
    get_card_set,
)
from cardrules.prestige._moves import Block, Deal, Move, get_deal_move
from cardrules.prestige._rules_and_view import Prestige
from cardrules.prestige._view_parts import Bonus, CombatStage, Phase, Stage, Trigger
from cardrules.prestige.events import PhaseBegan

# A third of all events are `PhaseBegan`, so their log entries are preallocated.
_PHASE_BEGAN: Final = {phase: prebuild_log_entry((PhaseBegan, phase)) for phase in Phase}


class Seat(RngStream):
    """One seat's cards outside play, and its resources."""

    __slots__ = (
        "deck",
        "discard",
        "exhausted",
        "hand",
        "known",
        "mulligan",
        "overdrawn",
        "prestige",
        "ready",
        "reserve",
        "tokens_made",
    )

    prestige: int
    deck: tuple[str, ...]  # sorted by id; `Chance` picks each draw
    hand: tuple[str, ...]
    known: tuple[str, ...]
    discard: tuple[str, ...]
    reserve: str
    ready: str
    exhausted: str
    mulligan: bool | None
    overdrawn: bool
    tokens_made: int

    def copy(self) -> Seat:
        clone = Seat()
        clone.seat = self.seat
        clone.pool = self.pool
        clone.stacked = self.stacked
        clone.prestige = self.prestige
        clone.deck = self.deck
        clone.hand = self.hand
        clone.known = self.known
        clone.discard = self.discard
        clone.reserve = self.reserve
        clone.ready = self.ready
        clone.exhausted = self.exhausted
        clone.mulligan = self.mulligan
        clone.overdrawn = self.overdrawn
        clone.tokens_made = self.tokens_made
        return clone

    def get_key(self) -> Hashable:
        """Return a hashable key. It omits `discard` and `reserve`, which the rest determines."""
        cards = (self.deck, self.hand, self.known, self.mulligan, self.overdrawn)
        return cards, self.prestige, self.ready, self.exhausted, self.tokens_made


def create_seat(index: int, rules: Prestige, stacked: tuple[str, ...]) -> Seat:
    seat = Seat()
    seat.seat = seat.pool = index
    seat.stacked = stacked
    seat.prestige = rules.starting_prestige
    seat.deck = rules._deck_lists[index]
    seat.hand = ()
    seat.known = ()
    seat.discard = ()
    seat.reserve = rules.decks[index].reserve
    seat.ready = seat.exhausted = ""
    seat.mulligan = None
    seat.overdrawn = False
    seat.tokens_made = 0
    return seat


class CardInPlay:
    """A card in play."""

    __slots__ = (
        "bearer",
        "boost",
        "captive",
        "controller",
        "damage",
        "data",
        "exhausted",
        "growth",
        "id",
        "loves",
        "new",
        "owner",
        "token",
        "trigger_counts",
    )

    id: int
    data: CardData
    controller: int
    owner: int
    damage: int
    boost: Bonus | None
    exhausted: bool
    captive: bool
    new: bool
    loves: int | None
    bearer: int | None
    token: bool
    growth: Bonus | None
    trigger_counts: tuple[int, ...]

    def copy(self) -> CardInPlay:
        clone = CardInPlay()
        clone.id = self.id
        clone.data = self.data
        clone.controller = self.controller
        clone.owner = self.owner
        clone.damage = self.damage
        clone.boost = self.boost
        clone.exhausted = self.exhausted
        clone.captive = self.captive
        clone.new = self.new
        clone.loves = self.loves
        clone.bearer = self.bearer
        clone.token = self.token
        clone.growth = self.growth
        clone.trigger_counts = self.trigger_counts
        return clone

    def get_key(self) -> Hashable:
        status = (self.damage, self.boost, self.exhausted, self.captive, self.new)
        return (
            self.id,
            self.data.id,
            self.controller,
            self.owner,
            self.loves,
            self.bearer,
            status,
            (self.token, self.growth, self.trigger_counts),
        )


def create_card_in_play(id: int, card_data: CardData, seat: int) -> CardInPlay:
    permanent = CardInPlay()
    permanent.id = id
    permanent.data = card_data
    permanent.controller = permanent.owner = seat
    permanent.damage = 0
    permanent.boost = None
    permanent.exhausted = permanent.captive = False
    permanent.new = card_data.is_unit
    permanent.loves = None
    permanent.bearer = None
    permanent.token = False
    permanent.growth = None
    permanent.trigger_counts = ()
    return permanent


class AnnouncementState:
    """An unresolved announcement. `Announcement` documents its fields."""

    __slots__ = (
        "action",
        "cancelled",
        "discards",
        "seat",
        "source",
        "stage",
        "step",
        "taking",
        "targets",
        "that",
    )

    def __init__(self, action: Action, seat: int, source: int | None) -> None:
        self.action = action
        self.seat = seat
        self.source = source
        self.stage: Stage = action.first_stage
        self.targets: tuple[int | None, ...] = ()
        self.cancelled = False
        self.step = 0
        self.discards = (0, 0)
        self.that: int | None = None
        self.taking = False

    def copy(self) -> AnnouncementState:
        clone = AnnouncementState(self.action, self.seat, self.source)
        clone.stage = self.stage
        clone.targets = self.targets
        clone.cancelled = self.cancelled
        clone.step = self.step
        clone.discards = self.discards
        clone.that = self.that
        clone.taking = self.taking
        return clone

    def get_key(self) -> Hashable:
        identity = (self.action.card, self.action.kind, self.action.ability, self.seat, self.source)
        progress = (self.stage, self.cancelled, self.step, self.discards, self.taking)
        return identity, self.action.mode, self.that, self.targets, progress


class FieldStatsCache:
    """Cached stats of a field. States share it until a field change invalidates it."""

    __slots__ = ("aura_stats", "encoder_slots", "matching_ids", "unit_stats")

    def __init__(self) -> None:
        self.unit_stats: dict[int, Stats] = {}  # by id; equipment and auras only
        self.aura_stats: dict[tuple[AuraData, int], Stats] = {}  # by aura and source id
        self.matching_ids: dict[tuple[CardFilter, int], set[int]] = {}  # by filter and seat
        self.encoder_slots: dict[object, Any] | None = None  # see `PrestigeEncoder._get_slots`


class State(core.State[Move]):
    __slots__ = (
        "activated",
        "active",
        "announcement",
        "any_unit_marked",
        "attackers",
        "batch",
        "blocks",
        "bonus_sources",
        "card_set",
        "cards",
        "combat",
        "field",
        "next_id",
        "pending_share",
        "phase",
        "queue",
        "reaction",
        "recovery_due",
        "rules",
        "seats",
        "shares",
        "stats_cache",
        "turn",
    )

    rules: Prestige
    card_set: CardSet
    cards: dict[str, CardData]
    seats: tuple[Seat, ...]
    turn: int
    active: int
    phase: Phase
    field: dict[int, CardInPlay]  # by id
    bonus_sources: tuple[int, ...]  # the ids of equipment, and of cards with auras
    stats_cache: FieldStatsCache | None
    next_id: int
    any_unit_marked: bool  # whether any unit may have damage or a boost
    activated: tuple[int, ...]
    announcement: AnnouncementState | None
    reaction: AnnouncementState | None
    queue: tuple[Trigger, ...]
    batch: tuple[Trigger, ...]
    combat: CombatStage | None
    attackers: tuple[int, ...]
    blocks: tuple[Block, ...]
    shares: tuple[Deal, ...]
    recovery_due: bool
    pending_share: tuple[int, int]  # during division: (blocker id, remaining attack)

    def copy(self) -> State:
        clone = State()
        clone.seats = self.seats
        clone.announcement = self.announcement and self.announcement.copy()
        clone.reaction = self.reaction and self.reaction.copy()
        clone.rules = self.rules
        clone.cards = self.cards
        clone.turn = self.turn
        clone.active = self.active
        clone.phase = self.phase
        clone.field = self.field
        clone.bonus_sources = self.bonus_sources
        clone.stats_cache = self.stats_cache
        clone.next_id = self.next_id
        clone.any_unit_marked = self.any_unit_marked
        clone.card_set = self.card_set
        clone.activated = self.activated
        clone.queue = self.queue
        clone.batch = self.batch
        clone.combat = self.combat
        clone.attackers = self.attackers
        clone.blocks = self.blocks
        clone.shares = self.shares
        clone.recovery_due = self.recovery_due
        clone.pending_share = self.pending_share
        return clone

    def unshare_fields(self) -> None:
        self.seats = (self.seats[0].copy(), self.seats[1].copy())
        self.field = {id: permanent.copy() for id, permanent in self.field.items()}

    def reset_rng(self) -> None:
        for seat in self.seats:
            seat.reset_rng()

    def get_key(self) -> Hashable:
        return (
            (self.turn, self.active, self.phase, self.recovery_due, self.to_act, self.outcome),
            (self.seats[0].get_key(), self.seats[1].get_key()),
            tuple([permanent.get_key() for permanent in self.field.values()]),
            (self.next_id, tuple([id for id in self.field if id in self.activated])),
            self.announcement and self.announcement.get_key(),
            self.reaction and self.reaction.get_key(),
            (self.queue, self.batch, self.combat, self.attackers, self.blocks, self.shares),
        )

    def estimate_prompt_work(self) -> int:
        pass_count = 6 + 3 * len(self.attackers) + len(self.blocks) // 2
        return len(self.field) * pass_count + len(self.queue) + len(self.batch)

    def generate_unlisted_moves(self) -> tuple[Move, ...]:
        blocker, remaining = self.pending_share
        return tuple([get_deal_move(amount, blocker) for amount in range(remaining + 1)])

    def is_unlisted_move(self, move: Move) -> bool:
        blocker, remaining = self.pending_share
        return isinstance(move, Deal) and move.blocker == blocker and 0 <= move.amount <= remaining

    def get_innermost_announcement(self) -> AnnouncementState:
        """Return the Reaction if there is one, otherwise the announcement."""
        announcement = self.reaction or self.announcement
        assert announcement is not None
        return announcement

    def begin_phase(self, phase: Phase) -> None:
        self.phase = phase
        self.log.append(_PHASE_BEGAN[phase])

    def edit_card(self, id: int) -> CardInPlay:
        permanent, previous = self.field[id], self.previous
        if previous and permanent is previous.field.get(id):
            if self.field is previous.field:
                self.field = self.field.copy()
            permanent = self.field[id] = permanent.copy()
        return permanent

    def edit_seat(self, index: int) -> Seat:
        seat = self.seats[index]
        if self.previous and seat is self.previous.seats[index]:
            seat = seat.copy()
            self.seats = (self.seats[0], seat) if index else (seat, self.seats[1])
        return seat

    def set_field(self, permanents: Iterable[CardInPlay], next_id: int) -> None:
        """Set the field of a state that is built from a `Setup` or a view."""
        self.field = {permanent.id: permanent for permanent in permanents}
        self.bonus_sources = tuple(
            [id for id, permanent in self.field.items() if permanent.data.gives_bonus]
        )
        self.stats_cache = None
        self.next_id = next_id
        self.any_unit_marked = True


def create_state(rules: Prestige, chance: Chance, stacked: Draws = ((), ())) -> State:
    state = State()
    state.init_core_fields(chance)
    state.rules = rules
    state.card_set = get_card_set(rules)
    state.cards = state.card_set.by_id
    state.seats = (create_seat(0, rules, stacked[0]), create_seat(1, rules, stacked[1]))
    state.turn = state.active = 0
    state.phase = Phase.MULLIGAN
    state.field = {}
    state.bonus_sources = ()
    state.stats_cache = None
    state.next_id = 1
    state.any_unit_marked = False
    state.activated = ()
    state.announcement = None
    state.reaction = None
    state.queue = ()
    state.batch = ()
    state.combat = None
    state.attackers = ()
    state.blocks = ()
    state.shares = ()
    state.recovery_due = False
    state.pending_share = (0, 0)
    return state
