"""The rules engine, with one module per section of the rules. The entry point is `round`."""
