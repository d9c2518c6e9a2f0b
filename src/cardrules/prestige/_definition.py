"""Prestige's `GameDefinition`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardrules._core import events
from cardrules._core.engine import Engine
from cardrules._core.game_definition import GameDefinition, register_game
from cardrules._core.state import SEATS
from cardrules._serialization import from_dict
from cardrules.prestige import _format_history  # noqa: F401
from cardrules.prestige._decks.deck import DeckCheck
from cardrules.prestige._engine import explanations, prompts, start, turn, violations
from cardrules.prestige._explanations import Explanation, Rule
from cardrules.prestige._forecasts import CombatForecast, get_forecasts
from cardrules.prestige._hidden_info import determinization, redaction, validation
from cardrules.prestige._hidden_info.hidden_state import Secrets
from cardrules.prestige._movements import get_movements
from cardrules.prestige._moves import NOTATION, Move
from cardrules.prestige._rules_and_view import Prestige, View, read_options
from cardrules.prestige._setup import Setup
from cardrules.prestige._text.message_table import MESSAGE_TABLE
from cardrules.prestige._view_parts import PromptKind, Reason
from cardrules.prestige.cards import Card
from cardrules.prestige.cards._card import is_id
from cardrules.prestige.events import Announced, Event

if TYPE_CHECKING:
    from cardrules._core.interfaces.encoder import GameEncoder
    from cardrules._core.interfaces.records import RecordHooks
    from cardrules._core.interfaces.scene import SceneHooks
    from cardrules._core.interfaces.search import SearchHooks


def _get_played_card(event: events.Event, seat: int) -> str | None:
    if type(event) is Announced and event.seat == seat and event.source is None:
        return event.card
    return None


def _create_encoder(pairings: Sequence[Prestige], decks: Sequence[object]) -> GameEncoder:
    from cardrules.prestige._encoder import PrestigeEncoder
    from cardrules.prestige._encoder_layout import PrestigeLayout

    return PrestigeEncoder(PrestigeLayout(pairings), decks)


def _load_scene_hooks() -> SceneHooks[Prestige, View]:
    from cardrules.prestige._scene import SCENE_HOOKS

    return SCENE_HOOKS


def _load_search_hooks() -> SearchHooks[Move, View]:
    from cardrules.prestige._ai.rollout import SEARCH_HOOKS

    return SEARCH_HOOKS


def _load_record_hooks() -> RecordHooks[Prestige]:
    from cardrules.prestige._record_hooks import RECORD_HOOKS

    return RECORD_HOOKS


PRESTIGE = GameDefinition(
    title="Prestige",
    engine=Engine(
        rules_type=Prestige,
        view_type=View,
        setup_type=Setup,
        secrets_type=Secrets,
        card_type=Card,
        is_card_id=is_id,
        event_type=Event,
        explanation_type=Explanation,
        reasons=Reason,
        prompt_kinds=PromptKind,
        rule_names=Rule,
        prompt_details=prompts.PromptDetails,
        violation_details=violations.ViolationDetails,
        other_types={"DeckCheck": DeckCheck, "CombatForecast": CombatForecast},
        decoders=from_dict,
        notation=NOTATION,
        create_initial_state=start.create_initial_state,
        play_move=turn.apply_move,
        find_violation=violations.find_violation,
        build_violation_state=determinization.build_viewer_state,
        get_prompt_data=prompts.get_prompt_data,
        response_prompt_kinds=frozenset([PromptKind.REACT, PromptKind.BLOCK]),
        explain=explanations.explain_card,
        get_forecasts=get_forecasts,
        get_movements=get_movements,
        create_view=redaction.create_view,
        sample_hidden_state=determinization.sample_hidden_state,
        sample_hidden_state_given_hand=determinization.sample_hidden_state_given_hand,
        compute_hand_odds=determinization.compute_hand_odds,
        build_state=determinization.build_state,
        validate=validation.validate_view,
    ),
    setup_options=tuple(map(str, SEATS)),
    read_options=read_options,
    get_active_seat=lambda view: view.active,
    get_played_card=_get_played_card,
    message_table=MESSAGE_TABLE,
    create_encoder=_create_encoder,
    load_scene_hooks=_load_scene_hooks,
    load_search_hooks=_load_search_hooks,
    load_record_hooks=_load_record_hooks,
)

register_game(PRESTIGE)
