"""Conversions between `State` and `View`: redaction, determinization and view validation."""
