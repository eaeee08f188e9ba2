"""The vocabulary of modifiers and effects, and what in the rules holds them."""
