"""Message templates, and the grammar rules that select among the forms of an entry.

An entry is a template, or a mapping of forms to templates. A form's name lists its traits, such as
``"you one"``; ``"other"`` has none. A message has the trait ``you`` if its seat is the addressee.
Its ``count`` and ``noun`` arguments add the traits that the language defines.

A template has ``{placeholders}`` and no other syntax. It is filled in one pass, so substituted text
is never parsed as a template.

``{card:acc}`` requests a grammatical case: the card's own entry is formatted again with the trait
``acc``. ``{noun:*}`` forwards the case requested of the entry itself. Text without that case, such
as a user-supplied name, is unchanged, and forms with the trait ``inflected`` then do not match.
"""

import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from itertools import batched
from typing import Final, NamedTuple

from attrs import field, frozen

from cardrules._core.error_text import replace_control_characters
from cardrules._core.errors import RulesError
from cardrules._core.i18n.phrase_cache import PhraseCache

type Entry = str | Mapping[str, str]
type Entries = Mapping[str, Entry]
type Traits = Mapping[str, Sequence[str]]
type Arguments = Mapping[str, object]

PLACEHOLDER: Final = re.compile(r"\{([A-Za-z]+)(?::([a-z-]+|\*))?\}")
YOU: Final = "you"
OTHER: Final = "other"
AGAIN: Final = "again"
INFLECTED: Final = "inflected"
BUILT_IN_TRAITS: Final = (YOU, OTHER, AGAIN, INFLECTED)
SAME_CASE: Final = "*"
_NO_TRAITS: Final = frozenset[str]()


class Phrase(str):
    """A `str` with the grammatical metadata that an enclosing template needs."""

    noun_key = ""
    """The message key of the head noun."""
    starts_with_verbatim = False
    """Whether it starts with user-supplied text, whose capitalization must be preserved."""
    source: tuple[str, Arguments] | None = None
    """The template and the arguments that produced it."""
    inflect: Callable[[str], Phrase] | None = None
    """Formats the phrase again in the given grammatical case."""
    case = ""
    """The grammatical case of the whole phrase, or ""."""

    @cached_property
    def decapitalized(self) -> Phrase:
        """This sentence with a lowercase first letter, unless it starts with a name."""
        if self.source is None:
            return self
        template, arguments = self.source
        prefix_length = 2 if template.startswith("{") else 1
        return fill_template(template[:prefix_length].lower() + template[prefix_length:], arguments)


def get_argument_key(argument: object) -> object:
    """Return the part of a `PhraseCache` key that stands for `argument`."""
    return id(argument) if type(argument) is Phrase else (type(argument), str(argument))


def inflect_text(text: str, case: str) -> str:
    """Return `text` in `case`, if it has one. Cached, since nested entries multiply the calls."""
    if not case or not isinstance(text, Phrase) or text.inflect is None:
        return text
    cache: dict[str, str] = vars(text).setdefault("case_cache", {})
    if case not in cache:
        cache[case] = text.inflect(case)
    return cache[case]


def _has_case(text: object, case: str) -> bool:
    return isinstance(text, Phrase) and getattr(inflect_text(text, case), "case", "") == case


@lru_cache(maxsize=1024)
def create_verbatim_phrase(name: str) -> Phrase:
    phrase = Phrase(name)
    phrase.starts_with_verbatim = True
    return phrase


def capitalize_text(text: str) -> str:
    return text if _starts_with_verbatim(text) else text[:1].upper() + text[1:]


def join_phrases(parts: Sequence[str], separator: str) -> Phrase:
    phrase = Phrase(separator.join(parts))
    phrase.starts_with_verbatim = bool(parts) and _starts_with_verbatim(parts[0])
    return phrase


def _starts_with_verbatim(text: object) -> bool:
    return isinstance(text, Phrase) and text.starts_with_verbatim


@lru_cache(maxsize=2048)
def _parse_template(template: str) -> tuple[str, tuple[tuple[str, bool, str, str], ...]]:
    """Return the literal prefix, and `(name, is_capitalized, case, literal)` per placeholder."""
    prefix, *rest = (part or "" for part in PLACEHOLDER.split(template))
    return prefix, tuple(
        (name.lower(), name[0].isupper(), case, literal)
        for name, case, literal in batched(rest, 3, strict=True)
    )


def get_placeholders(entry: Entry) -> set[str]:
    templates = [entry] if isinstance(entry, str) else entry.values()
    return {name.lower() for template in templates for name, _ in PLACEHOLDER.findall(template)}


def fill_template(template: str, arguments: Arguments, case: str = "") -> Phrase:
    """Substitute `arguments` into `template`. ``{Card}`` is the argument ``card``, capitalized."""
    prefix, placeholders = _parse_template(template)
    parts = [prefix]
    for name, is_capitalized, requested_case, literal in placeholders:
        argument = arguments[name]
        text = argument if isinstance(argument, Phrase) else _format_argument(argument)
        if requested_case:
            text = inflect_text(text, case if requested_case == SAME_CASE else requested_case)
        parts += capitalize_text(text) if is_capitalized else text, literal
    phrase = Phrase("".join(parts))
    if not prefix and _starts_with_verbatim(next(filter(None, parts), "")):
        phrase.starts_with_verbatim = True
    phrase.source = template, arguments
    return phrase


def _format_argument(argument: object) -> str:
    text = str(argument)
    return text if text.isprintable() else replace_control_characters(text)


def _list_case_requests(template: str, arguments: Arguments) -> list[tuple[object, str]]:
    """Return `(argument, case)` for each placeholder of `template` that requests a case."""
    return [(arguments[name], case) for name, _, case, _ in _parse_template(template)[1] if case]


def decapitalize_sentence(sentence: str) -> str:
    """Return `sentence` with a lowercase first letter, unless it starts with a name."""
    return sentence.decapitalized if isinstance(sentence, Phrase) else sentence


class Grammar(NamedTuple):
    plurals: Traits
    """Count patterns by trait: ``"1"`` matches exactly, and ``"*1"`` matches by suffix."""
    genders: Traits
    """Noun keys by trait."""
    onsets: Traits
    """Initial letters of a noun phrase by trait."""

    def get_traits(self, count: object, noun: object) -> set[str]:
        matched = set(self._get_plural_traits(str(count))) if isinstance(count, int) else set()
        if isinstance(noun, Phrase):
            for trait, keys in self.genders.items():
                if noun.noun_key in keys:
                    matched.add(trait)
            for trait, onsets in self.onsets.items():
                if noun.lower().startswith(tuple(onsets)):
                    matched.add(trait)
        return matched

    def _get_plural_traits(self, digits: str) -> Iterable[str]:
        """Return the traits of the exact match for `digits`, or else of the longest suffix
        match.
        """
        for pattern in _list_count_patterns(digits):
            if traits := [trait for trait, counts in self.plurals.items() if pattern in counts]:
                return traits
        return ()


@lru_cache(maxsize=256)
def _list_count_patterns(digits: str) -> tuple[str, ...]:
    return digits, *(f"*{digits[start:]}" for start in range(len(digits)))


class ResolvedEntry(NamedTuple):
    language: Language
    """The language that supplies the entry."""
    full_key: str
    argument_names: tuple[str, ...]


@frozen(eq=False)
class Language:
    """A compiled catalogue. It is hashed by identity, as a cache key."""

    code: str
    grammar: Grammar
    entries: Entries
    max_length: int = sys.maxsize
    """Maximum phrase length. Phrases nest, so a user's templates can multiply their length."""
    cases: tuple[str, ...] = ()
    phrases: PhraseCache[Phrase] = field(init=False, factory=PhraseCache, repr=False)
    resolved_entries: dict[tuple[str, str], ResolvedEntry] = field(
        init=False, factory=dict, repr=False
    )
    """The result of each successful lookup, by `(game, key)`. The English keys bound its size."""

    def list_argument_names(self, key: str) -> tuple[str, ...]:
        """Return the names of the arguments on which the phrase of the entry `key` depends."""
        entry = self.entries[key]
        names = {"noun"} if isinstance(entry, str) else {"noun", "count", "player", AGAIN}
        return tuple(names | get_placeholders(entry))

    def format_entry(
        self, key: str, arguments: Arguments, is_addressee: bool, case: str = ""
    ) -> Phrase:
        form_traits, template = self._select_form(key, arguments, is_addressee, case)
        phrase = fill_template(template, arguments, case)
        if len(phrase) > self.max_length:
            raise self._create_length_error(phrase)
        noun = arguments.get("noun")
        phrase.noun_key = noun.noun_key if isinstance(noun, Phrase) else key.partition("+")[0]
        if self.cases:
            phrase.inflect = partial(self.format_entry, key, arguments, is_addressee)
        if case:
            forwarded = [
                argument
                for argument, requested_case in _list_case_requests(template, arguments)
                if requested_case == SAME_CASE
            ]
            if case in form_traits or (
                forwarded and all(_has_case(argument, case) for argument in forwarded)
            ):
                phrase.case = case
        return phrase

    def join_parts(self, parts: Sequence[str], separator: str, case: str = "") -> Phrase:
        inflected = [inflect_text(part, case) for part in parts] if case else parts
        phrase = join_phrases(inflected, separator)
        if len(phrase) > self.max_length:
            raise self._create_length_error(phrase)
        if self.cases:
            phrase.inflect = partial(self.join_parts, parts, separator)
        if case and all(_has_case(part, case) for part in parts):
            phrase.case = case
        return phrase

    def _create_length_error(self, phrase: Phrase) -> RulesError:
        return RulesError(
            f"text formatted from a catalogue must have at most {self.max_length:,} characters, "
            f"got {len(phrase):,}"
        )

    def _select_form(
        self, key: str, arguments: Arguments, is_addressee: bool, case: str
    ) -> tuple[frozenset[str], str]:
        """Return the traits and the template of the best matching form of the entry `key`."""
        entry = self.entries[key]
        if isinstance(entry, str):
            return _NO_TRAITS, entry
        forms, needs_grammar = _sort_forms(*entry)
        traits = {OTHER, INFLECTED, case} if self.cases else {OTHER}
        if is_addressee:
            traits.add(YOU)
        if arguments.get(AGAIN):
            traits.add(AGAIN)
        if needs_grammar:
            noun = arguments.get("noun", arguments.get("player"))
            traits |= self.grammar.get_traits(arguments.get("count"), noun)
        for form, form_traits in forms:  # the required form "other" always matches
            if form_traits <= traits and (
                INFLECTED not in form_traits or _can_inflect(entry[form], arguments)
            ):
                break
        return form_traits, entry[form]


@lru_cache(maxsize=512)
def _sort_forms(*forms: str) -> tuple[list[tuple[str, frozenset[str]]], bool]:
    """Return `(form, traits)` by priority, and whether any trait is defined by the language.

    Forms with "you" come first, then those with the most traits.
    """
    ordered = sorted(forms, key=_get_form_priority, reverse=True)
    needs_grammar = not set(" ".join(forms).split()).issubset(BUILT_IN_TRAITS)
    return [(form, frozenset(form.split())) for form in ordered], needs_grammar


def _can_inflect(template: str, arguments: Arguments) -> bool:
    return all(
        case == SAME_CASE or _has_case(argument, case)
        for argument, case in _list_case_requests(template, arguments)
    )


def _get_form_priority(form: str) -> tuple[bool, int]:
    traits = form.split()
    return YOU in traits, len(traits) - traits.count(OTHER)
