"""A house's files to the game that its table plays."""
