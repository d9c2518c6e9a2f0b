"""An adapter without its framework."""

import importlib
import sys

import pytest

from cardrules import CardRulesError
from cardrules.adapters import MissingExtraError


@pytest.mark.parametrize(
    ("extra", "missing_module"),
    [
        ("gymnasium", "gymnasium"),
        ("gymnasium", "numpy"),
        ("pettingzoo", "pettingzoo"),
        ("pettingzoo", "numpy"),
        ("openspiel", "pyspiel"),
    ],
)
def test_import_error_names_missing_extra(extra, missing_module, monkeypatch):
    adapter = f"cardrules.adapters.{extra}"
    monkeypatch.delitem(sys.modules, adapter, raising=False)
    monkeypatch.setitem(sys.modules, missing_module, None)
    with pytest.raises(MissingExtraError, match=rf"cardrules\[{extra}\]") as caught:
        importlib.import_module(adapter)
    assert isinstance(caught.value, ImportError)
    assert isinstance(caught.value, CardRulesError)
