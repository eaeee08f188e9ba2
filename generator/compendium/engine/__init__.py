"""The games' rules as pure functions: a registry of procedures, and a folder for each game."""
