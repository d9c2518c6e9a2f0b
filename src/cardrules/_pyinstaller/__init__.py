"""PyInstaller finds its hook here, by the entry point in ``pyproject.toml``."""


def get_hook_dirs() -> list[str]:
    return list(__path__)
