"""Warnings: what is legal in a deck, but probably not what its designer meant."""
