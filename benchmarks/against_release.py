"""Times every public call beside the last release: ``python -m benchmarks.against_release``.

Each call is timed on small inputs and on inputs of ten times the size (see `benchmarks.samples`),
in CPU time. The builds take turns, and the fastest round counts. Inputs repeat, so caches are warm,
as in a server. A ratio above 1 is faster than the release. ``growth`` is the cost of the large
input over that of the small one. On a busy machine, ratios of unchanged code vary by a fifth, so
confirm a listed row with ``--only``.

``--quick`` takes less than four minutes of CPU time. ``--build NAME=DIRECTORY`` adds a build,
such as a compiled one, and ``--against NAME`` makes it the baseline.
"""

import argparse
import compileall
import platform
from collections.abc import Mapping
from itertools import batched
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.call_timing import WORKLOADS, Case, list_cases
from benchmarks.public_api import list_public_calls
from benchmarks.release import CHECKOUT, RELEASE, NoHistoryError, extract_release, time_chunks

MIN_RATIO = 0.95
MAX_GROWTH = 15
"""Linear growth is 10. The margin allows for noise, and for positions that differ."""

_IMPORT_PROGRAM = """
from time import process_time
start = process_time()
from cardrules import Game
from cardrules.{module} import {game}
game = Game({game}(), 0)
game.apply(0, game.legal_moves(0)[0])
report_chunk(process_time() - start)
"""
_IMPORT_CASES = [Case("import, first move", game, 1) for game in ("Cardia", "Prestige")]

type Times = dict[Case, float]
"""Seconds per call. It is 0 for a call that the build lacks."""


def find_untimed_calls() -> set[str]:
    return list_public_calls() - {name.partition(",")[0] for name in WORKLOADS}


def measure_imports(cases: list[Case], builds: Mapping[str, Path], rounds: int) -> dict[str, Times]:
    times: dict[str, Times] = {build: {} for build in builds}
    for case in cases:
        program = _IMPORT_PROGRAM.format(module=case.scenario.lower(), game=case.scenario)
        results = [time_chunks(program, builds) for _ in range(rounds)]
        for build in builds:
            times[build][case] = min(result[build][0] for result in results)
    return times


def measure_calls(
    pattern: str, builds: Mapping[str, Path], rounds: int, round_seconds: float
) -> dict[str, Times]:
    program = f"""
from benchmarks.call_timing import time_rounds, list_cases
for case in list_cases({pattern!r}):
    for seconds in time_rounds(case, {rounds}, {round_seconds}):
        report_chunk(seconds)
"""
    return {
        build: dict(
            zip(list_cases(pattern), map(min, batched(seconds, rounds, strict=True)), strict=True)
        )
        for build, seconds in time_chunks(program, builds).items()
    }


def print_report(times: Times, baseline_times: Times) -> None:
    """Print one row for each call and scenario, and then the rows that miss a bound."""
    header = f"{'':<58}{'small, us':>12}{'ratio':>8}{'large, us':>12}{'ratio':>8}{'growth':>8}"
    print(header)
    slow_rows, superlinear_rows = [], []
    for name, scenario in dict.fromkeys(case[:2] for case in times):
        cases = [case for case in times if case[:2] == (name, scenario)]
        ratios = [baseline_times[case] / times[case] for case in cases]
        row = f"{name:<42}{scenario:<16}"
        for case, ratio in zip(cases, ratios, strict=True):
            row += f"{times[case] * 1e6:>12,.2f}{f'{ratio:.2f}' if ratio else 'new':>8}"
        growth = times[cases[-1]] / times[cases[0]]
        if len(cases) > 1:
            row += f"{growth:>8.1f}"
        print(row)
        if any(0 < ratio < MIN_RATIO for ratio in ratios):
            slow_rows.append((min(ratios), row))
        if growth > MAX_GROWTH:
            superlinear_rows.append((-growth, row))
    for title, rows in [
        (f"Ratio below {MIN_RATIO}", slow_rows),
        (f"Growth above {MAX_GROWTH}", superlinear_rows),
    ]:
        print(f"\n{title}: {len(rows)} rows", *(row for _, row in sorted(rows)), sep="\n")


def parse_build_option(text: str) -> tuple[str, Path]:
    name, _, directory = text.partition("=")
    if not directory or not Path(directory, "cardrules").is_dir():
        raise argparse.ArgumentTypeError(
            f"{text!r} is not NAME=DIRECTORY with cardrules in DIRECTORY"
        )
    return name, Path(directory).resolve()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="fewer and shorter rounds")
    parser.add_argument(
        "--only", default="", metavar="PATTERN", help="the rows that match this regular expression"
    )
    parser.add_argument(
        "--build", type=parse_build_option, action="append", default=[], metavar="NAME=DIRECTORY"
    )
    parser.add_argument("--against", default=RELEASE, metavar="NAME")
    options = parser.parse_args()
    if untimed_calls := find_untimed_calls():
        parser.error(f"these public calls have no workload: {', '.join(sorted(untimed_calls))}")
    import_cases = [case for case in _IMPORT_CASES if case.matches(options.only)]
    if not import_cases and not list_cases(options.only):
        parser.error(f"--only must match a row, got {options.only!r}")
    rounds, round_seconds = (9, 0.004) if options.quick else (25, 0.01)
    with TemporaryDirectory() as directory:
        try:
            release_source = extract_release(Path(directory))
        except NoHistoryError as error:
            parser.error(str(error))
        builds = {RELEASE: release_source, "checkout": CHECKOUT / "src", **dict(options.build)}
        if options.against not in builds:
            parser.error(f"--against must be one of the builds: {', '.join(builds)}")
        for source in builds.values():  # otherwise an import would include bytecode compilation
            compileall.compile_dir(source / "cardrules", quiet=1)
        times = measure_imports(import_cases, builds, rounds)
        for build, call_times in measure_calls(options.only, builds, rounds, round_seconds).items():
            times[build] |= call_times
    print(f"Python {platform.python_version()} on {platform.machine()}")
    for build in builds:
        if build not in (options.against, RELEASE):
            print(f"\n{build}, against {options.against}")
            print_report(times[build], times[options.against])


if __name__ == "__main__":
    main()
