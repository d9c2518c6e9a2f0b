"""Fuzzing: invalid input raises the library's own errors, and accepted input is usable."""

import json
import random
import re
from functools import cache, lru_cache, partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import (
    Game,
    IllegalMoveError,
    RulesError,
    SaveError,
    cardia,
    dumps,
    loads,
    loads_view,
    prestige,
    render,
)
from cardrules.cardia import Cardia, Location
from cardrules.encoding import Encoding
from cardrules.prestige import CARDS, DECKS, Deck, Prestige
from cardrules.prestige.cards import Card
from tests.properties import EFFORT, card_generator, create_settings
from tests.properties.tables import (
    VIEWERS,
    Table,
    create_table_with_setup,
    iterate_decisions,
    snapshot_game,
)
from tests.saves.mutations import Mutator, recompute_checksum
from tests.saves.write_golden import OWN_DECK

GAMES = ["cardia", "prestige"]
PROMPT_KINDS = {"cardia": set(cardia.PromptKind), "prestige": set(prestige.PromptKind)}
get_encoding = lru_cache(maxsize=4)(Encoding)


@cache
def collect_positions(game):
    """Return games paused at decisions, grouped by prompt so that rare prompts are sampled too."""
    if game == "cardia":
        decks = [("I", "II"), ("II", "II,I,I,II"), ("I", "I")]
        rules = [Cardia(pair, location) for pair in decks for location in (None, *Location)]
        tables = [
            factory(r, seed)
            for seed, r in enumerate(rules)
            for factory in (Table, create_table_with_setup)
        ]
    else:
        rules = Prestige(OWN_DECK)
        tables = [Table(rules, 1), *(create_table_with_setup(rules, seed) for seed in range(6))]
    by_prompt = {}
    for table in tables:
        for current_game in table.decisions():
            view = current_game.view(None)
            prompt_key = view.prompt and (view.prompt.kind, view.prompt.card, view.phase)
            by_prompt.setdefault(prompt_key, []).append(current_game.copy())
    return list(by_prompt.values())


def sample_game(game, rng):
    game_copy = rng.choice(rng.choice(collect_positions(game))).copy()
    if game_copy.outcome is None and rng.random() < 0.15:  # a game can end at any moment
        game_copy.apply(0, "concede")
    return game_copy


def sample_view(game, rng):
    return sample_game(game, rng).view(rng.choice(VIEWERS))


def sample_determinized_game(game, rng):
    return Game.from_view(sample_view(game, rng), 1, unseal=rng.random() < 0.3)


def sample_snapshot_game(game, rng):
    return loads(dumps(sample_game(game, rng), history=False))


def generate_mutated_saves(factory, game, count, part):
    """Yield saves of `factory`'s values, mutated under the key `part`, or anywhere if it is
    None.
    """
    rng = random.Random(f"{factory.__name__} {game} {part}")
    texts = [dumps(factory(game, rng)) for _ in range(min(150 * EFFORT, 1_500))]

    def get_mutation_root(data):
        return data if part is None else data[part]

    mutator = Mutator(
        [get_mutation_root(json.loads(text)) for text in texts[: 1_500 if part else 30]], rng
    )
    for _ in range(count * EFFORT):
        data = json.loads(rng.choice(texts))
        mutator.mutate_data(get_mutation_root(data))
        yield recompute_checksum(data)


def assert_has_prompt_or_outcome(view):
    """Assert that an unfinished game has a seat to act, a prompt and legal moves."""
    assert bool(view.to_act) == (view.outcome is None)
    assert bool(view.legal_moves) == (view.seat in view.to_act)
    if view.to_act:
        assert view.prompt.kind in PROMPT_KINDS[view.rules.game]
        assert view.prompt.card is None or view.prompt.card in view.rules.cards
        assert view.prompt.text.strip()


def assert_view_is_usable(view):
    assert json.loads(json.dumps(view.to_dict())) == view.to_dict()
    assert_has_prompt_or_outcome(view)
    assert render.text(view)
    if view.seat is not None:
        encoding = get_encoding(view.rules)
        assert len(encoding.observation(view)) == encoding.observation_size
        assert len(encoding.legal_actions(view)) == len(view.legal_moves)


def assert_game_plays_to_end(game):
    """Play `game` to its end, checking fewer positions further from the mutated one."""
    rng = random.Random(0)
    for number, _ in enumerate(iterate_decisions(game, rng)):
        if number > 15 * EFFORT and number % 10 and game.outcome is None:
            continue
        view = game.view(rng.choice(VIEWERS))
        assert_has_prompt_or_outcome(view)
        if number < 3:
            assert_view_is_usable(view)
            Game.from_view(view, number)
    assert all(map(str, game.events(0)))
    assert snapshot_game(loads(dumps(game))) == snapshot_game(game)


def assert_same_game(original, loaded):
    assert snapshot_game(loaded) == snapshot_game(original)


def assert_rejected_or_usable(inputs, read, check, error_type=SaveError):
    """Assert that `read` rejects some `inputs`, and that `check` passes for all the others."""
    accepted = rejected = 0
    for given_input in inputs:
        try:
            value = read(given_input)
        except error_type:
            rejected += 1
            continue
        accepted += 1
        try:
            check(value)
        except Exception as error:
            error.add_note(ascii(given_input))
            raise
    assert accepted, "every input was rejected"
    assert rejected, "every input was accepted"


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_mutated_view_is_rejected_or_usable(game):
    def check(view):
        assert_view_is_usable(view)
        assert_game_plays_to_end(Game.from_view(view, 1, unseal=bool(view.event_count % 2)))

    assert_rejected_or_usable(
        generate_mutated_saves(sample_view, game, 150, "view"), loads_view, check
    )


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_mutated_sample_is_rejected_or_playable(game):
    assert_rejected_or_usable(
        generate_mutated_saves(sample_determinized_game, game, 100, "sample"),
        loads,
        assert_game_plays_to_end,
    )


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_mutated_snapshot_is_rejected_or_playable(game):
    def check(loaded):
        for viewer in VIEWERS:
            assert loads_view(dumps(loaded.view(viewer))) == loaded.view(viewer)
        assert str(loaded.outcome)
        assert_game_plays_to_end(loaded)
        assert loads(dumps(loaded, history=False)).key == loaded.key

    assert_rejected_or_usable(
        generate_mutated_saves(sample_snapshot_game, game, 150, "snapshot"), loads, check
    )


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_mutated_game_is_rejected_or_playable(game):
    assert_rejected_or_usable(
        generate_mutated_saves(sample_game, game, 60, None), loads, assert_game_plays_to_end
    )


@pytest.mark.parametrize("game", GAMES)
def test_corrupt_text_is_rejected_or_loads_same_game(game):
    rng = random.Random(game)
    mutator = Mutator([], rng)
    for _ in range(15 * EFFORT):
        original = sample_game(game, rng)
        text = dumps(original)
        with pytest.raises(SaveError):
            loads(text[: rng.randrange(len(text))])
        texts = [text, *(mutator.corrupt_text(text) for _ in range(20))]
        assert_rejected_or_usable(texts, loads, partial(assert_same_game, original))


@pytest.mark.parametrize("game", GAMES)
def test_corrupt_move_text_is_rejected_or_legal(game):
    rng = random.Random(game)
    mutator, accepted, codes, messages = Mutator([], rng), 0, set(), []
    for _ in range(1_000 * EFFORT):
        current_game = sample_game(game, rng)
        seat = rng.choice(current_game.to_act or [0])
        legal, before = current_game.legal_moves(seat), current_game.history
        try:
            current_game.apply(seat, mutator.corrupt_text(str(rng.choice(legal or ["pass"]))))
        except IllegalMoveError as error:
            codes.add(error.code)
            messages.append(str(error))
        else:
            assert current_game.undo()[1] in legal
            accepted += 1
        assert current_game.history == before
    assert accepted
    assert codes > {"unreadable"}
    assert [text for text in messages if not (text and text.isprintable())] == []


def test_corrupt_deck_list_is_rejected_or_round_trips():
    rng = random.Random(0)
    mutator, plain = Mutator([], rng), str(DECKS["paladins"])
    lists = [
        plain,
        re.sub(r"(\d) ", r"\1x ", plain),
        *(plain.replace(" ", separator) for separator in ",;\t"),
    ]
    assert {Deck.parse(text) for text in lists} == {DECKS["paladins"]}

    def check(deck):
        assert Deck.parse(str(deck)) == deck

    texts = [mutator.corrupt_text(rng.choice(lists)) for _ in range(100 * EFFORT)]
    for inputs in (texts, [text.encode(errors="surrogatepass") for text in texts]):
        assert_rejected_or_usable(inputs, Deck.parse, check, RulesError)


def test_mutated_card_dict_is_rejected_or_round_trips():
    rng = random.Random(0)
    dicts = [card.to_dict() for card in (*CARDS.values(), *OWN_DECK.cards)]
    mutator = Mutator(dicts, rng)
    changed = [json.loads(json.dumps(rng.choice(dicts))) for _ in range(1_000 * EFFORT)]
    for data in changed:
        mutator.mutate_data(data)

    def check(card):
        assert Card.from_dict(card.to_dict()) == card

    assert_rejected_or_usable(changed, Card.from_dict, check, RulesError)


@create_settings(40)
@given(card_generator.cards())
def test_generated_card_round_trips_through_json(card):
    assert Card.from_dict(json.loads(json.dumps(card.to_dict()))) == card


_texts = st.text(st.characters())
_leaves = st.none() | st.booleans() | st.integers() | st.floats() | _texts | st.binary()
_keys = st.sampled_from(["format", "version", "checksum", "type", "id"]) | _leaves
arbitrary_values = st.recursive(
    _leaves, lambda inner: st.lists(inner) | st.dictionaries(_keys, inner), max_leaves=8
)


@create_settings(100)
@given(arbitrary_values)
def test_arbitrary_value_is_rejected_by_every_loader(value):
    for load in (loads, loads_view):
        for save in (value, {"format": "cardrules", "version": 1, "checksum": value}):
            with pytest.raises(SaveError):
                load(save)
    for read in (Deck.parse, Card.from_dict):
        with pytest.raises(RulesError):
            read(value)
    with pytest.raises(IllegalMoveError):
        Game(Cardia(), 0).apply(0, value)
