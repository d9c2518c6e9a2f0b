"""Cached phrases are bounded, and never stand in for a different phrase."""

import copy
import pickle

import pytest

from cardrules import Game, cardia, prestige, render
from cardrules._core.i18n import phrase_cache
from cardrules.prestige.cards import Troop
from cardrules.words import LANGUAGES, Narrator, catalogue


def list_texts(narrator, game):
    view, events = game.view(0), game.events(0)
    picture = render.text(view, narrator=narrator)
    return [*narrator.story(events, view), *map(narrator.say, events), picture]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", [cardia.Cardia("II"), prestige.Prestige()], ids=lambda r: r.game)
def test_cached_texts_equal_uncached_texts(rules, language, monkeypatch):
    game = Game(rules, 3)
    game.playout(3)
    options = [{}, {"you": 0}, {"you": 1}, {"names": ("anna", "Seat 0")}]
    cached = [list_texts(Narrator(rules, language, **each), game) for each in options]
    monkeypatch.setattr(phrase_cache, "MAX_PHRASE_LENGTH", -1)
    data = catalogue(language)
    assert [list_texts(Narrator(rules, data, **each), game) for each in options] == cached


def test_custom_name_does_not_reuse_the_phrase_of_an_equal_builtin_name():
    card = Troop("page", "1", 1, 1, name="Fegyvernök")
    rules = prestige.Prestige((prestige.Deck([card] * 40, "O" * 10), "paladins"))
    narrator = Narrator(rules, "hu")
    assert narrator.say(prestige.Play("squire")) == "Játszd ki a Fegyvernököt."
    assert narrator.say(prestige.Play("page")) == "Játszd ki: Fegyvernök."


def test_cache_is_bounded_and_is_empty_in_a_copy(monkeypatch):
    monkeypatch.setattr(phrase_cache, "MAX_PHRASES", 5)
    narrator = Narrator(prestige.Prestige(), catalogue("hu"))
    for id in range(20):
        assert narrator.say(prestige.Attack(id)) == f"Támadjon #{id}."
        assert 1 <= len(narrator._formatter.language.phrases) <= 5
    for clone in (copy.deepcopy(narrator), pickle.loads(pickle.dumps(narrator))):
        assert not clone._formatter.language.phrases
        assert clone.say(prestige.Attack(1)) == "Támadjon #1."
