"""Invariants of the text at every decision of random games, including generated cards."""

import copy
import re

import pytest
from hypothesis import given

from cardrules import prestige
from cardrules.words import LANGUAGES, Narrator
from tests.properties import card_generator, create_settings
from tests.properties.attempts import sample_move_texts
from tests.properties.tables import VIEWERS, for_all_tables
from tests.properties.twins import create_twin

NAMES = ("Anna", "Bruno")


def assert_well_formed_sentence(text, rules):
    """Assert that `text` is a clean sentence. A generated card name relaxes the pattern check."""
    assert type(text) is str
    assert text.endswith((".", "?")), text
    if all(card.name.replace(" ", "").isalpha() for card in rules.cards.values()):
        assert not re.search(r"[{}]|\bNone\b|  | [,;:]|[^.]\.\.$", text), text


def generate_formattable_values(view, rng):
    yield view.prompt or view.outcome
    yield from view.legal_moves[:3]
    explain_arguments = (
        [c.id for c in view.field] if hasattr(view, "field") else range(len(view.encounters))
    )
    if explain_arguments:
        yield view.explain(rng.choice(explain_arguments))
    for text in sample_move_texts(view, rng, 3):
        if (
            (violation := view.why_not(text))
            and violation.details
            and not re.search("[{} ]{2}", text)
        ):
            yield violation


@for_all_tables(cardia=2, prestige=1)
def test_every_value_formats_in_every_language(table):
    rng, event_count, english = table.create_rng("words"), 0, Narrator(table.rules)
    for game in table.decisions():
        viewer = rng.choice(VIEWERS)
        narrator = Narrator(table.rules, rng.choice(LANGUAGES), names=NAMES, you=viewer)
        view, events = game.view(viewer), game.events(viewer, event_count)
        event_count = view.event_count
        for value in (*events, *generate_formattable_values(view, rng)):
            assert_well_formed_sentence(narrator.say(value, view), table.rules)
            if value not in view.legal_moves:
                assert str(value) == english.say(value)
        for line in narrator.story(events, view):
            assert_well_formed_sentence(line, table.rules)


@for_all_tables(cardia=2, prestige=1)
def test_story_accepts_any_slice_of_events(table):
    *_, game = table.decisions()
    rng, events = table.create_rng("runs"), game.events(0)
    narrator = Narrator(table.rules, rng.choice(LANGUAGES), names=NAMES, you=0)
    full_story = narrator.story(events)
    assert len(full_story) < len(events)
    assert full_story[-1] == narrator.say(game.outcome)
    slices = [events[start : start + 7] for start in rng.choices(range(len(events)), k=30)]
    for event_slice in (events, [copy.replace(event, cause=None) for event in events], *slices):
        for line in narrator.story(event_slice):
            assert_well_formed_sentence(line, table.rules)


@for_all_tables(cardia=1, prestige=1)
def test_indistinguishable_games_have_equal_stories(table):
    rng = table.create_rng("twins")
    for game in table.decisions():
        if game.outcome or rng.random() < 0.1:
            viewer = rng.choice(VIEWERS)
            narrator = Narrator(table.rules, rng.choice(LANGUAGES), you=viewer)
            equivalent_game = create_twin(game, table, viewer, rng)
            first, second = (
                narrator.story(g.events(viewer), g.view(viewer)) for g in (game, equivalent_game)
            )
            assert first == second


NARRATORS = [Narrator(prestige.Prestige(), language) for language in LANGUAGES]


@pytest.mark.slow
@create_settings(100)
@given(card_generator.cards())
def test_generated_card_has_text_in_every_language(card):
    english, *others = (narrator.say(card) for narrator in NARRATORS)
    assert english == card.text
    for text in others if english else ():
        assert_well_formed_sentence(text, prestige.Prestige())
        assert not re.search(r"\b(the|you|your|and|gets|each|this|of)\b", text), text
        assert set(re.findall(r"[+-]?\d+", text)) == set(re.findall(r"[+-]?\d+", english))
