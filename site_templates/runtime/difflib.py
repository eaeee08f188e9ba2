"""Stands in for the standard `difflib` in the browser, where its imports take over a second.

It gives the same close matches for any word of under 200 letters.
"""


def _shared(first, second):
    """How many letters the two share: their longest common run, then the same on each side of it."""
    start = size = 0
    for place in range(len(first)):
        while place + size < len(first) and first[place : place + size + 1] in second:
            start, size = place, size + 1
    if not size:
        return 0
    before, _, after = second.partition(first[start : start + size])
    return _shared(first[:start], before) + size + _shared(first[start + size :], after)


def get_close_matches(word, possibilities, n=3, cutoff=0.6):
    scored = []
    for each in possibilities:
        letters = len(each) + len(word)
        if 2 * min(len(each), len(word)) >= (cutoff - 0.01) * letters:
            scored.append((2 * _shared(each, word) / letters if letters else 1.0, each))
    return [each for score, each in sorted(scored, reverse=True)[:n] if score >= cutoff]
