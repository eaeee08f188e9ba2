"""A fight as plain JSON, and the commands that change it. docs/fights.md gives the format."""
