"""The search that replays a seat's record.

Theory of operation
-------------------

A seat's record omits the cards that its viewer has not seen. The real engine replays it on an
arbitrary assignment of those cards, which `_seat_branch` rearranges whenever the record constrains
them. A view does not depend on the assignment, so the result is the real game's view.

The record may also omit a `show` entry: the outcome of a hidden read (see `Look`). If several
outcomes are possible, the move is a choice point, and a depth-first search replays the rest of the
record once for each outcome. Draws, random picks and the lot are never searched, and neither is a
read in the last move, which no later move could decide. A branch ends in one of three results:

- a `State`: every move was replayed;
- a `MissingEntry`: the replay cannot continue until the record has another entry;
- a `Mismatch`: the record contradicts the rules, or an outcome that the branch assumed.

A choice point reduces the results of its branches to one, and passes that to its parent:

- If exactly one branch is not a mismatch, the result is that branch's.
- If a second one is not, or the step budget is exhausted, the record is ambiguous. The result is
  the choice point's own `MissingEntry`, and the remaining outcomes are not tried.
- If all are mismatches, the result is that of the branch with the most steps, which is the most
  likely to name the incorrect line.

A step replays the deal or one move. The budget is linear in the number of moves that the search
has reached, and is checked when a branch ends. The reader's work limit applies too, and ends the
search with an error.
"""

from typing import Final

from attrs import define

from cardrules._core.state import State
from cardrules._core.work import add_move_allowance
from cardrules.records._incomplete import MissingEntry
from cardrules.records._move_parser import SHOW
from cardrules.records._seat_branch import Mismatch, ReplayBranch

_BASE_STEP_BUDGET: Final = 1_000
_STEP_BUDGET_PER_MOVE: Final = 20
_LOOKAHEAD_MOVES: Final = 100
"""The number of unreached moves that add to the budget: more than a whole game of Cardia."""

type ReplayResult = State | MissingEntry | Mismatch


@define
class _ChoicePoint:
    """A hidden read with several possible outcomes, and the results of those tried so far."""

    parent: ReplayBranch
    """The replay up to, and excluding, the move that contains the read."""
    missing_entry: MissingEntry
    branch_count: int = 0
    branch_start_step: int = 0
    match: State | MissingEntry | None = None
    longest_mismatch: Mismatch | None = None
    longest_mismatch_steps: int = -1

    def start_next_branch(self, step_count: int) -> ReplayBranch:
        outcome = self.missing_entry.outcomes[self.branch_count]
        self.branch_count += 1
        self.branch_start_step = step_count
        return self.parent.assume_outcome(outcome)

    def add_result(
        self, result: ReplayResult, step_count: int, step_budget: int
    ) -> ReplayResult | None:
        """Store the current branch's `result`. Return the reduced result, or None if undecided."""
        if step_count > step_budget:
            return self.missing_entry
        if isinstance(result, Mismatch):
            branch_steps = step_count - self.branch_start_step
            if branch_steps > self.longest_mismatch_steps:
                self.longest_mismatch, self.longest_mismatch_steps = result, branch_steps
        elif self.match is None:
            self.match = result
        else:
            return self.missing_entry
        if self.branch_count < len(self.missing_entry.outcomes):
            return None
        return self.longest_mismatch if self.match is None else self.match


class SeatReplayer:
    """One depth-first search over the branches of a seat's record."""

    def __init__(self, root: ReplayBranch) -> None:
        self._root = root
        self._step_count = 0
        self._unreached_move_count = root.remaining_move_count

    @property
    def _step_budget(self) -> int:
        excluded_count = max(0, self._unreached_move_count - _LOOKAHEAD_MOVES)
        move_count = self._root.remaining_move_count - excluded_count
        return _BASE_STEP_BUDGET + _STEP_BUDGET_PER_MOVE * move_count

    def run_search(self) -> ReplayResult:
        """Return the state after the record's last move, or the reason why there is none."""
        stack: list[_ChoicePoint] = []
        branch = self._root
        while True:
            result = self._run_branch(branch)
            if isinstance(result, _ChoicePoint):
                stack.append(result)
            elif (root_result := self._backtrack(stack, result)) is not None:
                return root_result
            branch = stack[-1].start_next_branch(self._step_count)

    def _run_branch(self, branch: ReplayBranch) -> ReplayResult | _ChoicePoint:
        """Replay `branch` until it ends or reaches a choice point."""
        while branch.state is None or branch.remaining_move_count:
            match self._run_step(branch):
                case ReplayBranch() as successor:
                    branch = successor
                case MissingEntry() as missing if (
                    missing.verb == SHOW and branch.remaining_move_count > 1
                ):
                    return _ChoicePoint(branch, missing)
                case result:
                    return result
        return branch.find_unused_entry() or branch.state

    def _run_step(self, branch: ReplayBranch) -> ReplayBranch | MissingEntry | Mismatch:
        """Replay and count one step. All replay work, in every branch, passes through here."""
        self._step_count += 1
        if branch.remaining_move_count < self._unreached_move_count:
            self._unreached_move_count = branch.remaining_move_count
            add_move_allowance()
        return branch.replay_step()

    def _backtrack(self, stack: list[_ChoicePoint], result: ReplayResult) -> ReplayResult | None:
        """Pop each choice point that `result` decides. Return the root's result, if it is known."""
        while stack:
            reduced = stack[-1].add_result(result, self._step_count, self._step_budget)
            if reduced is None:
                return None
            stack.pop()
            result = reduced
        return result
