"""The rules, section by section. Start at `turn`."""
