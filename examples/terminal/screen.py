"""Terminal input and output. Strings reach Rich as `Text`, so they are never parsed as markup."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any

from rich.columns import Columns
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from cardrules import View, prestige, render
from cardrules.words import Narrator, catalogue
from examples.terminal.messages import Messages

_MAX_WIDTH = 80
_CLEAR_WITH_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"

# Colour is redundant: the rendered text carries the same information.
_STYLES = {
    r"(?m)^\w[^:\n]*$": "bold underline",
    r"(?m)^\w[^:|\n]*:": "bold",
    r"\[-?\d+( [A-Z]+)?\]": "bold cyan",
    r"(?<=\] )(-?\d+/-?\d+ )?[^,\n|]+": "bold",
    r"#\d+": "magenta",
    r"\*+ (?=\[)": "bold yellow",
}
# Catalogue keys of the words to highlight, by style.
_WORD_STYLES = {
    "bold yellow": ["common.picture.to-act"],
    "red": [f"prestige.badge.{key}" for key in ("attacking", "targeted", "captive", "exhausted")],
    "green": ["prestige.badge.playable", "cardia.badge.token"],
}


def sanitize_text(text: object) -> str:
    """Return `text` with each unprintable character replaced by "?"."""
    return "".join(char if char.isprintable() else "?" for char in str(text))


class Screen:
    def __init__(self, console: Console, messages: Messages) -> None:
        self._console, self._messages = console, messages
        self._styles = dict(_STYLES)
        entries = catalogue(messages.language)["entries"]
        for style, keys in _WORD_STYLES.items():
            choices = "|".join(re.escape(entries[key]) for key in keys)
            self._styles[rf"(?m)(?:(?<=\()|(?<=, ))({choices})(?=[,)]|$)"] = style

    @property
    def _width(self) -> int:
        return min(self._console.width, _MAX_WIDTH)

    def show_message(self, message: object, style: str = "") -> None:
        self._console.print(Text(sanitize_text(message), style), width=self._width)

    def show_command(self, line: str) -> None:
        """Print `line` without wrapping, so that it can be copied."""
        self._console.print(Text(sanitize_text(line), "bold"), soft_wrap=True)

    def read_line(self, question: str = "") -> str:
        return self._console.input(Text(f"{question}> ", "bold cyan")).strip()

    def show_spinner(self, message: str) -> AbstractContextManager[object]:
        return self._console.status(Text(message))

    def show_heading(self, title: str) -> None:
        self._console.line()
        self.show_message(f"== {title} ".ljust(self._width - 2, "="), "bold blue")

    def clear_screen(self) -> None:
        """Clear the screen and the scrollback, to hide a hand from the next player."""
        if self._console.is_terminal and not self._console.is_dumb_terminal:
            self._console.file.write(_CLEAR_WITH_SCROLLBACK)
            self._console.file.flush()
        else:
            self._console.line(self._console.height)

    def show_board(self, view: View[Any], narrator: Narrator) -> None:
        """Print `render.text` without its last paragraph, which `show_moves` replaces."""
        picture = Text(render.text(view, narrator=narrator).rpartition("\n\n")[0])
        for pattern, style in self._styles.items():
            picture.highlight_regex(pattern, style)
        self._console.print(picture)

    def show_narration(self, sections: Sequence[Sequence[str]]) -> None:
        """Print one paragraph per round or turn, so that the hand above stays visible."""
        paragraphs = [Text(sanitize_text(" ".join(lines))) for lines in sections if lines]
        if not paragraphs:
            return
        self._console.line()
        self.show_message(self._messages("what-happened"), "bold underline")
        story = Padding(Text("\n").join(paragraphs), (0, 0, 0, 2), expand=False)
        self._console.print(story, width=self._width - 2)

    def show_moves(self, view: View[Any], narrator: Narrator) -> None:
        answers = {
            str(number): self.format_move(view, move, narrator)
            for number, move in enumerate(view.legal_moves, 1)
        }
        self.show_question(narrator.say(view.prompt), answers)

    def show_question(self, question: str, answers: Mapping[str, Text | str]) -> None:
        self._console.line()
        self.show_message(question, "bold yellow")
        entries = [
            Text.assemble(
                (f"{key:>3} ", "bold cyan"),
                sanitize_text(answer) if isinstance(answer, str) else answer,
            )
            for key, answer in answers.items()
        ]
        self._console.print(Columns(entries, padding=(0, 2), column_first=True), width=self._width)

    def format_move(self, view: View[Any], move: object, narrator: Narrator) -> Text:
        """Return the notation of `move` in English, or a sentence in other languages."""
        if self._messages.language != "en":
            return Text(sanitize_text(narrator.say(move, view).removesuffix(".")))
        return Text.assemble(str(move), (_format_referenced_cards(view, move), "dim"))

    def show_glossary(self, rows: Iterable[tuple[str, str]]) -> None:
        table = Table.grid(padding=(0, 2))
        table.add_column(style="bold", max_width=30, overflow="fold")
        table.add_column()
        for row in rows:
            table.add_row(*(Text(sanitize_text(cell)) for cell in row))
        self._console.print(table, width=self._width)


def _format_referenced_cards(view: View[Any], move: object) -> str:
    """Return the ids of the cards that a move such as ``block #4 #7`` references."""
    field = view.field if isinstance(view, prestige.View) else ()
    in_play = {f"#{card.id}": card.card for card in field}
    card_ids = [in_play[number] for number in re.findall(r"#\d+", str(move))]
    return f" ({', '.join(card_ids)})" if card_ids else ""
