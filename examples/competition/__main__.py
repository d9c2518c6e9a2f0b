"""A round-robin tournament between programs that speak JSON Lines, with a timeout per move.

A program that times out, crashes, prints invalid output or makes an illegal move loses that game.

Programs cannot predict a hand: every game has its own deal, from a random seed that stays in this
process until the end.
"""

import argparse
import secrets
import shlex
import shutil
import signal
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any

from cardrules import CardRulesError, Game, Rules, records
from cardrules.arena import Interrupted, Standings, tournament
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige
from examples.competition.program import RUNNING_PROCESSES, Program

SEED_BITS = 128


def parse_entry(text: str) -> tuple[str, list[str]]:
    name, _, line = text.partition("=")
    command = shlex.split(line)
    if not (name and command):
        raise argparse.ArgumentTypeError(f'entry must be like "name=node bot.js", got {text!r}')
    if not shutil.which(command[0]):
        raise argparse.ArgumentTypeError(f"executable not found: {command[0]!r}")
    return name, command


def validate_records_path(path: Path) -> None:
    """Raise `OSError` or `UnicodeError` unless UTF-8 text can be appended to `path`."""
    with path.open("a+", encoding="utf-8") as file:
        file.seek(0)
        for _ in file:
            pass


def append_record(
    path: Path, game: Game[Any, Any], names: tuple[str, str], error: str | None
) -> None:
    tags = {"Seat0": names[0], "Seat1": names[1]} | ({"Fault": error} if error else {})
    text = records.write(game, tags=tags)
    with path.open("a", encoding="utf-8") as file:
        file.write("\n" * bool(file.tell()) + text)


def run_tournament(options: argparse.Namespace, seed: int) -> Standings[Any, Any]:
    is_cardia = options.game == "cardia"
    rules: Rules[Any, Any] = Cardia() if is_cardia else Prestige(tuple(options.decks))
    factories = {
        name: partial(Program, command, options.seconds) for name, command in options.entries
    }
    pool = ThreadPoolExecutor(options.tables)
    writer = ThreadPoolExecutor(1)  # Ctrl-C interrupts only the main thread, and so no write
    try:
        return tournament(
            rules,
            factories,
            options.games,
            seed,
            pool if options.tables > 1 else None,
            duplicate_deals=False,
            on_error="forfeit",
            clock=monotonic,
            move_seconds=options.seconds,
            on_game=lambda *args: writer.submit(append_record, options.records, *args).result(),
        )
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        for process in list(RUNNING_PROCESSES):
            process.kill()
        writer.shutdown()


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m examples.competition", description=__doc__)
    parser.add_argument("game", choices=["cardia", "prestige"])
    parser.add_argument("entries", nargs="+", type=parse_entry, metavar="NAME=COMMAND")
    parser.add_argument("--decks", nargs=2, default=["paladins", "raiders"], help="in Prestige")
    parser.add_argument("--games", type=int, default=20, help="for each pair (20)")
    parser.add_argument("--seconds", type=float, default=1.0, help="timeout per move (1)")
    parser.add_argument("--tables", type=int, default=1, help="concurrent games (1)")
    parser.add_argument(
        "--seed", type=int, help="repeat an earlier run's deals (default: secret and random)"
    )
    parser.add_argument(
        "--records", type=Path, default=Path("games.txt"), help="file to append to (games.txt)"
    )
    options = parser.parse_args(arguments)
    if len(dict(options.entries)) < len(options.entries):
        parser.error("entry names must be unique")
    if options.tables < 1:
        parser.error(f"--tables must be at least 1, got {options.tables}")
    try:
        validate_records_path(options.records)
    except (OSError, UnicodeError) as error:
        parser.error(f"--records must be a writable UTF-8 file, got {options.records}: {error}")
    seed = secrets.randbits(SEED_BITS) if options.seed is None else options.seed
    try:
        standings = run_tournament(options, seed)
        print(standings)
        for result in standings.results.values():
            print(f"\n{result}", *list(result.errors.values())[:3], sep="\n")
    except (CardRulesError, OSError) as error:
        parser.exit(1, f"error: {error}\n")
    except KeyboardInterrupt as interrupt:
        if isinstance(interrupt, Interrupted):
            print(interrupt.standings)
        parser.exit(130, "Stopped.\n")
    finally:
        print(f"\nThe games are in {options.records}\nThe seed was {seed}")


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    main()
