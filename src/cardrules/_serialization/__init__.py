"""Decoding of JSON data to values, traversal of stored values, and JSON Schema generation.

All of it is driven by annotations (see `type_introspection`), so a new class needs no code here.
"""
