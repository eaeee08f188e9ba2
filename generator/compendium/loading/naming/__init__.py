"""Once every file is read: each name must find one entry, or one word of the game."""
