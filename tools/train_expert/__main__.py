"""Train ExpertBot's value network for one game by self-play. Requires NumPy.

Each generation plays with the previous generation's network, which is then fitted to its games.
"""

import argparse
import gc
import random
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from pathlib import Path

from cardrules._core.value_network import ValueNetwork
from examples.output_files import create_new_file
from examples.pool import worker_pool
from tools.train_expert.fitting import Dataset, Model, build_dataset, concatenate_datasets
from tools.train_expert.self_play import TRAINING_CONFIGS

GAMES_PER_BATCH = 250
REPLAY_BUFFER_GENERATIONS = 3
EPOCHS = 4

MODULE_TEMPLATE = '''"""ExpertBot's network, written by ``python -m tools.train_expert {game}``."""

OUTPUT: tuple[float, ...] = (
{output}
)

ROWS = """
{rows}
"""
'''


def generate_batch(
    game: str, seed_label: str, weights: tuple[str, list[float]] | None, game_indexes: range
) -> Dataset:
    """Play the games `game_indexes`. Each has its own seed, so the worker count changes nothing."""
    # with the default threshold, garbage collection takes a tenth of the time
    gc.set_threshold(50_000)
    config, network = TRAINING_CONFIGS[game], weights and ValueNetwork(*weights)
    games = [config.play(random.Random(f"{seed_label} {index}"), network) for index in game_indexes]
    return build_dataset([example for examples in games for example in examples], config.features)


def train_model(
    game: str, model: Model, game_counts: Sequence[int], seed: int, pool: Executor
) -> Iterator[str]:
    replay_buffer: list[Dataset] = []
    for generation, game_count in enumerate(game_counts):
        weights = model.export_weights() if generation else None
        batches = [
            range(game_count)[i : i + GAMES_PER_BATCH]
            for i in range(0, game_count, GAMES_PER_BATCH)
        ]
        data = concatenate_datasets(
            list(pool.map(partial(generate_batch, game, f"{seed} {generation}", weights), batches))
        )
        initial_error = model.compute_rms_error(data)
        # Generation 0 is labelled with raw outcomes, so it leaves the buffer after one fit.
        replay_buffer = (
            [*replay_buffer, data][-REPLAY_BUFFER_GENERATIONS:] if generation > 1 else [data]
        )
        model.fit(concatenate_datasets(replay_buffer), EPOCHS, TRAINING_CONFIGS[game].decay)
        yield (
            f"generation {generation}: {game_count:,} games, {len(data.scores):,} positions, "
            f"error {initial_error:.3f} before fitting and "
            f"{model.compute_rms_error(data):.3f} after"
        )


def format_weights_module(game: str, model: Model) -> str:
    rows, output = model.export_weights()
    return MODULE_TEMPLATE.format(
        game=game, rows=rows, output="\n".join(f"    {w!r}," for w in output)
    )


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train_expert", description=__doc__)
    parser.add_argument("game", choices=TRAINING_CONFIGS)
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("weights.py"),
        help="the module to write; numbered if it exists",
    )
    parser.add_argument("--games", type=int, nargs="+", help="how many in each generation")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, help="by default, one for each core")
    options = parser.parse_args(arguments)
    config = TRAINING_CONFIGS[options.game]
    game_counts = options.games or config.games
    if (
        min(game_counts) < 1
        or options.seed < 0
        or (options.workers is not None and options.workers < 1)
    ):
        parser.error("--games and --workers must be 1 or more, and --seed 0 or more")
    if options.out.is_dir() or not options.out.parent.is_dir():
        parser.error(f"cannot write {options.out}: --out must be a file in an existing directory")

    model = Model(config.features, config.units, options.seed)
    output_path: Path | None = None
    try:
        with worker_pool(options.workers) as pool:
            for line in train_model(options.game, model, game_counts, options.seed, pool):
                module = format_weights_module(options.game, model)
                output_path = output_path or create_new_file(options.out)
                output_path.write_text(module, encoding="utf-8")
                print(line, flush=True)
    except KeyboardInterrupt:
        note = f"The last generation is in {output_path}" if output_path else "Nothing was written"
        parser.exit(130, f"Stopped. {note}.\n")
    print(f"Copy {output_path} to src/cardrules/{options.game}/_ai/weights.py.")


if __name__ == "__main__":
    main()
