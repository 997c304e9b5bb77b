"""Sets of house rules: reading and writing any, and those that have names."""
