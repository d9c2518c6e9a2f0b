"""`render.card` and `render.sheets`: printable output at true size."""

from collections import Counter
from xml.etree import ElementTree

import pytest

from cardrules import RulesError, cardia, prestige, render
from cardrules.prestige import Deck, Prestige
from cardrules.prestige.cards import ENEMY_UNIT, T1, Damage, Enters, Troop
from cardrules.words import LANGUAGES, Narrator
from examples.designer.__main__ import main

SVG = "{http://www.w3.org/2000/svg}"
LONG_TEXT_CARD = Troop(
    "wordy",
    "9 OOFFIIAAG",
    99,
    99,
    name="<script>&" + "W" * 30,
    abilities=[Enters([Damage(T1, 1)] * 8, [ENEMY_UNIT])] * 4,
)


def extract_text(svg):
    return "".join(
        "".join(element.text.split()) for element in ElementTree.fromstring(svg).iter(f"{SVG}text")
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_card_contains_its_full_name_and_text_within_bounds(language):
    for rules, cards in (
        (cardia.Cardia(), cardia.CARDS),
        (Prestige(), {**prestige.CARDS, "": LONG_TEXT_CARD}),
    ):
        narrator = Narrator(rules, language)
        for card in cards.values():
            svg = render.card(card, narrator)
            name = card.name if card is LONG_TEXT_CARD else narrator.name(card.id)
            assert "".join(name.split()) in extract_text(svg)
            assert "".join(narrator.say(card).split()) in extract_text(svg)
            root = ElementTree.fromstring(svg)
            assert (root.get("width"), root.get("height")) == ("63mm", "88mm")
            for line in root.iter(f"{SVG}text"):
                assert float(line.get("x")) + float(line.get("textLength")) < 600
                assert float(line.get("y")) < 850


@pytest.mark.parametrize(("paper", "size"), [("a4", "210mm 297mm"), ("Letter", "215.9mm 279.4mm")])
def test_sheets_contain_the_deck_resources_and_tokens(paper, size):
    deck = Deck(["phantom-host"] * 2 + ["squire"] * 8, "IIIIIIIOOO", 10)
    roots = [ElementTree.fromstring(page) for page in render.sheets(Prestige(deck), 0, paper)]
    assert {f"{root.get('width')} {root.get('height')}" for root in roots} == {size}
    lines = Counter(line.text for root in roots for line in root.iter(f"{SVG}text"))
    name_counts = [
        lines[name] for name in ("Phantom Host", "Squire", "Enchantment", "Honor", "token")
    ]
    assert name_counts[:4] == [2, 8, 7, 3]
    assert name_counts[4] >= 2
    assert len(roots) == -(-sum(name_counts) // 9)


def test_invalid_arguments_are_rejected():
    for call in (
        lambda: render.card("squire"),
        lambda: render.card(LONG_TEXT_CARD, Narrator(cardia.Cardia())),
        lambda: render.sheets(Prestige(), 2),
        lambda: render.sheets(Prestige(), 0, "a5"),
        lambda: render.sheets("prestige", 0),
    ):
        with pytest.raises(RulesError):
            call()


def test_designer_overwrites_only_its_own_output_file(tmp_path):
    path = tmp_path / "cards.html"
    for _ in range(2):
        main(["--print", str(path), "--language", "it"])
    assert path.read_text("utf-8").count('width="210mm"') == 6
    path.write_text("my notes")
    with pytest.raises(SystemExit):
        main(["--print", str(path)])
    assert path.read_text() == "my notes"
