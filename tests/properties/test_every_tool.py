"""Every tool handles cards that chain triggers, and the third deck."""

import pytest
from hypothesis import given, seed

from cardrules import Game, dumps, loads, loads_view, records, render
from cardrules.bots import HeuristicBot
from cardrules.encoding import Encoding
from cardrules.encoding._encoding import get_max_game_length
from cardrules.prestige import Deck, Prestige
from cardrules.prestige import cards as c
from cardrules.words import LANGUAGES, Narrator
from tests.properties import EFFORT, card_generator, create_settings
from tests.properties.tables import (
    LONG_GAME,
    PRESTIGE,
    Table,
    create_table_with_setup,
    create_trigger_chain_table,
    limit_game_length,
    play_to_end,
)
from tests.serialization.schema_helpers import to_validated_dict

TABLES = {f"trigger-chains-{n}": create_trigger_chain_table(n) for n in range(2 * EFFORT)}
TABLES["enchanters"] = create_table_with_setup(Prestige("enchanters"), 1)
each_table = pytest.mark.parametrize("table", TABLES.values(), ids=TABLES.keys())


@each_table
def test_encoding_holds_and_distinguishes_every_position(table):
    encoding, seen = Encoding(table.rules), {}
    highest_attack = encoding.action_sections["deal"].axes[0][-1]
    for move_count, game in enumerate(table.decisions()):
        view = game.view(game.to_act[0] if game.to_act else 0)
        assert len(encoding.legal_actions(view)) == len(view.legal_moves)
        assert all((card.attack or 0) <= highest_attack for card in view.field)
        assert seen.setdefault(hash(tuple(encoding.observation(view))), view.key) == view.key
        assert move_count <= get_max_game_length(encoding)


def get_position_class(view):
    """Return a key that is equal for positions that exercise the same code in the tools."""
    announcement = view.reaction or view.announcement
    if announcement is None:
        return view.phase, view.prompt.kind
    flags = (
        announcement.mode is None,
        announcement.that is None,
        None in announcement.targets,
        not view.batch,
    )
    return view.phase, view.prompt.kind, announcement.kind, *flags


def check_each_position_class(table, seen):
    rng = table.create_rng("how")
    for game in table.decisions():
        view = game.view(game.to_act[0] if game.to_act else 0)
        if view.outcome is None and get_position_class(view) not in seen:
            seen.add(get_position_class(view))
            assert loads_view(dumps(view)) == view
            assert table.rules.view_from_dict(to_validated_dict(table.rules, "View", view)) == view
            assert Game.from_view(view, seed=1).view(view.seat).key == view.key
            narrator = Narrator(table.rules, rng.choice(LANGUAGES), you=view.seat)
            assert "#None" not in render.text(view, narrator=narrator)
            assert HeuristicBot(seed=1).choose(view) in view.legal_moves


@each_table
def test_each_position_class_is_dumped_sampled_rendered_and_playable(table):
    check_each_position_class(table, set())


@pytest.mark.slow
def test_each_position_class_works_with_generated_cards():
    """Batches of games are added until each rare prompt has occurred."""
    seen, missing = set(), {"mode", "take", "target", "react"}
    tables = limit_game_length(LONG_GAME, PRESTIGE["prestige-generated"])
    for batch in range(10):

        @seed(batch)
        @create_settings(6)
        @given(tables)
        def check(table):
            check_each_position_class(table, seen)

        check()
        missing -= {kind for _, kind, *_ in seen}
        if not missing:
            break
    assert not missing


@each_table
def test_full_game_is_saved_recorded_and_narrated(table):
    game = play_to_end(table.new_game(), table.create_rng())
    assert loads(dumps(game)).key == records.read(records.write(game)).game.key == game.key
    events = {type(event): event for event in game.events(0)}
    for event in events.values():
        to_validated_dict(table.rules, "Event", event)
        assert table.rules.event_from_dict(event.to_dict()) == event
    for language in LANGUAGES:
        story = " ".join(Narrator(table.rules, language, you=0).story(game.events(0)))
        assert not {"{", "}"} & set(story)


@create_settings(15)
@given(card_generator.cards())
def test_generated_card_has_text_and_warnings(card):
    assert all(warning.endswith(".") for warning in card.warnings)
    rules = Prestige(Deck([card] * 10, card_generator.RESERVE, size=10))
    assert (
        len({Narrator(rules, language).say(card) for language in LANGUAGES}) == 3 or not card.text
    )


def test_deepest_nested_card_round_trips_through_save_and_record():
    def create_nested_abilities(step):
        condition = c.AtLeast(c.Count(c.MY_UNIT), 1)
        mode = c.Mode([c.If(condition, [c.If(condition, [step])])])
        return [c.Enters([c.OneOf(mode, mode)])]

    token = c.Item("token", 1, abilities=create_nested_abilities(c.Heal(c.Each(c.MY_UNIT))))
    card = c.Item("maker", 1, abilities=create_nested_abilities(c.Create(token)))
    game = Game(Prestige(Deck([card] * 40, card_generator.RESERVE)), seed=1)
    assert loads(dumps(game)).rules == records.read(records.write(game)).game.rules == game.rules
    assert Prestige.from_dict(game.rules.to_dict()) == game.rules


def test_longest_trigger_queue_fits_encoding():
    mourning = c.Whenever("dies", c.MY_UNIT, [c.Discard(c.YOU, 1)])
    horde = c.Event("horde", 1, [c.Create(c.Troop("echo", 1, 0, 0, abilities=[mourning] * 8), 12)])
    rules = Prestige(Deck([horde] * 10, "O" * 10, size=10), first=0)
    game = Table(rules, 0).new_game()
    for seat, move in [(0, "keep"), (1, "keep"), (0, "resource O"), (0, "play horde")]:
        game.apply(seat, move)
    encoding = Encoding(rules)
    observation, sections = encoding.observation(game.view(0)), encoding.observation_sections
    assert sum(observation[sections["trigger"].span]) == len(game.view(0).queue) == 12 * 8 * 10 - 1
    assert all(observation[sections["later_trigger_card"].span][: 959 - 640])
