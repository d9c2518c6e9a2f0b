"""`hand_odds` is calibrated: each probability matches the card's frequency in random games.

Each game is scripted until one clue source fires, and is random afterwards. The probabilities are
compared with the true hand for as long as a clue exists.
"""

import random
from collections import defaultdict

import pytest

from cardrules import Game
from cardrules.cardia import CARDS, Cardia, Faction, Location, Play, Setup
from tests.properties import EFFORT

# Values are (seat 0's deck, the card it fires, the seat that the clue describes). Seat 1 plays deck
# II.
SOURCES = {
    "ambusher": ("I", "ambusher", 1),
    "swamp-guardian": ("I", "swamp-guardian", 0),
    "elemental-asks": ("II", "elemental", 0),
    "elemental-idle": ("II", "elemental", 0),
    "witch-king": ("II", "witch-king", 1),
}
OPPOSING_CARD = "mechanical-djinn"
TOLERANCE = 0.03
GAME_COUNT = 40
OFF_HAND_LOCATIONS = (Location.SCRAPYARD, Location.FOGGY_SWAMP)


def create_game(source, location, rng):
    """Return `(game, round)`, where `round` is when to play the card of `source`."""
    deck, card, _ = SOURCES[source]
    rules, seed = Cardia((deck, "II"), location), rng.getrandbits(32)
    if source == "elemental-idle":  # a random hand rarely lacks an instant card
        ongoing = [id for id in rules.deck_list(0) if CARDS[id].ongoing]
        others = [id for id in rules.deck_list(1) if id != OPPOSING_CARD]
        hand = rng.sample(ongoing, rng.choice([1, 2, 2]))
        setup = Setup(hands=([card, *hand], [OPPOSING_CARD, *rng.sample(others, 4)]))
        return Game(rules, seed, setup=setup), 1
    first_round = 2 if source == "swamp-guardian" else 1
    return Game(rules, seed, draws=([card], [OPPOSING_CARD])), first_round + rng.randrange(2)


def generate_positions(source, location, rng, round_count=5):
    """Yield `(game, view)` at each decision of `round_count` rounds from the source's reveal."""
    game, trigger_round = create_game(source, location, rng)
    scripted_moves = (Play(SOURCES[source][1]), Play(OPPOSING_CARD))
    view = game.view(None)
    while game.outcome is None and view.round < trigger_round + round_count:
        seat = rng.choice(game.to_act)
        moves = game.legal_moves(seat)
        if view.round <= trigger_round and scripted_moves[seat] in moves:
            moves = [
                m for m in moves if (m == scripted_moves[seat]) == (view.round == trigger_round)
            ] or moves
        game.apply(seat, rng.choice(moves))
        view = game.view(None)
        if any(
            (a.card, b.card) == (scripted_moves[0].card, OPPOSING_CARD) for a, b in view.encounters
        ):
            yield game, view


def collect_errors(source, location):
    """Return probability minus outcome for uncertain cards, keyed by `[is_in_clue][faction]`."""
    seat, rng = SOURCES[source][2], random.Random(f"{source} {location}")
    errors = {is_in_clue: defaultdict(list) for is_in_clue in (False, True)}
    for _ in range(GAME_COUNT * EFFORT * (4 if location in OFF_HAND_LOCATIONS else 1)):
        for game, view in generate_positions(source, location, rng):
            clues = view.players[seat].clues
            # Witch King's effect is mostly visible in the discard pile, so it rarely adds a clue.
            if not clues and source != "witch-king":
                continue
            hand = game.view(seat).hand
            for card, probability in view.hand_odds(seat).items():
                if 0 < probability < 1:
                    is_in_clue = any(card in clue.cards for clue in clues)
                    errors[is_in_clue][CARDS[card].faction].append(probability - (card in hand))
                else:
                    assert probability == (card in hand)
    return errors


def flatten(lists):
    return [item for items in lists for item in items]


def compute_mean_bias(groups):
    """Return the mean absolute bias of `groups`; errors cancel only within a group."""
    return sum(abs(sum(group)) for group in groups) / sum(map(len, groups))


@pytest.mark.slow
@pytest.mark.parametrize("source", SOURCES)
def test_hand_odds_match_observed_frequencies(source):
    errors = {location: collect_errors(source, location) for location in (None, *Location)}
    for location, location_errors in errors.items():
        assert (
            compute_mean_bias(
                [flatten(location_errors[is_in_clue].values()) for is_in_clue in location_errors]
            )
            < TOLERANCE
        ), location
    for is_in_clue in (False, True):
        by_faction = [
            flatten(location_errors[is_in_clue][f] for location_errors in errors.values())
            for f in Faction
        ]
        if len(flatten(by_faction)) > 1_000:  # a smaller sample is dominated by noise
            assert compute_mean_bias(by_faction) < TOLERANCE, is_in_clue


@pytest.mark.slow
def test_returned_card_odds_match_frequencies_late_in_scrapyard():
    rng, errors_by_round = random.Random(0), defaultdict(list)
    for _ in range(2_500 * EFFORT):
        for game, view in generate_positions("swamp-guardian", Location.SCRAPYARD, rng, 8):
            clues = view.players[0].clues
            if not clues and view.round > 4:
                break
            if clues and view.round >= 7 and len(view.to_act) == 2:
                card = clues[0].cards[0]
                error = view.hand_odds(0)[card] - (card in game.view(0).hand)
                errors_by_round[view.round].append(error)
    for round_number in (7, 8, 9):
        assert compute_mean_bias([errors_by_round[round_number]]) < TOLERANCE, round_number


def test_returned_card_odds_include_burial_and_second_draw():
    """Seat 0 takes back a card in round 2, and its first buried card is drawn in round 6."""
    rng = random.Random(0)
    view = next(
        view
        for _ in range(500)
        for _, view in generate_positions("swamp-guardian", Location.SCRAPYARD, rng, 7)
        if (view.round, len(view.encounters), view.to_act, view.burying) == (8, 6, (0, 1), ())
        and view.encounters[0][0].card == "swamp-guardian"
        and (view.players[0].hand_size, view.players[0].deck_size) == (6, 4)
        and not any(card in view.players[0].discard for card in view.rules.deck_list(0))
        and view.players[0].clues
    )
    # By round, the card stays unplayed with probability 5/6, and is buried with probability 1/7.
    in_hand, buried = 1.0, [0.0]
    for round_number in range(2, 8):
        in_hand *= 5 / 6 if round_number > 2 else 1
        for _ in range({6: 1, 7: 2}.get(round_number, 0)):
            in_hand += buried.pop(0)
        buried.append(in_hand / 7)
        in_hand *= 6 / 7
    card = view.players[0].clues[0].cards[0]
    assert view.hand_odds(0)[card] == pytest.approx(in_hand / (in_hand + sum(buried)))
