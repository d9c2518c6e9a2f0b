"""A round-robin tournament between bots, on all cores: ``python -m examples.tournament``.

It needs the extra ``tournament``. To enter your own bot, add its factory to `get_bot_factories`.
"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from rich.progress import MofNCompleteColumn, Progress

from cardrules import CardRulesError, Rules
from cardrules.arena import Interrupted, Standings, tournament
from cardrules.bots import Bot, ExpertBot, HeuristicBot, ISMCTSBot, RandomBot
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige
from examples.my_bot import MyBot
from examples.output_files import create_new_file
from examples.pool import worker_pool

RULES: dict[str, Rules[Any, Any]] = {"cardia": Cardia(), "prestige": Prestige()}


def get_bot_factories(game: str, iterations: int | None) -> dict[str, Callable[..., Bot[Any, Any]]]:
    factories: dict[str, Callable[..., Bot[Any, Any]]] = {
        "ExpertBot": ExpertBot,
        "ISMCTSBot": partial(ISMCTSBot, iterations=iterations),
        "HeuristicBot": HeuristicBot,
    }
    if game == "cardia":
        factories["MyBot"] = MyBot
    return {**factories, "RandomBot": RandomBot}


def run_tournament(options: argparse.Namespace) -> Standings[Any, Any]:
    rules, factories = RULES[options.game], get_bot_factories(options.game, options.iterations)
    bar = Progress(*Progress.get_default_columns(), MofNCompleteColumn())
    with worker_pool(options.workers) as pool, bar:
        task = bar.add_task("Games", total=None)

        def update_progress(done: int, total: int) -> None:
            bar.update(task, completed=done, total=total)

        return tournament(rules, factories, options.games, options.seed, pool, update_progress)


def plot_ratings(standings: Standings[Any, Any], title: str, path: Path) -> None:
    from matplotlib.figure import Figure  # lazy, since every worker imports this module

    ratings = standings.ratings
    figure = Figure(figsize=(8, 1.4 + 0.45 * len(ratings)), dpi=150, layout="constrained")
    axes = figure.subplots()
    for row, rating in enumerate(ratings.values()):
        axes.hlines(row, *rating.interval, linewidth=3, color="#8fb3d9")
        axes.plot(rating.elo, row, "o", color="#1f4e79")
        axes.annotate(f"{rating.elo:+z.0f}", (rating.elo, row - 0.16), ha="center", size=9)
    axes.set_yticks(range(len(ratings)), list(ratings))
    axes.set(ylim=(len(ratings) - 0.5, -0.6), title=title, xlabel="Elo, with its 95% interval")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path)


def parse_positive_int(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be an integer of at least 1, got {text!r}")
    return int(text)


def parse_plot_path(text: str) -> Path:
    """Return `text` as a path, validated before the games so that a typo does not waste them."""
    from matplotlib.backend_bases import FigureCanvasBase

    path = Path(text)
    if path.suffix[1:].lower() not in FigureCanvasBase.get_supported_filetypes():
        raise argparse.ArgumentTypeError(
            f"must end in an image extension such as .png, got {text!r}"
        )
    if not path.parent.is_dir():
        raise argparse.ArgumentTypeError(f"directory not found: {str(path.parent)!r}")
    return path


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m examples.tournament", description=__doc__)
    parser.add_argument("game", nargs="?", choices=RULES, default="cardia")
    parser.add_argument(
        "--games", type=parse_positive_int, default=40, help="for each pair of bots (40)"
    )
    parser.add_argument("--iterations", type=parse_positive_int, help="for ISMCTSBot (its default)")
    parser.add_argument("--workers", type=parse_positive_int, help="processes (one for each core)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--plot",
        type=parse_plot_path,
        default="tournament.png",
        help="numbered if it exists (tournament.png)",
    )
    try:
        options = parser.parse_args(arguments)
        standings = run_tournament(options)
        print(standings)
        for result in standings.results.values():
            print(str(result).splitlines()[0])
        plot_path = create_new_file(options.plot)
        plot_ratings(standings, f"{options.game.title()}, {options.games} games a pair", plot_path)
    except (CardRulesError, OSError) as error:
        parser.exit(1, f"error: {error}\n")
    except KeyboardInterrupt as interrupt:
        if isinstance(interrupt, Interrupted):
            print(interrupt.standings)
        parser.exit(130, "Stopped.\n")
    print(f"The plot is in {plot_path}")


if __name__ == "__main__":
    main()
