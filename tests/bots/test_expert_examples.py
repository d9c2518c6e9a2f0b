"""The expert trainer and the review example."""

import random
import runpy

import pytest

from cardrules import Game, cardia, records
from cardrules._core.value_network import ValueNetwork
from cardrules.cardia import Cardia
from examples import review
from tools.train_expert.self_play import TRAINING_CONFIGS, Position, label_positions


def create_blunder_game():
    """Return a game at four signets each, in which seat 0 plays its 1 although its 15 would win."""
    row = [("ambusher", "surgeon"), ("puppeteer", "saboteur"), ("clockmaker", "void-mage")]
    row += [("treasurer", "mediator")]
    hands = (["fortune-teller", "inventor"], ["judge"])
    row += [pair[::-1] for pair in row]
    discards = [
        [card for card in Cardia().cards if card not in {*hand, *[pair[0] for pair in row]}]
        for hand in hands
    ]
    game = Game(Cardia(), 0, setup=cardia.Setup(hands=hands, encounters=row, discards=discards))
    game.apply(1, "play judge")
    game.apply(0, "play fortune-teller")
    return game


def test_review_annotates_blunder_and_preserves_tags_and_comments(tmp_path, capsys):
    path, game = tmp_path / "game.txt", create_blunder_game()
    path.write_text(records.write(game, tags={"Event": "Club"}, comments={0: "forced", 1: "Hm."}))
    review.main([str(path)])
    record = records.read(capsys.readouterr().out)
    assert (record.game.history, record.tags) == (game.history, {"Event": "Club"})
    assert record.comments == {
        0: "forced",
        1: "Hm. Blunder: this expects 0%, and play inventor 100%.",
    }


def test_review_finds_blunders_in_bot_game(capsys):
    review.main([])
    record = records.read(capsys.readouterr().out)
    assert record.game.outcome
    assert 0 < len(record.comments) < len(record.game.history) / 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["missing.txt"], "missing.txt"), ([__file__], "line "), (["--margin", "0"], "--margin")],
)
def test_review_rejects_invalid_input(arguments, cause, capsys):
    with pytest.raises(SystemExit):
        review.main(arguments)
    assert cause in capsys.readouterr().err


def test_label_is_search_value_corrected_by_later_positions():
    neutral_network = ValueNetwork("0000", [0.0])
    positions = [Position([], [], 0.6), Position([], [], 0.9)]
    assert [lesson.score for lesson in label_positions(positions, 1.0, None)] == [1, 1]
    labels = [lesson.score for lesson in label_positions(positions, 1.0, neutral_network)]
    assert labels == pytest.approx([0.9, 0.6 + 0.7 * (0.9 - 0.5)])


def test_fitting_reduces_error_and_exported_network_matches_model():
    pytest.importorskip("numpy")
    from tools.train_expert.fitting import Model, build_dataset

    course = TRAINING_CONFIGS["cardia"]
    samples = [lesson for seed in range(100) for lesson in course.play(random.Random(seed), None)]
    data, model = (
        build_dataset(samples, course.features),
        Model(course.features, course.units, seed=0),
    )
    before = model.compute_rms_error(data)
    model.fit(data, epochs=5, decay=course.decay)
    assert model.compute_rms_error(data) < 0.8 * before
    network = ValueNetwork(*model.export_weights())
    values = [network.predict_score(first, second) for first, second, _ in samples[:50]]
    assert values == pytest.approx(model.forward(data.counts[:50].astype("f"))[1], abs=0.02)


@pytest.mark.parametrize("game", TRAINING_CONFIGS)
def test_trainer_writes_weights_module(game, tmp_path, capsys):
    pytest.importorskip("numpy")
    from tools.train_expert.__main__ import main

    (tmp_path / "weights.py").write_text("previous weights")
    main([game, "--games", "3", "3", "--workers", "1", "--out", str(tmp_path / "weights.py")])
    assert "generation 1: 3 games" in capsys.readouterr().out
    assert (tmp_path / "weights.py").read_text() == "previous weights"
    written = runpy.run_path(str(tmp_path / "weights-2.py"))
    assert len(written["ROWS"].split()) == TRAINING_CONFIGS[game].features
    assert ValueNetwork(written["ROWS"], written["OUTPUT"]).predict_score(
        [0], [0]
    ) == pytest.approx(0.5)
