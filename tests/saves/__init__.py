"""Tests of saves: input forms, corruption, tampering, limits and golden files."""
