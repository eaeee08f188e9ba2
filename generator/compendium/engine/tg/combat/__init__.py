"""One creature acting on another."""
