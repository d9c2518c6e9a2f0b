"""A mark for tests that monkeypatch an engine or a search, which has no effect when compiled."""

import pytest

import cardrules

pure_only = pytest.mark.skipif(cardrules.compiled, reason="it patches code that is compiled")
