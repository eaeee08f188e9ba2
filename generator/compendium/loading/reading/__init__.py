"""One file to clean fields: bytes, then nodes, then values of the types that its schema gives."""
