"""Flat vectors with named sections.

An encoder looks an index up by section name and one label per axis:
``indices["discard"]["their"]["djinn"]``. The name and the labels form the entry's key.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count, product
from math import inf, prod
from types import MappingProxyType
from typing import Any, final

from attrs import frozen

type Key = tuple[str | int, ...]
type Axis = Iterable[str | int]
type IndexTree = dict[str | int, Any]
"""Maps a label to an index, or to the subtree for the next axis."""


@final
@frozen
class Section:
    """A named part of the action space or of the observation: an array, flattened row by row."""

    name: str
    """The section's key in the encoding's sections."""
    text: str
    """A description of its entries."""
    start: int
    """The index of its first entry."""
    axes: tuple[tuple[str | int, ...], ...]
    """The labels along each dimension, such as sides, card ids or slots."""
    low: float
    """The lower bound of its entries, which may be infinite."""
    high: float
    """The upper bound of its entries, which may be infinite."""

    @property
    def shape(self) -> tuple[int, ...]:
        """The length of each axis; ``()`` for a single entry."""
        return tuple(map(len, self.axes))

    @property
    def span(self) -> slice:
        """The section's slice of the flat vector: ``observation[section.span]``."""
        return slice(self.start, self.start + prod(self.shape))


class Layout:
    """Contiguous sections, in insertion order."""

    def __init__(self) -> None:
        self._sections: dict[str, Section] = {}
        self.keys: list[Key] = []
        self.indices: IndexTree = {}

    @property
    def sections(self) -> Mapping[str, Section]:
        return MappingProxyType(self._sections)

    def get_index(self, key: Key) -> int:
        node: Any = self.indices
        for label in key:
            node = node[label]
        index: int = node
        return index

    def add_flags(self, name: str, text: str, *axes: Axis) -> None:
        self._add_section(name, text, axes, 0, 1)

    def add_counts(self, name: str, text: str, *axes: Axis) -> None:
        self._add_section(name, text, axes, 0, inf)

    def add_numbers(self, name: str, text: str, *axes: Axis) -> None:
        self._add_section(name, text, axes, -inf, inf)

    def _add_section(
        self, name: str, text: str, axes: Iterable[Axis], low: float, high: float
    ) -> None:
        labels = tuple(map(_convert_axis, axes))
        self._sections[name] = Section(name, text, len(self.keys), labels, low, high)
        self.indices[name] = _build_index_tree(labels, count(len(self.keys)))
        self.keys += product([name], *labels)


def _convert_axis(axis: Axis) -> tuple[str | int, ...]:
    return tuple([label if isinstance(label, int) else str(label) for label in axis])


def _build_index_tree(axes: Sequence[Axis], indices: Iterator[int]) -> IndexTree | int:
    if not axes:
        return next(indices)
    if len(axes) == 1:
        return dict(zip(axes[0], indices, strict=False))
    return {label: _build_index_tree(axes[1:], indices) for label in axes[0]}
