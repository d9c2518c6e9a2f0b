"""A step that reveals hidden information must call `Chance.before_reveal`, or previews leak it."""

from copy import replace
from itertools import product

import pytest

import cardrules
from cardrules import Game
from cardrules.prestige import cards as c
from cardrules.prestige._engine import seats, steps
from cardrules.prestige.events import Zone
from tests.prestige.duel import Duel, place_opposing, place_own
from tests.properties.single_feature_cards import STEPS

STEPS_FOR_BOTH_SEATS = [
    replace(step, who=who) if hasattr(step, "who") else step
    for step, who in product(STEPS, (c.YOU, c.OPPONENT))
    if not isinstance(step, c.Cancel)
]


def is_preview_accurate(step):
    """Return whether the previewed events are a prefix of the real events in every sample."""
    duel = Duel(
        place_own("squire"),
        place_opposing("squire"),
        hand="spell joust",
        ready="O",
        their_hand="ambush orlando rinaldo",
        deck="medoro isabella",
        pile="squire",
        cards=[c.Event("spell", 1, [step])],
        deck_sizes=(4, 4),
    )
    view = duel.game.view(0)
    previewed = view.preview(["play spell"]).events
    return all(
        play_and_get_events(Game.from_view(view, n))[: len(previewed)] == previewed
        for n in range(12)
    )


def play_and_get_events(game):
    event_count = game.view(0).event_count
    game.apply(0, "play spell")
    return game.events(0, event_count)


@pytest.mark.parametrize("step", dict.fromkeys(STEPS_FOR_BOTH_SEATS), ids=repr)
def test_no_step_leaks_hidden_information_in_preview(step):
    assert is_preview_accurate(step)


@pytest.mark.skipif(cardrules.compiled, reason="compiled step handlers cannot be patched")
@pytest.mark.parametrize("calls_hook", [True, False])
def test_step_that_omits_reveal_hook_is_detected(monkeypatch, calls_hook):
    def discard_first_card(state, announcement, step):
        if calls_hook:
            state.chance.before_reveal(1)
        seats.discard_card(state, 1, state.seats[1].hand[0], Zone.HAND)

    monkeypatch.setitem(steps.STEP_HANDLERS, c.Gain, discard_first_card)
    assert is_preview_accurate(c.Gain(c.YOU, 1)) is calls_hook
