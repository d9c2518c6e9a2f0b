"""Programs that make parts of the library. Unlike the examples, they use its private modules."""
