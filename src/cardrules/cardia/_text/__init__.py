"""Message keys and narration for Cardia's values."""
