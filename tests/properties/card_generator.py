"""Hypothesis strategies for Prestige cards and decks, covering every card construct."""

from functools import cache
from typing import get_args

from attrs import fields
from hypothesis import strategies as st

from cardrules.prestige import CARDS, Deck
from cardrules.prestige import cards as c

RESERVE = "OOFFIIAAGG"

# Most values are small and most descriptions broad, so that the cards are playable.
rare_flags = st.sampled_from([False] * 7 + [True])
amounts = st.sampled_from([1, 2, 3] * 8 + [99])
stats = st.sampled_from([2, 1, 3, 4, 5] * 3 + [0, 99])
bonuses = st.sampled_from([1, 0, 2, -1, -2] * 4 + [-99, 99])
costs = st.sampled_from(["1", "1", "1", "1 O", "1 G", "2", "2 F", "2 IA", "3 OO", "4 OFIA"])
keywords = st.lists(st.sampled_from(c.Keyword), max_size=2)
names = st.text(st.characters(exclude_categories=["Cs"]), min_size=1, max_size=12)
TAGS = ["knight", "sárkány"]
tags = st.lists(st.sampled_from(TAGS), max_size=1)
IN_PLAY = (c.Kind.UNIT, c.Kind.UNIT, c.Kind.UNIT, c.Kind.CARD, *c.Kind)
_FILTER_FIELDS = {
    "max_cost": st.sampled_from([None] * 6 + [0, 1, 2]),
    "tag": st.sampled_from([None] * 6 + TAGS),
}


def descriptions(classes=IN_PLAY, optional=(False,)):
    flags = dict.fromkeys(["other", "captive", "exhausted", "loving"], rare_flags)
    sides = st.sampled_from(c.Side)
    return st.builds(
        c.Description,
        st.sampled_from(classes),
        sides,
        optional=st.sampled_from(optional),
        **flags,
        **_FILTER_FIELDS,
    )


any_description = descriptions()
any_target = descriptions(optional=[False, False, True])
outside_play = st.builds(c.Description, st.sampled_from(IN_PLAY), **_FILTER_FIELDS)
target_counts = st.sampled_from([0, 1, 0, 1, 2, 3, 4])
each_subjects = st.builds(c.Each, any_description)
signs = st.sampled_from([1, 1, 1, 2, -1, 99])
aura_bonuses = bonuses | st.builds(c.Count, any_description, times=signs)
aura_subjects = descriptions([c.Kind.UNIT, c.Kind.CHARACTER, c.Kind.TROOP]) | st.just(c.SELF)
auras = st.builds(c.Aura, aura_subjects, aura_bonuses, aura_bonuses, keywords)
discounts = st.builds(c.Discount, outside_play, amounts)


def dynamic_amounts(refs, times):
    seat = st.sampled_from([c.YOU, c.OPPONENT])
    operands = {c.Count: any_description, c.HandSize: seat, c.PrestigeOf: seat}
    operands |= {c.AttackOf: st.sampled_from(refs)} if refs else {}
    return st.one_of([st.builds(cls, operand, times=times) for cls, operand in operands.items()])


@cache  # building a strategy is slower than drawing from it
def step_fields(refs):
    """Return strategies by field name, so that a new step class rarely needs an entry."""
    subjects = st.sampled_from(refs) | each_subjects if refs else each_subjects
    conditions = st.builds(c.AtLeast, dynamic_amounts(refs, amounts), amounts)
    if refs:
        conditions |= st.builds(c.Fits, st.sampled_from(refs), any_description)
    read = dynamic_amounts(refs, signs)
    return {
        **dict.fromkeys(["subject", "lover", "beloved"], subjects),
        **dict.fromkeys(["attack", "defense"], st.one_of(bonuses, bonuses, read)),
        "amount": st.one_of(amounts, amounts, read),
        "who": st.sampled_from(c.Who),
        "keywords": keywords,
        "description": outside_play,
        "condition": conditions,
    }


@cache
def class_lists(classes, min_size, max_size):
    return st.lists(st.sampled_from(classes), min_size=min_size, max_size=max_size)


@st.composite
def steps(draw, refs, classes, tokens, max_size, if_depth=0):
    """Draw up to `max_size` steps, not counting those inside an `If`."""
    by_name, generated = {**step_fields(tuple(refs)), "card": st.sampled_from(tokens or [None])}, []
    for cls in draw(class_lists(tuple(classes), 1, max_size)):
        if cls is c.If:
            branch_classes = [cls for cls in classes if cls is not c.If or not if_depth]
            branch = steps(refs, branch_classes, tokens, 1, if_depth + 1)
            otherwise = draw(branch) if draw(st.booleans()) else []
            generated.append(c.If(draw(by_name["condition"]), draw(branch), otherwise))
            break  # another step might exceed the limit on steps
        generated.append(cls(**{field.name: draw(by_name[field.name]) for field in fields(cls)}))
    return generated


@st.composite
def effects(draw, refs=(), tokens=(), *, cancels=False):
    """Draw the steps and targets of an ability, an Event or a Reaction."""
    classes = [cls for cls in get_args(c.Step) if cls not in (c.Cancel, c.Create, c.OneOf)]
    classes += [c.Cancel] * 4 * cancels + [c.Create] * 3 * bool(tokens)

    def draw_effect(classes, max_size):
        targets = [draw(any_target) for _ in range(draw(target_counts))]
        subjects = [c.T1, c.T2, c.T3, c.T4][: len(targets)] + list(refs)
        return draw(steps(subjects, classes, tokens, max_size)), targets

    if not draw(rare_flags):
        return draw_effect([*classes, c.If], 4)
    unconditional_classes = [cls for cls in classes if cls is not c.If]
    modes = [
        draw_effect(classes, 2),
        *(draw_effect(unconditional_classes, 2) for _ in range(draw(st.integers(1, 3)))),
    ]
    return [c.OneOf(*(c.Mode(*mode) for mode in modes))], []


@st.composite
def abilities(draw, cls, tokens):
    can_fight = issubclass(cls, c.Unit | c.Equipment)
    excluded_classes = (c.Activated,) if can_fight else (c.Activated, c.Attacks, c.Hits)
    classes = [cls for cls in get_args(c.Ability) if cls not in excluded_classes] + [c.Whenever]
    refs = [c.SELF] + [c.BEARER] * (cls is c.Equipment)

    def draw_ability(cls):
        if cls is c.Whenever:
            happening, description = draw(st.sampled_from(c.Happening)), draw(any_description)
            return cls(happening, description, *draw(effects([*refs, c.THAT], tokens)))
        static_abilities = {c.Aura: auras, c.Discount: discounts}
        return (
            draw(static_abilities[cls])
            if cls in static_abilities
            else cls(*draw(effects(refs, tokens)))
        )

    generated = [draw_ability(cls) for cls in draw(class_lists(tuple(classes), 0, 3))]
    if draw(st.booleans()):
        cost, draw_effect = draw(st.just(0) | costs), draw(effects(refs, tokens))
        activated = c.Activated(cost, *draw_effect, exhaust=draw(st.booleans()))
        generated.insert(draw(st.integers(0, len(generated))), activated)
    return generated


KINDS = [c.Character, c.Troop, c.Equipment, c.Item, c.Place, c.Event, c.Reaction]


@st.composite
def cards(draw, id="generated", cls=None, tokens=None):
    """Draw a card. `tokens` are the cards that it may create: by default, one generated token."""
    cls = cls or draw(st.sampled_from(KINDS))
    tokens = [draw(token_cards(f"{id}-token"))] if tokens is None else tokens
    cost, common = draw(costs), {"name": draw(names), "tags": draw(tags)}
    if cls is c.Event:
        return cls(id, cost, *draw(effects(tokens=tokens)), **common)
    if cls is c.Reaction:
        draw_effect = draw(effects(tokens=tokens, cancels=True))
        return cls(id, cost, *draw_effect, answers=draw(st.sampled_from(c.Answers)), **common)
    common["abilities"] = draw(abilities(cls, tokens))
    if issubclass(cls, c.Unit):
        return cls(id, cost, draw(stats), draw(stats), keywords=draw(keywords), **common)
    if cls is c.Equipment:
        slot, bonus = draw(st.sampled_from(c.Slot)), (draw(bonuses), draw(bonuses))
        return cls(id, cost, slot, *bonus, keywords=draw(keywords), assign=draw(costs), **common)
    return cls(id, cost, **common)


def token_cards(id):
    return st.sampled_from(KINDS[:4]).flatmap(lambda cls: cards(id, cls, tokens=()))


@st.composite
def deck_pairs(draw):
    """Draw two decks from one pool: a generated card of each class, and a few built-in cards."""
    tokens = [draw(token_cards("token"))]
    pool = [draw(cards(f"card-{n}", cls, tokens)) for n, cls in enumerate([c.Character, *KINDS])]
    pool += [CARDS[id] for id in draw(st.lists(st.sampled_from(list(CARDS)), max_size=3))]
    pool += tokens * draw(rare_flags)  # a card can be a token too
    rng = draw(st.randoms(use_true_random=True))
    return tuple(Deck(rng.choices(pool, k=40), RESERVE) for _ in range(2))


_ANY = c.Description("card")


def create_trigger_chain_decks(rng):
    """Return decks whose cards trigger each other, and create, destroy and recover cards."""

    def create_triggers(*choices):
        return [
            c.Whenever(happening, rng.choice([_ANY, c.ANY_UNIT]), rng.sample(choices, 2))
            for happening in rng.sample(["enters", "dies", *c.Happening], 2)
        ]

    triggering_steps = [
        c.Destroy(c.THAT),
        c.Capture(c.THAT),
        c.Free(c.THAT),
        c.Damage(c.Each(_ANY), 1),
    ]
    triggering_steps += [
        c.Boost(c.SELF, c.AttackOf(c.THAT), 1),
        c.Grow(c.THAT, c.Count(_ANY)),
        c.Return(c.THAT),
    ]
    spawn = c.Troop(
        "spawn", 1, 1, rng.randint(0, 2), abilities=create_triggers(*triggering_steps)[:1]
    )
    relic = c.Item("relic", 1, abilities=[c.Activated(0, [c.Destroy(c.SELF), c.Recover(_ANY)])])
    creating_steps = [c.Create(spawn, 3), c.Create(spawn), c.Create(relic), c.Recover(_ANY)]
    pool = [
        c.Character(
            "breeder", 1, 1, 3, abilities=create_triggers(*creating_steps, *triggering_steps)
        ),
        c.Place(
            "nest",
            1,
            abilities=[*create_triggers(*creating_steps), c.TurnEnd([c.Create(spawn, 99)])],
        ),
        c.Item("bargain", 1, abilities=[c.Discount(_ANY, 9), c.Dies([c.Recover(_ANY)])]),
        c.Event("again", 3, [c.Recover(_ANY), c.Search(_ANY), c.Seize(c.Each(_ANY))]),
        c.Reaction("swarm", 1, [c.Create(spawn, 12), c.Destroy(c.Each(c.MY_UNIT))]),
    ]
    return tuple(Deck(rng.choices(pool, k=size), RESERVE, size) for size in (10, 12))
