"""Files in, validated entries out; each knows the line and column of every value."""
