"""The pages that do something: calculators, the builder, a fight, a table's rules, the editor and search."""
