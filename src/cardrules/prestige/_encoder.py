"""The encoder of Prestige. `PrestigeLayout` describes its sections and its slots."""

import sys
from collections.abc import Iterable, Sequence
from typing import Any, Final

from cardrules._core.encoder_layout import SIDES, THEIR
from cardrules._core.interfaces.encoder import (
    GameEncoder,
    Index,
    Indices,
    Row,
    RowFormat,
    SideIndices,
    get_span,
    key_by_member,
)
from cardrules._core.tensor_layout import IndexTree
from cardrules.prestige._encoder_layout import LAYERS, MAX_ONE_HOT_TRIGGERS, PrestigeLayout
from cardrules.prestige._engine.prompt_kinds import (
    get_announcement_prompt_kind,
    get_turn_prompt_kind,
)
from cardrules.prestige._engine.state import (
    AnnouncementState,
    CardInPlay,
    FieldStatsCache,
    Seat,
    State,
)
from cardrules.prestige._engine.unit_stats import compute_stats
from cardrules.prestige._hidden_info.determinization import build_viewer_state
from cardrules.prestige._moves import (
    Activate,
    Assign,
    Attack,
    Block,
    Deal,
    Discard,
    Keep,
    Mode,
    Mulligan,
    Pass,
    Pay,
    Play,
    Ransom,
    Resource,
    Take,
    Target,
)
from cardrules.prestige._rules_and_view import View
from cardrules.prestige._view_parts import (
    AnnouncementKind,
    Bonus,
    CombatStage,
    FieldCard,
    Phase,
    PromptKind,
    Stage,
)
from cardrules.prestige.cards import Affinity

_NO_INDEX: Final = sys.maxsize >> 2  # out of range for every observation
_DIVISION: Final = CombatStage.DIVISION
# Compiled code looks an imported name up on each use.
_PASS_TYPE: Final[type] = Pass
_PLAY_TYPE: Final[type] = Play
_RESOURCE_TYPE: Final[type] = Resource
_BLOCK_TYPE: Final[type] = Block
_TARGET_TYPE: Final[type] = Target
_AFFINITY_AXIS: Final = {str(affinity): index for index, affinity in enumerate(Affinity)}


class _Slot:
    """The indices of the entries of one side's slot. Only a unit slot has those of a unit."""

    def __init__(self, layout: PrestigeLayout, side: str, number: int) -> None:
        indices = layout.observation.indices
        statuses = indices["field_status"][side][number]
        self.side: Final = side
        self.number: Final = number
        self.reference: Final = 1 + number + layout.bounds.slot_count * (side == THEIR)
        """The value of a link to this slot: the viewer's slots from 1, then the opponent's."""
        self.cards: Final[Indices] = indices["field"][side][number]
        self.exhausted: Final[Index] = statuses["exhausted"]
        self.captive: Final[Index] = statuses["captive"]
        self.new: Final[Index] = statuses["new"]
        self.activated: Final[Index] = statuses["activated"]
        self.seized: Final[Index] = statuses["seized"]
        self.bearer: Final[Index] = indices["field_bearer"][side][number]
        self.attack: Final[Index] = indices["unit_attack"][side].get(number, _NO_INDEX)
        self.defense: Final[Index] = indices["unit_defense"][side].get(number, _NO_INDEX)
        self.damage: Final[Index] = indices["unit_damage"][side].get(number, _NO_INDEX)
        self.attacker: Final[Index] = indices["combat_attackers"][side].get(number, _NO_INDEX)
        self.keywords: Final[Indices] = indices["unit_keywords"][side].get(number, {})


type Field = Iterable[CardInPlay | FieldCard]
"""The cards in play of a state or of a view, oldest first."""
type Slots = dict[int, _Slot]
"""The slot of each card in play, by id."""


class _Side(SideIndices):
    def __init__(self, layout: PrestigeLayout, side: str) -> None:
        indices = layout.observation.indices
        super().__init__(indices, side)
        self.active: Final[Index] = indices["active"][side]
        self.prestige: Final[Index] = indices["prestige"][side]
        self.discard: Final = get_span(indices["discard"][side])
        self.known: Final = get_span(indices["known"][side])
        self.resources: Final = get_span(*indices["resources"][side].values())
        self.slots: Final = [
            _Slot(layout, side, number) for number in range(layout.bounds.slot_count)
        ]


class _Layer:
    """The indices of the entries of the announcement, or of the Reaction."""

    def __init__(self, indices: IndexTree, layer: str) -> None:
        self.name: Final = layer
        self.sides: Final[Indices] = indices["announced"][layer]
        self.kinds: Final = key_by_member(indices["announced_kind"][layer], AnnouncementKind)
        self.cards: Final[Indices] = indices["announced_card"][layer]
        self.ability: Final[Index] = indices["announced_ability"][layer]
        self.source: Final[Index] = indices["announced_source"][layer]
        self.stages: Final = key_by_member(indices["announced_stage"][layer], Stage)


class PrestigeEncoder(GameEncoder):
    def __init__(self, layout: PrestigeLayout, decks: Sequence[object]) -> None:
        super().__init__(layout, decks)
        indices, actions = self.indices, layout.actions.indices
        mine, theirs = [_Side(layout, side) for side in SIDES]
        self._sides: Final = [[mine, theirs], [theirs, mine]]  # by viewer, then by seat
        self._layers: Final = [_Layer(indices, layer) for layer in LAYERS]
        self._unit_slot_count: Final[int] = layout.bounds.unit_slot_count
        self._phases: Final = key_by_member(indices["phase"], Phase)
        self._prompts: Final = key_by_member(indices["prompt"], PromptKind)
        self._combat_stages: Final = key_by_member(indices["combat"], CombatStage)
        self._prompt_cards: Final[Indices] = indices["prompt_card"]
        self._hand: Final[Indices] = indices["hand"]
        self._turn: Final[Index] = indices["turn"]
        self._actions: Final = actions
        self._pass_action: Final[Index] = actions["pass"]
        self._play_actions: Final[Indices] = actions["play"]
        self._resource_actions: Final = key_by_member(actions["resource"], Affinity)
        self._slot_actions: Final[dict[type, Indices]] = {
            move_type: actions[section] for move_type, section in _SLOT_MOVE_SECTIONS.items()
        }

    def build_state(self, view: View) -> State:
        return build_viewer_state(view)

    def list_view_actions(self, view: View) -> list[Index]:
        return self._list_actions(view, view.seat or 0, view.legal_moves)

    def list_actions(self, state: State, seat: int, moves: tuple[Any, ...]) -> list[Index]:
        return self._list_actions(state, seat, moves)

    def _list_actions(
        self, position: State | View, seat: int, moves: tuple[Any, ...]
    ) -> list[Index]:
        actions: list[Index] = []
        slots: Slots | None = None
        for move in moves:
            move_type = type(move)
            if move_type is _PASS_TYPE:
                actions.append(self._pass_action)
            elif move_type is _PLAY_TYPE:
                actions.append(self._play_actions[move.card])
            elif move_type is _RESOURCE_TYPE:
                actions.append(self._resource_actions[move.affinity])
            elif (node := self._slot_actions.get(move_type)) is not None:
                if slots is None:
                    slots = (
                        self._get_slots(position, self._sides[seat])
                        if isinstance(position, State)
                        else self._assign_slots(position.field, self._sides[seat])
                    )
                if move_type is _BLOCK_TYPE:
                    blocks: Indices = node[slots[move.blocker].number]
                    actions.append(blocks[slots[move.attacker].number])
                else:
                    slot = slots[move.id]
                    indices: Indices = node[slot.side] if move_type is _TARGET_TYPE else node
                    actions.append(indices[slot.number])
            else:
                section, field_name = _LABELLED_MOVE_SECTIONS[move_type]
                labels = self._actions[section]
                actions.append(labels[getattr(move, field_name)] if field_name else labels)
        return actions

    def _get_slots(self, state: State, sides: list[_Side]) -> Slots:
        """Return the slots of `state`, which are cached by viewer until its field changes."""
        cache = state.stats_cache
        if cache is None:
            cache = state.stats_cache = FieldStatsCache()
        if cache.encoder_slots is None:
            cache.encoder_slots = {}
        slots: Slots | None = cache.encoder_slots.get(sides[0])
        if slots is None:
            slots = cache.encoder_slots[sides[0]] = self._assign_slots(state.field.values(), sides)
        return slots

    def _assign_slots(self, field: Field, sides: list[_Side]) -> Slots:
        slots: Slots = {}
        # By controller: the next unit slots, then the next other slots.
        next_slots = [0, 0, self._unit_slot_count, self._unit_slot_count]
        for card in field:
            if isinstance(card, CardInPlay):
                id, controller, is_unit = card.id, card.controller, card.data.is_unit
            else:
                id, controller, is_unit = card.id, card.controller, card.attack is not None
            group = controller if is_unit else 2 + controller
            number = next_slots[group]
            next_slots[group] = number + 1
            slots[id] = sides[controller].slots[number]
        return slots

    def write_game_sections(
        self, out: Row, row_format: RowFormat, state: State, viewer: int | None
    ) -> None:
        one, sides = row_format.one, self._sides[viewer or 0]
        slots = self._get_slots(state, sides)
        out[self._phases[state.phase]] = one
        if state.turn:
            out[self._turn] = state.turn
            out[sides[state.active].active] = one
        if state.outcome is None:
            self._write_prompt(out, one, state)
        for seat in state.seats:
            self._write_seat(out, row_format, seat, sides[seat.seat])
        if viewer is not None:
            self._write_secrets(out, one, state.seats[viewer])
        self._write_field(out, one, state, slots)
        if state.combat is not None:
            self._write_combat(out, one, state, slots)
        if state.announcement is not None:
            self._write_announcement(out, one, state.announcement, self._layers[0], sides, slots)
        if state.reaction is not None:
            self._write_announcement(out, one, state.reaction, self._layers[1], sides, slots)
        if state.queue or state.batch:
            self._write_triggers(out, state, sides, slots)
        if state.recovery_due:
            out[self.indices["recovery_due"]] = one

    def _write_prompt(self, out: Row, one: object, state: State) -> None:
        if state.announcement is not None:
            announcement = state.get_innermost_announcement()
            kind = get_announcement_prompt_kind(announcement.stage, announcement.taking)
            out[self._prompt_cards[announcement.action.card]] = one
        else:
            kind = get_turn_prompt_kind(state.phase, state.combat)
            if state.combat is _DIVISION:
                blocker = state.pending_share[0]
                attacker = {block.blocker: block.attacker for block in state.blocks}[blocker]
                out[self._prompt_cards[state.field[attacker].data.id]] = one
        out[self._prompts[kind]] = one

    def _write_seat(self, out: Row, row_format: RowFormat, seat: Seat, side: _Side) -> None:
        """Write what is public of `seat`."""
        out[side.hand_size] = len(seat.hand)
        out[side.deck_size] = len(seat.deck)
        out[side.prestige] = seat.prestige
        if seat.discard:
            out[side.discard] = row_format.count_labels((seat.discard,), self.card_axis)
        if seat.known:
            out[side.known] = row_format.count_labels((seat.known,), self.card_axis)
        piles = (seat.reserve, seat.ready, seat.exhausted)
        out[side.resources] = row_format.count_labels(piles, _AFFINITY_AXIS)
        if seat.overdrawn:
            out[self.indices["overdrawn"][side.name]] = 1
        if seat.tokens_made:
            out[self.indices["tokens_made"][side.name]] = seat.tokens_made

    def _write_secrets(self, out: Row, one: object, seat: Seat) -> None:
        """Write what only `seat` knows."""
        indices, copy_count = self._hand, 0
        previous_index: Index = None
        for card in seat.hand:  # sorted, so copies are adjacent
            index = indices[card]
            copy_count = copy_count + 1 if index is previous_index else 1
            out[index] = one if copy_count == 1 else copy_count
            previous_index = index
        if seat.mulligan is not None:
            out[self.indices["mulligan"]["mulligan" if seat.mulligan else "keep"]] = one

    def _write_field(self, out: Row, one: object, state: State, slots: Slots) -> None:
        for permanent in state.field.values():
            slot, data = slots[permanent.id], permanent.data
            out[slot.cards[data.id]] = one
            if permanent.exhausted:
                out[slot.exhausted] = one
            if permanent.token or permanent.trigger_counts:
                self._write_optional_statuses(out, permanent, slot)
            if not data.is_unit:
                if permanent.owner != permanent.controller:
                    out[slot.seized] = one
                if permanent.bearer is not None:
                    out[slot.bearer] = _get_reference(permanent.bearer, slots)
                continue
            stats = compute_stats(state, permanent)
            out[slot.attack] = stats.attack
            out[slot.defense] = stats.defense
            for keyword in stats.keywords:
                out[slot.keywords[keyword]] = one
            if permanent.new:
                out[slot.new] = one
            if permanent.captive:
                out[slot.captive] = one
            if permanent.damage:
                out[slot.damage] = permanent.damage
            if permanent.loves is not None:
                out[self._get_node("unit_loves", slot)] = _get_reference(permanent.loves, slots)
            if permanent.boost is not None:
                self._write_bonus(out, "unit_boost", "unit_boost_keywords", permanent.boost, slot)
            if permanent.growth is not None:
                growth = permanent.growth
                self._write_bonus(out, "unit_growth", "unit_growth_keywords", growth, slot)
        for id in state.activated:
            if id in slots:
                out[slots[id].activated] = one

    def _get_node(self, section: str, slot: _Slot) -> Any:
        """Return the index of `slot` in `section`, or its indices if there is a further axis."""
        return self.indices[section][slot.side][slot.number]

    def _write_optional_statuses(self, out: Row, permanent: CardInPlay, slot: _Slot) -> None:
        if permanent.token:
            out[self._get_node("field_token", slot)] = 1
        for ability, trigger_count in enumerate(permanent.trigger_counts):
            out[self._get_node("field_triggered", slot)[ability]] = trigger_count

    def _write_bonus(
        self, out: Row, stats_section: str, keywords_section: str, bonus: Bonus, slot: _Slot
    ) -> None:
        stats = self._get_node(stats_section, slot)
        out[stats["attack"]] = bonus.attack
        out[stats["defense"]] = bonus.defense
        for keyword in bonus.keywords:
            out[self._get_node(keywords_section, slot)[keyword]] += 1

    def _write_combat(self, out: Row, one: object, state: State, slots: Slots) -> None:
        out[self._combat_stages[state.combat]] = one
        for attacker in state.attackers:
            out[slots[attacker].attacker] = one
        for block in state.blocks:
            reference = _get_reference(block.attacker, slots)
            out[self._get_node("combat_blocks", slots[block.blocker])] = reference
        for share in state.shares:
            out[self._get_node("combat_shares", slots[share.blocker])] = share.amount
        blocker, remaining = state.pending_share
        if state.combat is _DIVISION and remaining:
            out[self._get_node("combat_dividing", slots[blocker])] = remaining

    def _write_announcement(
        self,
        out: Row,
        one: object,
        announcement: AnnouncementState,
        layer: _Layer,
        sides: list[_Side],
        slots: Slots,
    ) -> None:
        indices, action = self.indices, announcement.action
        out[layer.sides[sides[announcement.seat].name]] = one
        out[layer.kinds[action.kind]] = one
        out[layer.cards[action.card]] = one
        out[layer.stages[announcement.stage]] = one
        if action.ability is not None:
            out[layer.ability] = action.ability + 1
        if announcement.source is not None:
            out[layer.source] = _get_reference(announcement.source, slots)
        for number, target in enumerate(announcement.targets, 1):
            if target is not None and target in slots:
                slot = slots[target]
                out[indices["announced_targets"][layer.name][slot.side][slot.number]] = number
        if announcement.cancelled:
            out[indices["announced_cancelled"][layer.name]] = one
        if announcement.step:
            out[indices["announced_step"][layer.name]] = announcement.step
        if announcement.discards != (0, 0):
            for side, count in zip(sides, announcement.discards, strict=True):
                out[indices["announced_discards"][layer.name][side.name]] = count
        if action.mode is not None:
            out[indices["announced_mode"][layer.name]] = action.mode
        if announcement.that is not None:
            out[indices["announced_that"]] = _get_reference(announcement.that, slots)

    def _write_triggers(self, out: Row, state: State, sides: list[_Side], slots: Slots) -> None:
        indices = self.indices
        for index, trigger in enumerate(state.queue + state.batch):
            out[indices["trigger"][index][sides[trigger.seat].name]] = 1
            if index < MAX_ONE_HOT_TRIGGERS:
                out[indices["trigger_card"][index][trigger.card]] = 1
            else:
                out[indices["later_trigger_card"][index]] = self.card_axis[trigger.card] + 1
            out[indices["trigger_ability"][index]] = trigger.ability + 1
            out[indices["trigger_source"][index]] = _get_reference(trigger.source, slots)
            if trigger.that is not None:
                out[indices["trigger_that"][index]] = _get_reference(trigger.that, slots)


def _get_reference(id: int, slots: Slots) -> int:
    """Return the value of a link to card `id`, which is 0 if it has left play."""
    slot = slots.get(id)
    return 0 if slot is None else slot.reference


_SLOT_MOVE_SECTIONS: Final[dict[type, str]] = {
    Activate: "activate",
    Assign: "assign",
    Ransom: "ransom",
    Attack: "attack",
    Target: "target",
    Block: "block",
}
# The section of each other move, and the field that is its label there, if it has one.
_LABELLED_MOVE_SECTIONS: Final[dict[type, tuple[str, str]]] = {
    Keep: ("keep", ""),
    Mulligan: ("mulligan", ""),
    Pay: ("pay", "letters"),
    Discard: ("discard", "card"),
    Take: ("take", "card"),
    Mode: ("mode", "number"),
    Deal: ("deal", "amount"),  # the prompt determines the blocker
}
