"""Warnings for a tag that is spelled like a keyword, a kind or another property of a card."""

from collections.abc import Iterator
from functools import cache

from cardrules._core.text_input import normalize_text
from cardrules.prestige._locales import en, load_translations
from cardrules.prestige.cards._subjects import Keyword

# By catalogue key prefix, the name of the property that its entries spell.
_PROPERTY_NAMES = {
    "keyword": "keyword",
    "kind": "kind",
    "noun": "kind",
    "slot": "slot",
    "affinity": "affinity",
}
_STATUS_KEYS = ("badge.captive", "badge.exhausted", "badge.new", "badge.token")
# Inflections and variants that no catalogue contains.
_EXTRA_SPELLINGS = {
    ("keyword", "flight"): "fly flying flyer flier volante volanti repülő",
    ("keyword", "vigilance"): "vigilant vigile vigilante éber",
    ("keyword", "venom"): "venomous velenoso velenosa mérgező",
    ("keyword", "ward"): "warded",
    ("keyword", "wall"): "muri mura",
    ("keyword", "reckless"): "temerario temeraria vakmerő",
    ("slot", "armor"): "armour",
    ("affinity", "honor"): "o honour",
    ("affinity", "fury"): "f",
    ("affinity", "enchantment"): "i",
    ("affinity", "love"): "a",
    ("affinity", "deceit"): "g",
    ("status", "loving"): "loving",
}


def find_description_tag_warnings(tag: str, path: str) -> Iterator[str]:
    """Yield a warning if `tag`, of the `Description` at `path`, spells a property."""
    if match := _find_property(tag):
        yield (
            f"The tag {tag!r} in {path} matches only cards that list it in tags: "
            f"it does not select by the {match[0]} {match[1]}."
        )


def find_card_tag_warnings(tags: tuple[str, ...], keywords: set[Keyword]) -> Iterator[str]:
    """Yield a warning for each of `tags` that spells a keyword that is not in `keywords`."""
    for tag in tags:
        if (match := _find_property(tag)) and match[0] == "keyword" and match[1] not in keywords:
            yield f"The tag {tag!r} does not give the keyword {match[1]}: put that in keywords."


def _find_property(tag: str) -> tuple[str, str] | None:
    """Return the `(property name, value)` that `tag` or its English singular spells, or None."""
    properties, spelling = _build_property_index(), _normalize_spelling(tag)
    singular = spelling.removesuffix("s")
    return properties.get(spelling) or (properties.get(singular) if len(singular) > 1 else None)


@cache
def _build_property_index() -> dict[str, tuple[str, str]]:
    """Return `(property name, value)` by normalized spelling, in every built-in language."""
    spellings = [(match, text.split()) for match, text in _EXTRA_SPELLINGS.items()]
    for catalogue in (en, *load_translations().values()):
        for key, entry in catalogue.ENTRIES.items():
            prefix, _, value = key.partition(".")
            name = "status" if key in _STATUS_KEYS else _PROPERTY_NAMES.get(prefix)
            if name and "+" not in value:
                forms = [entry] if isinstance(entry, str) else list(entry.values())
                spellings.append(((name, value), forms))
    return {_normalize_spelling(form): match for match, forms in spellings for form in forms}


def _normalize_spelling(text: str) -> str:
    return "".join(filter(str.isalnum, normalize_text(text)))
