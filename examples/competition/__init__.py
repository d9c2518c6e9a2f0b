"""A competition among programs in any language: ``python -m examples.competition``."""
