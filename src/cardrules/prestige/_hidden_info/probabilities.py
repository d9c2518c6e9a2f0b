"""The distribution of a hidden hand, used by sampling and by `View.hand_odds`.

Apart from its known cards, a hand is a uniformly random subset of the unseen cards. A known card
does not condition the rest, because it stops being known as soon as any copy of it is revealed.
"""

from collections import Counter
from math import comb

from cardrules._core.chance import SeededRandom


def compute_copy_probability(copies: int, unseen: int, hidden_count: int) -> float:
    """Return the probability that `hidden_count` of `unseen` cards include one of `copies`."""
    hand_counts = comb(unseen, hidden_count)
    return (hand_counts - comb(unseen - copies, hidden_count)) / hand_counts


def sample_hand_containing(
    rng: SeededRandom, unseen: list[str], hidden_count: int, required: Counter[str]
) -> list[str]:
    """Sample `hidden_count` of the `unseen` cards uniformly among subsets that contain `required`.

    Fixing `required` and sampling the rest would overweight hands with further copies of them.
    """
    copies, ids = Counter(unseen), sorted(required)
    others = [card for card in unseen if card not in required]

    # hand_counts[i][n] is the number of n-card subsets of ids[i:] and `others`.
    hand_counts = [[comb(len(others), size) for size in range(hidden_count + 1)]]
    for card in reversed(ids):
        by_size = [
            _count_hands_by_copies(copies[card], required[card], n, hand_counts[0])
            for n in range(hidden_count + 1)
        ]
        hand_counts.insert(0, [sum(by_count) for by_count in by_size])

    hand: list[str] = []
    for index, card in enumerate(ids):
        free_slots, count = hidden_count - len(hand), required[card]
        rank = rng.randrange(hand_counts[index][free_slots])
        for combination_count in _count_hands_by_copies(
            copies[card], count, free_slots, hand_counts[index + 1]
        ):
            rank -= combination_count
            if rank < 0:
                break
            count += 1
        hand += [card] * count
    return hand + rng.pop_sample(others, hidden_count - len(hand))


def _count_hands_by_copies(
    copies: int, min_copies: int, size: int, rest_counts: list[int]
) -> list[int]:
    """Return the number of hands of `size` with each count of a card, from `min_copies` upward."""
    return [
        comb(copies, n) * rest_counts[size - n] for n in range(min_copies, min(copies, size) + 1)
    ]
