"""For any position or name, the output is well formed, free of active content and legible."""

import re
import unicodedata
from itertools import islice
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import render
from cardrules.cardia import Cardia, Location
from cardrules.prestige import Prestige
from cardrules.render._text_metrics import measure_ems
from cardrules.words import Narrator
from tests.properties import create_settings
from tests.render.positions import (
    UNUSUAL_NAMES,
    create_game_with_card_names,
    create_long_text_game,
    create_sixteen_encounter_game,
    create_thirty_attacker_game,
    generate_random_positions,
)

INERT_ELEMENTS = {"svg", "title", "g", "rect", "circle", "path", "text"}


def assert_valid_text(view, narrator=None):
    for line in render.text(view, narrator=narrator).split("\n"):
        line = re.sub("[\u200c\u200d]", "", line)  # zero-width joiners are allowed
        assert not [c for c in line if unicodedata.category(c) in ("Cc", "Cf", "Zl", "Zp")]
        spacing = [c for c in line if unicodedata.category(c) not in ("Mn", "Me")]
        assert sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in spacing) <= 78
        assert line == line.rstrip()


def iter_text_boxes(element, x=0.0, y=0.0):
    """Yield `(left, top, right, baseline, text)` for each text element."""
    if transform := element.get("transform"):
        offset_x, offset_y = map(
            float, re.fullmatch(r"translate\((\S+) (\S+)\)", transform).groups()
        )
        x, y = x + offset_x, y + offset_y
    if element.tag.endswith("}text"):
        left, base = x + float(element.get("x")), y + float(element.get("y"))
        top = base - 0.7 * float(element.get("font-size"))
        yield left, top, left + float(element.get("textLength")), base, element.text
    for child in element:
        yield from iter_text_boxes(child, x, y)


def assert_valid_svg(view, narrator=None):
    root = ElementTree.fromstring(render.svg(view, narrator=narrator).encode())
    for element in root.iter():
        assert element.tag.partition("}")[2] in INERT_ELEMENTS
        assert not {"id", "class", "href"} & set(element.attrib)
        assert float(element.get("font-size", 12)) >= 10.9
    width, height = float(root.get("width")), float(root.get("height"))
    background = root.find("{*}rect")
    assert (float(background.get("width")), float(background.get("height"))) == (width, height)

    boxes = sorted(iter_text_boxes(root), key=lambda box: box[1])
    for index, (left, top, right, bottom, line) in enumerate(boxes):
        assert 0 < left <= right < width, line
        assert 0 < top < bottom < height, line
        for other_left, other_top, other_right, _, other in boxes[index + 1 : index + 30]:
            assert other_top >= bottom or other_left >= right or other_right <= left, (line, other)


@pytest.mark.parametrize("assert_valid", [assert_valid_text, assert_valid_svg])
class TestPictures:
    @pytest.mark.parametrize(("seed", "location"), list(enumerate([None, *Location])))
    def test_cardia_game_renders_valid_output_at_each_position(self, assert_valid, seed, location):
        for step, game in enumerate(generate_random_positions(Cardia(("I", "II"), location), seed)):
            assert_valid(game.view((0, 1, None)[step % 3]))

    def test_prestige_game_renders_valid_output(self, assert_valid):
        for step, game in enumerate(islice(generate_random_positions(Prestige(), 1), 0, None, 3)):
            assert_valid(game.view((0, 1, None)[step % 3]))

    @pytest.mark.parametrize(
        "position",
        [create_sixteen_encounter_game, create_thirty_attacker_game, create_long_text_game],
    )
    def test_largest_positions_render_valid_output(self, assert_valid, position):
        game = position()
        for seat in (0, 1, None):
            assert_valid(game.view(seat))

    @pytest.mark.parametrize("name", UNUSUAL_NAMES, ids=range(len(UNUSUAL_NAMES)))
    def test_unusual_names_render_valid_output(self, assert_valid, name):
        assert_valid(create_game_with_card_names(name).view(0))


@create_settings(40)
@given(st.text(st.characters(exclude_categories=["Cs"]), min_size=1, max_size=200))
def test_arbitrary_name_renders_valid_output(name):
    view = create_game_with_card_names(name).view(0)
    assert_valid_text(view)
    assert_valid_svg(view)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ('<script>&"', '<script>&"'),
        ("Ferraù", "Ferraù"),
        ("龍", "龍"),
        ("אביר", "אביר"),
        ("a\x1bb", "a\ufffdb"),
        ("a\r\nb", "a b"),
        ("a\u202eb", "ab"),
        ("a" + "\u0301" * 50, "a" + "\u0301" * 3),
        ("\u200b", "Odd 0"),
    ],
)
def test_name_is_sanitized_and_rendered_with_its_id(name, expected):
    view = create_game_with_card_names(name).view(0)
    assert f"1/1 {expected}, troop (id odd-0)" in render.text(view)
    lines = [line.text for line in ElementTree.fromstring(render.svg(view)).findall(".//{*}text")]
    assert {expected, "id odd-0"} <= set(lines)


def test_long_name_is_truncated():
    assert "W" * 57 + "..., troop" in render.text(create_game_with_card_names("W" * 200).view(0))


@pytest.mark.parametrize("assert_valid", [assert_valid_text, assert_valid_svg])
@pytest.mark.parametrize("language", ["it", "hu"])
@pytest.mark.parametrize("names", [None, ("Őz" * 100, "龍 " * 40)], ids=["seats", "long names"])
def test_translations_and_long_player_names_fit_the_layout(assert_valid, language, names):
    games = [
        *(
            g.copy()
            for g in islice(
                generate_random_positions(Cardia(("I,II,II,I", "II"), "foggy-swamp"), 1), 0, None, 7
            )
        ),
        *(g.copy() for g in islice(generate_random_positions(Prestige(), 1), 0, None, 29)),
    ]
    for step, game in enumerate(games):
        assert_valid(game.view((0, 1, None)[step % 3]), Narrator(game.rules, language, names=names))


@pytest.mark.parametrize("bold", [False, True])
def test_accent_adds_no_width(bold):
    assert measure_ems("ŐrűÈàùŰ", bold) == measure_ems("OruEauU", bold)
    assert measure_ems("i", bold) <= measure_ems("í", bold) < measure_ems("e", bold)
