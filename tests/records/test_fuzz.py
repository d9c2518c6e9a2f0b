"""Invalid text raises a short `SaveError`; accepted text yields a playable game."""

import random
import re
from collections import Counter

import pytest

from cardrules import SaveError, records
from cardrules.records import _lexer, _move_parser
from tests.properties import EFFORT
from tests.records.samples import play_random_moves
from tests.records.test_golden import GOLDEN_PATHS

UNUSUAL_TOKENS = [
    *'[](){}"=:\\^`#-\0\ud800\u00b2\u0130',
    "",
    "-1",
    "9" * 5_000,
    "none",
    "true",
    "\\u",
]
UNUSUAL_TOKENS += [
    "()",
    "{}",
    "{a=1}",
    "(())",
    "type=1",
    "draw",
    "forced",
    "concede",
    "[End]",
    "name=",
]
IGNORED_TOKENS = [",", "\n", "{so}", "[Note x]"]


def mutate_text(pieces, words, rng):
    pieces = pieces.copy()
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        index = rng.randrange(len(pieces)) if rng.random() < 0.85 else len(pieces)
        token = rng.choice(rng.choice([words, words, UNUSUAL_TOKENS, IGNORED_TOKENS]))
        pieces[index : index + rng.choice([0, 0, 1, 1, 3])] = [token, " "]
    return "".join(pieces)[: rng.choice([None] * 9 + [rng.randrange(2_000)])]


@pytest.mark.slow
@pytest.mark.parametrize("path", GOLDEN_PATHS, ids=lambda path: path.stem)
def test_mutated_record_is_rejected_or_playable(path):
    # Without the Digest and Result tags, more mutations reach the engine.
    text = re.sub(r"\[(Digest|Result).*", "", path.read_text(encoding="utf-8"))
    pieces = re.findall(r"[\w#^-]+\s*|.\s*", text)
    rng, result_counts = random.Random(path.stem), Counter()
    for _ in range(60 * EFFORT):
        mutated = mutate_text(pieces, pieces, rng)
        try:
            record = records.read(mutated)
        except SaveError as error:
            result_counts["rejected"] += 1
            message = str(error)
        else:
            result_counts["read"] += 1
            restored = records.read(records.write(record.game, record.tags, record.comments))
            assert (restored.tags, restored.comments) == (record.tags, record.comments)
            assert restored.game.key == record.game.key
            play_random_moves(restored.game, 5)
            continue
        assert re.match(r"line \d+: |this is not a game record", message)
        assert len(message) < 1_000
    assert result_counts["rejected"]
    assert result_counts["read"]


START = "[Game prestige] [Seed 1] "


@pytest.mark.parametrize(
    ("create_text", "cause"),
    [
        (lambda: None, "text must be a str or bytes, got None"),
        (lambda: b"\x81\x8d\xff", "must be text in UTF-8, UTF-16 or Windows-1252"),
        (lambda: " " * 8_000_001, "at most 8,000,000 characters, got 8,000,001"),
        (lambda: bytes(20_000_001), "at most 20,000,000 bytes, got 20,000,001"),
        (lambda: START + "".join(f"[Card item id=a{n} cost=1]" for n in range(201)), "200 cards"),
        (lambda: START + "{" + "\\n" * 400_001 + "}", "at most 400,000 backslashes, got 400,001"),
        *[
            (lambda piece=piece: START + piece * 200_000, "line ")
            for piece in ["{", "[", "\\", "a-\n"]
        ],
        *[
            (lambda piece=piece: piece * 200_000, "not a game")
            for piece in ["[ ", "> ", "\n ", "]"]
        ],
    ],
)
def test_oversized_or_malformed_input_gives_short_error(create_text, cause):
    with pytest.raises(SaveError, match=cause) as caught:
        records.read(create_text())
    assert len(str(caught.value)) < 400


@pytest.mark.parametrize(
    ("module", "limit", "cause"),
    [
        (_lexer, "MAX_VALUES", "at most 9 tokens"),
        (_move_parser, "MAX_MOVES", r"line \d+: a record must have at most 9 moves"),
    ],
)
def test_save_limits_apply_to_records(module, limit, cause, monkeypatch):
    text = next(path for path in GOLDEN_PATHS if path.stem == "prestige-finished").read_bytes()
    monkeypatch.setattr(module, limit, 9)
    with pytest.raises(SaveError, match=cause):
        records.read(text)
