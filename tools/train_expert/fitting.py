"""Fits the value network with NumPy: the library's forward pass, its gradients, and Adam."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tools.train_expert.self_play import TrainingExample

type Floats = NDArray[np.float32]

BATCH_SIZE = 256
LEARNING_RATE = 0.003


class Dataset(NamedTuple):
    counts: NDArray[np.uint8]
    """Feature counts, indexed by position, seat and feature."""
    scores: Floats


def build_dataset(examples: Sequence[TrainingExample], features: int) -> Dataset:
    counts = np.zeros((len(examples), 2, features), np.uint8)
    for index, example in enumerate(examples):
        counts[index, 0] = np.bincount(example.first, minlength=features)
        counts[index, 1] = np.bincount(example.second, minlength=features)
    return Dataset(counts, np.array([example.score for example in examples], np.float32))


def concatenate_datasets(parts: Sequence[Dataset]) -> Dataset:
    counts, scores = zip(*parts, strict=True)
    return Dataset(np.concatenate(counts), np.concatenate(scores))


class Model:
    def __init__(self, features: int, units: int, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.units = units
        self.rows = self.rng.normal(0, 0.03, (features, 2 * units)).astype(np.float32)
        self.output = self.rng.normal(0, 0.3, units).astype(np.float32)

    def forward(self, counts: Floats) -> tuple[Floats, Floats]:
        """Return each seat's hidden activations, and seat 0's expected score."""
        sums = (counts.reshape(-1, len(self.rows)) @ self.rows).reshape(len(counts), 2, -1)
        hidden = np.maximum(sums[:, :, : self.units] + sums[:, ::-1, self.units :], 0)
        log_odds = (hidden[:, 0] - hidden[:, 1]) @ self.output
        return hidden, 0.5 + 0.5 * np.tanh(log_odds / 2)

    def compute_gradients(self, counts: Floats, scores: Floats) -> list[Floats]:
        """Return the gradients of the mean cross-entropy for `rows` and `output`."""
        hidden, expected = self.forward(counts)
        error = (expected - scores) / len(scores)
        by_seat = np.stack([error, -error], axis=1)[:, :, None] * self.output * (hidden > 0)
        by_sum = np.concatenate([by_seat, by_seat[:, ::-1]], axis=2)
        rows = counts.reshape(-1, len(self.rows)).T @ by_sum.reshape(-1, 2 * self.units)
        return [rows, error @ (hidden[:, 0] - hidden[:, 1])]

    def fit(self, data: Dataset, epochs: int, decay: float) -> None:
        weights = [self.rows, self.output]
        moments = [(np.zeros_like(parameter), np.zeros_like(parameter)) for parameter in weights]
        size = len(data.scores)
        order = np.concatenate([self.rng.permutation(size) for _ in range(epochs)])
        for step, start in enumerate(range(0, len(order), BATCH_SIZE), 1):
            batch = order[start : start + BATCH_SIZE]
            gradients = self.compute_gradients(
                data.counts[batch].astype(np.float32), data.scores[batch]
            )
            rate = LEARNING_RATE * (1 - start / len(order))
            for parameter, gradient, (mean, square) in zip(
                weights, gradients, moments, strict=True
            ):
                mean += 0.1 * (gradient - mean)
                square += 0.001 * (gradient * gradient - square)
                parameter -= rate * mean / (np.sqrt(square / (1 - 0.999**step)) + 1e-5)
            self.rows *= 1 - rate * decay

    def compute_rms_error(self, data: Dataset) -> float:
        """Return the RMS error on the first 8,000 positions of `data`."""
        _, expected = self.forward(data.counts[:8_000].astype(np.float32))
        return float(np.sqrt(np.mean((expected - data.scores[:8_000]) ** 2)))

    def export_weights(self) -> tuple[str, list[float]]:
        """Return `(rows, output)` in the library's format, with each unit's weights scaled to
        int8.
        """
        scales = np.abs(self.rows).reshape(-1, self.units).max(axis=0) / 127
        rows = np.rint(self.rows / np.tile(scales, 2)).astype(np.int8)
        output = [float(f"{weight:.4g}") for weight in self.output * scales]
        return "\n".join(row.tobytes().hex() for row in rows), output
