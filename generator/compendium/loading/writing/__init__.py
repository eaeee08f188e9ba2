"""The other way: fields to the text of a rule file."""
