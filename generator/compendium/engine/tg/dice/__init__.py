"""Rolling and keeping dice, the kinds of check, and their exact odds."""
