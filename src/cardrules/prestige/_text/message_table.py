"""The message table of Prestige, for its `GameDefinition`."""

from cardrules._core.i18n.formatter import GameMessageTable
from cardrules.prestige._locales import en, load_translations
from cardrules.prestige._rules_and_view import Prestige
from cardrules.prestige._text import messages
from cardrules.prestige._text.narration import narrate_events

MESSAGE_TABLE = GameMessageTable(
    scope=Prestige.game,
    english_entries=en.ENTRIES,
    load_translations=load_translations,
    formatters=messages.FORMATTERS,
    format_prompt=messages.format_prompt,
    format_violation=messages.format_violation,
    format_outcome=messages.format_outcome,
    narrate_events=narrate_events,
    get_cards_in_play=lambda view: {card.id: card.card for card in view.field},
    get_controllers=lambda view: {card.id: card.controller for card in view.field},
    get_help_arguments=lambda rules: {
        "prestige": rules.starting_prestige,
        "hand": rules.starting_hand,
    },
)
