"""From generated pages to a folder: the theme, the wait on disk, and the move into place."""
