"""Encoded steps a second, beside 1.2 and OpenSpiel: ``python -m benchmarks.self_play``.

Each build runs in its own process, and all workloads of all builds take turns chunk by chunk, so
that machine load affects them equally. Times are CPU time, without the policy's. Each chunk counts
with its minimum over the rounds. One round takes about a minute.
"""

import argparse
import math
import os
import platform
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.release import CHECKOUT, RELEASE, NoHistoryError, extract_release, time_chunks

CHUNK_COUNT = 12
BATCH_SIZES = (1, 64, 4_096)


class Measurement(NamedTuple):
    call: str
    """A call of a generator in `benchmarks.self_play_workloads`."""
    baseline: str | None = None
    """The measurement of the release that this one is compared with."""


HEARTS = "Hearts, tensor in an array"
MEASUREMENTS = {
    HEARTS: Measurement("time_hearts_steps(as_list=False)"),
    "Hearts, tensor as a list": Measurement("time_hearts_steps(as_list=True)"),
}
for _game in ("Cardia", "Prestige"):
    for _label, _function in [
        ("views and Encoding", "time_view_steps"),
        ("PettingZoo", "time_pettingzoo_steps"),
        ("observation(view) alone", "time_view_observations"),
    ]:
        _name = f"{_game}, {_label}"
        MEASUREMENTS[_name] = Measurement(f"{_function}({_game}())", _name)
    for _size in BATCH_SIZES:
        MEASUREMENTS[f"{_game}, VectorEnv of {_size:,}"] = Measurement(
            f"time_vector_steps({_game}(), {_size})", f"{_game}, views and Encoding"
        )

# Each chunk reports its seconds and its steps, which are 0 for a workload that the build skips.
_PROGRAM = f"""
from itertools import repeat
import cardrules
from benchmarks import self_play_workloads
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige
is_release = not hasattr(self_play_workloads.encoding, "VectorEnv")
skipped_words = ["vector", "hearts"] if is_release else ["hearts"] * cardrules.compiled
workloads = [
    repeat((0, 0)) if any(word in call for word in skipped_words)
    else eval("self_play_workloads." + call)
    for call in {[measurement.call for measurement in MEASUREMENTS.values()]}
]
for _ in range({CHUNK_COUNT}):
    for workload in workloads:
        report_chunk(*next(workload))
"""


def measure_rates(builds: Mapping[str, Path], rounds: int) -> dict[tuple[str, str], float]:
    """Return the steps a second, by `(measurement, build)`."""
    results = [time_chunks(_PROGRAM, builds) for _ in range(rounds)]
    rates, stride = {}, 2 * len(MEASUREMENTS)
    for build in builds:
        minima = [*map(min, zip(*(result[build] for result in results), strict=True))]
        for index, name in enumerate(MEASUREMENTS):
            if step_count := sum(minima[2 * index + 1 :: stride]):
                rates[name, build] = step_count / math.fsum(minima[2 * index :: stride])
    return rates


def print_report(rates: Mapping[tuple[str, str], float], build: str, release_build: str) -> None:
    print(f"\n{build:<36}{'steps/s':>10}{RELEASE + ' steps/s':>14}{'ratio':>8}{'to Hearts':>11}")
    for name, (_, baseline) in MEASUREMENTS.items():
        if rate := rates.get((name, build)):
            comparison = ""
            if baseline:
                release_rate = rates[baseline, release_build]
                comparison = f"{release_rate:>14,.0f}{rate / release_rate:>8.2f}"
            print(f"{name:<36}{rate:>10,.0f}{comparison:<22}{rate / rates[HEARTS, 'pure']:>11.2f}")


def compile_build(project: Path, output_directory: Path) -> Path:
    """Install the compiled build of `project` into `output_directory`, unless that exists."""
    if not output_directory.exists():
        print(f"Compiling into {output_directory}, which takes a few minutes", flush=True)
        options = ["--quiet", "--no-deps", "--target", str(output_directory), str(project)]
        subprocess.run(
            [sys.executable, "-m", "pip", "install", *options],
            env={**os.environ, "HATCH_BUILD_HOOK_ENABLE_MYPYC": "1"},
            check=True,
        )
    return output_directory.resolve()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument(
        "--compiled",
        type=Path,
        metavar="DIRECTORY",
        help="also time the compiled builds DIRECTORY/checkout and DIRECTORY/release. Each is "
        "built if it is missing, so delete DIRECTORY/checkout after a change",
    )
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error(f"--rounds must be at least 1, got {options.rounds}")
    with TemporaryDirectory() as directory:
        try:
            release_source = extract_release(Path(directory))
        except NoHistoryError as error:
            parser.error(str(error))
        builds = {"pure": CHECKOUT / "src", "pure release": release_source}
        if options.compiled:
            builds["compiled"] = compile_build(CHECKOUT, options.compiled / "checkout")
            builds["compiled release"] = compile_build(
                release_source.parent, options.compiled / "release"
            )
        rates = measure_rates(builds, options.rounds)
    print(f"Python {platform.python_version()} on {platform.machine()}")
    for build in ("pure", "compiled") if options.compiled else ("pure",):
        print_report(rates, build, f"{build} release")


if __name__ == "__main__":
    main()
