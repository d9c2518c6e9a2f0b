from contextlib import suppress


def pytest_configure():
    # Hypothesis draws some values from the constants of all imported source, and has no setting to
    # disable that. A seeded test would then vary with the build, the extras and the test order.
    with suppress(ImportError):  # The module is private, and the tests pass without the patch.
        from hypothesis.internal.conjecture import providers

        providers.is_local_module_file = lambda path: False
