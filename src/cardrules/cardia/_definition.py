"""Cardia's `GameDefinition`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardrules._core import events
from cardrules._core.engine import Engine
from cardrules._core.game_definition import GameDefinition, register_game
from cardrules._serialization import from_dict
from cardrules.cardia import _format_history  # noqa: F401
from cardrules.cardia._cards import CARDS, RANDOM_LOCATIONS, Card
from cardrules.cardia._engine import prompts, round, signets, start, violations
from cardrules.cardia._explanations import Explanation, Rule
from cardrules.cardia._hidden_info import determinization, redaction, validation
from cardrules.cardia._hidden_info.hidden_state import Secrets
from cardrules.cardia._movements import get_movements
from cardrules.cardia._moves import NOTATION, Move
from cardrules.cardia._rules_and_view import Cardia, View, read_options
from cardrules.cardia._setup import Setup
from cardrules.cardia._text.message_table import MESSAGE_TABLE
from cardrules.cardia._view_parts import PromptKind, Reason
from cardrules.cardia.events import Event, Played

if TYPE_CHECKING:
    from cardrules._core.interfaces.encoder import GameEncoder
    from cardrules._core.interfaces.records import RecordHooks
    from cardrules._core.interfaces.scene import SceneHooks
    from cardrules._core.interfaces.search import SearchHooks


def _get_played_card(event: events.Event, seat: int) -> str | None:
    return event.card if type(event) is Played and event.seat == seat else None


def _create_encoder(pairings: Sequence[Cardia], decks: Sequence[object]) -> GameEncoder:
    from cardrules.cardia._encoder import CardiaEncoder
    from cardrules.cardia._encoder_layout import CardiaLayout

    return CardiaEncoder(CardiaLayout(pairings), decks)


def _load_scene_hooks() -> SceneHooks[Cardia, View]:
    from cardrules.cardia._scene import SCENE_HOOKS

    return SCENE_HOOKS


def _load_search_hooks() -> SearchHooks[Move, View]:
    from cardrules.cardia._ai.rollout import SEARCH_HOOKS

    return SEARCH_HOOKS


def _load_record_hooks() -> RecordHooks[Cardia]:
    from cardrules.cardia._record_hooks import RECORD_HOOKS

    return RECORD_HOOKS


CARDIA = GameDefinition(
    title="Duel for Cardia",
    engine=Engine(
        rules_type=Cardia,
        view_type=View,
        setup_type=Setup,
        secrets_type=Secrets,
        card_type=Card,
        is_card_id=CARDS.get,
        event_type=Event,
        explanation_type=Explanation,
        reasons=Reason,
        prompt_kinds=PromptKind,
        rule_names=Rule,
        prompt_details=prompts.PromptDetails,
        violation_details=violations.ViolationDetails,
        decoders=from_dict,
        notation=NOTATION,
        create_initial_state=start.create_initial_state,
        play_move=round.apply_move,
        find_violation=violations.find_violation,
        get_prompt_data=prompts.get_prompt_data,
        response_prompt_kinds=frozenset([PromptKind.DISCARD]),
        explain=signets.explain_encounter,
        get_forecasts=round.get_forecasts,
        get_movements=get_movements,
        create_view=redaction.create_view,
        sample_hidden_state=determinization.sample_hidden_state,
        sample_hidden_state_given_hand=determinization.sample_hidden_state_given_hand,
        compute_hand_odds=determinization.compute_hand_odds,
        build_state=determinization.build_state,
        validate=validation.validate_view,
        validate_played_view=validation.validate_played_view,
    ),
    setup_options=tuple(map(str, RANDOM_LOCATIONS)),
    read_options=read_options,
    positional_option="location",
    get_played_card=_get_played_card,
    message_table=MESSAGE_TABLE,
    create_encoder=_create_encoder,
    load_scene_hooks=_load_scene_hooks,
    load_search_hooks=_load_search_hooks,
    load_record_hooks=_load_record_hooks,
)

register_game(CARDIA)
