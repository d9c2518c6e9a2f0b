"""The assistant for a physical game (``--table``)."""

import io

import pytest

pytest.importorskip("rich")

from rich.console import Console

from cardrules import Game, records
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige
from examples.terminal import assistant
from examples.terminal.__main__ import main
from examples.terminal.menu import build_menu
from examples.terminal.screen import Screen
from tests.terminal.real_table import RealTable


@pytest.fixture
def assistant_runner(tmp_path, monkeypatch):
    """Return a function that runs the assistant on `answer(record)`, giving output and record."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(assistant.ExpertBot, "choose", lambda bot, view: view.legal_moves[0])
    path = tmp_path / "game.txt"

    def run(arguments, answer):
        monkeypatch.setattr(
            Screen, "read_line", lambda screen: answer(path.read_text("utf-8", "replace"))
        )
        console = Console(file=io.StringIO(), width=100)
        assert main([*arguments.split(), "--table", "--save", "game.txt"], console) == 0
        return console.file.getvalue(), path.read_text("utf-8", "replace")

    return run


@pytest.mark.parametrize(
    ("arguments", "rules", "seat", "language"),
    [
        ("cardia", Cardia(), 0, "en"),
        ("cardia --decks II --location random", Cardia("II", "random"), 1, "it"),
        ("cardia --decks I II --location foggy-swamp", Cardia(("I", "II"), "foggy-swamp"), 0, "hu"),
        pytest.param(
            "prestige --decks raiders enchanters",
            Prestige(("raiders", "enchanters")),
            0,
            "en",
            marks=pytest.mark.slow,
        ),
    ],
)
def test_assistant_tracks_complete_game(assistant_runner, arguments, rules, seat, language):
    table, seen_records = RealTable(rules, 3, seat, language), []

    def answer(record):
        assert record not in seen_records, "the previous answer was rejected"
        seen_records.append(record)
        return table.answer(record)

    output, record = assistant_runner(f"{arguments} --seat {seat} --language {language}", answer)
    assert records.read_view(record).view == table.game.view(seat)
    assert "%" in output


def test_invalid_input_is_rejected_and_record_resumes_after_undo(assistant_runner):
    inputs = iter(["undo", "judge, djinn, dragon", "judge, djinn", "3, 4, 5", "judge", "undo", "q"])
    output, record = assistant_runner("cardia", lambda record: next(inputs))
    assert "no choice in this game yet" in output
    assert "That cannot be here: dragon" in output
    assert record.endswith("0: draw saboteur\n1: play ?\n")
    inputs = iter(["inventor", "Djinn!", "the moon", "quit"])
    output, record = assistant_runner("cardia", lambda record: next(inputs))
    assert "Inventor is not in your hand" in output
    assert "Which card did the opponent reveal?" in output
    assert record.endswith("1: play ?\n0: play djinn\n")


def test_file_that_is_not_a_record_is_rejected_and_unchanged(tmp_path, capsys):
    path = tmp_path / "letter.txt"
    path.write_text("Dear reader")
    assert main(["cardia", "--table", "--save", str(path)], Console(file=io.StringIO())) == 2
    assert "is not a seat's record" in capsys.readouterr().err
    assert path.read_text() == "Dear reader"


def type_lines(*lines):
    inputs = iter([*lines, "quit"])
    return lambda record: next(inputs)


@pytest.mark.parametrize("text", ["1, 2, 3, 4, 5", "1 2 3 4 5", "hired blade,2, 3 4,Saboteur,"])
def test_number_is_influence_in_every_round(assistant_runner, text):
    output, record = assistant_runner("cardia", type_lines(text, "5", "1", "7", "7"))
    assert "Recorded: Hired Blade, Void Mage, Surgeon, Mediator, Saboteur" in output
    assert "Recorded: Play Palace Guard" in output
    assert record.endswith(
        "0: play saboteur\n1: show hired-blade\n0: draw palace-guard\n1: play ?\n"
        "0: play palace-guard\n"
    )


@pytest.mark.parametrize("text", ["1, 2, 17", "1, 2, 2", "1, 2, 3, 4, 5, 6", "1, dragon, 3", ","])
def test_invalid_list_records_no_card(assistant_runner, text):
    output, record = assistant_runner("cardia", type_lines(text))
    assert "Nothing was recorded" in output
    assert "draw" not in record


def test_undo_removes_whole_list(assistant_runner):
    output, record = assistant_runner("cardia", type_lines("1, 2", "3, 4, 5", "undo"))
    assert "Your last input was removed" in output
    assert record.endswith("0: draw hired-blade; 0: draw void-mage\n")


@pytest.mark.parametrize("text", ["1", "8, 9", "a"])
def test_key_of_no_legal_move_is_rejected(assistant_runner, text):
    _, record = assistant_runner("cardia", type_lines("8 9 10 11 12", text))
    assert record.endswith("1: play ?\n")


def test_prestige_card_keeps_its_number_from_draw_to_play(assistant_runner):
    inputs = type_lines("43, 43, 43, 28, 23", "a", "keep", "me", "a", "1", "43")
    output, record = assistant_runner("prestige", inputs)
    assert "Recorded: Squire, Squire, Squire, Orlando, Joust" in output
    assert "0: resource O\n0: play squire\n" in record


def test_cards_with_equal_influence_have_distinct_keys():
    options = [(None, "pass"), ("djinn", "mine"), ("judge", "only"), ("djinn", "theirs")]
    expected = {"8": "only", "16a": "mine", "16b": "theirs", "a": "pass"}
    assert build_menu(Cardia(), options) == expected


def test_number_of_two_targets_is_rejected(assistant_runner):
    inputs = type_lines("1 2 3 8 15", "8", "8", "4", "15", "16", "8", "8b")
    output, record = assistant_runner("cardia", inputs)
    assert "Which one: 8a, 8b?" in output
    assert record.endswith("0: target their judge\n")


def test_equal_odds_are_counted(assistant_runner):
    output, _ = assistant_runner("cardia", type_lines("1 2 3 4 5"))
    assert "The opponent may hold: any of 16 cards, 31% each\n" in output


TYPED_RECORD = "[Game cardia] [Viewer Zoé] [Seat1 Zoé]\r\nZoé: draw Judge, Djinn, Surgeon, Mediator"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize(
    "template", ["{}", "{} [End]\n", "Here it is.\n\n```\n{}\n```\nBye", "{}\n\n-- \nZoé\n"]
)
def test_record_resumes_in_its_encoding_and_retains_other_text(
    assistant_runner, tmp_path, encoding, template
):
    path, text = tmp_path / "game.txt", template.format(TYPED_RECORD)
    path.write_bytes(text.encode(encoding))
    assistant_runner("cardia", type_lines("1"))
    view = records.read_view(path.read_bytes()).view
    assert (view.me, view.hand) == (1, ("hired-blade", "surgeon", "mediator", "judge", "djinn"))
    assert set(text.split()) <= set(path.read_text(encoding).split())


def test_quoted_record_resumes(assistant_runner, tmp_path):
    quoted = "".join(f"> {line}\n" for line in TYPED_RECORD.splitlines())
    (tmp_path / "game.txt").write_text(f"Anna wrote:\n{quoted}> [End]\nThanks\n", "utf-8")
    _, record = assistant_runner("cardia", type_lines("2", "undo", "1"))
    assert records.read_view(record).view.hand[:2] == ("hired-blade", "surgeon")


def test_resumed_record_overrides_seat_option(assistant_runner):
    assistant_runner("prestige --seat 1", type_lines("25 25 25 13 44", "a", "keep"))
    _, record = assistant_runner("prestige", type_lines("me"))
    assert '[Lot "1"]' in record


def test_spectator_record_is_rejected(tmp_path, capsys):
    path = tmp_path / "game.txt"
    path.write_text(records.write_view(Game(Cardia(), 0), None))
    assert main(["cardia", "--table", "--save", str(path)], Console(file=io.StringIO())) == 2
    assert "is not a seat's record" in capsys.readouterr().err


def test_record_changed_by_another_program_is_not_overwritten(assistant_runner, tmp_path):
    def answer(record):
        if record == "my notes":
            return "quit"
        (tmp_path / "game.txt").write_text("my notes")
        return "16"

    output, record = assistant_runner("cardia", answer)
    assert record == "my notes"
    assert "cardia-1.record.txt" in output
    assert (tmp_path / "cardia-1.record.txt").read_text().endswith("0: draw djinn\n")
