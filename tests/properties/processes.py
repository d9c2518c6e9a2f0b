"""Runs Python in a subprocess."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def run_python(*arguments, **environment):
    """Run Python with `arguments`, assert that it succeeds, and return the completed process."""
    process = subprocess.run(
        [sys.executable, *arguments],
        env={**os.environ, **environment},
        cwd=ROOT,
        capture_output=True,
    )
    assert process.returncode == 0, process.stderr.decode()
    return process
