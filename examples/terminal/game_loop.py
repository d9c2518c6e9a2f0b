"""The game loop. It gets `to_act` and the legal moves from the library, and has no rules."""

import os
import shlex
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from cardrules import Event, IllegalMoveError, View
from cardrules.bots import ISMCTSBot
from cardrules.words import Narrator
from examples.terminal.cards import build_card_rows, explain_query
from examples.terminal.match import Match, Opponent, is_forced_pass, undo_last_choice
from examples.terminal.messages import Messages
from examples.terminal.saves import FileError, SaveFile
from examples.terminal.screen import Screen

_COMMANDS = ("help", "rules", "why", "hint", "undo", "look", "log", "cards", "save", "quit")
_HELP = {
    "3": "number",
    "play djinn": "move",
    "why CARD": "why",
    "hint": "hint",
    "undo": "undo",
    "look": "look",
    "log": "log",
    "rules [WORD]": "rules",
    "cards [WORD]": "cards",
    "save [FILE]": "save",
    "concede": "concede",
    "quit": "quit",
}
_SECTION_EVENT_TYPES = ("round-began", "turn-began")


class GameLoop:
    def __init__(
        self, match: Match, file: SaveFile, screen: Screen, messages: Messages, seed: int | None
    ) -> None:
        self._messages = messages
        self._match, self._file, self._screen, self._seed = match, file, screen, seed
        self._bot = None if match.is_hot_seat else Opponent(match.opponent, seed)
        # The only seat whose hidden information may be displayed.
        self._viewer = None if match.is_hot_seat else match.seat
        self._events_shown: dict[int | None, int] = {}
        self._passed_for_viewer = False
        self._is_saved = True

    @property
    def _narrator(self) -> Narrator:
        return Narrator(self._match.game.rules, self._messages.language, you=self._viewer)

    def run(self) -> None:
        """Play until the match is won or the user quits."""
        if self._match.game.history:  # resumed game: earlier events are shown only by `log`
            self._skip_events()
        try:
            self._play_match()
        except EOFError, KeyboardInterrupt:
            self._save_and_exit()
        finally:
            self._end_bot_game()

    def _end_bot_game(self) -> None:
        if self._bot is not None:
            self._bot.leave()

    def _play_match(self) -> None:
        match = self._match
        while True:
            while match.game.to_act:
                self._play_next_move()
            self._end_bot_game()
            self._show_result()
            if match.winner is not None:
                return
            self._read_input(self._messages("next-game"))
            match.deal_next_game()
            self._events_shown.clear()
            self._save_match()

    def _play_next_move(self) -> None:
        game = self._match.game
        # If both seats are to act, the viewer moves first.
        seat = self._viewer if self._viewer in game.to_act else game.to_act[0]
        assert seat is not None
        if self._bot is not None and seat != self._viewer:
            with self._screen.show_spinner(self._messages("bot-thinks")):
                game.apply(seat, self._bot.choose(game, seat))
        elif seat != self._viewer:
            # Switch even for a forced pass: skipping the seat would leak information about its
            # hand.
            self._switch_viewer(seat)
            self._prompt_for_move(seat)
        elif is_forced_pass(game, seat):
            game.apply(seat, "pass")
            self._passed_for_viewer = True
        else:
            self._prompt_for_move(seat)
        self._save_match()

    def _switch_viewer(self, seat: int) -> None:
        self._hide_hands()
        self._screen.show_heading(self._format_score())
        self._show_new_events()
        self._screen.show_message("")
        self._screen.show_message(self._messages("hand-over", seat=seat), "bold yellow")
        # Require "go", so that an extra Enter from the previous player cannot reveal this hand.
        while self._read_input(self._messages("type-go", seat=seat)).lower() != "go":
            pass
        self._screen.clear_screen()
        self._viewer = seat

    def _hide_hands(self) -> None:
        if self._match.is_hot_seat and self._viewer is not None:
            self._screen.clear_screen()
            self._viewer, self._passed_for_viewer = None, False

    def _prompt_for_move(self, seat: int) -> None:
        """Read and execute commands until `seat` makes or undoes a move."""
        game = self._match.game
        view = game.view(seat)
        self._show_position(view)
        is_forced = is_forced_pass(game, seat)
        while True:
            text = (
                self._read_input(self._messages("enter-to-pass") if is_forced else "")
                or "pass" * is_forced
            )
            try:
                if self._execute_command(text, seat, view):
                    return
            except IllegalMoveError as error:
                self._screen.show_message(self._narrator.say(error), "red")
            except FileError as error:
                self._screen.show_message(error.format_message(self._messages), "red")

    def _read_input(self, question: str) -> str:
        text = self._screen.read_line(question and f"{question} ")
        if text.lower() in ("quit", "exit", "q"):
            raise EOFError
        return text

    def _execute_command(self, text: str, seat: int, view: View[Any]) -> bool:
        """Execute the command or move in `text`, and return whether the position changed."""
        word, _, rest = text.partition(" ")
        match word.lower(), rest.strip():
            case "undo", "":
                return self._undo_move(seat)
            case "hint", "":
                self._show_hint(view)
            case "help" | "?", _:
                self._screen.show_glossary(
                    (text, self._messages(f"help.{key}")) for text, key in _HELP.items()
                )
            case "rules", query:
                self._show_rules(query)
            case "why", query:
                events = self._match.game.events(seat)
                for line in explain_query(view, events, self._narrator, self._messages, query):
                    self._screen.show_message(line)
            case "look" | "", "":
                self._show_position(view)
            case "log", "":
                self._show_events(self._match.game.events(seat))
            case "cards", query:
                self._show_matching_rows(build_card_rows(view, self._narrator), query)
            case "save", name:
                self._save_on_request(name)
            case _:
                return self._apply_typed_move(text, seat, view)
        return False

    def _apply_typed_move(self, text: str, seat: int, view: View[Any]) -> bool:
        if text.isdigit():
            by_number = {str(number): move for number, move in enumerate(view.legal_moves, 1)}
            if text not in by_number:
                self._screen.show_message(self._messages("numbered", count=len(by_number)), "red")
                return False
            self._match.game.apply(seat, by_number[text])
            return True
        try:
            self._match.game.apply(seat, self._narrator.read_move(text, view))
        except IllegalMoveError:
            suggestions = get_close_matches(text.lower(), _COMMANDS, n=1, cutoff=0.75)
            if not suggestions:
                raise
            self._screen.show_message(
                self._messages("did-you-mean", command=repr(suggestions[0])), "red"
            )
            return False
        return True

    def _show_hint(self, view: View[Any]) -> None:
        with self._screen.show_spinner(self._messages("thinking")):
            move = ISMCTSBot(seed=self._seed).choose(view)
        move_text, number = (
            self._screen.format_move(view, move, self._narrator),
            view.legal_moves.index(move) + 1,
        )
        self._screen.show_message(self._messages("hint", move=move_text, number=number), "green")

    def _undo_move(self, seat: int) -> bool:
        game = self._match.game
        previous = undo_last_choice(game, seat)
        if previous is None:
            self._screen.show_message(self._messages("nothing-to-undo"), "red")
            return False
        if self._match.is_hot_seat and any(
            mover != seat for mover, _ in game.history[len(previous.history) :]
        ):
            self._hide_hands()
            self._screen.show_message(self._messages("asks-undo", seat=seat), "bold yellow")
            answer = self._read_input(self._messages("agree", seat=1 - seat))
            if answer.lower() not in self._messages("yes").split():
                return True
        self._match.games[-1] = previous
        self._skip_events()
        return True

    def _show_matching_rows(self, rows: list[tuple[str, str]], query: str) -> None:
        matches = [
            row for row in rows if _normalize_query(query) in _normalize_query(" ".join(row))
        ]
        self._screen.show_glossary(matches or [("", self._messages("nothing-found"))])

    def _show_rules(self, query: str) -> None:
        game_help = self._narrator.help()
        if query:
            self._show_matching_rows(
                [(entry["term"], entry["text"]) for entry in game_help["glossary"].values()], query
            )
            return
        self._screen.show_message(game_help["title"], "bold underline")
        for paragraph in game_help["rules"]:
            self._screen.show_message(paragraph)
        terms = ", ".join(entry["term"] for entry in game_help["glossary"].values())
        self._screen.show_message(self._messages("terms", terms=terms), "dim")

    def _show_position(self, view: View[Any]) -> None:
        self._screen.show_heading(self._format_score())
        self._screen.show_board(view, self._narrator)
        self._show_new_events()
        if view.legal_moves:
            self._screen.show_moves(view, self._narrator)
            self._screen.show_message(self._messages("type-a-move"), "dim")

    def _show_new_events(self) -> None:
        game, since = self._match.game, self._events_shown.get(self._viewer, 0)
        events = game.events(self._viewer, since)
        self._events_shown[self._viewer] = since + len(events)
        self._show_events(events)
        if self._passed_for_viewer:
            self._screen.show_message("  " + self._messages("passed-for-you"), "dim")
        self._passed_for_viewer = False

    def _show_events(self, events: Sequence[Event]) -> None:
        sections: list[list[Event]] = [[]]
        for event in events:
            if event.to_dict()["type"] in _SECTION_EVENT_TYPES:
                sections.append([])
            sections[-1].append(event)
        narrator, view = self._narrator, self._match.game.view(self._viewer)
        self._screen.show_narration([narrator.story(section, view) for section in sections])

    def _skip_events(self) -> None:
        self._events_shown = dict.fromkeys((0, 1, None), self._match.game.view(None).event_count)

    def _show_result(self) -> None:
        match = self._match
        self._hide_hands()
        self._show_position(match.game.view(self._viewer))
        self._screen.show_message("")
        self._screen.show_message(
            self._messages("game-over", outcome=self._narrator.say(match.game.outcome)),
            "bold yellow",
        )
        if match.winner is not None and match.wins_needed > 1:
            score = f"{match.count_wins(match.winner)}-{match.count_wins(1 - match.winner)}"
            self._screen.show_message(
                self._messages("wins-match", seat=match.winner, score=score), "bold yellow"
            )

    def _format_score(self) -> str:
        match = self._match
        names = [self._messages("seat", seat=seat) for seat in (0, 1)]
        if not match.is_hot_seat:
            names[match.seat] = self._messages("you")
            names[1 - match.seat] = self._messages(f"bot.{match.opponent}")
        title = self._messages("against", first=names[0], second=names[1])
        title = title[0].upper() + title[1:]
        if match.wins_needed == 1:
            return title
        score = f"{match.count_wins(0)}-{match.count_wins(1)}"
        return self._messages(
            "score", title=title, game=len(match.games), score=score, wins=match.wins_needed
        )

    def _save_match(self) -> None:
        previous_path = self._file.path
        try:
            self._file.save(self._match)
        except FileError as error:
            if self._is_saved:
                self._screen.show_message(
                    self._messages("not-saved", cause=error.format_message(self._messages)), "red"
                )
            self._is_saved = False
            return
        self._is_saved = True
        if previous_path not in (None, self._file.path):
            self._screen.show_message(self._messages("file-changed", path=previous_path), "red")
            self._screen.show_message(self._messages("now-saved", path=self._file.path), "red")

    def _save_on_request(self, name: str) -> None:
        if name:
            self._file.save_as(self._match, Path(os.path.expanduser(name.strip("\"'"))))
        else:
            self._file.save(self._match)
        self._screen.show_message(self._messages("saved", path=self._file.path), "green")

    def _save_and_exit(self) -> None:
        self._hide_hands()
        self._screen.show_message("")
        self._is_saved = True  # so that `_save_match` reports a failure again
        self._save_match()
        if self._is_saved:
            self._screen.show_message(self._messages("to-go-on"))
            path = shlex.quote(str(self._file.path))
            option = f" --language {self._messages.language}" * (self._messages.language != "en")
            self._screen.show_command(f"python -m examples.terminal resume {path}{option}")


def _normalize_query(text: str) -> str:
    """Return `text` in a form in which ``Void Mage`` equals ``void-mage``."""
    return " ".join(text.lower().replace("-", " ").split())
