"""What a change does in play, found by putting the same questions to the engine before and after it."""
