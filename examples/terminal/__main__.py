"""Command-line entry point: start or resume a match."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rich.console import Console

from cardrules import CardRulesError, Game, Rules, RulesError
from cardrules.cardia import Cardia, Location
from cardrules.prestige import DECKS, Deck, Prestige
from cardrules.words import LANGUAGES
from examples.terminal.assistant import TableAssistant
from examples.terminal.game_loop import GameLoop
from examples.terminal.match import MAX_WINS, OPPONENTS, Match
from examples.terminal.messages import Messages
from examples.terminal.record_file import RecordFile
from examples.terminal.saves import FileError, SaveFile, read_bytes
from examples.terminal.screen import Screen, sanitize_text


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m examples.terminal",
        description="Play Duel for Cardia (the default) or Prestige, against a bot or a person.",
    )
    commands = parser.add_subparsers(dest="command", required=True)
    cardia = commands.add_parser("cardia", help="start a match of Duel for Cardia")
    _add_options(cardia, ["I"], "I, II, or a mix such as I,II,II,I", wins=2)
    cardia.add_argument("--location", help=f"random, {', '.join(Location)} (default: none)")
    prestige = commands.add_parser("prestige", help="start a game of Prestige")
    decks = f"{', '.join(DECKS)}, or a deck list's file"
    _add_options(prestige, ["paladins", "raiders"], decks, wins=1)
    resume = commands.add_parser("resume", help="go on with a saved match")
    resume.add_argument("file", type=Path)
    resume.set_defaults(seed=None)
    for command in (cardia, prestige, resume):
        command.add_argument("--language", choices=LANGUAGES, default="en", help="(default: en)")
    return parser


def _add_options(
    game: argparse.ArgumentParser, decks: list[str], decks_help: str, wins: int
) -> None:
    add = game.add_argument
    add("--opponent", choices=OPPONENTS, default="easy", help="a bot, or human (default: easy)")
    add(
        "--seat",
        type=int,
        choices=(0, 1),
        default=0,
        help="yours, unless both are people (default: 0)",
    )
    add(
        "--decks",
        nargs="+",
        default=decks,
        metavar="DECK",
        help=f"one, or one a seat: {decks_help}",
    )
    add(
        "--wins",
        type=int,
        choices=range(1, MAX_WINS + 1),
        default=wins,
        metavar="N",
        help=f"how many games win the match (default: {wins})",
    )
    add("--seed", type=int, help="the same seed gives the same deals")
    add("--save", type=Path, metavar="FILE", help="a new file to keep the match in")
    add(
        "--table",
        action="store_true",
        help="help you at a real table instead; --save then names a record to begin or go on with",
    )


def _build_rules(options: argparse.Namespace) -> Rules[Any, Any]:
    names = options.decks * 2 if len(options.decks) == 1 else options.decks
    if options.command == "cardia":
        return Cardia(names, options.location)
    return Prestige([_load_deck(name) for name in names])


def _load_deck(name: str) -> Deck | str:
    if name.lower() in DECKS or (name.isalpha() and not os.path.exists(name)):
        return name  # a built-in deck, or a typo for which the library suggests one
    try:
        return Deck.parse(read_bytes(Path(name)))
    except RulesError as error:
        raise FileError("not-a-deck", name, error) from None


def _open_match(options: argparse.Namespace, save_file: SaveFile) -> Match:
    if options.command == "resume":
        return save_file.load(options.file)
    game = Game(_build_rules(options), options.seed)
    match = Match(options.opponent, options.seat, options.wins, [game], options.seed)
    if options.save:
        save_file.save_as(match, options.save)
    return match


def main(arguments: Sequence[str], console: Console) -> int:
    if not arguments or (arguments[0].startswith("--") and arguments[0] != "--help"):
        arguments = ["cardia", *arguments]
    options, save_file = build_parser().parse_args(arguments), SaveFile()
    messages = Messages(options.language)
    try:
        if getattr(options, "table", False):
            record_file = RecordFile(options.save, _build_rules(options), options.seat)
            TableAssistant(record_file, Screen(console, messages), messages).run()
            return 0
        match = _open_match(options, save_file)
    except (CardRulesError, FileError) as error:
        cause = error.format_message(messages) if isinstance(error, FileError) else error
        print(sanitize_text(messages("error", cause=cause)), file=sys.stderr)
        return 2
    GameLoop(match, save_file, Screen(console, messages), messages, options.seed).run()
    return 0


if __name__ == "__main__":
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # invalid input bytes must not crash the program
    try:
        sys.exit(main(sys.argv[1:], Console()))
    except KeyboardInterrupt:  # raised before play or during exit, when there is nothing to save
        sys.exit(130)
