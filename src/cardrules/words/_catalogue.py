"""Catalogues (languages as plain data): exports the built-in ones, validates and parses users'."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import Any, Final

from cardrules._core import validation
from cardrules._core.engine import load_all_engines
from cardrules._core.error_text import format_list, format_suggestion, format_value
from cardrules._core.errors import RulesError
from cardrules._core.i18n.formatter import COMMON_SCOPE, ENGLISH, MESSAGE_TABLES, prefix_keys
from cardrules._core.i18n.templates import (
    BUILT_IN_TRAITS,
    OTHER,
    PLACEHOLDER,
    SAME_CASE,
    YOU,
    Entry,
    Grammar,
    Language,
    Traits,
    get_placeholders,
)
from cardrules._core.text_input import CONTROL_CHARACTER
from cardrules.words._keyword_upgrade import upgrade_keywords

LANGUAGES: Final = ("en", "it", "hu")
"""The codes of the built-in languages."""

MAX_TEMPLATE_LENGTH: Final = 1_000
MAX_TEXT_LENGTH: Final = 50_000
MAX_FORMS: Final = 32
# Phrases nest, so repeating a placeholder at each level would grow the text exponentially.
MAX_PLACEHOLDER_REPEATS: Final = 2

_SECTIONS: Final = ("language", *Grammar._fields, "cases", "entries")
# Placeholders that are allowed although the English entry does not use them.
_EXTRA_PLACEHOLDERS: Final = {"common.seat": {"ordinal"}}
_ITEM_PATTERNS: Final = {"plurals": r"\*?[0-9]{1,9}", "genders": r"\S+", "onsets": r"\S{1,9}"}


def catalogue(language: str = "en") -> dict[str, Any]:
    """Return a built-in language as plain JSON data for both games, as a base for a custom one.

    >>> from cardrules.words import catalogue
    >>> catalogue("it")["entries"]["prestige.name.squire"]
    'Scudiero'

    :raises RulesError: if `language` is not one of :data:`LANGUAGES`.
    """
    load_all_engines()  # each game registers its own entries
    builtin = _load_builtin_language(_validate_language_code(language))
    entries: Mapping[str, Any] = builtin.entries
    return {
        "language": builtin.code,
        **{
            section: {trait: list(values) for trait, values in traits.items()}
            for section, traits in builtin.grammar._asdict().items()
        },
        "cases": list(builtin.cases),
        "entries": {k: e if type(e) is str else e.copy() for k, e in entries.items()},
    }


def resolve_language(language: object) -> Language:
    return (
        _parse_catalogue(language)
        if isinstance(language, Mapping)
        else _load_builtin_language(_validate_language_code(language))
    )


def _validate_language_code(language: object) -> str:
    if isinstance(language, str) and language.lower() in LANGUAGES:
        return language.lower()
    builtin_codes = ", ".join(map(repr, LANGUAGES))
    raise RulesError(
        f"unknown language {format_value(language)}; expected a catalogue or one of {builtin_codes}"
    )


@cache
def _load_builtin_language(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    load_all_engines()
    entries: dict[str, Entry] = {}
    genders: dict[str, list[str]] = {}
    for table in MESSAGE_TABLES.values():
        module = table.load_translations()[code]
        entries |= prefix_keys(table.scope, module.ENTRIES)
        for trait, keys in getattr(module, "GENDERS", {}).items():
            genders.setdefault(trait, []).extend(f"{table.scope}.{key}" for key in keys)
    common_module = MESSAGE_TABLES[COMMON_SCOPE].load_translations()[code]
    grammar = Grammar(common_module.PLURALS, genders, common_module.ONSETS)
    return Language(code, grammar, entries, cases=common_module.CASES)


def _parse_catalogue(data: Mapping[object, object]) -> Language:
    """Return a validated copy of `data`, so that mutating `data` later affects no narrator."""
    load_all_engines()
    for section in data:
        if section not in _SECTIONS:
            hint = (
                format_suggestion(section, _SECTIONS) or f"; its keys are {format_list(_SECTIONS)}"
            )
            raise RulesError(f"a catalogue has no key {format_value(section)}{hint}")
    code = validation.validate_instance(data.get("language", ""), str, "a catalogue's language")
    sections = {"plurals": ENGLISH.grammar.plurals, **data}
    grammar = Grammar(
        *(_validate_traits(section, sections.get(section, {})) for section in Grammar._fields)
    )
    cases = _validate_cases(sections.get("cases", ()))
    traits = {*BUILT_IN_TRAITS, *cases}.union(*grammar)
    entries = _validate_mapping(
        data.get("entries", {}), "a catalogue's entries", len(ENGLISH.entries) + 1_000
    )
    validated_entries = {
        _validate_key(key): _validate_entry(key, entry, traits, cases)
        for key, entry in entries.items()
    }
    validated_entries |= upgrade_keywords(validated_entries, _load_builtin_language)
    return Language(code, grammar, validated_entries, MAX_TEXT_LENGTH, cases)


def _validate_mapping(value: object, parameter_name: str, max_items: int) -> Mapping[Any, object]:
    if not isinstance(value, Mapping):
        raise RulesError(f"{parameter_name} must be a mapping, got {format_value(value)}")
    validation.require(
        len(value) <= max_items,
        f"{parameter_name} must have at most {max_items} items, got {len(value)}",
    )
    return value


def _validate_key(key: object) -> str:
    if not isinstance(key, str) or key not in ENGLISH.entries:
        raise RulesError(
            f"unknown catalogue key {format_value(key)}{format_suggestion(key, ENGLISH.entries)}"
        )
    return str.__str__(key)


def _validate_cases(value: Any) -> tuple[str, ...]:
    cases = validation.validate_sequence(value, "a catalogue's cases")
    validation.require(
        len(cases) <= MAX_FORMS,
        f"a catalogue's cases must have at most {MAX_FORMS} items, got {len(cases)}",
    )
    return tuple(_validate_trait_name(case, f"the case {format_value(case)}") for case in cases)


def _validate_trait_name(name: object, path: str) -> str:
    name_match = isinstance(name, str) and re.fullmatch(r"[a-z-]{1,20}", name)
    validation.require(
        name_match and name not in (YOU, OTHER),
        f"{path}: a trait name must be 1 to 20 characters of a-z and '-', "
        f"other than {YOU!r} and {OTHER!r}",
    )
    return validation.validate_str(name, path)


def _validate_traits(section: str, value: Any) -> Traits:
    traits = {}
    for trait, values in _validate_mapping(value, f"a catalogue's {section}", MAX_FORMS).items():
        path = f"{section}[{format_value(trait)}]"
        _validate_trait_name(trait, path)
        items: Any = values
        traits[trait] = validation.validate_sequence(items, path)
        for item in traits[trait]:
            is_valid = isinstance(item, str) and re.fullmatch(_ITEM_PATTERNS[section], item)
            validation.require(
                is_valid,
                f"{path} must contain only strings that match {_ITEM_PATTERNS[section]}, "
                f"got {format_value(item)}",
            )
            if section == "genders":
                _validate_key(item)
    return traits


def _validate_entry(key: str, entry: object, traits: set[str], cases: tuple[str, ...]) -> Entry:
    path = f"the entry {key!r}"
    if isinstance(entry, str):
        return _validate_template(key, entry, path, cases)
    validation.require(
        isinstance(entry, Mapping),
        f"{path} must be a str or a mapping of forms, got {format_value(entry)}",
    )
    forms = _validate_mapping(entry, path, MAX_FORMS)
    for form in forms:
        is_known = isinstance(form, str) and form.split() and traits.issuperset(form.split())
        if not is_known:
            choices = format_list(sorted(traits))
            raise RulesError(
                f"{path} has an unknown form {format_value(form)}; the traits are {choices}"
            )
    validation.require(OTHER in forms, f"{path} must have the form {OTHER!r}")
    return {
        form: _validate_template(key, text, f"{path}, form {format_value(form)},", cases)
        for form, text in forms.items()
    }


def _validate_template(key: str, value: object, path: str, cases: tuple[str, ...]) -> str:
    text = validation.validate_str(value, path)
    validation.require(
        len(text) <= MAX_TEMPLATE_LENGTH,
        f"{path} must have at most {MAX_TEMPLATE_LENGTH} characters, got {len(text)}",
    )
    validation.require(
        not re.search(CONTROL_CHARACTER, text),
        f"{path} must not contain a control character, got {format_value(text)}",
    )
    if key.partition(".")[2].startswith("pattern."):
        from cardrules.words._move_patterns import validate_patterns  # slow to import

        validate_patterns(text, str(ENGLISH.entries[key]), cases, path)
    allowed = get_placeholders(ENGLISH.entries[key]) | _EXTRA_PLACEHOLDERS.get(key, set())
    use_counts: Counter[str] = Counter()
    for placeholder in re.findall(r"\{[^{}]*\}|[{}]", text):
        match = PLACEHOLDER.fullmatch(placeholder)
        if not match or match[1].lower() not in allowed:
            hint = format_list(f"{{{name}}}" for name in sorted(allowed)) if allowed else "none"
            raise RulesError(
                f"{path} has an unknown placeholder {format_value(placeholder)}; it takes {hint}"
            )
        is_known = match[2] in (None, SAME_CASE, *cases)
        validation.require(
            is_known,
            f"{path} uses a case in {format_value(placeholder)} that is not listed in 'cases'",
        )
        use_counts[match[1].lower()] += 1
    for name, count in use_counts.items():
        validation.require(
            count <= MAX_PLACEHOLDER_REPEATS,
            f"{path} must use {{{name}}} at most {MAX_PLACEHOLDER_REPEATS} times, got {count}",
        )
    return text
