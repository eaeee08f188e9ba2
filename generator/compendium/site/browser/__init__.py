"""What a browser is sent besides pages: styles, scripts, and the engine as bundles of Python."""
