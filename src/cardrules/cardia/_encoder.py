"""The encoder of Duel for Cardia. `CardiaLayout` describes its sections."""

from collections.abc import Sequence
from typing import Any, Final

from attrs import astuple

from cardrules._core.encoder_layout import MY, SIDES, THEIR, EncoderLayout
from cardrules._core.interfaces.encoder import (
    GameEncoder,
    Index,
    Indices,
    Row,
    RowFormat,
    SideIndices,
    key_by_member,
)
from cardrules._core.tensor_layout import IndexTree
from cardrules._core.values import get_type_name
from cardrules.cardia._cards import Location
from cardrules.cardia._encoder_layout import CLUE_ROW_COUNT, FACE_DOWN, SEALED
from cardrules.cardia._engine import public_knowledge
from cardrules.cardia._engine.bitsets import CARD_COUNTS, FULL_DECK_MASK, DeckList, SubsetTable
from cardrules.cardia._engine.card_data import CardInRow, ChosenCard
from cardrules.cardia._engine.prompt_kinds import get_prompt_card, get_prompt_kind
from cardrules.cardia._engine.state import CardConstraint, Seat, State
from cardrules.cardia._hidden_info.determinization import build_viewer_state
from cardrules.cardia._moves import Move, Play
from cardrules.cardia._rules_and_view import View
from cardrules.cardia._view_parts import Phase, PromptKind, Step

_MAX_CACHED_ROW_CARDS: Final = 2_048
_PLAY_TYPE: Final[type[Play]] = Play  # compiled code looks an imported name up on each use


class _RowCardEntries:
    """The nonzero entries of one side's card in the row, with the values of one `RowFormat`."""

    def __init__(self, indices: IndexTree, side: str, row_card: CardInRow, is_float: bool) -> None:
        values = {
            "row_influence": row_card.influence,
            "row_modifier": row_card.modifier,
            "row_token": int(row_card.token),
            "row_signets": row_card.signets,
        }
        self.age: Final[Index] = indices["row"][side][row_card.card]
        self.others: Final[list[tuple[Index, object]]] = [
            (indices[section][side][row_card.card], float(value) if is_float else value)
            for section, value in values.items()
            if value
        ]


class _PlayedIndices:
    """The indices of the entries of one side's sealed or face-down card."""

    def __init__(self, indices: IndexTree, side: str, zone: str) -> None:
        self.present: Final[Index] = indices["played"][side][zone]
        self.face_up: Final[Index] = indices["played_face_up"][side][zone]
        self.cards: Final[Indices] = indices["played_card"][side][zone]


class _ClueIndices:
    """The indices of the entries of one clue."""

    def __init__(self, indices: IndexTree, side: str, row: int) -> None:
        self.cards: Final[Indices] = indices["clue_cards"][side][row]
        self.at_least: Final[Index] = indices["clue_at_least"][side][row]
        self.hand: Final[Index] = indices["clue_hand"][side][row]
        self.face_down: Final[Index] = indices["clue_face_down"][side][row]
        self.buried: Final[Index] = indices["clue_buried"][side][row]


class _Side(SideIndices):
    def __init__(self, indices: IndexTree, side: str) -> None:
        super().__init__(indices, side)
        self.discard: Final[Indices] = indices["discard"][side]
        self.known: Final[Indices] = indices["known"][side]
        self.signets: Final[Index] = indices["signets"][side]
        self.sealed: Final = _PlayedIndices(indices, side, SEALED)
        self.face_down: Final = _PlayedIndices(indices, side, FACE_DOWN)
        self.clues: Final = [_ClueIndices(indices, side, row) for row in range(CLUE_ROW_COUNT)]
        self.row_cards: Final[list[dict[CardInRow, _RowCardEntries]]] = [{}, {}]
        """A bounded cache for integer formats, and one for floats."""


class _DeckIndices:
    """The indices that a `CardMask` of one deck list selects."""

    def __init__(self, layout: EncoderLayout, deck_list: DeckList) -> None:
        ids = deck_list.cards.get_items(FULL_DECK_MASK)
        self.hand: Final = SubsetTable([layout.observation.indices["hand"][id] for id in ids])
        self.plays: Final = SubsetTable([layout.actions.indices["play"][id] for id in ids])


class CardiaEncoder(GameEncoder):
    def __init__(self, layout: EncoderLayout, decks: Sequence[object]) -> None:
        super().__init__(layout, decks)
        indices = self.indices
        mine, theirs = [_Side(indices, side) for side in SIDES]
        self._sides: Final = [[mine, theirs], [theirs, mine]]  # by viewer, then by seat
        self._phases: Final = key_by_member(indices["phase"], Phase)
        self._prompts: Final = key_by_member(indices["prompt"], PromptKind)
        self._locations: Final = key_by_member(indices["location"], Location)
        self._round: Final[Index] = indices["round"]
        self._play_actions: Final[Indices] = layout.actions.indices["play"]
        self._action_cache: Final[Indices] = {}
        # The engine reuses its moves, and hashing one is slow. An entry keeps its move alive.
        self._actions_by_id: Final[dict[int, tuple[Move, Index]]] = {}
        self._deck_cache: Final[dict[DeckList, _DeckIndices]] = {}

    def _cache_deck(self, deck_list: DeckList) -> _DeckIndices:
        return self._deck_cache.setdefault(deck_list, _DeckIndices(self.layout, deck_list))

    def build_state(self, view: View) -> State:
        return build_viewer_state(view)

    def list_view_actions(self, view: View) -> list[Index]:
        return self._list_actions(view.legal_moves)

    def list_actions(self, state: State, seat: int, moves: tuple[Any, ...]) -> list[Index]:
        if moves and type(moves[0]) is _PLAY_TYPE:
            mover = state.seats[seat]
            deck = self._deck_cache.get(mover.deck_list) or self._cache_deck(mover.deck_list)
            actions = deck.plays.get_items(mover.hand)
            if len(actions) == len(moves):
                return list(actions)
        return self._list_actions(moves)

    def _list_actions(self, moves: tuple[Any, ...]) -> list[Index]:
        play_actions = self._play_actions
        return [
            play_actions[move.card] if type(move) is _PLAY_TYPE else self._get_action(move)
            for move in moves
        ]

    def _get_action(self, move: Move) -> Index:
        if (cached := self._actions_by_id.get(id(move))) is not None:
            return cached[1]
        action = self._action_cache.get(move)
        if action is None:
            key = (get_type_name(type(move)), *astuple(move))
            action = self._action_cache[move] = self.layout.actions.get_index(key)
            self._actions_by_id[id(move)] = (move, action)
        return action

    def write_game_sections(
        self, out: Row, row_format: RowFormat, state: State, viewer: int | None
    ) -> None:
        one, sides = row_format.one, self._sides[viewer or 0]
        out[self._phases[state.phase]] = one
        out[self._round] = state.round
        if state.outcome is None:
            out[self._prompts[get_prompt_kind(state.agenda, state.phase)]] = one
            if card := get_prompt_card(state.agenda, state.phase, state.waiting, state.round):
                out[self.indices["prompt_card"][card]] = one
        if state.location is not None:
            out[self._locations[state.location]] = one
            self._write_location_sections(out, state, sides, viewer)
        for seat in state.seats:
            self._write_seat(out, row_format, seat, sides[seat.seat], seat.seat == viewer)
        if state.waiting:
            self._write_delayed_effects(out, state, sides)
        if state.agenda:
            self._write_agenda(out, state.agenda, sides)

    def _write_seat(
        self, out: Row, row_format: RowFormat, seat: Seat, side: _Side, is_viewer: bool
    ) -> None:
        one, numbers = row_format.one, row_format.numbers
        out[side.hand_size] = numbers[CARD_COUNTS[seat.hand]]
        out[side.deck_size] = numbers[seat.deck_size]
        if is_viewer:
            deck = self._deck_cache.get(seat.deck_list) or self._cache_deck(seat.deck_list)
            for index in deck.hand.get_items(seat.hand):
                out[index] = one
        for card in seat.discard:
            out[side.discard[card]] = one
        if seat.signets:
            out[side.signets] = seat.signets
        if seat.sealed is not None:
            _write_played_card(out, one, seat.sealed, side.sealed, is_viewer)
        age, cache = len(seat.row), side.row_cards[row_format.is_float]
        for row_card in seat.row:
            entries = cache.get(row_card)
            if entries is None:
                if len(cache) >= _MAX_CACHED_ROW_CARDS:
                    cache.clear()
                entries = _RowCardEntries(self.indices, side.name, row_card, row_format.is_float)
                cache[row_card] = entries
            out[entries.age] = numbers[age]
            for index, value in entries.others:
                out[index] = value
            age -= 1
        if seat.constraints:
            _write_clues(out, one, seat, side)

    def _write_location_sections(
        self, out: Row, state: State, sides: list[_Side], viewer: int | None
    ) -> None:
        """Write the sections that are 0 in a game without a location."""
        indices = self.indices
        for seat in state.seats:
            side, is_viewer = sides[seat.seat], seat.seat == viewer
            if seat.face_down is not None:
                _write_played_card(out, 1, seat.face_down, side.face_down, is_viewer)
            if seat.seat in state.burying:
                out[indices["burying"][side.name]] = 1
            if seat.buried:
                out[indices["buried_size"][side.name]] = len(seat.buried)
                for position, card in enumerate(seat.buried if is_viewer else (), 1):
                    out[indices["buried"][card]] = position
            if contenders := state.contenders[seat.seat]:
                for card in seat.list_cards(contenders):
                    out[indices["contenders"][side.name][card]] = 1

    def _write_delayed_effects(self, out: Row, state: State, sides: list[_Side]) -> None:
        indices = self.indices
        for effect in state.waiting:
            side, rounds_ahead = sides[effect.seat].name, effect.round - state.round
            out[indices["waiting"][side][rounds_ahead][effect.ability]] = 1
            out[indices["waiting_modifier"][side][rounds_ahead]] += effect.modifier
            if effect.faction:
                out[indices["waiting_faction"][side][rounds_ahead][effect.faction]] = 1

    def _write_agenda(self, out: Row, agenda: tuple[Step, ...], sides: list[_Side]) -> None:
        indices, step = self.indices, agenda[0]
        out[indices["step"][step.kind]] = 1
        out[indices["step_count"]] = step.count
        if step.acting:
            out[indices["step_acting"][step.acting]] = 1
        if step.faction:
            out[indices["step_faction"][step.faction]] = 1
        if step.target is not None:
            # `step.target.side` is relative to `step.seat`, which may not be the viewer.
            side = MY if step.target.side == sides[step.seat].name else THEIR
            out[indices["step_target"][side][step.target.card]] = 1
        for step in agenda[1:]:
            out[indices["later_steps"][sides[step.seat].name][step.kind]] += step.count


def _write_played_card(
    out: Row, one: object, played: ChosenCard, indices: _PlayedIndices, is_viewer: bool
) -> None:
    out[indices.present] = one
    if played.face_up:
        out[indices.face_up] = one
    if played.face_up or is_viewer:
        out[indices.cards[played.card]] = one


def _count_spare_cards(constraint: CardConstraint) -> int:
    return constraint.cards.bit_count() - constraint.at_least


def _write_clues(out: Row, one: object, seat: Seat, side: _Side) -> None:
    constraints = seat.constraints
    if len(constraints) > 1:
        constraints = tuple(sorted(constraints, key=_count_spare_cards))
    for row, (card_mask, at_least, slots) in enumerate(constraints):
        cards = seat.list_cards(card_mask)
        if at_least == len(cards):
            for card in cards:
                out[side.known[card]] = one
        if row >= CLUE_ROW_COUNT:
            continue
        indices = side.clues[row]
        for card in cards:
            out[indices.cards[card]] = one
        out[indices.at_least] = at_least
        if slots & public_knowledge.HAND:
            out[indices.hand] = one
        if slots & public_knowledge.FACE_DOWN:
            out[indices.face_down] = one
        for position in range(len(seat.buried)):
            if slots & public_knowledge.FIRST_BURIED << position:
                out[indices.buried] = position + 1
                break
