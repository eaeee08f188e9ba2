"""Entries, problems and value types, on the standard library alone.

The browser compiles these modules and the engine on first use, and `re`, `typing`, `enum` and
`dataclasses` would each add a noticeable wait. So what the engine imports does without them.
"""
