"""Two versions of the rules in, what changed out, in game terms.

`comparing.compare` gives plain data, and `markdown` writes it. Both also run in the browser. Only `base` knows
git and files.
"""
