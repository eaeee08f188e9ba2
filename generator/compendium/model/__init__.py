"""Entries, problems and value types, on the standard library alone.

The browser runs these modules and the engine, and `re`, `enum` and `dataclasses` would each add a
noticeable wait. So what the engine imports does without them.
"""
