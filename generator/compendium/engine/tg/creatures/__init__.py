"""Characters and monsters alike: what they are, and their numbers in a situation."""
