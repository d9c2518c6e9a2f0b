"""Cardia's `RecordHooks`: moves are grouped by round, and every deck and card is built in."""

from collections.abc import Mapping
from typing import Any, NoReturn

from cardrules._core.errors import RulesError
from cardrules._core.interfaces.records import RecordHooks
from cardrules._core.state import SEATS
from cardrules.cardia._engine.state import State
from cardrules.cardia._hidden_info.reassignment import CardiaCardAssignment
from cardrules.cardia._moves import Play
from cardrules.cardia._rules_and_view import Cardia


def _read_card(data: Mapping[str, Any]) -> NoReturn:
    raise RulesError("Duel for Cardia has no custom cards, so its record must have no Card tag")


RECORD_HOOKS: RecordHooks[Cardia, State] = RecordHooks(
    period_name="round",
    get_period=lambda state: state.round,
    get_decks=lambda rules: rules.decks,
    get_custom_cards=lambda rules: (),
    get_digest_data=lambda rules: [rules.deck_list(seat) for seat in SEATS],
    read_card=_read_card,
    read_decks=lambda decks, cards: decks,
    sealed_move_types=(Play,),
    create_assignment=CardiaCardAssignment,
)
