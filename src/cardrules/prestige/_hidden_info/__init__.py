"""Conversion between states and views: redaction, determinization and view validation."""
