"""Builds the static site, in which the library's wheel runs in the browser, in Pyodide."""

import json
import shutil
import subprocess
import sys
import tarfile
import tomllib
from collections.abc import Callable
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from examples.web import PAGE_DIRECTORY
from examples.web.lobby import get_choices

__all__ = ["BuildError", "build_site"]

PYODIDE_VERSION = "314.0.8"

_PACKAGE_DIRECTORY = Path(__file__).resolve().parent
_REPOSITORY_ROOT = _PACKAGE_DIRECTORY.parents[2]
_CACHE_DIRECTORY = _REPOSITORY_ROOT / "build" / "web-downloads"

_RUNTIME_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
_NOTICE = f"""These files are Pyodide {PYODIDE_VERSION}, unchanged from the npm package "pyodide".
Its licence is the Mozilla Public License 2.0. Source: https://github.com/pyodide/pyodide
"""


class BuildError(Exception):
    """The destination is in use, or a build tool is missing or exited with an error."""


def build_site(destination: Path) -> None:
    """Write the site into `destination`. Any file server can serve it, under any path.

    Downloads are cached in the repository's ``build`` directory. The library's wheel is always
    rebuilt.

    :raises BuildError: if `destination` holds files other than an earlier build.
    """
    markers = destination / "worker.js", destination / "choices.json"
    if destination.is_dir() and any(destination.iterdir()) and not all(map(Path.exists, markers)):
        raise BuildError(f"destination must be empty or hold an earlier build, got {destination}")
    shutil.copytree(PAGE_DIRECTORY, destination, dirs_exist_ok=True)
    for name in ("host.js", "worker.js"):
        shutil.copy(_PACKAGE_DIRECTORY / name, destination)
    (destination / "choices.json").write_text(json.dumps(get_choices()), encoding="utf-8")
    runtime = _get_cached_download(f"pyodide-{PYODIDE_VERSION}", _download_pyodide)
    shutil.copytree(runtime, destination / "pyodide", dirs_exist_ok=True)
    with TemporaryDirectory() as temporary_directory:
        _write_python_archives(Path(temporary_directory))
        shutil.copytree(temporary_directory, destination / "python", dirs_exist_ok=True)
    (destination / "python").chmod(0o755)  # `copytree` copied the temporary directory's 0o700


def _write_python_archives(output_directory: Path) -> None:
    """Write the library's wheel, its dependencies, the example, and their `archives.json` index."""
    isolation = ["--no-isolation"] if find_spec("hatchling") else []
    _run_tool(
        sys.executable,
        "-m",
        "build",
        "--wheel",
        *isolation,
        "--outdir",
        output_directory,
        _REPOSITORY_ROOT,
    )

    project = tomllib.loads((_REPOSITORY_ROOT / "pyproject.toml").read_text(encoding="utf-8"))[
        "project"
    ]
    dependencies = project["dependencies"]
    download_command = (
        sys.executable,
        "-m",
        "pip",
        "download",
        "--only-binary=:all:",
        "--platform=any",
    )
    wheels = _get_cached_download(
        f"wheels-{sha256(repr(dependencies).encode()).hexdigest()[:12]}",
        lambda directory: _run_tool(*download_command, "--dest", directory, *dependencies),
    )
    shutil.copytree(wheels, output_directory, dirs_exist_ok=True)

    modules = sorted(
        [
            *_PACKAGE_DIRECTORY.parent.glob("*.py"),
            *_PACKAGE_DIRECTORY.parent.glob("presentation/*.py"),
        ]
    )
    with ZipFile(output_directory / "example.zip", "w") as archive:
        for module in [_REPOSITORY_ROOT / "examples" / "__init__.py", *modules]:
            archive.write(module, module.relative_to(_REPOSITORY_ROOT))
    names = sorted(path.name for path in output_directory.iterdir())
    (output_directory / "archives.json").write_text(json.dumps(names), encoding="utf-8")


def _download_pyodide(output_directory: Path) -> None:
    _run_tool("npm", "pack", f"pyodide@{PYODIDE_VERSION}", "--pack-destination", output_directory)
    tarball = output_directory / f"pyodide-{PYODIDE_VERSION}.tgz"
    with tarfile.open(tarball) as package:
        for name in _RUNTIME_FILES:
            member = package.extractfile(f"package/{name}")
            assert member is not None
            (output_directory / name).write_bytes(member.read())
    tarball.unlink()
    (output_directory / "NOTICE.txt").write_text(_NOTICE, encoding="utf-8")


def _get_cached_download(name: str, download: Callable[[Path], None]) -> Path:
    """Return the cache directory `name`. On a miss, `download` fills it, atomically."""
    cache_entry = _CACHE_DIRECTORY / name
    if not cache_entry.exists():
        _CACHE_DIRECTORY.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=_CACHE_DIRECTORY) as temporary_directory:
            staging_directory = Path(temporary_directory, name)
            staging_directory.mkdir()
            download(staging_directory)
            if not cache_entry.exists():  # a concurrent build may have created it
                staging_directory.rename(cache_entry)
    return cache_entry


def _run_tool(program: str, *arguments: str | Path) -> None:
    executable = shutil.which(program)
    if executable is None:
        raise BuildError(f"{program} is required to build the page, but is not on PATH")
    # In the repository root, the `build` directory could shadow the `build` module.
    result = subprocess.run(
        [executable, *arguments], cwd=_PACKAGE_DIRECTORY, capture_output=True, text=True
    )
    if result.returncode:
        command = " ".join(map(str, (program, *arguments)))
        raise BuildError(
            f"{command} exited with status {result.returncode}:\n{result.stdout}{result.stderr}"
        )
