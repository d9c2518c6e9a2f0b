"""Cardia-specific search and evaluation code for the bots."""
