"""Decks: reading them, checking them, and the ones that we ship."""
