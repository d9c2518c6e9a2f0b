"""Sphinx directives that generate parts of the manual from the library's data."""

import re
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Any

import attrs
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

import cardrules
from cardrules import cardia, prestige
from cardrules._core.values import Value, get_type_name, has_text
from cardrules._serialization.docstrings import get_attribute_description
from cardrules.prestige import cards
from cardrules.words import Narrator, catalogue


def format_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [".. list-table::", "   :header-rows: 1", ""]
    for row in [header, *rows]:
        lines += [f"   {'  -' if column else '* -'} {cell}" for column, cell in enumerate(row)]
    return "\n".join(lines)


def escape_rst(text: str) -> str:
    return re.sub(r"([\\*`|_])", r"\\\1", text)


class GeneratedDirective(SphinxDirective):
    """A directive that expands to the reStructuredText that `build_source` returns."""

    required_arguments = 1
    final_argument_whitespace = True

    def build_source(self, argument: str) -> str:
        raise NotImplementedError

    def run(self) -> list[nodes.Node]:
        source = self.build_source(" ".join(self.arguments))
        return self.parse_text_to_nodes(source, allow_section_headings=True)


class Picture(GeneratedDirective):
    def build_source(self, argument: str) -> str:
        return (
            f".. image:: /pictures/{argument}.svg\n"
            f"   :alt: A game of {argument.capitalize()} in progress, as one seat sees it\n"
            "   :class: picture\n"
        )


def format_heading(title: str, underline: str) -> str:
    return f"{title}\n{underline * len(title)}\n\n"


def link_keywords(source: str) -> str:
    """Return the reStructuredText `source` with each keyword linked to its definition."""
    source = re.sub(rf"(?i)\b({'|'.join(cards.Keyword)})\b", r":term:`\1`", source)
    return re.sub(r"\b(When lower|ongoing)\b", r":ref:`\1 <cardia-abilities>`", source)


def format_card_section(name: str, attributes: Iterable[object], text: str) -> str:
    """Return a section for one card, which gives it an anchor and a search index entry."""
    line = " \N{MIDDLE DOT} ".join(map(str, attributes))
    heading = format_heading(escape_rst(name), "~")
    return f".. rst-class:: card\n\n{heading}{line}\n\n{link_keywords(escape_rst(text))}\n\n"


class CardiaCards(GeneratedDirective):
    """The cards of a deck, or ``locations``."""

    def build_source(self, argument: str) -> str:
        if argument == "locations":
            name = Narrator(cardia.Cardia()).name
            return "".join(
                format_card_section(name(location), [f"``{location}``"], location.text)
                for location in cardia.Location
            )
        return "".join(
            format_card_section(
                c.name, [f"Influence {c.influence}", c.faction, f"``{c.id}``"], c.text
            )
            for c in cardia.CARDS.values()
            if c.deck == argument
        )


class PrestigeCards(GeneratedDirective):
    """Lists each built-in deck with its cards, then the tokens."""

    required_arguments = 0

    def build_source(self, argument: str) -> str:
        name, parts, tokens = Narrator(prestige.Prestige()).name, [], dict(prestige.CARDS)
        for id, deck in prestige.DECKS.items():
            parts += [
                format_heading(f"``{id}``: {name(id)}", "-"),
                f"Reserve: ``{deck.reserve}``.\n\n",
            ]
            for card in prestige.CARDS.values():
                if copies := deck.cards.count(card):
                    parts.append(self.format_card(card, f"{copies} in the deck"))
                    tokens.pop(card.id, None)
        if tokens:
            parts += [format_heading("Tokens", "-"), *map(self.format_card, tokens.values())]
        return "".join(parts)

    @staticmethod
    def format_card(card: cards.Card, *extra_attributes: str) -> str:
        stats = f" {card.attack}/{card.defense}" if isinstance(card, cards.Unit) else ""
        cost = f"costs {card.cost}".replace(" ", "\N{NO-BREAK SPACE}")
        attributes = [card.kind.capitalize() + stats, cost, *extra_attributes, f"``{card.id}``"]
        return format_card_section(card.name, attributes, card.text)


class DictKeys(GeneratedDirective):
    """``<game> moves``, ``<game> events`` or ``<game> view``: the keys of their dicts."""

    def build_source(self, argument: str) -> str:
        game, part = argument.split()
        module = import_module(f"cardrules.{game}" + (".events" if part == "events" else ""))
        exported = {name: getattr(module, name) for name in module.__all__}
        classes = {name: cls for name, cls in exported.items() if isinstance(cls, type)}
        if part == "view":
            value_classes = self.list_value_classes(module.View)
            return format_table(
                ["Class", "Keys"],
                (
                    [
                        f":class:`~{module.__name__}.{name}`",
                        self.format_keys(cls, text=has_text(cls)),
                    ]
                    for cls in value_classes
                    for name in classes
                    if classes[name] is cls
                ),
            )
        base = cardrules.Move if part == "moves" else cardrules.Event
        return format_table(
            ["``type``", "Class", "Further keys"],
            (
                [
                    f"``{get_type_name(cls)}``",
                    f":class:`~{module.__name__}.{name}`",
                    self.format_keys(cls),
                ]
                for name, cls in classes.items()
                if issubclass(cls, base)
            ),
        )

    @staticmethod
    def format_keys(cls: type, *, text: bool = False) -> str:
        base = cardrules.View if issubclass(cls, cardrules.View) else cardrules.Event
        common_keys = {"rules", *attrs.fields_dict(base)}
        names = [field.name for field in attrs.fields(cls) if field.name not in common_keys]
        return ", ".join(f"``{name}``" for name in names + ["text"] * text)

    def list_value_classes(self, annotation: Any) -> list[Any]:
        """Return the `Value` classes in `annotation`, except moves, in order of appearance."""
        if isinstance(annotation, type) and issubclass(annotation, Value):
            if issubclass(annotation, cardrules.Move):
                return []
            classes, inner = [annotation], [field.type for field in attrs.fields(annotation)]
        else:
            classes, inner = [], list(getattr(annotation, "__args__", ()))
        return list(
            dict.fromkeys(
                classes + [cls for item in inner for cls in self.list_value_classes(item)]
            )
        )


class Details(GeneratedDirective):
    """``<scope> refusal|prompt <enum>...``: each member's message and its `details` keys."""

    def build_source(self, argument: str) -> str:
        scope, group, *paths = argument.split()
        entries, parts = catalogue()["entries"], []
        for module, _, name in (path.rpartition(".") for path in paths):
            for member in (cls := getattr(import_module(f"cardrules.{module}"), name)):
                key = f"{scope}.{group}.{member}"
                entry = next(e for k, e in entries.items() if f"{k}.".startswith(f"{key}."))
                sentence = escape_rst(entry if isinstance(entry, str) else entry["other"])
                attributes = get_attribute_description(cls, member.name).replace("`", "``")
                parts.append(f"``{member}``\n   *{sentence}* {attributes}\n\n")
        return "".join(parts)


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_directive("picture", Picture)
    app.add_directive("cardia-cards", CardiaCards)
    app.add_directive("prestige-cards", PrestigeCards)
    app.add_directive("dict-keys", DictKeys)
    app.add_directive("details", Details)
    return {"parallel_read_safe": True}
