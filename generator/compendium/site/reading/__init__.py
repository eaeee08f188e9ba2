"""The families of pages that a reader looks things up in, and the sections of an entry's page."""
