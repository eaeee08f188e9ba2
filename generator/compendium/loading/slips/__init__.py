"""When a file does not read as its writer meant: the cause, and the mend."""
