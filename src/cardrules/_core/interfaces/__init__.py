"""Interfaces that the game-independent tools require of each game."""
