"""A module of entries for each language. Only English is loaded with the library."""

from types import ModuleType


def translations() -> dict[str, ModuleType]:
    """By a plain import, which a tool that freezes programs can follow."""
    from cardrules.words._locales import hu, it

    return {"hu": hu, "it": it}
