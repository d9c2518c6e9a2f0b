"""Assembles the `MessageTable` of Cardia's `GameDefinition`."""

from cardrules._core.i18n.formatter import GameMessageTable
from cardrules.cardia._locales import en, load_translations
from cardrules.cardia._rules_and_view import Cardia
from cardrules.cardia._text import messages
from cardrules.cardia._text.narration import narrate_events

MESSAGE_TABLE = GameMessageTable(
    scope=Cardia.game,
    english_entries=en.ENTRIES,
    load_translations=load_translations,
    formatters=messages.FORMATTERS,
    format_prompt=messages.format_prompt,
    format_violation=messages.format_violation,
    format_outcome=messages.format_outcome,
    narrate_events=narrate_events,
)
