"""The base class of each game's `Explanation`."""

from attrs import frozen

from cardrules._core.i18n.formatter import LocalizedValue


@frozen
class Explanation(LocalizedValue):
    """Why something on the table stands as it does. Each of its ``parts`` names a card or rule."""

    _has_text = True
