"""The game-independent core: `Game`, states, chance, base types and `GameDefinition`."""
