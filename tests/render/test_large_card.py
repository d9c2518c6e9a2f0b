"""The work of printing a card is proportional to its size."""

from cardrules import render
from cardrules.prestige._text import card_text
from cardrules.prestige.cards import Boost, Create, Description, Each, Enters, Kind, Troop
from cardrules.render import _print_sheets


def create_card(ability_count):
    boosts = [Boost(Each(Description(Kind.UNIT)), 1 + index, 1) for index in range(16)]
    token = Troop("swarm", "1", 1, 1, abilities=[Enters(boosts)] * ability_count)
    return Troop("hive", "1", 1, 1, abilities=[Enters([Create(token)] * 16)] * ability_count)


def record_calls(monkeypatch, module, name):
    calls, function = [], getattr(module, name)

    def call_function(*arguments, **keywords):
        calls.append(arguments)
        return function(*arguments, **keywords)

    monkeypatch.setattr(module, name, call_function)
    return calls


def test_largest_card_is_formatted_once_and_wrapped_a_few_times(monkeypatch):
    card = create_card(8)
    format_calls = record_calls(monkeypatch, card_text, "_build_card_text")
    wrap_calls = record_calls(monkeypatch, _print_sheets, "wrap_text")
    markup = render.card(card)
    assert [arguments[1].id for arguments in format_calls] == ["hive", "swarm"]
    assert 1 <= sum(len(arguments[0]) > 100_000 for arguments in wrap_calls) <= 5
    assert markup.count("+16/+1") == 8 * 16 * 8
