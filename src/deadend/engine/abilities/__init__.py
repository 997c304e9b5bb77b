"""Cards' abilities (sections 2 and 8), with one record for each kind. `table.py` lists them all."""
