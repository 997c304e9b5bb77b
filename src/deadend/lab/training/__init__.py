"""Teaches the expert a deck, by playing it. This alone needs NumPy."""
