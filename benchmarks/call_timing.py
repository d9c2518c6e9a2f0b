"""Times the workloads of `benchmarks.against_release`, in the process of one build."""

import gc
import re
from collections.abc import Iterator
from importlib.util import find_spec
from time import process_time
from typing import NamedTuple

from benchmarks.call_workloads import CORE_WORKLOADS
from benchmarks.samples import get_samples
from benchmarks.tool_workloads import TOOL_WORKLOADS

WORKLOADS = CORE_WORKLOADS | TOOL_WORKLOADS
"""By the name of the public call. Text after a comma tells its workloads apart."""

_IS_RELEASE = find_spec("cardrules.adapters.gymnasium") is None
_LONG_ROUND_FACTOR = 50


class Case(NamedTuple):
    name: str
    scenario: str
    scale: int

    def matches(self, pattern: str) -> bool:
        return bool(re.search(pattern, f"{self.name} {self.scenario}"))


def list_cases(pattern: str) -> list[Case]:
    return [
        case
        for name, workload in WORKLOADS.items()
        for scenario in workload.scenarios
        for scale in workload.scales
        if (case := Case(name, scenario, scale)).matches(pattern)
    ]


def time_rounds(case: Case, round_count: int, round_seconds: float) -> Iterator[float]:
    """Yield the mean seconds per call in each round, or 0 if this build lacks the call.

    The first round calls each sample once, and warms the caches. Each later one repeats that for
    about `round_seconds`. If one pass takes far longer, the rounds stop after the third.
    """
    workload = WORKLOADS[case.name]
    if workload.is_new and _IS_RELEASE:
        yield from [0.0] * round_count
        return
    samples = get_samples(case.scenario, case.scale, workload.sample_count)
    call, prepare, pass_count, seconds = workload.call, workload.prepare, 1, 0.0
    arguments = [] if workload.is_stateful else [(sample, prepare(sample)) for sample in samples]
    is_long = False
    for round_index in range(round_count):
        if not is_long:
            round_start = process_time()
            calls = arguments * pass_count or [(s, prepare(s)) for s in samples * pass_count]
            gc.disable()
            start = process_time()
            for sample, argument in calls:
                call(sample, argument)
            end = process_time()
            gc.enable()
            seconds, pass_seconds = (end - start) / len(calls), (end - round_start) / pass_count
            pass_count = max(1, int(round_seconds / max(pass_seconds, 1e-6)))
            is_long = round_index > 1 and pass_seconds > _LONG_ROUND_FACTOR * round_seconds
        yield seconds
