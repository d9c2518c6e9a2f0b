"""The bot, tournament and designer examples."""

import os
import re
import runpy
import signal
import subprocess
import sys
import time
from contextlib import suppress
from math import comb
from pathlib import Path

import pytest

from examples import my_bot
from examples.designer import __main__ as designer
from examples.designer.files import read_cards
from tests.properties.processes import ROOT

CARDS = (designer.SAMPLE_DIRECTORY / "cards.toml").read_text(encoding="utf-8")
DECK = designer.SAMPLE_DIRECTORY / "enchanters.txt"


@pytest.mark.slow
def test_my_bot_is_short_and_beats_random_bot(capsys):
    assert len(Path(my_bot.__file__).read_text(encoding="utf-8").splitlines()) < 40
    runpy.run_path(my_bot.__file__, run_name="__main__")
    found = re.match(
        r"MyBot scores .* against RandomBot \(95% interval (\d+)", capsys.readouterr().out
    )
    assert int(found[1]) > 50


@pytest.fixture
def tournament():
    pytest.importorskip("matplotlib")
    pytest.importorskip("rich")
    from examples import tournament

    return tournament


@pytest.mark.no_cover
def test_tournament_plays_every_pair_and_plots_ratings(tournament, tmp_path, capsys):
    plot = tmp_path / "scores.svg"
    plot.write_text("previous plot")
    tournament.main(["--games", "2", "--iterations", "3", "--workers", "2", "--plot", str(plot)])
    out, names = capsys.readouterr().out, list(tournament.get_bot_factories("cardia", 3))
    assert len(re.findall(r"\w+Bot scores .* against \w+Bot", out)) == comb(len(names), 2)
    for name in names:
        assert re.search(rf"^{name} +[+-]\d+ +[+-]\d+ to [+-]\d+ ", out, re.MULTILINE)
        assert name in (tmp_path / "scores-2.svg").read_text(encoding="utf-8")
    assert "scores-2.svg" in out
    assert plot.read_text() == "previous plot"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--games 0", "at least 1"),
        ("--plot a.txt", "must end in"),
        ("--plot no/a.png", "directory not found"),
    ],
)
def test_tournament_rejects_invalid_option_before_playing(tournament, arguments, cause, capsys):
    with pytest.raises(SystemExit):
        tournament.main(arguments.split())
    assert cause in capsys.readouterr().err


LONG_RUNNING_COMMANDS = {
    "tournament": "examples.tournament --iterations 1000000 --workers 2",
    "designer": "examples.designer --games 1000000",
}


@pytest.mark.skipif(sys.platform == "win32", reason="it signals a process group")
@pytest.mark.parametrize(
    ("example", "seconds_played", "sigint_count"),
    [("tournament", 1, 3), ("designer", 0, 1), ("designer", 1, 0)],
    ids=["in a slow game", "as a worker starts", "killed instead"],
)
def test_sigint_exits_without_traceback_or_orphaned_workers(
    example, seconds_played, sigint_count, tournament
):
    psutil = pytest.importorskip("psutil")

    def has_played(child):
        with suppress(psutil.NoSuchProcess):  # a short-lived child that is not a worker
            is_worker = "spawn_main" in " ".join(child.cmdline())
            return is_worker and child.cpu_times().user >= seconds_played

    command = [sys.executable, "-m", *LONG_RUNNING_COMMANDS[example].split()]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    previous_handler = signal.signal(
        signal.SIGINT, signal.default_int_handler
    )  # a child inherits "ignore"
    with subprocess.Popen(command, cwd=ROOT, start_new_session=True, **pipes) as program:
        signal.signal(signal.SIGINT, previous_handler)
        try:
            while program.poll() is None and not any(
                map(has_played, psutil.Process(program.pid).children())
            ):
                time.sleep(0.02)
            for _ in range(sigint_count):
                os.killpg(program.pid, signal.SIGINT)
                time.sleep(0.02)
            if not sigint_count:
                program.kill()
            _, errors = program.communicate(timeout=60)  # any worker left would hold the pipes open
        finally:
            with suppress(ProcessLookupError):
                os.killpg(program.pid, signal.SIGKILL)
    assert "Traceback" not in errors
    assert not sigint_count or (program.returncode, errors) == (130, "Stopped.\n")


@pytest.mark.slow
def test_designer_evaluates_sample_against_each_built_in_deck(capsys):
    designer.main(["--games", "2"])
    out = capsys.readouterr().out
    assert " 4 x Fleet of Leaves [2 I] troop 2/2. Assault." in out
    assert re.findall(r"Against (\w+): \d", out) == ["paladins", "raiders", "enchanters"]
    assert len(re.findall(r"  Fleet of Leaves: drawn .*, played ", out)) == 3
    assert "Warning" not in out


def test_designer_reports_overridden_card_and_unpayable_cost(tmp_path, capsys):
    cards, deck = tmp_path / "cards.toml", tmp_path / "deck.csv"
    squire = 'type = "troop"\nid = "squire"\nname = "A\\u001b[2J"\ncost = "1 O"\n'
    cards.write_text(f"[[card]]\n{squire}attack = 9\ndefense = 9\n")
    deck.write_text("count;card\n39;squire\n1;marfisa\nreserve;OOOOOOOOOO\n")
    designer.main([str(deck), "--cards", str(cards), "--games", "10"])
    out = capsys.readouterr().out
    assert "Marfisa costs 4 F, which the reserve OOOOOOOOOO can never pay." in out
    assert "Against paladins with your changed cards" in out
    assert re.search(r"Against raiders: 100.0% .* stronger", out)
    assert "\x1b" not in out


def test_designer_reports_card_warning_and_token_id_conflict(tmp_path, capsys):
    cards, deck = tmp_path / "cards.toml", tmp_path / "deck.txt"
    ability = 'abilities = [{ type = "dies", steps = [{ type = "return", subject = "self" }] }]'
    cards.write_text(f'[[card]]\ntype = "item"\nid = "phantom"\ncost = 1\n{ability}\n')
    deck.write_text("10 phantom\nreserve OOOOOOOOOO\n")
    designer.main([str(deck), "--cards", str(cards), "--games", "2", "--size", "10"])
    out = capsys.readouterr().out
    assert "Warning: The Return in abilities[0].steps[0] does nothing" in out
    assert "Not tried against enchanters: two different cards have the id 'phantom'." in out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_read_cards_accepts_windows_encodings(encoding, tmp_path):
    (tmp_path / "cards.toml").write_text(CARDS, encoding=encoding, newline="\r\n")
    assert read_cards(tmp_path / "cards.toml") == read_cards(
        designer.SAMPLE_DIRECTORY / "cards.toml"
    )


INVALID_CARD_FILES = {
    "No such file": None,
    "not 'cards'": CARDS.replace("[[card", "[[cards").encode(),
    "starts with the line [[card]]": b"",
    "did you mean 'defense'?": CARDS.replace("defense", "defence").encode(),
    "line 5": CARDS.replace('"ruggiero"', "ruggiero").encode(),
    "two different cards have the id": CARDS.replace("logistilla", "ruggiero").encode(),
    "save it as UTF-8": CARDS.encode("cp1252"),
    "1,000,000 bytes at most": b" " * 1_000_001,
    "nested": b"a = " + b"[" * 5_000,
}


@pytest.mark.parametrize("cause", INVALID_CARD_FILES)
def test_invalid_card_file_error_names_path_and_cause(cause, tmp_path, capsys):
    path = tmp_path / "mine.toml"
    if INVALID_CARD_FILES[cause] is not None:
        path.write_bytes(INVALID_CARD_FILES[cause])
    with pytest.raises(SystemExit, match="1"):
        designer.main([str(DECK), "--cards", str(path)])
    assert re.match(f"error: .*mine.toml: .*{re.escape(cause)}", capsys.readouterr().err)


def test_unknown_card_error_names_path_and_line(capsys):
    with pytest.raises(SystemExit, match="1"):
        designer.main([str(DECK)])
    assert "enchanters.txt: line 2, '3 Ruggiero': unknown card" in capsys.readouterr().err
