"""Stands in for Brython's `re`, which imports the slow `enum` only to name the flags that it then replaces."""

from python_re import *  # noqa: F403
