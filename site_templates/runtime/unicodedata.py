"""Stands in for the standard `unicodedata` in the browser, where importing it downloads a 2 MB table."""

from browser import self as worker


def normalize(form, text):
    return worker.normalizeText(form, text)
