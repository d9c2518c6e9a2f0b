"""Target selection. Targets are distinct, and a choice must leave the later targets fillable."""

from collections.abc import Sequence
from typing import Final

from cardrules._core.work import ACTIVE_METER
from cardrules.prestige._engine.card_data import Action, CardFilter
from cardrules.prestige._engine.state import CardInPlay, State
from cardrules.prestige._engine.unit_stats import has_keyword, matches_filter
from cardrules.prestige._view_parts import AnnouncementKind
from cardrules.prestige.cards import Keyword

type TargetIds = tuple[int | None, ...]

_ASSIGN: Final = AnnouncementKind.ASSIGN
_WARD: Final = Keyword.WARD


def list_legal_targets(
    state: State, action: Action, seat: int, source: int | None, chosen: TargetIds = ()
) -> list[int]:
    """Return the ids that are legal as the next target after `chosen`."""
    excluded = get_excluded_targets(state, action, source, chosen)
    first = _list_candidates(state, action.filters[len(chosen)], seat, source, excluded)
    if len(action.filters) == len(chosen) + 1 or not first:
        return first
    later = [
        _list_candidates(state, action.filters[index], seat, source, excluded)
        for index in range(len(chosen) + 1, len(action.filters))
        if not action.targets[index].optional
    ]
    return _filter_feasible_candidates(first, later)


def _filter_feasible_candidates(first: list[int], later: list[list[int]]) -> list[int]:
    # A target with more candidates than `len(later)` is fillable whatever the others take.
    scarce = [ids for ids in later if len(ids) <= len(later)]
    return [id for id in first if _has_distinct_assignment(scarce, (id,))] if scarce else first


def can_fill_targets(state: State, action: Action, seat: int, source: int | None) -> bool:
    """Return whether the required targets of `action`, or of one of its modes, can be filled."""
    filters = action.required_filters
    if not filters:
        return not action.modes or bool(list_legal_modes(state, action, seat, source))
    if len(filters) > 1:
        first, *later = [
            _list_candidates(state, card_filter, seat, source, ()) for card_filter in filters
        ]
        return bool(_filter_feasible_candidates(first, later))
    excluded = () if source is None else get_excluded_targets(state, action, source, ())
    return len(_list_candidates(state, filters[0], seat, source, excluded, 1)) > 0


def list_legal_modes(state: State, action: Action, seat: int, source: int | None) -> list[Action]:
    return [mode for mode in action.modes if can_fill_targets(state, mode, seat, source)]


def get_excluded_targets(
    state: State, action: Action, source: int | None, chosen: TargetIds
) -> TargetIds:
    """Return the ids that cannot be chosen: `chosen`, or the current bearer for an Assign."""
    return (state.field[source].bearer,) if source and action.kind is _ASSIGN else chosen


def is_warded(state: State, permanent: CardInPlay, seat: int) -> bool:
    """Return whether `permanent` is a unit with ward that the opponent of `seat` controls."""
    return (
        permanent.controller != seat
        and permanent.data.is_unit
        and has_keyword(state, permanent, _WARD)
    )


def _list_candidates(
    state: State,
    card_filter: CardFilter,
    seat: int,
    source: int | None,
    excluded: TargetIds,
    limit: int = 0,
) -> list[int]:
    """Return the ids of the legal candidates: the first `limit`, or all if `limit` is 0."""
    if (meter := ACTIVE_METER.get()) is not None:
        meter.charge(10 + len(state.field) * (2 if card_filter.is_kind_and_side_only else 6))
    ids, kind_mask = [], card_filter.kind_mask
    for permanent in state.field.values():
        # Kind and side reject most cards, so they are tested inline to avoid a call.
        if (
            permanent.data.kind_bit & kind_mask
            and (
                card_filter.allows_own
                if permanent.controller == seat
                else card_filter.allows_opposing
            )
            and (
                card_filter.is_kind_and_side_only
                or matches_filter(permanent, card_filter, seat, source)
            )
            and permanent.id not in excluded
            and not is_warded(state, permanent, seat)
        ):
            ids.append(permanent.id)
            if len(ids) == limit:
                break
    return ids


def _has_distinct_assignment(candidates: Sequence[list[int]], excluded: tuple[int, ...]) -> bool:
    return not candidates or any(
        _has_distinct_assignment(candidates[1:], (*excluded, id))
        for id in candidates[0]
        if id not in excluded
    )
