"""Message keys, narration and generated rules text for Prestige's values."""
