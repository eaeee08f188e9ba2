"""Epic of Hyrule: A New Legacy."""
