"""Characters: reading one, checking it, its sheet, and the cheapest way to what it wants next."""

GAME = "tg"
