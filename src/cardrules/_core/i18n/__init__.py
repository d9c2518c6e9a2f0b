"""Localization: message templates, and their lookup and formatting."""
