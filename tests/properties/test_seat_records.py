"""A seat's record reproduces that seat's view and events, and contains nothing else."""

import re

from cardrules import records
from cardrules.records import IncompleteError
from tests.properties.tables import VIEWERS, Table, choose_option, for_all_tables


def remove_setup(table):
    return Table(table.rules, table.seed)


def assert_record_matches_game(text, game, viewer):
    read = records.read_view(text)
    assert (read.view, read.events) == (game.view(viewer), game.events(viewer))
    assert [event.cause for event in read.events] == [event.cause for event in game.events(viewer)]


@for_all_tables(cardia=4, prestige=1, long=1, any_length=True)
def test_seat_record_reproduces_view_and_events(table):
    rng = table.create_rng("stride")
    for count, game in enumerate(remove_setup(table).decisions()):
        if game.outcome or rng.random() < 12 / (count + 12):
            viewer = choose_option(rng, VIEWERS)
            assert_record_matches_game(records.write_view(game, viewer), game, viewer)
        if count == 600:
            break


@for_all_tables(cardia=1, prestige=1, any_length=True)
def test_record_extended_by_offered_entries_matches_game(table):
    """As in physical play: each sealed choice is "?", and an entry is added only on request."""
    viewer = choose_option(table.create_rng("viewer"), VIEWERS)
    game = remove_setup(table).new_game()
    text = records.write_view(game, viewer).partition("[Result")[0]
    text = re.sub(r"\[Lot .*", "", text)
    for count, game in enumerate(remove_setup(table).decisions()):
        if game.history:
            seat, move = game.history[-1]
            before = game.copy()
            before.undo()
            first = game.events(viewer, before.view(None).event_count)[0]
            hidden = first != game.events(seat, before.view(None).event_count)[0]
            text += f"\n{seat}: {'?' if hidden else move}"
        text = complete_record(text, game, viewer)
        assert_record_matches_game(text, game, viewer)
        if count == 40:
            break


def complete_record(text, game, viewer):
    """Return `text` extended by the offered entries that lead to the actual events, or None."""
    actual_events = game.events(viewer)
    try:
        return text if records.read_view(text).events == actual_events else None
    except IncompleteError as error:
        if error.events != actual_events[: len(error.events)]:
            return None
        options = error.details["options"]
    if ": draw" in options[0]["entry"]:
        options = filter_next_draw(options, text, actual_events) or options
    extended_texts = (
        complete_record(f"{text}\n{option['entry']}", game, viewer) for option in options
    )
    return next(filter(None, extended_texts), None)


def filter_next_draw(options, text, actual_events):
    """Return the options for the actual next draw: trying every opening hand is too slow."""
    drawn = [event.card for event in actual_events if type(event).__name__ == "Drew" and event.card]
    return [option for option in options if option["words"] == drawn[text.count(": draw") :][:1]]
