"""One message catalogue module per language. Only English is imported eagerly."""

from types import ModuleType


def load_translations() -> dict[str, ModuleType]:
    """Return the other catalogues by language code. The import is static, for PyInstaller."""
    from cardrules.cardia._locales import hu, it

    return {"hu": hu, "it": it}
