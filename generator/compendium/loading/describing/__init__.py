"""The schemas, which lead every later stage."""
