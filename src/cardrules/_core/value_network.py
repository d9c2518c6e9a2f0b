"""Inference for a small quantized value network, fast enough in pure Python.

Each seat's input is a list of feature indices, which select rows of a weight table. The first half
of a row feeds the hidden units of the feature's own seat, and the second half those of the
opponent. A seat's output is the weighted sum of its hidden units after ReLU. Seat 0's output minus
seat 1's is the log-odds that seat 0 wins.

Weights are integers, and each row is packed into one `int` at 32 bits per weight, so one addition
sums a whole row.
"""

from collections.abc import Sequence
from math import sumprod
from struct import Struct
from typing import Final

from cardrules._core.interfaces.search import sigmoid

_BITS_PER_WEIGHT: Final = 32
_MAX_CACHED_GROUPS: Final = 10_000


class FeatureGroup:
    """Features that are active together. Reuse instances: row sums are cached by identity."""

    __slots__ = ("features",)

    def __init__(self, features: list[int]) -> None:
        self.features = features


class FeatureIndexAllocator:
    """Allocates consecutive feature indices."""

    def __init__(self) -> None:
        self.size = 0

    def allocate(self, count: int) -> int:
        """Reserve `count` indices, and return the first."""
        self.size += count
        return self.size - count


class ValueNetwork:
    """`rows` has one line per feature: its weights as signed bytes, in hexadecimal."""

    __slots__ = (
        "_hidden_layer_struct",
        "_output_weights",
        "_row_sum_caches",
        "_seat_0_rows",
        "_seat_1_rows",
        "_sign_bits",
    )

    def __init__(self, rows: str, output_weights: Sequence[float]) -> None:
        unit_count = len(output_weights)
        table = [Struct(f"{2 * unit_count}b").unpack(bytes.fromhex(row)) for row in rows.split()]
        self._seat_0_rows = [_pack_weights(row) for row in table]
        self._seat_1_rows = [_pack_weights(row[unit_count:] + row[:unit_count]) for row in table]
        self._output_weights = [*output_weights, *[-weight for weight in output_weights]]
        self._sign_bits = _pack_weights([1 << (_BITS_PER_WEIGHT - 1)] * 2 * unit_count)
        self._hidden_layer_struct = Struct(f"<{2 * unit_count}i")
        self._row_sum_caches: tuple[dict[FeatureGroup, int], dict[FeatureGroup, int]] = ({}, {})

    def predict_score(self, seat_0_features: list[int], seat_1_features: list[int]) -> float:
        """Return seat 0's expected score."""
        row_sum, rows = 0, self._seat_0_rows
        for feature in seat_0_features:
            row_sum += rows[feature]
        rows = self._seat_1_rows
        for feature in seat_1_features:
            row_sum += rows[feature]
        return sigmoid(self.compute_log_odds(row_sum))

    def sum_rows(self, group: FeatureGroup, seat: int) -> int:
        """Return the packed sum of the weight rows of `group`, as features of `seat`."""
        cache = self._row_sum_caches[seat]
        row = cache.get(group)
        if row is None:
            if len(cache) >= _MAX_CACHED_GROUPS:
                cache.clear()
            rows = self._seat_1_rows if seat else self._seat_0_rows
            row = cache[group] = sum([rows[feature] for feature in group.features])
        return row

    def compute_log_odds(self, row_sum: int) -> float:
        """Return the log-odds that seat 0 wins, given the packed `row_sum` of both seats."""
        # Biasing each 32-bit lane by 2**31 stops a negative sum from borrowing from the next lane.
        biased = row_sum + self._sign_bits
        # The top bit of a lane is now set if its sum is not negative. ReLU zeroes the other lanes.
        top_bits = biased & self._sign_bits
        activations = biased & (top_bits - (top_bits >> (_BITS_PER_WEIGHT - 1)))
        layer = self._hidden_layer_struct
        units = layer.unpack(activations.to_bytes(layer.size, "little"))
        return sumprod(units, self._output_weights)


def _pack_weights(weights: Sequence[int]) -> int:
    return sum([weight << (_BITS_PER_WEIGHT * index) for index, weight in enumerate(weights)])
