"""The error for an adapter whose framework is not installed."""

from cardrules._core.errors import CardRulesError


class MissingExtraError(CardRulesError, ImportError):
    """An adapter was imported without its extra. The message names the extra."""


def create_missing_extra_error(extra: str, error: ModuleNotFoundError) -> MissingExtraError:
    return MissingExtraError(
        f"cardrules.adapters.{extra} needs the extra cardrules[{extra}] ({error}); "
        f'in a checkout, run: pip install ".[{extra}]"',
        name=error.name,
    )
