"""An effect's steps as a flat list, so that one index identifies its progress."""

from cardrules.prestige.cards import Amount, If, Step
from cardrules.prestige.cards._steps import get_amount_fields


class EffectProgram:
    """The steps in printed order, each `If` followed by its two branches."""

    __slots__ = ("branches", "needs_evaluation", "next_indices", "steps")

    def __init__(self, steps: tuple[Step, ...]) -> None:
        self.steps: list[Step] = []
        # The index of the next step: at the start, then after each step in order.
        self.next_indices = [0]
        # Maps the index of each `If` to the next index if its condition is true, and if false.
        self.branches: dict[int, tuple[int, int]] = {}
        self._append_steps(steps, _count_steps(steps))
        self.needs_evaluation = [has_amounts(step) for step in self.steps]

    def _append_steps(self, steps: tuple[Step, ...], end: int) -> int:
        """Append `steps`, which continue at index `end`, and return their entry index."""
        first_index = len(self.steps) if steps else end
        for number, step in enumerate(steps, 1):
            index = len(self.steps)
            next_index = end if number == len(steps) else index + _count_steps((step,))
            self.steps.append(step)
            self.next_indices.append(next_index)
            if isinstance(step, If):
                self.branches[index] = (
                    self._append_steps(step.steps, next_index),
                    self._append_steps(step.otherwise, next_index),
                )
        return first_index


def _count_steps(steps: tuple[Step, ...]) -> int:
    nested_counts = [
        _count_steps(step.steps + step.otherwise) for step in steps if isinstance(step, If)
    ]
    return len(steps) + sum(nested_counts)


def has_amounts(step: Step) -> bool:
    return any(isinstance(number, Amount) for number in get_amount_fields(step).values())
