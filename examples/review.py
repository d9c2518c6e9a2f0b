"""Review a finished game, and print its record with a comment at each blunder.

``python -m examples.review game.txt`` reads a record. With no file it reviews a game between bots.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cardrules import CardRulesError, Game, records
from cardrules.arena import match
from cardrules.bots import ExpertBot, HeuristicBot, RandomBot
from cardrules.cardia import Cardia


def find_blunders(game: Game[Any, Any], margin: float, seed: int) -> dict[int, str]:
    """Return a comment for each move that lost at least `margin` of score, by history index.

    Each move is evaluated from its seat's view at the time, not from the outcome.
    """
    replay = game.copy()
    comments = {}
    for index in reversed(range(len(game.history))):
        seat, move = replay.undo()
        view = replay.view(seat)
        if len(view.legal_moves) < 2 or move not in view.legal_moves:  # forced, or a concession
            continue
        expert = ExpertBot(seed=seed)  # a new instance has no knowledge of later moves
        if observe := getattr(expert, "observe", None):
            observe(replay.events(seat))
        best, *others = expert.analyze(view)
        for played in others:
            if played.move == move and played.visits and best.value - played.value >= margin:
                comments[index] = (
                    f"Blunder: this expects {played.value:.0%}, and {best.move} {best.value:.0%}."
                )
    return comments


def write_reviewed_record(record: records.Record, margin: float, seed: int) -> str:
    comments = dict(record.comments)
    for index, comment in find_blunders(record.game, margin, seed).items():
        comments[index] = f"{comments.get(index, '')} {comment}".strip()
    return records.write(record.game, tags=record.tags, comments=comments)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m examples.review", description=__doc__)
    parser.add_argument("record", type=Path, nargs="?")
    parser.add_argument("--margin", type=float, default=0.1, help="minimum score loss of a blunder")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    if not 0 < options.margin <= 1:
        parser.error(f"--margin must be above 0 and at most 1, got {options.margin}")
    try:
        if options.record is None:
            game = match(Cardia(), (HeuristicBot, RandomBot), 2, options.seed).game(0)
            record = records.read(records.write(game))
        else:
            record = records.read(options.record.read_bytes())
        print(write_reviewed_record(record, options.margin, options.seed), end="")
    except (OSError, CardRulesError) as error:
        parser.exit(1, f"{parser.prog}: {error}\n")


if __name__ == "__main__":
    main()
