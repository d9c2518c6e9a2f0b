"""Extracts the last release from git, and runs one program on it and on other builds in turns."""

import os
import subprocess
import sys
from collections.abc import Mapping
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

CHECKOUT = Path(__file__).parents[1]
RELEASE = "1.2"
RELEASE_COMMIT = "90b69ed"
_PROGRAM_PRELUDE = """
def report_chunk(*seconds):
    print(*seconds, flush=True)
    input()
report_chunk()
"""


class NoHistoryError(Exception):
    """Git cannot give the commit, as in a source archive or a shallow clone."""


def extract_release(output_directory: Path) -> Path:
    """Extract the release into `output_directory`, and return the path of its ``src``."""
    command = ["git", "archive", "--format=zip", RELEASE_COMMIT]
    try:
        archive = subprocess.run(command, cwd=CHECKOUT, capture_output=True, check=True).stdout
    except (FileNotFoundError, subprocess.CalledProcessError) as error:
        raise NoHistoryError(
            f"git cannot read commit {RELEASE_COMMIT} here: use a clone with its whole history "
            "(git fetch --unshallow)"
        ) from error
    ZipFile(BytesIO(archive)).extractall(output_directory)
    return output_directory / "src"


def time_chunks(program: str, builds: Mapping[str, Path]) -> dict[str, list[float]]:
    """Run `program` on each build, and return the numbers that it passed to ``report_chunk``.

    The builds alternate chunk by chunk, so that machine load affects them equally.
    """
    chunk_times: dict[str, list[float]] = {build: [] for build in builds}
    with ExitStack() as stack:
        processes = {
            b: stack.enter_context(_start_program(program, path)) for b, path in builds.items()
        }
        for process in processes.values():
            assert process.stdout
            process.stdout.readline()
        while processes:
            for build, process in list(processes.items()):
                assert process.stdin
                assert process.stdout
                print(file=process.stdin, flush=True)
                if line := process.stdout.readline():
                    chunk_times[build] += map(float, line.split())
                elif processes.pop(build).wait():
                    sys.exit(f"the program failed on {build}")
    return chunk_times


def _start_program(program: str, source: Path) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, "-c", _PROGRAM_PRELUDE + program],
        env={**os.environ, "PYTHONPATH": str(source), "PYTHONHASHSEED": "0"},
        cwd=CHECKOUT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
