"""`serve`: watching for saves, and making each file when a browser asks for it."""
