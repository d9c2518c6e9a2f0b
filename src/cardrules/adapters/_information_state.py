"""Information state strings (perfect recall) and observation strings of a node.

Both are built from fields, not from sentences, so a stored policy survives a change of wording.
"""

import json
from typing import Self

from attrs import frozen

from cardrules._core.values import to_canonical_data
from cardrules.adapters._tree import Node


@frozen
class InformationState:
    """A viewer's first `event_count` events as `text`, one line per event."""

    viewer: int | None
    text: str
    event_count: int = 0

    @classmethod
    def create_empty(cls, viewer: int | None) -> Self:
        return cls(viewer, _format_heading(viewer))

    def advance_to(self, node: Node) -> InformationState:
        events = node.game.events(self.viewer, self.event_count) if node.game else ()
        lines = [_format_values(to_canonical_data(event)) for event in events]
        return InformationState(
            self.viewer, "\n".join([self.text, *lines]), self.event_count + len(lines)
        )

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self


def resample_information_state(
    information_state: InformationState, searcher: int, original: Node, sample: Node
) -> InformationState:
    """Return the state at `sample`: `searcher` keeps its history; others restart from a view."""
    if information_state.viewer == searcher:
        return InformationState(searcher, information_state.advance_to(original).text)
    assert sample.game is not None
    key = sample.game.view(information_state.viewer).key
    return InformationState(
        information_state.viewer, f"{_format_heading(information_state.viewer)}\nview {key}"
    )


def format_pending_move(node: Node, viewer: int | None) -> str:
    """Return the mover's line for a move that awaits chance, and so has no events yet."""
    return f"\npending {node.pending}" if node.pending and viewer == node.mover else ""


def format_observation(node: Node, viewer: int | None) -> str:
    if node.game is None:
        return _format_heading(viewer)
    content = to_canonical_data(node.game.view(viewer))
    del content["event_count"]
    return _format_with_heading(viewer, content)


def format_private_observation(node: Node, seat: int) -> str:
    """Return the fields of the player of `seat` that the seat sees and a spectator does not."""
    if node.game is None:
        return _format_heading(seat)
    private, public = (
        to_canonical_data(node.game.view(viewer).players[seat]) for viewer in (seat, None)
    )
    return _format_with_heading(
        seat, {key: value for key, value in private.items() if value != public[key]}
    )


def _format_with_heading(viewer: int | None, content: object) -> str:
    return f"{_format_heading(viewer)}\n{json.dumps(content, separators=(',', ':'))}"


def _format_heading(viewer: int | None) -> str:
    return "spectator" if viewer is None else f"seat {viewer}"


def _format_values(data: object) -> str:
    if isinstance(data, dict):
        return " ".join(map(_format_values, data.values()))
    if isinstance(data, list):
        return f"[{' '.join(map(_format_values, data))}]"
    return "?" if data is None else str(data)
