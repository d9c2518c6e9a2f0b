"""The terminal example, driven by simulated input."""

import io
import json
import os
import re
import subprocess
import sys
from itertools import repeat
from pathlib import Path

import pytest

pytest.importorskip("rich")

from rich.console import Console

from cardrules import Game, cardia, prestige
from cardrules.bots import HeuristicBot
from cardrules.words import LANGUAGES
from examples.terminal.__main__ import main
from examples.terminal.match import Match
from examples.terminal.messages import COLUMNS, MESSAGES
from examples.terminal.saves import SaveFile
from tests.render.positions import apply_moves, create_game_with_card_names

ROOT = Path(__file__).parents[2]
CLEAR_SCREEN = "\x1b[H\x1b[2J\x1b[3J"
SAVE_PATH = Path("match.json")
CARDIA_ARGUMENTS = "cardia --seed 3 --opponent random --save match.json"


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Return a function that runs the program on input `lines`, then EOF, and returns its output.

    A callable in `lines` is called when its line is read, and returns that line.
    """
    monkeypatch.chdir(tmp_path)

    def run(arguments, lines=(), terminal=False):
        output, lines = io.StringIO(), iter(lines)

        def type_line():
            line = next(lines, None)
            if line is None:
                raise EOFError
            output.write("\n")
            return line() if callable(line) else line

        monkeypatch.setattr("builtins.input", type_line)
        console = Console(
            file=output, width=80, force_terminal=terminal, color_system=None, _environ={}
        )
        assert main(arguments.split(), console) == 0
        return output.getvalue()

    return run


def load_match(path=SAVE_PATH):
    return SaveFile().load(Path(path))


def load_moves(path=SAVE_PATH):
    return [(seat, str(move)) for seat, move in load_match(path).game.history]


def prepare_resume(game, opponent="random"):
    SaveFile().save_as(Match(opponent, 0, 1, [game]), SAVE_PATH)
    return f"resume {SAVE_PATH}"


def create_cardia_game():
    hands = (["void-mage", "judge", "djinn"], ["mediator", "treasurer", "inventor"])
    return Game(cardia.Cardia(), 1, setup=cardia.Setup(hands=hands))


def create_reaction_game(hand):
    """Return a game in which seat 0 can play an Event, and seat 1 holds `hand`."""
    setup = prestige.Setup(
        hands=(["call-to-arms", "squire"], hand),
        ready=("OOO", "F"),
        field=[prestige.Placed("orlando", 0)],
    )
    return Game(prestige.Prestige(), 1, setup=setup)


def raise_interrupt(*_):
    raise KeyboardInterrupt


@pytest.mark.no_cover
@pytest.mark.parametrize("arguments", ["cardia --location random", "prestige --seat 1"])
def test_match_against_bot_runs_to_completion(cli, arguments):
    output = cli(f"{arguments} --seed 1 --save {SAVE_PATH}", repeat("1", 1000))
    match = load_match()
    assert match.count_wins(match.winner) == (2 if "cardia" in arguments else 1)
    assert output.count("Game over.") == len(match.games)
    assert ("wins the match" in output) == ("cardia" in arguments)
    assert max(map(len, output.splitlines())) <= 80


def test_invalid_bytes_and_eof_exit_cleanly(tmp_path):
    process = subprocess.run(
        [sys.executable, "-m", "examples.terminal", "--opponent", "hard", "--seed", "3"],
        input=b"\xff\xfe\n\x00\n1\n",
        capture_output=True,
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "ascii:strict"},
    )
    assert (process.returncode, process.stderr) == (0, b"")
    assert b"resume cardia-1.save.json" in process.stdout
    assert len(load_moves(tmp_path / "cardia-1.save.json")) >= 2


@pytest.mark.parametrize("text", ["1", "play void-mage", " PLAY  Void Mage ", "void mage"])
def test_move_is_accepted_by_number_notation_or_name(cli, text):
    cli(prepare_resume(create_cardia_game()), [text])
    assert load_moves()[0] == (0, "play void-mage")


def test_card_id_is_accepted_without_hash_sign(cli):
    setup = prestige.Setup(field=[prestige.Placed("squire", 0), prestige.Placed("orlando", 0)])
    output = cli(prepare_resume(Game(prestige.Prestige(), 1, setup=setup)), ["attack 2"])
    assert "attack #2 (orlando)" in output
    assert load_moves() == [(0, "pass"), (0, "attack #2")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0", "numbered 1 to 3"),
        ("9" * 5000, "numbered 1 to 3"),
        ("\N{SUPERSCRIPT TWO}", "numbered 1 to 3"),
        ("hnit", "did you mean 'hint'?"),
        ("play jugde", "did you mean 'play judge'?"),
        ("play [red]x[/] :dog:", "[red]x[/] :dog:"),
        ("\x1b[2J", "is not a move"),
        ("undo", "no choice in this game yet"),
        ("save no/such/folder", "cannot write"),
        ("save a\x00b", "cannot write"),
        ("help", "concede"),
        ("cards win the game", "[16] dynasty. When lower: you win the game."),
        ("cards zebra", "Nothing in this game"),
        ("log", "Round 1 begins."),
        ("rules", "5 or more signets"),
        ("rules token", "It keeps an ongoing ability active."),
        ("why judge", "You can do that now: Play Judge."),
        ("why surgeon", "Surgeon is not in your hand."),
        ("why name guild", "is not what is asked"),
        ("why", "Type why and a card's name"),
        ("save", "Saved in match.json."),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_non_move_input_leaves_game_unchanged(cli, text, expected):
    output = cli(prepare_resume(create_cardia_game()), [text]).split("> \n", 1)[1]
    assert expected in output
    assert "\x1b" not in output
    assert load_moves() == []


@pytest.mark.parametrize(
    ("language", "text", "expected_lines"),
    [
        ("en", "why #1", ["Squire #1 is 3/2: 1/2 printed, +2/+0 from Durindana #2."]),
        ("it", "why giostra", ["Giostra costa 3 O", "1 Gioca Scudiero", "Scrivi un numero"]),
        ("hu", "why fegyvernok", ["Fegyvernök #1 értéke 3/2.", "Ezt most megteheted"]),
    ],
)
def test_why_command_is_localized(cli, language, text, expected_lines):
    field = [prestige.Placed("squire", 0), prestige.Placed("durindana", 0, bearer=1)]
    setup = prestige.Setup(field=field, hands=(["joust", "squire"], []), ready=("O", ""))
    game = Game(prestige.Prestige(), 1, setup=setup)
    output = cli(f"{prepare_resume(game)} --language {language}", [text])
    assert [expected for expected in expected_lines if expected not in output] == []


def test_translated_card_name_is_accepted_and_narration_is_localized(cli):
    output = cli(f"{prepare_resume(create_cardia_game())} --language hu", ["dzsinn", "why 1"])
    assert load_moves()[0] == (0, "play djinn")
    assert "Dzsinned (16) nyer" in output
    assert "1. összecsapás: a Dzsinned" in output
    assert "resume match.json --language hu" in output


def test_messages_have_same_placeholders_in_each_language():
    assert COLUMNS == LANGUAGES
    for key, phrases in MESSAGES.items():
        placeholders = [set(re.findall(r"\{\w+\}", phrase)) for phrase in phrases]
        assert placeholders == [placeholders[0]] * len(LANGUAGES), key


def test_card_name_is_not_interpreted_as_markup_or_control_code(cli):
    output = cli(
        prepare_resume(create_game_with_card_names("[bold]x[/] :dog: \x1b[2J")), ["cards odd"]
    )
    assert "[bold]x[/] :dog: \ufffd[2J" in output
    assert "[1] 1/1 troop." in output
    assert "\x1b" not in output


def test_hint_does_not_depend_on_sealed_card(cli):
    hints = set()
    for card in ("mediator", "inventor"):
        game = create_cardia_game()
        game.apply(1, f"play {card}")
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("examples.terminal.game_loop.ISMCTSBot", lambda seed: SpyBot(hints))
            assert "Hint: play djinn (move 3)" in cli(prepare_resume(game), ["hint"])
        SAVE_PATH.unlink()
    assert len(hints) == 1


class SpyBot:
    def __init__(self, views):
        self.views = views

    def choose(self, view):
        self.views.add(view)
        return view.legal_moves[-1]


def test_hint_is_legal_and_is_not_applied(cli):
    assert re.search(
        r"Hint: play (void-mage|judge|djinn) ", cli(prepare_resume(create_cardia_game()), ["hint"])
    )
    assert load_moves() == []


def test_undo_also_reverts_bot_reply(cli):
    cli(prepare_resume(create_cardia_game()), ["djinn", "undo"])
    assert load_moves() == []


def test_undo_reverts_automatic_passes(cli):
    setup = prestige.Setup(hands=(["squire"], []), ready=("O", ""))
    game = Game(prestige.Prestige(), 1, setup=setup)
    output = cli(prepare_resume(game), ["squire"])
    assert load_moves()[:3] == [(0, "play squire"), (0, "pass"), (0, "pass")]
    assert "that was your only move" in output
    cli(f"resume {SAVE_PATH}", ["undo"])
    assert load_moves() == []


def test_ctrl_c_at_prompt_saves_match(cli):
    assert "resume match.json" in cli(CARDIA_ARGUMENTS, ["1", raise_interrupt])
    assert len(load_moves()) >= 2


def test_ctrl_c_during_bot_move_saves_match(cli):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(HeuristicBot, "choose", raise_interrupt)
        cli(prepare_resume(create_cardia_game(), "easy"), ["djinn"])
    assert load_moves() == [(0, "play djinn")]
    cli(f"resume {SAVE_PATH}")
    assert load_moves()[1][0] == 1


def test_each_move_is_saved_before_next_prompt(cli):
    seen = []
    cli(
        prepare_resume(create_cardia_game()), ["djinn", lambda: seen.extend(load_moves()) or "quit"]
    )
    assert seen[0] == (0, "play djinn")


@pytest.mark.parametrize("inputs", [["concede"], ["concede", ""]], ids=["between games", "in one"])
def test_resumed_match_keeps_score(cli, inputs):
    cli(CARDIA_ARGUMENTS, inputs)
    output = cli(f"resume {SAVE_PATH}", ["", "concede"])
    assert "game 2: 0-1, first to 2 wins" in output
    assert "Seat 1 wins the match, 2-0." in output


def test_two_matches_use_separate_files(cli):
    cli("--seed 1")
    cli("--seed 2")
    assert [load_match(f"cardia-{n}.save.json").game.seed for n in (1, 2)] == [1, 2]


def test_existing_file_is_not_overwritten(cli, capsys):
    Path("other").write_text("precious")
    assert "holds something else" in cli(CARDIA_ARGUMENTS, ["save other", "save third", "1"])
    assert main(["cardia", "--save", "other"], Console()) == 2
    assert "holds something else" in capsys.readouterr().err
    assert Path("other").read_text() == "precious"
    assert (load_moves(), load_moves("third")[0][0]) == ([], 0)
    assert sorted(os.listdir()) == ["match.json", "other", "third"]


def test_externally_modified_save_is_not_overwritten(cli):
    output = cli(CARDIA_ARGUMENTS, [lambda: SAVE_PATH.write_text("another game") and "1"])
    assert SAVE_PATH.read_text() == "another game"
    assert "now saved in cardia-1.save.json" in output
    assert load_moves("cardia-1.save.json")


def test_full_disk_is_reported_and_save_stays_intact(cli, monkeypatch):
    def raise_disk_full(_):
        raise OSError(28, "No space left on device")

    arguments = prepare_resume(create_cardia_game())
    monkeypatch.setattr(os, "fsync", raise_disk_full)
    output = cli(arguments, ["djinn"])
    assert "Not saved" in output
    assert "The match is saved" not in output
    assert (load_moves(), os.listdir()) == ([], ["match.json"])


@pytest.mark.parametrize(
    "corrupt",
    [
        lambda text: "",
        lambda text: text[:-40],
        lambda text: "[" * 100_000,
        lambda text: text.replace('"random"', '"\\u001b[2J"'),
        lambda text: text.replace('"seat": 0', '"seat": 2'),
        lambda text: text.replace('"wins_needed": 2', '"wins_needed": 0'),
        lambda text: text.replace('"seed": "3"', '"seed": "4"'),
        lambda text: json.dumps({**json.loads(text), "games": []}),
        lambda text: json.dumps({**json.loads(text), "games": [7]}),
    ],
)
def test_corrupted_save_is_rejected_and_unchanged(cli, capsys, corrupt):
    cli(CARDIA_ARGUMENTS)
    SAVE_PATH.write_text(corrupted := corrupt(SAVE_PATH.read_text()))
    assert main(["resume", str(SAVE_PATH)], Console()) == 2
    assert capsys.readouterr().err.startswith("error: match.json cannot be read as a saved")
    assert SAVE_PATH.read_text() == corrupted


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("cardia --location bazar", "did you mean 'bazaar'?"),
        ("cardia --decks I II I", "decks"),
        ("prestige --decks paladin", "did you mean 'paladins'?"),
        ("prestige --decks gone.txt", "cannot read gone.txt"),
        ("prestige --decks short.txt", "short.txt: "),
        ("resume .", "cannot read ."),
    ],
)
def test_invalid_option_error_names_cause(cli, capsys, arguments, cause):
    Path("short.txt").write_text("3 squire")
    assert main(arguments.split(), Console()) == 2
    assert cause in capsys.readouterr().err


def test_deck_list_is_loaded_from_utf16_file(cli):
    Path("mine.txt").write_text("40 squire\nreserve OOOOOOOOOO\n", encoding="utf-16")
    cli(f"prestige --decks mine.txt raiders --save {SAVE_PATH}")
    assert load_match().game.rules.deck_list(0) == ("squire",) * 40


class TestHotSeat:
    def test_each_player_sees_only_own_cards(self, cli):
        output = cli(
            prepare_resume(create_cardia_game(), "human"),
            ["go", "judge", "", "go", "log", "look"],
            True,
        )
        start, first, between, second, end = output.split(CLEAR_SCREEN)
        assert "Judge" in first
        assert "Treasurer" in second
        for screen in (start, between, second, end):
            assert not re.search("void.mage|judge|djinn", screen, re.IGNORECASE)
        for screen in (start, first, between, end):
            assert not re.search("mediator|treasurer|inventor", screen, re.IGNORECASE)
        assert between.count("type go") == 2

    def test_forced_pass_is_indistinguishable_from_chosen_pass(self, cli):
        seen_by_seat_0 = []
        for hand, answer in (["gano"], ""), (["reprisal"], "pass"):
            output = cli(
                prepare_resume(create_reaction_game(hand), "human"),
                ["go", "1", "go", answer, "go"],
                True,
            )
            screens = output.split(CLEAR_SCREEN)
            assert "Seat 1 (you)" in screens.pop(3)
            seen_by_seat_0.append(screens)
            assert load_moves()[-1] == (1, "pass")
            SAVE_PATH.unlink()
        assert seen_by_seat_0[0] == seen_by_seat_0[1]

    @pytest.mark.parametrize(("answer", "move_count"), [("yes", 0), ("no", 2), ("", 2)])
    def test_undo_needs_consent_and_unseals_both_cards(self, cli, answer, move_count):
        game = apply_moves(create_cardia_game(), "play djinn")
        cli(prepare_resume(game, "human"), ["go", "treasurer", "undo", answer])
        assert len(load_moves()) == move_count

    def test_undo_of_own_move_needs_no_consent(self, cli):
        output = cli(prepare_resume(create_reaction_game([]), "human"), ["go", "squire", "undo"])
        assert "agree" not in output
        assert load_moves() == []

    def test_result_screen_shows_no_hand(self, cli):
        output = cli(prepare_resume(create_cardia_game(), "human"), ["go", "concede"], True).split(
            CLEAR_SCREEN
        )[-1]
        assert "Seat 1 wins" in output
        assert "Your hand" not in output


@pytest.mark.parametrize("seed_option", ["", "--seed 3"])
def test_next_deal_is_reproducible_only_with_seed_option(cli, seed_option):
    cli(f"cardia {seed_option} --save {SAVE_PATH}")
    first, second = load_match(), load_match()
    first.deal_next_game()
    second.deal_next_game()
    assert (first.game.seed == second.game.seed) == bool(seed_option)
    assert first.game.seed.bit_length() > 64
