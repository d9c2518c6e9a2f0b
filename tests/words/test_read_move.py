"""`Narrator.read_move` accepts whole patterns only, and binds roles and sides as stated."""

import json
import random
import re
from functools import cache
from pathlib import Path

import pytest

from cardrules import Game, IllegalMoveError, RulesError, cardia, prestige
from cardrules.prestige import Deck, Placed
from cardrules.prestige.cards import Troop
from cardrules.words import LANGUAGES, Narrator, catalogue
from cardrules.words._move_grammar import _MAX_CACHED_SENTENCES, Lexicon
from tests.words.chat_lines import CHAT_LINES

GOLDEN_DIRECTORY = Path(__file__).parent / "golden"
CUSTOM_NAMES = {
    "calm": "Don't Panic",
    "one": "Twin",
    "two": "Twin",
    "flag": "Surrender",
    "who": "Who? \N{FIRE}",
    "gap": "Pass",
    "rose": "Rose",
    "wine": "Rosé",
}


def create_cardia_view(*moves):
    hands = (["djinn", "palace-guard", "inventor", "void-mage"], ["djinn", "magistra"])
    setup = cardia.Setup(hands=hands, encounters=[("judge", "judge"), ("surgeon", "saboteur")])
    game = Game(cardia.Cardia(), 1, setup=setup)
    for seat, move in enumerate(moves):
        game.apply(seat, move)
    return game.view(0)


def create_prestige_view(field, *moves, seat=0):
    hands = (["paris-guard", "angelica", "ring-of-angelica", "orlando", "taken-prisoner"], [])
    setup = prestige.Setup(field=field, hands=hands, ready=("OOAA", ""))
    game = Game(prestige.Prestige(), 1, setup=setup)
    for move in moves:
        game.apply(game.to_act[0], move)
    return game.view(seat)


def create_custom_view(ready):
    cards = [Troop(id, "1", 1, 1, name=name) for id, name in CUSTOM_NAMES.items()]
    setup = prestige.Setup(hands=(list(CUSTOM_NAMES), []), ready=(ready, ""))
    return Game(prestige.Prestige(Deck(cards * 5, "O" * 10)), 1, setup=setup).view(0)


def create_mirror_view(*, exhausted):
    """Squire #1 and Rinaldo #2 attack Squire #3 and Rinaldo #4."""
    field = [Placed("squire", 0), Placed("rinaldo", 0), Placed("squire", 1)]
    field.append(Placed("rinaldo", 1, exhausted=exhausted))
    game = Game(prestige.Prestige("paladins"), 1, setup=prestige.Setup(field=field))
    game.apply_all(0, ["pass", "attack #1", "attack #2"])
    return game.view(1)


@cache
def sample_views():
    """Return a view of seeded random play for each question and move type of each game."""
    all_rules = [
        cardia.Cardia(decks=deck, location=location)
        for deck in ("I", "II")
        for location in (None, *cardia.Location)
    ]
    all_rules += [prestige.Prestige((a, b)) for a in prestige.DECKS for b in prestige.DECKS]
    rng, views = random.Random(0), {}
    for seed, rules in enumerate(all_rules + [cardia.Cardia()] * 60):
        game = Game(rules, seed)
        while not game.outcome:
            view = game.view(game.to_act[0])
            for key in (view.prompt.details["question"], *map(type, view.legal_moves)):
                views.setdefault((rules.game, key), view)
            game.apply(view.seat, rng.choice(view.legal_moves))
    return list({id(view): view for view in views.values()}.values())


def find_view(move_text):
    views = sample_views()
    return next(view for view in views if move_text in map(str, view.legal_moves))


FIELD = [Placed("squire", 0), Placed("squire", 0), Placed("rinaldo", 0), Placed("ferrau", 1)]
VIEWS = {
    "play": create_cardia_view(),
    "target": create_cardia_view("play inventor", "play djinn"),
    "name": create_cardia_view("play palace-guard", "play djinn"),
    "waiting": create_cardia_view("play djinn"),
    "main": create_prestige_view(FIELD),
    "pay": create_prestige_view(FIELD, "play paris-guard"),
    "attack": create_prestige_view(FIELD, "pass"),
    "block": create_prestige_view(FIELD, "pass", "attack #1", "attack #3", "pass", seat=1),
    "resource": create_prestige_view(FIELD, "pass", "pass", "pass", seat=1),
    "mulligan": Game(prestige.Prestige(), 1).view(0),
    "mirror": create_mirror_view(exhausted=False),
    "exhausted": create_mirror_view(exhausted=True),
    "custom": create_custom_view("O"),
    "unaffordable": create_custom_view(""),
}


def read_move(view, text, language="en"):
    view = VIEWS[view] if isinstance(view, str) else view
    return str(Narrator(view.rules, language).read_move(text, view))


def load_golden(name):
    return json.loads((GOLDEN_DIRECTORY / f"{name}.json").read_bytes())


def load_1_2_copy(language):
    """Return a copy of a built-in catalogue, with the keywords of 1.2 and no patterns."""
    data = catalogue(language)
    entries = {k: e for k, e in data["entries"].items() if not re.search(r"\.(heard|pattern)\.", k)}
    return data | {"entries": entries | load_golden("1.2-keywords")[language]["entries"]}


ACCEPTED = [
    ("play", "en", "Djinn", "play djinn"),
    ("play", "en", "ok djinn please", "play djinn"),
    ("play", "en", "PLAY\tdjinn", "play djinn"),
    ("play", "en", "\uff30lay: Djinn\u3002", "play djinn"),
    ("play", "en", "\u201cpalace guard\u201d!", "play palace-guard"),
    ("play", "en", "I\u2019ll play my VOID-MAGE, please", "play void-mage"),
    ("play", "en", "hmm... let's go with the Inventor", "play inventor"),
    ("play", "it", "Gioco l'Inventore", "play inventor"),
    ("play", "it", "play palace guard", "play palace-guard"),
    ("play", "hu", "kijatszom a palotaort", "play palace-guard"),
    ("play", "hu", "a Dzsinnt választom", "play djinn"),
    ("play", "en", " Resign. ", "concede"),
    ("play", "en", "Concede the game.", "concede"),
    ("play", "hu", "feladom", "concede"),
    ("waiting", "en", "concede", "concede"),
    ("target", "en", "my judge", "target my judge"),
    ("target", "en", "the opponent's Judge", "target their judge"),
    ("target", "en", "ok, choose your judge", "target my judge"),
    ("target", "en", "I choose your Judge", "target their judge"),
    ("target", "en", "target your Judge", "target their judge"),
    ("target", "en", "surgeon", "target my surgeon"),
    ("target", "it", "il Giudice dell'avversario", "target their judge"),
    ("target", "it", "scelgo il mio Giudice", "target my judge"),
    ("target", "hu", "a saját Bírót", "target my judge"),
    ("target", "hu", "az ellenfél Bíróját", "target their judge"),
    ("name", "it", "la Gilda", "name guild"),
    ("name", "hu", "megnevezem a Céhet", "name guild"),
    ("main", "en", "Play Paris Guard.", "play paris-guard"),
    ("main", "en", "ring of angelica", "play ring-of-angelica"),
    ("main", "en", "angelica", "play angelica"),
    ("main", "en", "I pass", "pass"),
    ("main", "en", "done", "pass"),
    ("pay", "en", "pay ao", "pay OA"),
    ("pay", "it", "pago con AO", "pay OA"),
    ("attack", "en", "attack with Rinaldo", "attack #3"),
    ("attack", "en", "attack Rinaldo", "attack #3"),
    ("attack", "en", "squire #2", "attack #2"),
    ("attack", "en", "number 2", "attack #2"),
    ("attack", "en", "attack 1", "attack #1"),
    ("attack", "it", "attacco con il numero 2", "attack #2"),
    ("attack", "hu", "a 2-es támad", "attack #2"),
    ("block", "en", "block Rinaldo with Ferraù", "block #4 #3"),
    ("block", "en", "I block the squire", "block #4 #1"),
    ("mirror", "en", "block Squire with Rinaldo", "block #4 #1"),
    ("mirror", "en", "I block your Rinaldo with my Squire", "block #3 #2"),
    ("mirror", "en", "Rinaldo blocks Squire", "block #4 #1"),
    ("mirror", "en", "block #1 with #4", "block #4 #1"),
    ("mirror", "en", "block 4 1", "block #4 #1"),
    ("mirror", "it", "blocco lo Scudiero con Rinaldo", "block #4 #1"),
    ("mirror", "it", "Rinaldo blocca lo Scudiero", "block #4 #1"),
    ("mirror", "hu", "Rinaldo blokkolja a Fegyvernököt", "block #4 #1"),
    ("mirror", "hu", "Rinaldóval blokkolom a Fegyvernököt", "block #4 #1"),
    ("mirror", "hu", "Rinaldót a Fegyvernökkel blokkolom", "block #3 #2"),
    ("mirror", "hu", "blokkolom a Fegyvernököt Rinaldóval", "block #4 #1"),
    ("mirror", "it", "con Rinaldo blocco lo Scudiero", "block #4 #1"),
    ("mirror", "en", "Squire is blocked by Rinaldo", "block #4 #1"),
    ("mirror", "en", "with Squire I block Rinaldo", "block #3 #2"),
    ("attack", "hu", "Rinaldóval támadok", "attack #3"),
    ("attack", "en", "attack with Squire (#2)", "attack #2"),
    ("mulligan", "it", "la tengo", "keep"),
    ("mulligan", "en", "I'll keep it", "keep"),
    ("mulligan", "it", "cambio la mano", "mulligan"),
    ("resource", "en", "fury", "resource F"),
    ("resource", "en", "g", "resource G"),
    ("custom", "en", "play don't panic", "play calm"),
    ("custom", "en", "dont panic", "play calm"),
    ("custom", "en", "play two", "play two"),
    ("custom", "en", "I play Who? \N{FIRE}", "play who"),
    ("custom", "en", "pass", "pass"),
    ("custom", "en", "play pass", "play gap"),
    ("custom", "en", "Play Rosé.", "play wine"),
]


@pytest.mark.parametrize(("view", "language", "text", "expected"), ACCEPTED)
def test_unambiguous_text_returns_its_move(view, language, text, expected):
    assert read_move(view, text, language) == expected


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "minus 2", "adjust -2"),
        ("en", "give my card \N{MINUS SIGN}2", "adjust -2"),
        ("it", "più 2", "adjust +2"),
        ("hu", "mínusz 2", "adjust -2"),
        ("it", "risorsa o", "resource O"),
        ("en", "my next card", "target next"),
        ("en", "I remove the token", "strip token"),
        ("en", "option 2", "mode 2"),
        ("hu", "a 2. módot", "mode 2"),
    ],
)
def test_number_letter_or_keyword_returns_its_move(language, text, expected):
    assert read_move(find_view(expected), text, language) == expected


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("brandimarte", "Brandimartével"),
        ("charlemagne", "Nagy Károllyal"),
        ("hippogriff", "a Hippogriffel"),
        ("malagigi", "Malagigivel"),
        ("perilous-bridge", "a Veszedelmes híddal"),
        ("raised-shield", "a Felemelt pajzzsal"),
        ("voyage-to-the-moon", "az Utazás a Holdra lappal"),
        ("walls-of-paris", "Párizs falaival"),
    ],
)
def test_hungarian_instrumental_follows_harmony_and_assimilation(card, expected):
    assert catalogue("hu")["entries"][f"prestige.name.{card}"]["ins"] == expected


def test_amount_is_not_read_as_an_id():
    view = next(view for view in sample_views() if view.prompt.kind == "deal")
    move = view.legal_moves[-1]
    for text in ("deal {0.amount}", "{0.amount} damage to number {0.blocker}"):
        assert read_move(view, text.format(move)) == str(move)
    for text in ("#{0.amount}", "deal #{0.amount} {0.blocker}", "deal {0.amount} {0.blocker}"):
        with pytest.raises(IllegalMoveError):
            read_move(view, text.format(move))


@pytest.mark.parametrize(
    ("view", "language", "text", "candidates"),
    [
        ("play", "en", "don't play Djinn", ["play djinn"]),
        ("play", "it", "non gioco il Genio", ["play djinn"]),
        ("play", "hu", "jó a dzsinn", ["play djinn"]),
        ("play", "en", "play djinn?", ["play djinn"]),
        ("play", "en", "play their Djinn", ["play djinn"]),
        ("play", "en", "play Djinn #1", ["play djinn"]),
        ("play", "en", "inventor or djinn", ["play inventor", "play djinn"]),
        ("play", "en", "play djin", ["play djinn"]),
        ("play", "en", "resign\uff1f", []),
        ("play", "en", "resign \N{CROSS MARK}", []),
        ("play", "en", "".join(f"{letter}\u0336" for letter in "resign"), []),
        ("play", "en", '"resign"', []),
        ("play", "en", "", []),
        ("target", "en", "judge", ["target my judge", "target their judge"]),
        ("target", "en", "your judge", ["target my judge", "target their judge"]),
        ("target", "hu", "a Bíródat", ["target my judge", "target their judge"]),
        ("attack", "en", "attack with the squire", ["attack #1", "attack #2"]),
        ("attack", "en", "attack for 2", ["attack #1", "attack #2", "attack #3"]),
        ("attack", "en", "attack #1 #2", ["attack #1", "attack #2"]),
        ("attack", "en", "attack with Rinaldo #2", ["attack #2", "attack #3"]),
        ("attack", "en", "attack with your Rinaldo", ["attack #3"]),
        ("attack", "en", "2/2", []),
        ("attack", "en", "2", []),
        ("block", "en", "block Rinaldo with Ferrau?", ["block #4 #3"]),
        ("block", "en", "block Ferrau Rinaldo", ["block #4 #3"]),
        ("mirror", "en", "block with Rinaldo", ["block #4 #1", "block #4 #2"]),
        ("main", "en", "do not pass", ["pass"]),
        ("main", "en", "ok\nI\npass\nnot", ["pass"]),
        ("main", "en", "ok " * 300 + "pass", ["pass"]),
        ("pay", "it", "pago ao", ["pay OO", "pay OA"]),
        ("custom", "en", "Play Twin.", ["play one", "play two"]),
        ("custom", "en", "Pass!", ["play gap", "pass"]),
        ("custom", "en", "surrender", ["play flag", "concede"]),
        ("unaffordable", "en", "surrender", ["concede"]),
        ("unaffordable", "en", "Pass!", ["pass"]),
    ],
)
def test_unclear_text_is_rejected_with_candidates(view, language, text, candidates):
    with pytest.raises(IllegalMoveError) as caught:
        read_move(view, text, language)
    assert (caught.value.code, caught.value.details["candidates"]) == ("unreadable", candidates)
    assert Narrator(VIEWS[view].rules).say(caught.value) == str(caught.value)


@pytest.mark.parametrize(
    ("view", "text", "move"),
    [
        ("play", "I'll play the Judge", "play judge"),
        ("play", "magistra", "play magistra"),
        ("play", "pass", "pass"),
        ("target", "my saboteur", "target my saboteur"),
        ("waiting", "inventor", "play inventor"),
        ("waiting", "hello", "pass"),
        ("main", "Orlando!", "play orlando"),
        ("main", "attack with Rinaldo", "attack #3"),
        ("attack", "attack with Ferrau", "attack #4"),
        ("attack", "attack #99", "attack #99"),
        ("block", "block Ferrau with Rinaldo", "block #3 #4"),
        ("exhausted", "block Squire with Rinaldo", "block #4 #1"),
        ("exhausted", "I block with my Rinaldo", "block #4 #1"),
        ("exhausted", "Rinaldo blocks Squire", "block #4 #1"),
    ],
)
def test_illegal_move_raises_the_error_of_why_not(view, text, move):
    with pytest.raises(IllegalMoveError) as caught:
        read_move(view, text)
    assert caught.value.to_dict() == VIEWS[view].why_not(move).to_dict()


def test_sampled_views_cover_every_move_type():
    for module in (cardia, prestige):
        views = [v for v in sample_views() if isinstance(v, module.View)]
        sampled = {type(move) for view in views for move in view.legal_moves}
        assert sampled == set(module.Move.__args__) - {module.Concede}


@pytest.mark.parametrize("language", LANGUAGES)
def test_notation_and_sentence_of_each_legal_move_round_trip(language):
    for view in sample_views():
        narrator = Narrator(view.rules, language, you=view.seat)
        for move in view.legal_moves:
            wordings = {str(move), narrator.say(move, view), narrator.say(move)}
            for text in (*wordings, *(f"OK, {each.upper()}" for each in wordings)):
                assert narrator.read_move(text, view) == move, text


def list_chat_lines(narrator, view, language):
    """Return the corpus, filled in with the first and the last legal move of `view`."""
    lines = set()
    for move in (view.legal_moves[0], view.legal_moves[-1]):
        value = str(move).split()[-1]
        name = narrator.name(move.card) if hasattr(move, "card") else value
        if value.startswith("#"):
            name = next(narrator.name(c.card) for c in view.field if c.id == int(value[1:]))
        if not hasattr(move, "card") and not value.startswith("#"):
            name = narrator.name(next(iter(view.rules.cards)))
        for wording in (str(move), narrator.say(move, view).removesuffix(".")):
            lines.update(line.format(x=name, move=wording) for line in CHAT_LINES[language])
    return sorted(lines)


@pytest.mark.parametrize("language", LANGUAGES)
def test_chat_is_rejected_at_every_kind_of_decision(language):
    accepted = []
    for view in sample_views():
        narrator = Narrator(view.rules, language, you=view.seat)
        for text in list_chat_lines(narrator, view, language):
            try:
                accepted.append((text, str(narrator.read_move(text, view))))
            except IllegalMoveError:
                continue
    assert accepted == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_1_2_copy_of_builtin_catalogue_reads_like_the_builtin_one(language):
    data = load_1_2_copy(language)
    data["entries"]["common.heard.play"] += ", slam"
    narrators = {view.rules.game: Narrator(view.rules, data) for view in VIEWS.values()}
    for name, _, text, expected in (case for case in ACCEPTED if case[1] == language):
        assert str(narrators[VIEWS[name].rules.game].read_move(text, VIEWS[name])) == expected
    assert str(narrators["cardia"].read_move("slam Djinn", VIEWS["play"])) == "play djinn"
    for text in list_chat_lines(narrators["prestige"], VIEWS["main"], language):
        with pytest.raises(IllegalMoveError):
            narrators["prestige"].read_move(text, VIEWS["main"])


GERMAN = {
    "cases": ["acc"],
    "entries": {
        "common.heard.lead-ins": "ich, ich will, bitte, den, mit, meinen",
        "common.heard.play": "spiele, spielen",
        "common.heard.concede": "ich gebe auf",
        "common.move.play": {"inflected": "Spiele {card:acc}.", "other": "Spiele: {card}."},
        "cardia.name.djinn": {"other": "Dschinn", "acc": "den Dschinnen"},
        "cardia.heard.my": "meinen",
        "cardia.heard.their": {"other": "seinen"},
        "prestige.heard.attack": "angreifen",
        "prestige.heard.block": "blocke",
        "prestige.move.block": "{Blocker} hält {attacker} auf.",
        "prestige.piece": "{name} ({id})",
    },
}


@pytest.mark.parametrize(
    ("view", "text", "expected"),
    [
        ("play", "ich spiele den Dschinnen, bitte", "play djinn"),
        ("play", "ich will Dschinnen spielen", "play djinn"),
        ("play", "I'll play the Djinn", "play djinn"),
        ("play", "Ich gebe auf!", "concede"),
        ("target", "seinen Judge", "target their judge"),
        ("attack", "mit Rinaldo angreifen", "attack #3"),
        ("block", "ich blocke Rinaldo mit Ferrau", "block #4 #3"),
        ("mirror", "Rinaldo hält Squire auf", "block #4 #1"),
        ("mirror", "ok, rinaldo (4) hält squire (1) auf", "block #4 #1"),
    ],
)
def test_catalogue_without_patterns_uses_its_keywords_and_sentences(view, text, expected):
    assert read_move(view, text, GERMAN) == expected


@pytest.mark.parametrize(
    ("view", "text"),
    [
        ("play", "will Dschinn spielen"),
        ("target", "meinen Saboteur"),
        ("block", "blocke meinen Rinaldo"),
        ("exhausted", "blocke Squire mit Rinaldo"),
    ],
)
def test_catalogue_without_patterns_ignores_no_side_or_role(view, text):
    with pytest.raises(IllegalMoveError):
        read_move(view, text, GERMAN)


@pytest.mark.parametrize("release", ["1.1", "1.2"])
def test_golden_catalogue_reads_notation_and_english(release):
    golden = load_golden(release)
    assert read_move("mirror", "block Squire with Rinaldo", golden) == "block #4 #1"
    assert read_move("play", "Play djinn", golden) == "play djinn"


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("<verb> <faction>", "unknown slot <faction>; it takes <article>, <card>"),
        ("<verb> [<card>", "such as word, <slot>, a|b and [a|b], got '[<card>'"),
        ("<card:acc>", "a case in <card> that is not listed in 'cases'"),
        ("[<card>] " * 5, "at most 4 value slots in a pattern, got 5"),
    ],
)
def test_invalid_pattern_is_rejected_with_its_cause(pattern, message):
    with pytest.raises(RulesError, match=re.escape(message)):
        Narrator(cardia.Cardia(), {"entries": {"common.pattern.play": pattern}})


def test_sentence_cache_is_bounded():
    language = Narrator(prestige.Prestige())._formatter.language
    lexicon = Lexicon(prestige._moves.NOTATION, "prestige", language, ())
    for id in range(_MAX_CACHED_SENTENCES + 1):
        assert lexicon.get_sentence(prestige.Attack(id), {}) == f"Attack with #{id}."
    assert len(lexicon._sentences) <= _MAX_CACHED_SENTENCES


def test_invalid_arguments_are_rejected():
    narrator = Narrator(cardia.Cardia())
    for text, view in ((None, VIEWS["play"]), ("pass", None), ("pass", VIEWS["main"])):
        with pytest.raises(RulesError):
            narrator.read_move(text, view)
    with pytest.raises(IllegalMoveError, match="1000 characters"):
        narrator.read_move("djinn " * 1000, VIEWS["play"])


def test_keyword_removed_from_1_2_catalogue_is_rejected():
    data = load_1_2_copy("it")
    data["entries"]["common.heard.concede"] = "mi arrendo, mollo"
    assert read_move("play", "mi arrendo", data) == read_move("play", "mollo", data) == "concede"
    with pytest.raises(IllegalMoveError):
        read_move("play", "abbandono", data)
