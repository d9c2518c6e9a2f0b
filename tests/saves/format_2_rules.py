"""Rules that use every name that format 2 added. Golden saves were generated from them."""

from cardrules.prestige import Bonus, Deck, Placed, Prestige, Setup
from cardrules.prestige import cards as c
from cardrules.prestige.cards import Description

TAGGED = {"tags": ["fay"]}
SPRITE = c.Troop("sprite", 1, 1, 1, keywords=["flight"], **TAGGED)
FAYS = Description("card", "mine", tag="fay")
CARDS = [
    c.Character(
        "kiraly",
        1,
        2,
        3,
        name="Király",
        keywords=["overrun", "glory"],
        abilities=[
            c.Aura(c.SELF, attack=c.Count(Description("troop", "mine"), times=2)),
            c.Whenever("enters", Description("troop", "mine"), [c.Grow(c.THAT, 1, 1, ["glory"])]),
            c.Whenever("attacks", c.ENEMY_UNIT, [c.Heal(c.T1)], [c.MY_UNIT]),
            c.TurnEnd([c.Damage(c.T1, 1)], [Description("unit", "theirs", optional=True)]),
        ],
        **TAGGED,
    ),
    c.Event(
        "crossroads",
        1,
        [
            c.OneOf(
                c.Mode([c.Create(SPRITE, 2)]),
                c.Mode([c.Capture(c.T1), c.Lose(c.OPPONENT, c.AttackOf(c.T1))], [c.ENEMY_UNIT]),
                c.Mode([c.Search(Description("reaction")), c.Recover(Description("event"))]),
            )
        ],
        **TAGGED,
    ),
    c.Reaction(
        "portent",
        1,
        [
            c.Boost(c.T1, c.AttackOf(c.T1, times=-1), c.HandSize(c.YOU, times=2)),
            c.If(c.Fits(c.T1, Description("character", loving=True)), [c.Draw(c.YOU, 1)]),
            c.If(c.AtLeast(c.PrestigeOf(c.YOU, times=2), 30), [], [c.Mill(c.OPPONENT, 1)]),
        ],
        [c.ANY_UNIT],
        **TAGGED,
    ),
    c.Equipment("wand", 2, "weapon", abilities=[c.Hits([c.Grow(c.BEARER, 1)])], **TAGGED),
    c.Item("purse", 1, abilities=[c.Discount(FAYS, 1)], **TAGGED),
    c.Place(
        "grove",
        2,
        abilities=[
            c.Whenever("dies", c.MY_UNIT, [c.Gain(c.YOU, c.Count(Description("item")))]),
            c.Whenever("captured", c.ENEMY_UNIT, [c.Create(SPRITE)]),
            c.Whenever("freed", c.ANY_UNIT, [c.Gain(c.YOU, 1)]),
        ],
        **TAGGED,
    ),
]
DECK = Deck(CARDS * 2 + CARDS[:2] * 2, "I" * 10, size=16)
RULES = Prestige(DECK, starting_prestige=30, starting_hand=4)
POSITION = Setup(
    hands=(["crossroads", "wand"], ["portent"]),
    field=[Placed("kiraly", 0, growth=Bonus(1, 2, ("flight",))), Placed("sprite", 1, token=True)],
    ready=("III", "I"),
)
