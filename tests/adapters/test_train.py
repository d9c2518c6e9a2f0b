"""The training example, and the exploitability benchmark that reuses it."""

from pathlib import Path

import pytest

pytest.importorskip("torch")
pytest.importorskip("matplotlib")
pytest.importorskip("rich")

import torch

from benchmarks import exploitability
from cardrules import Game
from cardrules.arena import match
from cardrules.bots import HeuristicBot, RandomBot
from examples import train

pytestmark = pytest.mark.no_cover


@pytest.fixture
def short_rollouts(monkeypatch):
    """Updates of 64 steps, each followed by a checkpoint."""
    monkeypatch.setattr(train, "ENV_COUNT", 8)
    monkeypatch.setattr(train, "ROLLOUT_LENGTH", 8)
    monkeypatch.setattr(train, "CHECKPOINT_INTERVAL", 64)


@pytest.fixture
def run_directory(tmp_path, short_rollouts):
    run_main("--output", tmp_path / "run", "--steps", 64)
    return tmp_path / "run"


def run_main(*arguments):
    train.main(["--games", "2", *map(str, arguments)])


def get_exit_message(capsys, *arguments):
    with pytest.raises(SystemExit) as caught:
        run_main(*arguments)
    assert caught.value.code != 0
    return capsys.readouterr().err


def create_agent():
    return train.create_trainer(train.Run("cardia", seed=0, total_steps=1)).network


@pytest.mark.parametrize("game", train.GAMES)
def test_run_writes_checkpoint_and_curve(game, tmp_path, short_rollouts, capsys):
    run_main(game, "--output", tmp_path / "run", "--steps", 64)
    assert "against HeuristicBot" in capsys.readouterr().out
    assert {path.name for path in (tmp_path / "run").iterdir()} == {"checkpoint.pt", "curve.png"}
    run, trainer = train.load_checkpoint(tmp_path / "run")
    assert [point[0] for point in run.curve] == [0, 64]
    game = Game(train.GAMES[game].rules, 0)
    view = game.view(game.to_act[0])
    assert train.TrainedBot(trainer.network).choose(view) in view.legal_moves


def test_interrupted_run_resumes_to_same_weights(tmp_path, short_rollouts, monkeypatch, capsys):
    run_main("--output", tmp_path / "whole", "--steps", 192)
    save = torch.save

    def interrupt_save(checkpoint, file):
        if checkpoint["run"]["step_count"] == 128:
            file.write(b"partial")
            raise KeyboardInterrupt
        save(checkpoint, file)

    with monkeypatch.context() as patch:
        patch.setattr(torch, "save", interrupt_save)
        assert "--resume" in get_exit_message(capsys, "--output", tmp_path / "cut", "--steps", 192)
    assert train.load_checkpoint(tmp_path / "cut")[0].step_count == 64
    run_main("--resume", tmp_path / "cut")
    (whole_run, whole), (cut_run, cut) = map(
        train.load_checkpoint, (tmp_path / "whole", tmp_path / "cut")
    )
    assert cut_run == whole_run
    torch.testing.assert_close(cut.network.state_dict(), whole.network.state_dict(), rtol=0, atol=0)


def test_each_run_gets_new_directory(tmp_path, short_rollouts, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_main("--steps", 1)
    run_main("--steps", 1)
    assert len(list(Path("runs").glob("cardia-*/checkpoint.pt"))) == 2


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--output"], "exists"),
        (["prestige", "--resume"], "game must be the resumed run's"),
        (["--seed", 5, "--resume"], "seed must be the resumed run's"),
        (["--steps", 0, "--resume"], "--steps"),
        (["--games", 3, "--resume"], "--games"),
    ],
)
def test_invalid_option_is_rejected_and_changes_nothing(arguments, expected, run_directory, capsys):
    checkpoint = (run_directory / "checkpoint.pt").read_bytes()
    assert expected in get_exit_message(capsys, *arguments, run_directory)
    assert (run_directory / "checkpoint.pt").read_bytes() == checkpoint


@pytest.mark.parametrize("length", [0, 10, 10_000])
def test_truncated_checkpoint_is_rejected(length, run_directory, capsys):
    path = run_directory / "checkpoint.pt"
    path.write_bytes(path.read_bytes()[:length])
    assert "is not a checkpoint" in get_exit_message(capsys, "--resume", run_directory)


def test_checkpoint_of_other_encoding_version_is_rejected(run_directory, capsys):
    run, trainer = train.load_checkpoint(run_directory)
    run.encoding_version += 1
    train.save_checkpoint(run_directory, run, trainer)
    assert "encoding version" in get_exit_message(capsys, "--resume", run_directory)


def test_advantages_follow_each_seat_and_stop_at_end_of_game(monkeypatch):
    monkeypatch.setattr(train, "GAE_LAMBDA", 0.5)
    rollout = train.Rollout(*[None] * len(train.Rollout._fields))._replace(
        seats=torch.tensor([[0], [1], [0], [0]]),
        values=torch.tensor([[0.1], [0.2], [0.4], [0.3]]),
        rewards=torch.tensor([[[0.0, 0]], [[0, 0]], [[1, -1]], [[0, 0]]]),
        terminated=torch.tensor([[False], [False], [True], [False]]),
    )
    advantages = train.estimate_advantages(rollout, torch.tensor([1]), torch.tensor([0.5]))
    expected = [0.4 - 0.1 + 0.5 * (1 - 0.4), -1 - 0.2, 1 - 0.4, -0.5 - 0.3]
    assert advantages.flatten().tolist() == pytest.approx(expected)


def test_short_training_beats_random_bot():
    torch.set_num_threads(1)
    trainer = train.Trainer(create_agent())
    list(trainer.train_steps(0, 65_536, 131_072, seed=0))
    factories = lambda seed: train.TrainedBot(trainer.network), RandomBot
    assert match(train.GAMES["cardia"].rules, factories, 200, seed=0).interval[0] > 0.6


def test_clone_fits_bot_better_than_its_initial_network():
    agent = create_agent()
    games = [exploitability.record_game(HeuristicBot, seed) for seed in range(30)]
    clone, _ = exploitability.train_clone(agent, games[:20])
    unseen = exploitability.stack_samples(games[20:])
    assert exploitability.compute_loss(clone, *unseen) < exploitability.compute_loss(agent, *unseen)


def test_exploitability_benchmark_reports_match(run_directory, capsys):
    options = "--bots HeuristicBot --clone-games 2 --steps 64 --games 2 --workers 1"
    exploitability.main([str(run_directory), *options.split()])
    assert "against HeuristicBot, 2 games" in capsys.readouterr().out
