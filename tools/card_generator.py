"""Generates Prestige decks with roughly balanced costs, to train and test the bots."""

import random
from collections.abc import Callable, Sequence
from typing import Any

from cardrules.prestige import Deck
from cardrules.prestige import cards as c

KEYWORDS_OF_1_1 = ("vigilance", "assault", "flight", "overrun", "glory")
_SLOTS = ("weapon", "armor", "mount", "talisman")
_AFFINITIES = "OFIAG"
_DISTINCT_CARD_COUNT = 20

_Effect = tuple[list[c.Step], list[c.Description]]


def generate_deck(
    rng: random.Random, name: str, keywords: Sequence[str] = tuple(c.Keyword)
) -> Deck:
    """Return a deck with two copies each of 20 random cards, whose ids start with `name`."""
    letters = rng.sample(_AFFINITIES, 2)
    generator = _CardGenerator(rng, name, letters, [c.Keyword(word) for word in keywords])
    cards = [generator.generate_card(index) for index in range(_DISTINCT_CARD_COUNT)]
    return Deck(cards * 2, letters[0] * 6 + letters[1] * 4)


class _CardGenerator:
    def __init__(
        self, rng: random.Random, name: str, letters: list[str], keywords: list[c.Keyword]
    ) -> None:
        self.rng, self.name, self.letters, self.keywords = rng, name, letters, keywords
        self.token = c.Troop(f"{name}-token", 1, 1, 1)

    def generate_card(self, index: int) -> c.Card:
        rng, id = self.rng, f"{self.name}-{index}"
        energy = rng.choice([1, 2, 2, 3, 3, 4, 4, 5, 6] if index < 11 else [1, 1, 2, 2, 3, 4])
        cost = f"{energy} {rng.choice(self.letters)}"
        if index < 11:
            return self.generate_unit(id, cost, energy)
        roll = rng.random()
        if roll < 0.2:
            attack = rng.randint(0, energy + 1)
            keywords = rng.sample(self.keywords, rng.randint(0, 1))
            return c.Equipment(
                id, cost, rng.choice(_SLOTS), attack, energy + 1 - attack, keywords=keywords
            )
        if roll < 0.35:
            return rng.choice([c.Place, c.Item])(
                id, cost, abilities=[self.generate_ability(energy)]
            )
        if roll < 0.42:
            return c.Reaction(id, cost, [c.Cancel()])
        return (c.Reaction if roll < 0.52 else c.Event)(id, cost, *self.generate_effect(energy))

    def generate_unit(self, id: str, cost: str, energy: int) -> c.Card:
        rng = self.rng
        keywords = rng.sample(self.keywords, rng.choice([0, 0, 1, 1, 2]))
        abilities: list[c.Ability] = []
        if rng.random() < 0.45:
            trigger: Callable[..., Any] = rng.choice(
                [c.Enters, c.Enters, c.Dies, c.Attacks, c.Hits]
            )
            abilities = [rng.choice([trigger(*self.generate_effect(1)), self.generate_ability(1)])]
        stat_total = max(2 * energy + 1 - len(keywords) - len(abilities), 2)
        attack = min(max(stat_total // 2 + rng.randint(-1, 1), 0), stat_total - 1)
        cls = rng.choice([c.Character, c.Character, c.Troop])
        return cls(id, cost, attack, stat_total - attack, keywords=keywords, abilities=abilities)

    def generate_ability(self, energy: int) -> c.Ability:
        (steps, targets), attack = self.generate_effect(1), self.rng.randint(0, 1)
        choices: list[c.Ability] = [
            c.Activated(2, steps, targets, exhaust=True),
            c.Aura(c.Description("unit", "mine", other=True), attack, 1 - attack),
            c.Whenever("dies", c.MY_UNIT, [c.Gain(c.YOU, 1)]),
            c.TurnStart([c.Lose(c.OPPONENT, 1) if attack else c.Gain(c.YOU, 1)]),
        ]
        if energy > 2:
            choices += [c.TurnEnd(steps, targets), c.Discount(c.Description("unit"), 1)]
        return self.rng.choice(choices)

    def generate_effect(self, energy: int) -> _Effect:
        rng, half = self.rng, (energy + 1) // 2
        keyword = [rng.choice(self.keywords)]
        choices: list[_Effect] = [
            ([c.Damage(c.T1, energy + 1)], [c.ENEMY_UNIT]),
            ([c.Damage(c.T1, energy)], [c.ANY_UNIT]),
            ([c.Boost(c.T1, energy + 1, energy, keyword)], [c.MY_UNIT]),
            ([c.Boost(c.Each(c.MY_UNIT), half, half)], []),
            ([c.Grow(c.T1, half, half)], [c.MY_UNIT]),
            ([c.Exhaust(c.T1)], [c.ENEMY_UNIT]),
            ([c.Ready(c.T1), c.Heal(c.T1)], [c.MY_UNIT]),
            ([c.Gain(c.YOU, energy + 1)], []),
            ([c.Lose(c.OPPONENT, energy)], []),
            ([c.Draw(c.YOU, half)], []),
            ([c.Discard(c.OPPONENT, half)], []),
            ([c.Create(self.token, half)], []),
            ([c.Mill(c.OPPONENT, energy + 1)], []),
        ]
        if energy > 1:
            choices += [
                ([c.Return(c.T1)], [c.ANY_UNIT]),
                ([c.Capture(c.T1)], [c.ENEMY_UNIT]),
                ([c.Damage(c.Each(c.ENEMY_UNIT), energy // 2)], []),
                ([c.Search(c.Description("unit"))], []),
                ([c.Recover(c.Description("unit"))], []),
            ]
        if energy > 3:
            choices += [([c.Destroy(c.T1)], [c.ENEMY_UNIT])] * 4
        return rng.choice(choices)
