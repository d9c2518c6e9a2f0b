"""Train an agent by PPO self-play on `VectorEnv`, and play it against `HeuristicBot`.

It needs the extra ``train``. Each run has its own directory, with ``checkpoint.pt`` and the
learning curve, ``curve.png``. A resumed run ends with the same weights as an uninterrupted one.
"""

import argparse
import math
import os
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path
from pickle import UnpicklingError
from typing import Any, NamedTuple

import numpy as np
import torch
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, PercentFormatter
from rich.progress import MofNCompleteColumn, Progress
from torch import Tensor, nn

from cardrules import CardRulesError, Rules, View
from cardrules.arena import Result, match
from cardrules.bots import HeuristicBot
from cardrules.cardia import Cardia
from cardrules.encoding import Encoding, VectorEnv
from cardrules.prestige import Prestige


class GameConfig(NamedTuple):
    rules: Rules[Any, Any]
    default_steps: int
    default_games: int
    """The length of the final match. Each point of the learning curve takes a fifth as many."""


GAMES = {
    "cardia": GameConfig(Cardia(), 1_000_000, 1_000),
    "prestige": GameConfig(Prestige(), 500_000, 200),
}

HIDDEN_SIZE = 128
BUCKET_COUNT = 5  # for an entry that is not a flag: negative, 1, 2, 3, and 4 or more
ENV_COUNT = 128
ROLLOUT_LENGTH = 64
CHECKPOINT_INTERVAL = 16 * ENV_COUNT * ROLLOUT_LENGTH  # in steps
MINIBATCH_SIZE = 1_024
EPOCH_COUNT = 2
LEARNING_RATE = 2e-3  # decays linearly to 0
GAE_LAMBDA = 0.8  # there is no discount: a late win is as good as an early one
CLIP_RANGE = 0.2
VALUE_WEIGHT = 0.5
ENTROPY_WEIGHT = 0.02
MAX_GRADIENT_NORM = 1.0


class Network(nn.Module):  # type: ignore[misc]
    """A policy and a value function, for whichever seat is to act.

    Over 90% of an observation is 0, so the first layer sums embeddings of the nonzero entries.
    """

    def __init__(self, encoding: Encoding[Any, Any]) -> None:
        super().__init__()
        self.encoding = encoding
        bucket_counts = torch.ones(encoding.observation_size, dtype=torch.long)
        for section in encoding.observation_sections.values():
            if (section.low, section.high) != (0, 1):
                bucket_counts[section.span] = BUCKET_COUNT
        self.register_buffer("last_rows", bucket_counts.cumsum(0) - 1)
        self.register_buffer("bucket_counts", bucket_counts)
        self.embedding = nn.EmbeddingBag(int(bucket_counts.sum()), HIDDEN_SIZE, mode="sum")
        self.trunk = nn.Sequential(
            nn.LayerNorm(HIDDEN_SIZE), nn.ReLU(), nn.Linear(HIDDEN_SIZE, HIDDEN_SIZE), nn.ReLU()
        )
        self.policy_head = nn.Linear(HIDDEN_SIZE, encoding.action_count)
        self.value_head = nn.Linear(HIDDEN_SIZE, 1)
        nn.init.normal_(self.embedding.weight, std=0.05)
        nn.init.zeros_(self.policy_head.weight)

    def forward(self, observations: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
        """Return each action's log-probability, and the expected reward, for a batch."""
        rows, columns = observations.nonzero().T.contiguous()
        entries = observations[rows, columns]
        buckets = entries.clamp(0, BUCKET_COUNT - 1) % self.bucket_counts[columns]
        offsets = torch.searchsorted(rows, torch.arange(len(observations)))
        embedded = self.embedding(self.last_rows[columns] - buckets, offsets, entries.asinh())
        hidden = self.trunk(embedded)
        logits = self.policy_head(hidden).masked_fill(~masks, -1e9)
        return logits.log_softmax(1), self.value_head(hidden).squeeze(1)


class TrainedBot:
    """A network as a bot. It always makes the most probable move, so it ignores `seed`."""

    def __init__(self, network: Network, seed: int | None = None) -> None:
        self.network = network

    def choose(self, view: View[Any]) -> Any:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        encoding = self.network.encoding
        observation = encoding.observation(view, np.empty(encoding.observation_size, np.int16))
        mask = encoding.action_mask(view, np.empty(encoding.action_count, bool))
        with torch.inference_mode():
            log_policy, _ = self.network(torch.tensor(observation[None]), torch.tensor(mask[None]))
        return encoding.move(view, int(log_policy.argmax()))


class Rollout(NamedTuple):
    """Tensors whose first two axes are the time and the environment."""

    observations: Tensor
    masks: Tensor
    seats: Tensor
    is_learner: Tensor
    actions: Tensor
    log_probabilities: Tensor
    values: Tensor
    rewards: Tensor
    terminated: Tensor


def copy_to_tensor(buffer: memoryview[Any]) -> Tensor:
    """Return a copy of `buffer`, which the environment's next step overwrites."""
    return torch.from_numpy(np.array(buffer))


def estimate_advantages(rollout: Rollout, last_seats: Tensor, last_values: Tensor) -> Tensor:
    """Return generalized advantage estimates, each along the decisions of its own seat.

    The other seat's value is no substitute, since its observation lacks a sealed choice. It is
    used, negated, only where the rollout ends: `last_values` are those of `last_seats`.
    """
    next_values = torch.where(last_seats[:, None] == torch.arange(2), 1, -1) * last_values[:, None]
    next_advantages = torch.zeros_like(next_values)
    advantages = torch.empty_like(rollout.values)
    for time in reversed(range(len(advantages))):
        ended, values = rollout.terminated[time], rollout.values[time]
        next_values[ended], next_advantages[ended] = rollout.rewards[time, ended], 0
        actors = torch.arange(len(values)), rollout.seats[time]
        advantages[time] = next_values[actors] - values + GAE_LAMBDA * next_advantages[actors]
        next_values[actors], next_advantages[actors] = values, advantages[time]
    return advantages


class Trainer:
    """Trains `network` by PPO: against itself, or against a fixed `opponent`."""

    def __init__(self, network: Network, opponent: Network | None = None) -> None:
        self.network, self.opponent = network, opponent
        self.optimizer = torch.optim.Adam(network.parameters(), LEARNING_RATE, fused=True)
        rules = network.encoding.rules
        self.env = VectorEnv(rules, ENV_COUNT, seed=0, skip_forced_moves=True, typecode="h")

    def train_steps(self, start: int, stop: int, total: int, seed: int) -> Iterator[int]:
        """Train from step `start` to at least `stop`, of `total`. Yield each update's step count.

        It starts new games, so the weights and the optimizer are all that a checkpoint needs.
        """
        interval_seed = int(np.random.default_rng([seed, start]).integers(2**63))
        torch.manual_seed(interval_seed)
        self.step = self.env.reset(seed=interval_seed)
        batch_size = ENV_COUNT * ROLLOUT_LENGTH
        for step_count in range(start, stop, batch_size):
            self.optimizer.param_groups[0]["lr"] = LEARNING_RATE * (1 - step_count / total)
            with torch.no_grad():
                columns = zip(*[self.play_step() for _ in range(ROLLOUT_LENGTH)], strict=True)
                rollout = Rollout(*map(torch.stack, columns))
                observations, masks, seats = self.copy_inputs()
                advantages = estimate_advantages(
                    rollout, seats, self.network(observations, masks)[1]
                )
            self.update_network(rollout, advantages)
            yield step_count + batch_size

    def copy_inputs(self) -> tuple[Tensor, Tensor, Tensor]:
        return (
            copy_to_tensor(self.step.observations),
            copy_to_tensor(self.step.action_masks),
            copy_to_tensor(self.step.seats),
        )

    def play_step(self) -> Rollout:
        """Sample and play an action in every game. Return a `Rollout` without the time axis."""
        observations, masks, seats = self.copy_inputs()
        log_policy, values = self.network(observations, masks)
        is_learner = torch.ones(ENV_COUNT, dtype=torch.bool)
        if self.opponent is not None:
            is_learner = seats == torch.arange(ENV_COUNT) % 2
            log_policy[~is_learner], _ = self.opponent(
                observations[~is_learner], masks[~is_learner]
            )
        actions = torch.multinomial(log_policy.exp(), 1)
        self.step = self.env.step(actions.flatten().tolist())
        return Rollout(
            observations,
            masks,
            seats,
            is_learner,
            actions,
            log_policy.gather(1, actions).flatten(),
            values,
            copy_to_tensor(self.step.rewards),
            copy_to_tensor(self.step.terminated),
        )

    def update_network(self, rollout: Rollout, advantages: Tensor) -> None:
        samples = Rollout(*[tensor.flatten(0, 1) for tensor in rollout])
        indices = samples.is_learner.nonzero().flatten()
        advantages = advantages.flatten()
        returns = samples.values + advantages
        advantages = (advantages - advantages[indices].mean()) / (advantages[indices].std() + 1e-8)
        minibatch_count = math.ceil(len(indices) / MINIBATCH_SIZE)
        for _ in range(EPOCH_COUNT):
            for batch in indices[torch.randperm(len(indices))].tensor_split(minibatch_count):
                log_policy, values = self.network(samples.observations[batch], samples.masks[batch])
                log_probabilities = log_policy.gather(1, samples.actions[batch]).flatten()
                ratios = (log_probabilities - samples.log_probabilities[batch]).exp()
                clipped = ratios.clamp(1 - CLIP_RANGE, 1 + CLIP_RANGE)
                gains = torch.minimum(ratios * advantages[batch], clipped * advantages[batch])
                entropies = -(log_policy.exp() * log_policy).sum(1)
                value_errors = (values - returns[batch]).square()
                loss = (VALUE_WEIGHT * value_errors - gains - ENTROPY_WEIGHT * entropies).mean()
                self.optimizer.zero_grad()
                loss.backward()
                nn.utils.clip_grad_norm_(self.network.parameters(), MAX_GRADIENT_NORM)
                self.optimizer.step()


@dataclass
class Run:
    """A run's settings and progress, as its checkpoint stores them."""

    game: str
    seed: int
    total_steps: int
    step_count: int = 0
    curve: list[tuple[int, float, float, float]] = field(default_factory=list)
    """The step count, the score against `HeuristicBot`, and the two ends of its interval."""
    encoding_version: int = Encoding.version


def create_trainer(run: Run) -> Trainer:
    torch.manual_seed(run.seed)
    return Trainer(Network(Encoding(GAMES[run.game].rules)))


def save_atomically(data: object, path: Path) -> None:
    """Write `data` with `torch.save`. An interruption leaves the previous file whole."""
    with tempfile.NamedTemporaryFile(dir=path.parent, delete_on_close=False) as file:
        torch.save(data, file)
        file.flush()
        os.fsync(file.fileno())
        file.close()
        os.replace(file.name, path)


def save_checkpoint(directory: Path, run: Run, trainer: Trainer) -> None:
    network, optimizer = trainer.network.state_dict(), trainer.optimizer.state_dict()
    checkpoint = {"run": asdict(run), "network": network, "optimizer": optimizer}
    save_atomically(checkpoint, directory / "checkpoint.pt")


def load_checkpoint(directory: Path) -> tuple[Run, Trainer]:
    """Return the run in `directory`. Raise `ValueError` if its checkpoint is invalid."""
    path = directory / "checkpoint.pt"
    with path.open("rb") as file:
        try:
            checkpoint = torch.load(file, weights_only=True)
            run = Run(**checkpoint["run"])
            trainer = create_trainer(run)
            trainer.network.load_state_dict(checkpoint["network"])
            trainer.optimizer.load_state_dict(checkpoint["optimizer"])
        except (EOFError, LookupError, OSError, RuntimeError, TypeError, UnpicklingError) as error:
            raise ValueError(f"{path} is not a checkpoint of this program: {error!r}") from error
    if run.encoding_version != Encoding.version:
        raise ValueError(
            f"{path} must have encoding version {Encoding.version}, got {run.encoding_version}"
        )
    return run, trainer


def play_match(network: Network, games: int, seed: int, bar: Progress) -> Result[Any, Any]:
    task = bar.add_task("Games against HeuristicBot", total=games)
    factories = partial(TrainedBot, network), HeuristicBot
    result = match(
        network.encoding.rules,
        factories,
        games,
        seed,
        progress=lambda done, total: bar.update(task, completed=done, total=total),
    )
    bar.remove_task(task)
    return result


def plot_curve(run: Run, path: Path) -> None:
    steps, scores, lows, highs = zip(*run.curve, strict=True)
    figure = Figure(figsize=(7, 4), dpi=120, layout="constrained")
    axes = figure.subplots()
    axes.axhline(0.5, color="gray", linestyle="--", linewidth=1)
    axes.fill_between(steps, lows, highs, color="#8fb3d9", alpha=0.4, label="95% interval")
    axes.plot(steps, scores, "o-", color="#1f4e79", label="Score")
    axes.set(title=f"{run.game.title()}: PPO self-play against HeuristicBot", ylim=(0, 1))
    axes.set(xlabel="Training steps", ylabel="Score")
    axes.xaxis.set_major_formatter(EngFormatter())
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="upper left", frameon=False)
    figure.savefig(path)


def complete_run(directory: Path, run: Run, trainer: Trainer, games: int) -> Result[Any, Any]:
    """Train up to `run.total_steps`, with checkpoints. Return the final match, of `games` games."""
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn()) as bar:
        task = bar.add_task("Training steps", total=run.total_steps, completed=run.step_count)
        while True:
            if not run.curve or run.curve[-1][0] != run.step_count:
                # `seed + 1` keeps the deals of the final match out of the curve.
                result = play_match(trainer.network, 2 * math.ceil(games / 10), run.seed + 1, bar)
                run.curve.append((run.step_count, result.score, *result.interval))
                bar.console.print(f"{run.step_count:>11,} steps: {result.score:.1%}")
            save_checkpoint(directory, run, trainer)
            plot_curve(run, directory / "curve.png")
            if run.step_count >= run.total_steps:
                return play_match(trainer.network, games, run.seed, bar)
            stop = min(run.step_count + CHECKPOINT_INTERVAL, run.total_steps)
            for step_count in trainer.train_steps(run.step_count, stop, run.total_steps, run.seed):
                run.step_count = step_count
                bar.update(task, completed=min(step_count, run.total_steps))


def parse_int(text: str, minimum: int = 1, multiple: int = 1) -> int:
    if not text.isdecimal() or not minimum <= int(text) < 2**63 or int(text) % multiple:
        kind = "an integer" if multiple == 1 else f"a multiple of {multiple}"
        raise argparse.ArgumentTypeError(
            f"must be {kind} from {minimum} to 2**63 - 1, got {text!r}"
        )
    return int(text)


def open_run(options: argparse.Namespace) -> tuple[Path, Run, Trainer]:
    """Load the run `options.resume`, or create a run in a new directory."""
    if options.resume:
        run, trainer = load_checkpoint(options.resume)
        for name in ("game", "seed"):
            expected, actual = getattr(run, name), getattr(options, name)
            if actual not in (None, expected):
                raise ValueError(f"{name} must be the resumed run's, {expected}, got {actual}")
        run.total_steps = options.steps or run.total_steps
        return options.resume, run, trainer
    game = options.game or "cardia"
    run = Run(game, options.seed or 0, options.steps or GAMES[game].default_steps)
    if directory := options.output:
        directory.mkdir(parents=True)  # raises if it exists, so no other run is overwritten
    else:
        Path("runs").mkdir(exist_ok=True)
        directory = Path(tempfile.mkdtemp(prefix=f"{game}-", dir="runs")).relative_to(Path.cwd())
    trainer = create_trainer(run)
    save_checkpoint(directory, run, trainer)
    return directory, run, trainer


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=GAMES, help="(cardia)")
    default_steps, default_games = (
        ", ".join(f"{getattr(config, name):,} for {game}" for game, config in GAMES.items())
        for name in ("default_steps", "default_games")
    )
    parser.add_argument(
        "--steps", type=parse_int, help=f"unforced moves to train on ({default_steps})"
    )
    parser.add_argument(
        "--games",
        type=partial(parse_int, minimum=2, multiple=2),
        help=f"in the final match ({default_games})",
    )
    parser.add_argument("--seed", type=partial(parse_int, minimum=0), help="(0)")
    group = parser.add_mutually_exclusive_group()
    group.add_argument("--output", type=Path, metavar="DIR", help="a new directory (one in runs/)")
    group.add_argument("--resume", type=Path, metavar="DIR", help="continue the run in DIR")
    options = parser.parse_args(arguments)

    torch.set_num_threads(1)  # the network is too small to gain from more
    try:
        directory, run, trainer = open_run(options)
        print(f"The checkpoint and the learning curve are in {directory}")
        try:
            games = options.games or GAMES[run.game].default_games
            print(complete_run(directory, run, trainer, games))
        except KeyboardInterrupt:
            parser.exit(130, f"Interrupted. Continue with --resume {directory}\n")
    except (CardRulesError, OSError, ValueError) as error:
        parser.exit(1, f"error: {error}\n")


if __name__ == "__main__":
    main()
