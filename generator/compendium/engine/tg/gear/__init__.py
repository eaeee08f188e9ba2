"""Where the numbers of weapons and armor come from."""
