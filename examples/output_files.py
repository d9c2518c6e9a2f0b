"""Creation of output files that never replaces an existing one."""

from contextlib import suppress
from itertools import count
from pathlib import Path


def create_new_file(path: Path) -> Path:
    """Create an empty file, and return its path: `path`, or ``name-2.ext`` and so on if taken."""
    candidate, numbers = path, count(2)
    while True:
        with suppress(FileExistsError):
            candidate.touch(exist_ok=False)
            return candidate
        candidate = path.with_stem(f"{path.stem}-{next(numbers)}")
