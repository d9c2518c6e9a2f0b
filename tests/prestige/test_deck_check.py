"""`Deck.check` returns the parsed counts and every problem."""

import random

import jsonschema
import pytest

import cardrules
from cardrules import RulesError
from cardrules.prestige import CARDS, DECKS, Deck, Prestige, ProblemCode
from cardrules.prestige.cards import Create, Description, Discount, Event, Item, Troop
from cardrules.words import LANGUAGES, Narrator

RESERVE = "\nreserve OOOOOAAAAA"
SAME_NAME_CARDS = [Troop(id, "1", 1, 1, name="Twin") for id in ("one", "two")]
CONFLICTING_CARDS = [Event("levy", "1", [Create(Troop("squire", "1", 9, 9), 1)])]
LIST_BY_CODE = {
    "too-long": "x" * 100_001,
    "line-too-long": "x" * 1_001,
    "too-many-lines": "squire\n" * 201,
    "foreign-format": b"%PDF-1.7",
    "unknown-card": "3 sqire",
    "ambiguous-name": "3 Twin",
    "several-cards": "3,squire,joust",
    "no-card": "7",
    "empty-cell": "count,card,note\n3,,squire",
    "no-count": "squire,good",
    "short-row": "card,note,count\nsquire,good",
    "several-numbers": "3,squire,4",
    "bad-count": "0 squire",
    "too-many-copies": "20 squire\n20 squire",
    "too-many-cards": "39 squire\n2 joust",
    "too-few-cards": "Title\n3 squire\nSideboard\n2 joust",
    "no-reserve": "39 squire\n1 joust",
    "bad-reserve": "reserve of sorts",
    "reserve-size": "reserve OO",
    "clash": "39 squire\n1 levy" + RESERVE,
    "token": "1 phantom",
    "unpayable": "1 marauder" + RESERVE,
}


@pytest.mark.parametrize("code", ProblemCode)
def test_each_problem_code_is_reported_localized_and_matches_schema(code):
    result = Deck.check(LIST_BY_CODE[code], SAME_NAME_CARDS + CONFLICTING_CARDS, copies=39)
    problem = next(item for item in result.problems + result.warnings if item.code == code)
    messages = [Narrator(Prestige(), language).say(problem) for language in LANGUAGES]
    assert (messages[0], len({*messages})) == (str(problem), 3)
    schema = {**cardrules.json_schema(Prestige), "$ref": "#/$defs/DeckCheck"}
    jsonschema.validate(result.to_dict(), {key: schema[key] for key in ("$defs", "$ref")})
    assert result.deck is None


def test_problems_have_line_numbers_and_parsing_continues():
    result = Deck.check("My deck\n3 sqire\n5 joust\n0 rinaldo\n2 Joust\nreserve OO", copies=6)
    assert [(item.line, item.code) for item in result.problems] == [
        (2, "unknown-card"),
        (4, "bad-count"),
        (5, "too-few-cards"),
        (6, "reserve-size"),
        (5, "too-many-copies"),
    ]
    assert (result.counts, result.problems[0].details["suggestion"]) == ({"joust": 7}, "squire")


@pytest.mark.parametrize("name", DECKS)
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "form", ["{count} {name}", "{name} x{count}", "{name} ({count})", "{name};{count}"]
)
def test_builtin_deck_parses_in_each_language(name, language, form):
    deck, narrator = DECKS[name], Narrator(Prestige(), language)
    counts = deck.to_dict()["cards"]
    lines = [form.format(count=count, name=narrator.name(id)) for id, count in counts.items()]
    result = Deck.check("\n".join([*lines, f"reserve {deck.reserve}"]))
    assert (result.deck, result.counts, result.problems, result.warnings) == (deck, counts, (), ())


@pytest.mark.parametrize("title", ["Imboscata", "Imboscata 2", "Giostra (2026)"])
def test_title_matching_translated_card_name_is_skipped(title):
    assert Deck.parse(f"{title}\n{DECKS['raiders']}") == DECKS["raiders"]


def test_unpayable_warning_keeps_deck_and_accounts_for_discounts():
    giant = Troop("giant", "12", 9, 9)
    purse = Item("purse", "1", abilities=[Discount(Description("unit"), 3)])
    result = Deck.check("40 giant" + RESERVE, [giant, purse])
    assert (result.deck.size, [item.code for item in result.warnings]) == (40, ["unpayable"])
    assert Deck.check("39 giant\n1 purse" + RESERVE, [giant, purse]).warnings == ()


def test_parse_raises_exactly_when_check_reports_problem():
    rng, deck_list = random.Random(0), str(DECKS["paladins"])
    for _ in range(150):
        index = rng.randrange(len(deck_list))
        text = (
            deck_list[:index]
            + rng.choice(["", "\n", ",", '"', "\0", "9", *CARDS])
            + deck_list[index + 1 :]
        )
        result = Deck.check(text)
        if result.deck:
            assert Deck.parse(text) == result.deck
        else:
            with pytest.raises(RulesError):
                Deck.parse(text)


@pytest.mark.parametrize(
    "arguments", [{"text": None}, {"text": "", "copies": 0}, {"text": "", "size": 3}]
)
def test_invalid_argument_raises_rules_error(arguments):
    with pytest.raises(RulesError):
        Deck.check(**arguments)
