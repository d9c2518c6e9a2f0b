"""Warnings for the parts of a card that can never have an effect."""

import pytest

from cardrules.prestige import CARDS, Prestige
from cardrules.prestige.cards import (
    BEARER,
    ENEMY_UNIT,
    MY_CHARACTER,
    MY_UNIT,
    SELF,
    T1,
    THAT,
    YOU,
    AtLeast,
    AttackOf,
    Attacks,
    Aura,
    Bond,
    Boost,
    Character,
    Count,
    Create,
    Damage,
    Description,
    Destroy,
    Dies,
    Discount,
    Draw,
    Each,
    Enters,
    Equipment,
    Event,
    Fits,
    Gain,
    Grow,
    Heal,
    Hits,
    If,
    Item,
    Keyword,
    Mode,
    OneOf,
    Place,
    PrestigeOf,
    Return,
    Search,
    Seize,
    Troop,
    Unbond,
    Whenever,
)
from cardrules.words import LANGUAGES, Narrator

GAIN = [Gain(YOU, 1)]

HAS_SIX_PRESTIGE = AtLeast(PrestigeOf(YOU), 6)


def build_unit(*abilities):
    return Character("x", 1, 1, 1, abilities=abilities)


def build_place(*abilities):
    return Place("x", 1, abilities=abilities)


def build_event(*steps, targets=()):
    return Event("x", 1, steps, targets)


PLACE, TROOP = Description("place"), Description("troop")
CARD_BY_WARNING = {
    "The Seize in steps[0] does nothing: it works only on an object.": build_event(
        Seize(T1), targets=[ENEMY_UNIT]
    ),
    "The Damage in steps[0] does nothing: it works only on a unit.": build_event(
        Damage(Each(PLACE), 1)
    ),
    "The Return in abilities[0].steps[0] does nothing: this card has died by then.": build_unit(
        Dies([Return(SELF)])
    ),
    "The Bond in abilities[0].steps[0] does nothing: it works only on a character.": Troop(
        "x", 1, 1, 1, abilities=[Enters([Bond(SELF, T1)], [MY_CHARACTER])]
    ),
    "The Bond in steps[0] does nothing: a character cannot love itself.": build_event(
        Bond(T1, T1), targets=[MY_CHARACTER]
    ),
    "The Heal in steps[1] does nothing: its card has left play by then.": build_event(
        Destroy(T1), Heal(T1), targets=[MY_UNIT]
    ),
    "The Unbond in steps[0].modes[1].steps[0] does nothing: "
    "it works only on a character.": build_event(
        OneOf(Mode([Destroy(T1)], [MY_UNIT]), Mode([Unbond(T1)], [TROOP]))
    ),
    "The Grow in steps[0] does nothing: it gives no bonus.": build_event(Grow(Each(MY_UNIT))),
    "The Draw in steps[0] does nothing: outside a bonus, a negative amount is 0.": build_event(
        Draw(YOU, Count(MY_UNIT, times=-1))
    ),
    "The Search in steps[0] does nothing: every card costs at least 1.": build_event(
        Search(Description("card", max_cost=0))
    ),
    "The AttackOf in abilities[0].steps[0].amount is always 0: "
    "that card has died by then.": build_unit(
        Whenever("dies", MY_UNIT, [Gain(YOU, AttackOf(THAT))])
    ),
    "The Fits in steps[0].condition is never true: its card is of another kind.": build_event(
        If(Fits(T1, PLACE), GAIN), targets=[MY_UNIT]
    ),
    "The Fits in abilities[0].steps[0].condition is never true: "
    "this card is not another.": build_unit(
        Enters([If(Fits(SELF, Description("unit", other=True)), GAIN)])
    ),
    "The Heal in abilities[0].steps[0] does nothing: "
    "equipment enters play with no bearer.": Equipment(
        "x", 1, "armor", abilities=[Enters([Heal(BEARER)])]
    ),
    "No card in play can fit the description in targets[0].": build_event(
        Destroy(T1), targets=[Description("event")]
    ),
    "No card in play can fit the description in abilities[0].description.": build_unit(
        Whenever("attacks", Description("troop", loving=True), GAIN)
    ),
    "The Whenever in abilities[0] never triggers: "
    "only a unit attacks, is captured or is freed.": build_unit(Whenever("attacks", PLACE, GAIN)),
    "The Whenever in abilities[0] never triggers: "
    "a unit that attacks or is freed is no captive.": build_unit(
        Whenever("freed", Description("unit", captive=True), GAIN)
    ),
    "The Whenever in abilities[0] never triggers: a card enters play ready, free and loving "
    "nobody.": build_unit(Whenever("enters", Description("unit", exhausted=True), GAIN)),
    "The Aura in abilities[0] does nothing: it works only on a unit.": build_place(Aura(SELF, 1)),
    "The Aura in abilities[0] does nothing: it gives no bonus.": build_place(Aura(MY_UNIT)),
    "The Discount in abilities[0] does nothing: no card is played for less than 1.": build_place(
        Discount(Description("unit", max_cost=1), 1)
    ),
    "In the token 'husk', the Aura in abilities[0] does nothing: it gives no bonus.": build_event(
        Create(Item("husk", 1, abilities=[Aura(MY_UNIT)]))
    ),
}


@pytest.mark.parametrize("warning", CARD_BY_WARNING)
def test_ineffective_part_has_warning(warning):
    assert CARD_BY_WARNING[warning].warnings == (warning,)


def test_conditionally_effective_part_has_no_warning():
    any_card = Description("card")
    card = build_event(
        If(HAS_SIX_PRESTIGE, [Destroy(T1)]), Seize(T1), Damage(T1, 1), targets=[any_card]
    )
    assert card.warnings == ()


def test_builtin_cards_have_no_warnings():
    assert [warning for card in CARDS.values() for warning in card.warnings] == []


def build_tag_warning(tag, path, property_name):
    return (
        f"The tag {tag!r} in {path} matches only cards that list it in tags: "
        f"it does not select by the {property_name}."
    )


@pytest.mark.parametrize(
    ("tag", "property_name"),
    [
        ("Flying", "keyword flight"),
        ("flyers", "keyword flight"),
        ("repules", "keyword flight"),
        ("over-run", "keyword overrun"),
        ("walls", "keyword wall"),
        ("Troops", "kind troop"),
        ("unità", "kind unit"),
        ("personaggi", "kind character"),
        ("weapon", "slot weapon"),
        ("Honour", "affinity honor"),
        ("F", "affinity fury"),
        ("Düh", "affinity fury"),
        ("token", "status token"),
    ],
)
def test_property_as_description_tag_has_warning(tag, property_name):
    card = build_event(Destroy(T1), targets=[Description("unit", tag=tag)])
    assert card.warnings == (build_tag_warning(tag.lower(), "targets[0]", property_name),)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_translated_keyword_as_tag_has_warning(language):
    glossary = Narrator(Prestige(), language).help()["glossary"]
    for keyword in Keyword:
        tag = glossary[keyword]["term"].lower()
        card = build_place(Aura(Description("unit", tag=tag), 1))
        expected = build_tag_warning(tag, "abilities[0].description", f"keyword {keyword}")
        assert card.warnings == (expected,)


FLYER = Description("unit", tag="flight")
CARD_BY_TAG_PATH = {
    "steps[0].subject.description": build_event(Destroy(Each(FLYER))),
    "steps[0].description": build_event(Search(FLYER)),
    "steps[0].amount.description": build_event(Draw(YOU, Count(FLYER))),
    "steps[0].condition.description": build_event(If(Fits(T1, FLYER), GAIN), targets=[MY_UNIT]),
    "steps[0].modes[1].targets[0]": build_event(OneOf(Mode(GAIN), Mode([Heal(T1)], [FLYER]))),
    "abilities[0].description": build_place(Discount(FLYER, 1)),
    "abilities[0].attack.description": build_unit(Aura(SELF, Count(FLYER))),
}


@pytest.mark.parametrize("path", CARD_BY_TAG_PATH)
def test_tag_warning_names_description_path(path):
    assert CARD_BY_TAG_PATH[path].warnings == (build_tag_warning("flight", path, "keyword flight"),)


def test_keyword_as_card_tag_has_warning():
    assert Troop("x", 1, 1, 1, tags=["flying"]).warnings == (
        "The tag 'flying' does not give the keyword flight: put that in keywords.",
    )


def build_troop(keywords, *abilities):
    return Troop("x", 1, 1, 1, keywords=keywords.split(), abilities=abilities)


def build_armor(keywords, *abilities):
    return Equipment("x", 1, "armor", keywords=keywords.split(), abilities=abilities)


@pytest.mark.parametrize("trigger", [Attacks, Hits])
@pytest.mark.parametrize("build_card", [build_troop, build_armor])
def test_attack_trigger_with_wall_has_warning(build_card, trigger):
    warning = (
        f"The {trigger.__name__} in abilities[0] never triggers: a unit with wall cannot attack."
    )
    assert build_card("wall", trigger(GAIN)).warnings == (warning,)
    assert build_card("", trigger(GAIN), Aura(MY_UNIT, keywords=["wall"])).warnings == (warning,)
    assert build_card("", trigger(GAIN), Aura(ENEMY_UNIT, keywords=["wall"])).warnings == ()


@pytest.mark.parametrize(
    ("keyword", "others", "reason"),
    [
        ("assault", "wall", "a unit with wall cannot attack"),
        ("vigilance", "wall", "a unit with wall cannot attack"),
        ("overrun", "wall", "a unit with wall cannot attack"),
        ("reach", "reckless", "a unit with reckless cannot block"),
        ("reach", "flight", "a unit with flight can already block one with flight"),
        ("flight", "wall reckless", "a unit with wall and reckless is never in combat"),
        ("glory", "wall reckless", "a unit with wall and reckless is never in combat"),
        ("venom", "wall reckless", "a unit with wall and reckless is never in combat"),
    ],
)
def test_disabled_keyword_has_warning(keyword, others, reason):
    keywords = f"{keyword} {others}"
    for path, card in [
        ("", build_troop(keywords)),
        ("", build_armor(keywords)),
        ("", build_troop(keyword, Aura(SELF, keywords=others.split()))),
        ("abilities[0].", build_troop(others, Aura(SELF, keywords=[keyword]))),
        ("abilities[0].", build_place(Aura(MY_UNIT, keywords=keywords.split()))),
        (
            "abilities[0].",
            build_place(
                Aura(MY_CHARACTER, keywords=[keyword]), Aura(MY_UNIT, keywords=others.split())
            ),
        ),
        ("abilities[0].steps[0].", build_troop(others, Enters([Grow(SELF, keywords=[keyword])]))),
        (
            "abilities[0].steps[0].",
            build_armor(others, Whenever("dies", MY_UNIT, [Boost(BEARER, keywords=[keyword])])),
        ),
        ("steps[0].", build_event(Boost(Each(MY_UNIT), keywords=keywords.split()))),
    ]:
        assert card.warnings == (
            f"The keyword {keyword} in {path}keywords does nothing: {reason}.",
        )


@pytest.mark.parametrize(
    "card",
    [
        build_troop("wall flight glory venom ward"),
        build_troop("wall reach", Aura(MY_UNIT, keywords=["assault"])),
        build_troop("assault", Aura(Description("unit", other=True), keywords=["wall"])),
        build_troop("assault", Aura(Description("unit", exhausted=True), keywords=["wall"])),
        build_troop("assault", Aura(MY_CHARACTER, keywords=["wall"])),
        build_troop("", Attacks([Grow(SELF, keywords=["wall", "overrun"])])),
        Troop("x", 1, 1, 1, keywords=["flight"], tags=["flight"], abilities=[Aura(FLYER, 1)]),
        Place("x", 1, tags=["wall"]),
        build_event(
            Search(Description("unit", tag="knight")), Search(Description("unit", tag="as"))
        ),
    ],
)
def test_effective_keyword_or_tag_has_no_warning(card):
    assert card.warnings == ()
