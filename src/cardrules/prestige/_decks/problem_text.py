"""Formatting of a deck list `Problem`, from the message ``deck-list.<code>``."""

from collections.abc import Iterator
from typing import Any

from cardrules._core.error_text import format_value, sanitize_name
from cardrules._core.i18n.formatter import MessageFormatter
from cardrules._core.i18n.templates import capitalize_text, create_verbatim_phrase
from cardrules.prestige._decks.problems import Problem, ProblemCode


def format_problem(formatter: MessageFormatter, problem: Problem) -> str:
    return formatter.join_parts(
        capitalize_text(clause) if clause.endswith("?") else formatter.format_sentence(clause)
        for clause in format_problem_clauses(formatter, problem)
    )


def format_problem_clauses(formatter: MessageFormatter, problem: Problem) -> Iterator[str]:
    """Yield the message of `problem`, then notes on the sideboard and on skipped lines."""
    details = problem.details
    arguments: dict[str, Any] = {
        name: f"{value:,}" if name == "limit" else value for name, value in details.items()
    }
    key = f"deck-list.{problem.code}"
    if "name" in details:
        arguments["card"] = create_verbatim_phrase(sanitize_name(details["name"]))
    elif "card" in details and problem.code is not ProblemCode.NO_COUNT:
        arguments["card"] = formatter._replace(cards={}).format_name(details["card"])
    if "cards" in details:
        arguments["cards"] = formatter.format_list(details["cards"], "or")
    if "written" in details:
        arguments["written"] = format_value(details["written"])
    if "format" in details:
        arguments["format"] = formatter(f"file-format.{details['format']}")
    if details.get("count") == 0 and details.get("passed_over") and not details.get("sideboard"):
        key = "deck-list.nothing-read"
    cause = _append_suggestion(
        formatter, formatter(key, None, **arguments), details.get("suggestion")
    )
    if problem.line is None:
        yield cause
    elif "text" in details:
        yield formatter(
            "deck-list.at-text", line=problem.line, text=format_value(details["text"]), cause=cause
        )
    else:
        yield formatter("deck-list.at-line", line=problem.line, cause=cause)
    if details.get("sideboard"):
        first, last = details["sideboard"]
        note = formatter("deck-list.sideboard", first=first, last=last, count=last - first + 1)
        yield (
            formatter("deck-list.sideboard.open", note=note)
            if details["sideboard_is_open"]
            else note
        )
    for skipped in details.get("passed_over", ()):
        note = formatter(
            "deck-list.passed-over", line=skipped["line"], text=format_value(skipped["text"])
        )
        yield _append_suggestion(formatter, note, skipped["suggestion"])


def _append_suggestion(formatter: MessageFormatter, cause: str, suggestion: str | None) -> str:
    return (
        formatter("deck-list.suggestion", cause=cause, suggestion=format_value(suggestion))
        if suggestion
        else cause
    )
