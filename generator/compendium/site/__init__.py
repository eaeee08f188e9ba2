"""Entries to pages. This is the only code that knows Jinja2 and MkDocs."""
