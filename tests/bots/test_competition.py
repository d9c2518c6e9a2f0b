"""The competition example, including programs that violate the protocol."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from cardrules import records
from examples.competition import seat
from examples.competition.__main__ import main

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it looks for processes by pid")

PYTHON = shlex.quote(sys.executable)
RANDOM_ENTRY = f"random={PYTHON} {shlex.quote(seat.__file__)} RandomBot"
PRELUDE = """import os, subprocess, sys, time
child = subprocess.Popen(["sleep", "60"], stdout=subprocess.DEVNULL)
open(sys.argv[1], "w").write(f"{os.getpid()} {child.pid}")
input(); print("{}", flush=True); input()
"""


def run_competition(tmp_path, *arguments):
    main([*arguments, "--seed", "0", "--records", str(tmp_path / "games.txt")])
    return list(records.read_all((tmp_path / "games.txt").read_text(encoding="utf-8")))


def is_alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    stat = Path(f"/proc/{pid}/stat")
    return not (stat.exists() and ") Z " in stat.read_text())


@pytest.mark.parametrize(
    ("faulty_code", "reason"),
    [
        ("time.sleep(60)", "time"),
        ("sys.exit(3)", "concession"),
        ("print('rubbish', flush=True); time.sleep(60)", "concession"),
        ("print('x' * 10**6, flush=True)", "concession"),
        ("""print('{"move": "fly"}', flush=True); time.sleep(60)""", "concession"),
    ],
)
def test_faulty_program_loses_and_leaves_no_process(tmp_path, faulty_code, reason):
    script, pids = tmp_path / "bad.py", tmp_path / "pids"
    script.write_text(PRELUDE + faulty_code)
    entry = f"bad={PYTHON} {shlex.join([str(script), str(pids)])}"
    (record,) = run_competition(
        tmp_path, "cardia", entry, RANDOM_ENTRY, "--games", "1", "--seconds", "1.5"
    )
    assert record.tags["Seat0"] == "bad"
    assert (record.game.outcome.winner, record.game.outcome.reason) == (1, reason)
    for pid in map(int, pids.read_text().split()):
        assert any(not is_alive(pid) or time.sleep(0.05) for _ in range(100))


@pytest.mark.skipif(not shutil.which("node"), reason="it needs Node.js")
def test_javascript_bot_plays_complete_games(tmp_path, capsys):
    entry = f"js=node {shlex.quote(str(Path(seat.__file__).with_name('bot.js')))}"
    games = run_competition(
        tmp_path, "prestige", entry, RANDOM_ENTRY, "--games", "2", "--seconds", "20"
    )
    assert [record.tags["Seat0"] for record in games] == ["js", "random"]
    assert all(record.game.outcome.reason in ("prestige", "empty-deck") for record in games)
    assert "ms a move" in capsys.readouterr().out


@pytest.mark.parametrize("entries", [["a"], ["a=no-such-program", "b=sh"], ["a=sh", "a=sh"]])
def test_invalid_entries_are_rejected(tmp_path, entries):
    with pytest.raises(SystemExit, match="2"):
        run_competition(tmp_path, "cardia", *entries)


# It plays the first legal move, and reports each game's start, with all its input, on stderr.
REPORTING_PROGRAM = """import json, os, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "began":
        print(line.strip(), sys.argv, dict(os.environ), file=sys.stderr, flush=True)
    print(json.dumps({"move": message.get("moves", [""])[0]}), flush=True)"""
REPORTING_ENTRIES = [f"{name}={PYTHON} -c {shlex.quote(REPORTING_PROGRAM)}" for name in "abc"]


def test_default_seed_is_secret_and_records_are_appended(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    path, arguments = Path("games.txt"), ["cardia", *REPORTING_ENTRIES, "--games=2", "--seconds=20"]
    path.write_text("previous notes")
    main(arguments)
    output, program_input = capfd.readouterr()
    seed = re.search(r"The seed was (\d+)\n$", output)[1]
    assert seed not in program_input + path.read_text()
    main(arguments)
    main([*arguments, "--seed", seed, "--tables", "2"])
    game_seeds = [record.game.seed for record in records.read_all(path.read_bytes())]
    assert len(set(game_seeds[:12])) == 12
    assert game_seeds[12:] == game_seeds[:6]
    assert not any(str(game_seed) in program_input for game_seed in game_seeds)
    assert path.read_text().startswith("previous notes\n")


@pytest.mark.parametrize("signal_name", ["SIGTERM", "SIGKILL"])
def test_finished_games_are_stored_when_competition_is_stopped(tmp_path, signal_name):
    path = tmp_path / "games.txt"
    command = [sys.executable, "-m", "examples.competition", "cardia", *REPORTING_ENTRIES]
    command += ["--games", "1000", "--seconds", "20", "--records", str(path)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=Path(seat.__file__).parents[2], **pipes) as process:
        for _ in range(5):  # two programs start for each game
            assert b'"began"' in process.stderr.readline()
        process.send_signal(getattr(signal, signal_name))
        output, _ = process.communicate(timeout=60)
    assert len(records.read_all(path.read_bytes())) >= 2
    assert (b"The seed was" in output) == (signal_name == "SIGTERM")


def test_records_file_in_other_encoding_is_rejected_and_unchanged(tmp_path):
    (tmp_path / "games.txt").write_text("notes", "utf-16")
    with pytest.raises(SystemExit, match="2"):
        run_competition(tmp_path, "cardia", *REPORTING_ENTRIES)
    assert (tmp_path / "games.txt").read_text("utf-16") == "notes"
