"""Observations written into a caller's buffer."""

from array import array

import pytest

from cardrules import Game, RulesError
from cardrules.cardia import Cardia
from cardrules.encoding import Encoding
from cardrules.prestige import Prestige, Setup
from tests.encoding.cases import iter_positions

ENCODING, VIEW = Encoding(Cardia()), Game(Cardia(), 0).view(0)
SIZE = ENCODING.observation_size


@pytest.mark.parametrize("rules", [Cardia("II", "random"), Prestige()], ids=["cardia", "prestige"])
def test_observation_overwrites_buffer_with_list_values(rules):
    encoding = Encoding(rules)
    buffers = [array(code, [7]) * encoding.observation_size for code in "hilqfd"]
    for index, game in enumerate(iter_positions(rules, range(1))):
        view, out = game.view((0, 1, None)[index % 3]), buffers[index // 3 % len(buffers)]
        numbers = encoding.observation(view)
        assert set(map(type, numbers)) == {int}
        assert encoding.observation(view, out=out) is out
        assert out.tolist() == numbers


@pytest.mark.parametrize("dtype", ["int8", "int64", "float32"])
def test_observation_writes_only_given_row_or_column(dtype):
    np = pytest.importorskip("numpy")
    for batch in (np.full((3, SIZE), 7, dtype), np.full((SIZE, 3), 7, dtype).T):
        ENCODING.observation(VIEW, batch[1])
        assert batch.tolist() == [[7] * SIZE, ENCODING.observation(VIEW), [7] * SIZE]


@pytest.mark.parametrize(
    ("out", "message"),
    [
        ([0] * SIZE, "be a buffer"),
        (array("f", [0]) * (SIZE + 1), r"shape \(810,\), not \(811,\)"),
        (bytearray(SIZE), "signed integers"),
        (memoryview(bytes(SIZE)).cast("b"), "read-only"),
    ],
    ids=["list", "long", "unsigned", "read-only"],
)
def test_invalid_buffer_is_rejected(out, message):
    with pytest.raises(RulesError, match=message):
        ENCODING.observation(VIEW, out)
    assert not any(out)


def test_invalid_numpy_array_is_rejected():
    np = pytest.importorskip("numpy")
    for dtype in (
        bool,
        object,
        complex,
        "float16",
        "U1",
        "datetime64[s]",
        np.dtype("f").newbyteorder(),
    ):
        with pytest.raises(RulesError, match="out must"):
            ENCODING.observation(VIEW, np.zeros(SIZE, dtype))
    with pytest.raises(RulesError, match=r"not \(1, 810\)"):
        ENCODING.observation(VIEW, np.zeros((1, SIZE)))


def test_too_narrow_buffer_is_rejected_and_unchanged():
    encoding = Encoding(Prestige())
    out = array("b", [7]) * encoding.observation_size
    with pytest.raises(RulesError, match="8-bit"):
        encoding.observation(Game(Prestige(), 0, setup=Setup(prestige=(200, 3))).view(0), out)
    assert set(out) == {7}
