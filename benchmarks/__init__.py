"""Times every command, the Python interface and the browser features, beside their peers."""
