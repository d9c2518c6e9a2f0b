"""One message catalogue per language. Only English is imported with the library."""

from types import ModuleType


def load_translations() -> dict[str, ModuleType]:
    """Return the non-English catalogues, by an import statement that PyInstaller can detect."""
    from cardrules.prestige._locales import hu, it

    return {"hu": hu, "it": it}
