"""Reader and writer of the tags that define a game's rules, start and result."""

import re
from collections.abc import Iterator
from functools import cache, partial
from typing import Any, Final

from cardrules._core import validation
from cardrules._core.base_types import Rules, Setup, get_newest_revision
from cardrules._core.engine import Draws
from cardrules._core.error_text import format_list, format_suggestion, format_value
from cardrules._core.errors import RulesError, SaveError
from cardrules._core.events import Outcome
from cardrules._core.game import Game
from cardrules._core.game_definition import GAMES, get_game_definition
from cardrules._core.interfaces.records import CardSources, ProvidedCards
from cardrules._core.start import SampledStart, SeededStart, Start
from cardrules._core.values import Value, compute_digest
from cardrules._saves import loads
from cardrules._saves.envelope import SAVE_ENVELOPE
from cardrules._saves.writing import serialize_start
from cardrules._serialization import decoder
from cardrules._serialization.decoder import decode_value, parse_seed
from cardrules.records._boundaries import RESERVED_TAGS
from cardrules.records._lexer import create_line_error, format_string, report_errors_at
from cardrules.records._misplaced_options import is_option_like_name, reject_misplaced_options
from cardrules.records._seats import SeatLabels
from cardrules.records._tag_parser import Sections, Tag
from cardrules.records._tag_values import (
    read_fields,
    read_values,
    to_minimal_data,
    write_fields,
    write_value,
)

_READABLE_FORMATS: Final = ("1", "2")
_CURRENT_FORMAT: Final = _READABLE_FORMATS[-1]
MAX_CARDS: Final = 200  # two decks of the maximum size, with no duplicates
_DIGEST_LENGTH: Final = 8
_FIRST_REVISION: Final = 1
_SEED_GROUP_LENGTH: Final = 40

for _definition in GAMES.values():
    _definition.load_record_hooks()  # import eagerly, so that reading and writing open no file

# The rules.


def format_rules_tags(rules: Rules[Any, Any]) -> Iterator[str]:
    hooks = get_game_definition(rules).load_record_hooks()
    yield f'[Game "{rules.game}"]'
    yield f'[Format "{_CURRENT_FORMAT}"]'
    decks = [
        format_string(d) if isinstance(d, str) else write_value(d) for d in hooks.get_decks(rules)
    ]
    yield f"[Decks {' '.join(decks)}]"
    for card in hooks.get_custom_cards(rules):
        yield f"[Card {write_fields(to_minimal_data(card))}]"
    yield f'[Digest "{_compute_digest(rules)}"]'
    options = {key: value for key, value in to_minimal_data(rules).items() if key != "decks"}
    if get_newest_revision(type(rules)) > _FIRST_REVISION:
        options["revision"] = rules.revision  # explicit, so that it survives removal of the Digest
    if options:
        yield f"[Options {write_fields(options)}]"


def _compute_digest(rules: Rules[Any, Any]) -> str:
    return compute_digest(get_game_definition(rules).load_record_hooks().get_digest_data(rules))[
        :_DIGEST_LENGTH
    ]


def read_rules(sections: Sections, provided_cards: ProvidedCards) -> Rules[Any, Any]:
    format_tags = sections.format_tags
    if (tag := format_tags.get("format")) and " ".join(tag.words) not in _READABLE_FORMATS:
        version = format_value(" ".join(tag.words))
        cause = f"this release reads formats {format_list(_READABLE_FORMATS)}, not {version}"
        raise create_line_error(tag.line, f"{cause}: upgrade cardrules")
    with report_errors_at(format_tags["game"].line):
        rules = _get_default_rules(" ".join(format_tags["game"].words))
    hooks = get_game_definition(rules).load_record_hooks()
    cards = CardSources(
        defined=_read_cards(sections, rules),
        provided=provided_cards,
        provided_overrides_built_in="digest" not in format_tags,
    )
    # The writer always adds a Digest, and releases up to 1.2 omitted `revision=1`.
    default_revision = (
        _FIRST_REVISION if "digest" in format_tags else get_newest_revision(type(rules))
    )
    with report_errors_at(format_tags.get("decks", format_tags["game"]).line):
        decks = (
            _read_decks(format_tags["decks"]) if "decks" in format_tags else hooks.get_decks(rules)
        )
        build = partial(_build_rules, type(rules), hooks.read_decks(decks, cards), default_revision)
        rules = build({})
    if tag := format_tags.get("options"):
        with report_errors_at(tag.line):
            rules = build(read_fields(tag.value))
    if (tag := format_tags.get("digest")) and "".join(tag.words) != _compute_digest(rules):
        cause = "the decks or their built-in cards are not those that the game was played with"
        raise create_line_error(tag.line, f"{cause}; take out the Digest tag to play it with these")
    reject_misplaced_options(sections, rules)
    return rules


@cache  # only the few names of the games are cached: any other raises
def _get_default_rules(name: str) -> Rules[Any, Any]:
    for id, definition in GAMES.items():
        if name in (id, definition.title.lower()):
            rules: Rules[Any, Any] = definition.engine.rules_type()
            return rules
    hint = format_suggestion(name, GAMES) or f"; the games are {format_list(GAMES)}"
    raise RulesError(f"unknown game {format_value(name)}{hint}")


def _read_cards(sections: Sections, rules: Rules[Any, Any]) -> dict[str, Value]:
    if len(sections.card_tags) > MAX_CARDS:
        cause = f"a record must define at most {MAX_CARDS} cards, got {len(sections.card_tags)}"
        raise create_line_error(sections.card_tags[MAX_CARDS].line, cause)
    cards: dict[str, Value] = {}
    for tag in sections.card_tags:
        with report_errors_at(tag.line):
            id, card = (
                get_game_definition(rules).load_record_hooks().read_card(read_fields(tag.value))
            )
            validation.require(id not in cards, f"the card {id!r} is defined twice")
            cards[id] = card
    return cards


def _read_decks(tag: Tag) -> list[Any]:
    decks = read_values(tag.value)
    validation.require(
        len(decks) in (1, 2), f"Decks holds a deck for each seat, or one for both, got {len(decks)}"
    )
    return [decks[0], decks[-1]]


def _build_rules(
    cls: type[Rules[Any, Any]], decks: object, default_revision: int, options: dict[str, Any]
) -> Rules[Any, Any]:
    revision = decode_value(int, options.pop("revision", default_revision), "revision")
    is_supported = revision <= get_newest_revision(cls)
    validation.require(
        is_supported, f"the game plays by revision {revision} of the rules: upgrade cardrules"
    )
    validation.require(
        "type" not in options, "an option is written as key=value, got a word without a key"
    )
    validation.require(
        not {"decks", "cards"} & options.keys(),
        "decks go in the Decks tag, got them in Options",
    )
    rules: Rules[Any, Any] = decoder.decode_fields(
        cls, options, "options", decks=decks, revision=revision
    )
    return rules


def format_user_tag(name: str, value: str, rules: Rules[Any, Any]) -> str:
    is_reserved = name.lower() in RESERVED_TAGS or is_option_like_name(name, rules)
    can_be_unquoted = re.fullmatch("[A-Za-z][A-Za-z0-9_]*", name) and not is_reserved
    return f"[{name if can_be_unquoted else format_string(name)} {format_string(value)}]"


# The start.


def format_position_tags(start: Start) -> Iterator[str]:
    if isinstance(start, SampledStart):
        yield f"[Sample {write_fields(serialize_start(start)['sample'], mark_uppercase=True)}]"
    elif isinstance(start, SeededStart) and start.setup is not None:
        yield f"[Setup {write_fields(to_minimal_data(start.setup))}]"


def format_chance_tags(start: Start) -> Iterator[str]:
    groups = re.findall(f".{{1,{_SEED_GROUP_LENGTH}}}", str(start.seed))
    yield f'[Seed "{" ".join(groups)}"]'
    if isinstance(start, SeededStart) and any(start.draws):
        yield f"[Draws {' '.join(map(write_value, start.draws))}]"


def read_setup(sections: Sections, rules: Rules[Any, Any]) -> Setup[Any] | None:
    if "setup" not in sections.format_tags:
        return None
    tag = sections.format_tags["setup"]
    with report_errors_at(tag.line):
        setup: Setup[Any] = decode_value(
            get_game_definition(rules).engine.setup_type, read_fields(tag.value), "setup"
        )
        Game(rules, 0, setup=setup)  # validate here, so that an error names this line
    return setup


def read_draws(sections: Sections, rules: Rules[Any, Any]) -> Draws:
    if "draws" not in sections.format_tags:
        return (), ()
    tag = sections.format_tags["draws"]
    with report_errors_at(tag.line):
        draws: Draws = decode_value(Draws, read_values(tag.value), "draws")
        Game(rules, 0, draws=draws)  # validate here, so that an error names this line
    return draws


def read_seeded_start(sections: Sections, rules: Rules[Any, Any]) -> Game[Any, Any]:
    format_tags = sections.format_tags
    with report_errors_at(format_tags["seed"].line):
        seed = parse_seed("".join(format_tags["seed"].words))
    for name in ("lot", "draws", "setup") if "sample" in format_tags else ("lot",):
        if name in format_tags:
            other = "Seed" if name == "lot" else "Sample"
            raise create_line_error(
                format_tags[name].line, f"a record with a {other} has no {name.title()} tag"
            )
    if "sample" in format_tags:
        return _read_sample(format_tags["sample"], rules, seed)
    return Game(rules, seed, draws=read_draws(sections, rules), setup=read_setup(sections, rules))


def _read_sample(tag: Tag, rules: Rules[Any, Any], seed: int) -> Game[Any, Any]:
    """Return the game of a Sample tag. It is loaded as a save, to reuse a save's validation."""
    with report_errors_at(tag.line):
        sample = read_fields(tag.value)
    content = {
        **serialize_start(SeededStart(rules, seed, ((), ()), None)),
        "sample": sample,
        "moves": [],
    }
    try:
        return loads(SAVE_ENVELOPE.encode("game", content))
    except SaveError as error:
        raise create_line_error(tag.line, str(error)) from None


# The result.


def format_result(outcome: Outcome | None) -> str:
    if outcome is None:
        return "unfinished"
    verdict = "drawn" if outcome.winner is None else f"seat {outcome.winner} wins"
    return f"{verdict} ({outcome.reason})"


def check_result(tag: Tag, outcome: Outcome | None, seats: SeatLabels) -> None:
    """Raise `SaveError` unless the result in `tag` is `outcome`. This detects truncation too."""
    claim = " ".join(tag.words)
    if claim in ("unfinished", "*", ""):
        return
    match = re.fullmatch(r"(?:drawn?|(.+) wins),?(?: by)? ?\(?([a-z-]*)\)?", claim)
    winner = seats.find_seat(match[1]) if match and match[1] else None
    if match is None or (match[1] and winner is None):
        forms = "'seat 0 wins', 'seat 1 wins', 'drawn' or 'unfinished'"
        raise create_line_error(tag.line, f"a result reads {forms}, not {format_value(claim)}")
    if outcome is None:
        cause = "the game is not over after the last move; is the rest, or a 'concede', missing?"
        raise create_line_error(tag.line, cause)
    if winner != outcome.winner or match[2] not in ("", outcome.reason):
        cause = f"the moves give the result {format_result(outcome)!r}, not {format_value(claim)}"
        raise create_line_error(tag.line, cause)
