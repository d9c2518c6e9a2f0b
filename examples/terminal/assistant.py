"""Assistant for a physical game: it prompts for what happened, and the library derives the rest.

Each answer appends a line to a seat's record, which is parsed again to get the position.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from string import ascii_lowercase
from typing import Any

from cardrules import Event, Game, IllegalMoveError, Move, SaveError, View
from cardrules.bots import ExpertBot
from cardrules.records import IncompleteError, ViewRecord
from cardrules.words import Narrator
from examples.terminal.menu import build_menu, split_list
from examples.terminal.messages import Messages
from examples.terminal.record_file import RecordFile
from examples.terminal.saves import FileError
from examples.terminal.screen import Screen

_MAX_LISTED_EQUAL_ODDS = 5
_SINGLE_CARD_NEEDS = ("draw", "random")


class _UndoError(Exception):
    """Raised when the user enters ``undo``."""


class TableAssistant:
    def __init__(self, record_file: RecordFile, screen: Screen, messages: Messages) -> None:
        self._record_file, self._screen, self._messages = record_file, screen, messages
        self._seat = record_file.seat
        self._shown_event_count = 0
        self._confirmation = ""  # of the last input; shown with the next question

    def run(self) -> None:
        with suppress(EOFError, KeyboardInterrupt):
            while True:
                try:
                    self._record_file.append_line(self._get_next_entries())
                except _UndoError:
                    self._undo_input()
                except SaveError as error:
                    self._confirmation = ""
                    self._screen.show_message(error, "red")
                self._save_record()
        self._screen.show_message("")
        self._screen.show_message(self._messages("record-kept", path=self._record_file.path))

    def _get_next_entries(self) -> list[str]:
        record = self._record_file.read()
        if isinstance(record, IncompleteError):
            return self._prompt_for_missing_entries(record)
        return [_get_forced_entry(record.view) or self._prompt_for_move(record)]

    def _save_record(self) -> None:
        previous_path = self._record_file.path
        try:
            self._record_file.save()
        except FileError as error:
            self._screen.show_message(error.format_message(self._messages), "red")
        if (path := self._record_file.path) != previous_path:
            self._screen.show_message(self._messages("file-changed", path=previous_path), "red")
            self._screen.show_message(self._messages("record-kept", path=path), "red")

    def _undo_input(self) -> None:
        """Remove lines up to and including the last one that the user entered."""
        while self._record_file.remove_last_line():
            record = self._record_file.read()
            self._shown_event_count = len(record.events)
            if isinstance(record, IncompleteError) or not _get_forced_entry(record.view):
                self._confirmation = self._messages("undone")
                return
        self._screen.show_message(self._messages("nothing-to-undo"), "red")

    def _show_confirmation(self) -> None:
        if self._confirmation:
            self._screen.show_message("")
            self._screen.show_message(self._confirmation, "bold green")
        self._confirmation = ""

    def _show_rejection(self, text: str) -> None:
        self._screen.show_message(self._messages("not-possible", typed=text), "red")

    def _read_input(self) -> str:
        while not (text := self._screen.read_line()) or text.lower() in ("help", "?"):
            self._screen.show_message(self._messages("at-the-table"), "dim")
        if text.lower() in ("quit", "exit", "q"):
            raise EOFError
        if text.lower() == "undo":
            raise _UndoError
        return text

    def _show_new_events(self, events: Sequence[Event], narrator: Narrator) -> None:
        self._screen.show_narration([narrator.story(events[self._shown_event_count :])])
        self._shown_event_count = len(events)

    # Draws, revealed cards and setup chance outcomes.

    def _prompt_for_missing_entries(self, error: IncompleteError) -> list[str]:
        narrator = Narrator(error.rules, self._messages.language, you=self._seat)
        menu = _build_word_menu(error)
        self._show_new_events(error.events, narrator)
        self._show_confirmation()
        labels = {key: self._format_word(word, error, narrator) for key, word in menu.items()}
        self._screen.show_question(self._format_question(error), labels)
        words_by_input = {label.lower(): menu[key] for key, label in labels.items()} | menu

        def find_word(item: str) -> str | None:
            return words_by_input.get(item.lower()) or narrator.find(item)

        while True:
            text = self._read_input()
            items = [text] if find_word(text) else split_list(text)  # a name may have a comma
            words = [word for word in map(find_word, items) if word]
            if unknown_items := [item for item in items if not find_word(item)]:
                self._show_rejection(", ".join(unknown_items))
            elif entries := self._find_entries(words, error):
                names = ", ".join(self._format_word(word, error, narrator) for word in words)
                self._confirmation = self._messages("recorded", entries=names)
                return entries
            else:
                self._show_rejection(text)

    def _find_entries(self, words: Sequence[str], error: IncompleteError) -> list[str]:
        """Return the entries for all of `words`, or none if one is impossible or not required."""
        is_one_card = error.details["need"] in _SINGLE_CARD_NEEDS
        entries: list[str] = []
        for expected in [[word] for word in words] if is_one_card else [sorted(words)]:
            record = self._record_file.read(entries) if entries else error
            if not isinstance(record, IncompleteError) or any(
                record.details[key] != error.details[key] for key in ("need", "seat", "place")
            ):
                return []
            options = record.details["options"]
            matches = [option["entry"] for option in options if sorted(option["words"]) == expected]
            if not matches:
                return []
            entries.append(matches[0])
        return entries

    def _format_question(self, error: IncompleteError) -> str:
        details, first = error.details, error.details["options"][0]["words"][0]
        if details["need"] == "lot":
            return self._messages("ask.first" if first == "0" else "ask.location")
        if first in ("something", "keep"):
            return self._messages(f"ask.{first}")
        suffix = ".own" * (details["seat"] == self._seat and details["need"] == "random")
        return self._messages(f"ask.{details['place'] or details['need']}{suffix}")

    def _format_word(self, word: str, error: IncompleteError, narrator: Narrator) -> str:
        if error.details["need"] == "lot" and word in ("0", "1"):
            return self._messages("me" if int(word) == self._seat else "opponent")
        is_keyword = word in ("nothing", "something", "keep", "mulligan")
        if is_keyword and word not in error.rules.cards:
            return self._messages(f"shown.{word}")
        return narrator.name(word)

    # Moves.

    def _prompt_for_move(self, record: ViewRecord) -> str:
        view = record.view
        narrator = Narrator(view.rules, self._messages.language, you=view.seat)
        self._screen.show_heading(self._messages("at-a-table"))
        self._screen.show_board(view, narrator)
        self._show_new_events(record.events, narrator)
        if view.outcome:
            self._show_confirmation()
            self._screen.show_message(
                self._messages("game-over", outcome=narrator.say(view.outcome)), "bold yellow"
            )
            self._screen.show_message(self._messages("undo-or-quit"), "dim")
            while True:
                self._read_input()
        mover = view.me if view.legal_moves else 1 - view.me
        views = [view] if view.legal_moves else _sample_opponent_views(view)
        menu = build_menu(
            view.rules, [(getattr(move, "card", None), move) for move in _collect_moves(views)]
        )
        labels = {key: narrator.say(move, view).rstrip(".") for key, move in menu.items()}
        keys_by_move = {move: key for key, move in menu.items()}
        self._show_odds(view, narrator)
        self._show_confirmation()
        question = narrator.say(view.prompt)
        question = question if view.legal_moves else self._messages("ask.move", prompt=question)
        self._screen.show_question(question, labels)
        if view.legal_moves:
            with self._screen.show_spinner(self._messages("thinking")):
                key = keys_by_move[ExpertBot().choose(view)]
            self._screen.show_message(self._messages("hint", move=labels[key], number=key), "green")
        while not (move := self._parse_move(self._read_input(), menu, views, narrator)):
            pass
        label = narrator.say(move, view).rstrip(".")
        self._confirmation = self._messages("recorded", entries=label)
        return f"{mover}: {move}"

    def _parse_move(
        self, text: str, menu: Mapping[str, Move], views: Sequence[View[Any]], narrator: Narrator
    ) -> Move | None:
        """Return the move that `text` names, or show the reason and return None."""
        if text.lower() in menu:
            return menu[text.lower()]
        if all(map(str.isdecimal, split_list(text))):
            if keys := [key for key in menu if key.rstrip(ascii_lowercase) == text]:
                self._screen.show_message(self._messages("which-key", keys=", ".join(keys)), "red")
            else:
                self._show_rejection(text)
            return None
        matches: set[Move] = set()
        errors: list[IllegalMoveError] = []
        for view in views:
            try:
                matches.add(narrator.read_move(text, view))
            except IllegalMoveError as error:
                errors.append(error)
        if len(matches) == 1:
            return matches.pop()
        # Do not report a violation that depends on a sampled hand.
        if errors and (len(views) == 1 or all(error.code != "not-in-hand" for error in errors)):
            self._screen.show_message(narrator.say(errors[0]), "red")
        else:
            self._show_rejection(text)
        return None

    def _show_odds(self, view: View[Any], narrator: Narrator) -> None:
        """Show the opponent's possible cards, grouped by probability. A large group is counted."""
        names_by_chance = defaultdict(list)
        for card, chance in sorted(view.hand_odds(unseal=True).items(), key=lambda item: -item[1]):
            if chance:
                names_by_chance[f"{chance:.0%}"].append(narrator.name(card))
        if not names_by_chance:
            return
        groups = {
            percentage: f"{', '.join(names)} {percentage}"
            for percentage, names in names_by_chance.items()
        }
        percentage, names = max(names_by_chance.items(), key=lambda item: len(item[1]))
        if len(names) > _MAX_LISTED_EQUAL_ODDS and percentage != "100%":
            del groups[percentage]
            key = "odds.others" if groups else "odds.all"
            groups[percentage] = self._messages(key, count=len(names), chance=percentage)
        self._screen.show_message("")
        self._screen.show_message(self._messages("odds", odds="; ".join(groups.values())), "dim")


def _build_word_menu(error: IncompleteError) -> dict[str, str]:
    """Return the words of the options of `error` by key. A menu without cards is numbered."""
    words = dict.fromkeys(word for option in error.details["options"] for word in option["words"])
    cards = error.rules.cards
    if error.details["need"] == "lot" or words.keys().isdisjoint(cards):
        return {str(number): word for number, word in enumerate(words, 1)}
    return build_menu(error.rules, [(word if word in cards else None, word) for word in words])


def _sample_opponent_views(view: View[Any]) -> list[View[Any]]:
    """Return one opponent view per card that it may hold, to cover all its possible moves."""
    hands = [[card] for card, chance in view.hand_odds().items() if chance] or [[]]
    samples = (Game.from_view(view, seed, hand=hand) for seed, hand in enumerate(hands))
    return [sample.view(1 - view.me) for sample in samples]


def _collect_moves(views: Sequence[View[Any]]) -> list[Move]:
    moves = list(dict.fromkeys(move for view in views for move in view.legal_moves))
    return sorted(moves, key=lambda move: str(move) == "pass")


def _get_forced_entry(view: View[Any]) -> str | None:
    """Return the next entry if it needs no input (a hidden or only move), else None."""
    opponent = 1 - view.me
    if opponent in view.to_act:
        sample = Game.from_view(view, 0)
        move = sample.legal_moves(opponent)[0]
        sample.apply(opponent, move)
        if sample.events(view.me)[:1] != sample.events(opponent)[:1]:
            return (
                f"{opponent}: {str(move).split()[0]} ?"
                if hasattr(move, "card")
                else f"{opponent}: ?"
            )
    if not view.to_act:
        return None
    moves = view.legal_moves or _collect_moves(_sample_opponent_views(view))
    return f"{view.me if view.legal_moves else opponent}: {moves[0]}" if len(moves) == 1 else None
