"""Either game in a terminal, against a bot or a second person: ``python -m examples.terminal``."""
