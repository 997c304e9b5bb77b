"""Changing a deck one field at a time, through drafts that need not be valid."""
