"""What ranks and techniques cost, and who can learn what."""
