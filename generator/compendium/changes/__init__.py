"""Two compendiums in, what changed out, in game terms."""
