"""From an engine to a game that someone plays: the dealer, records, sessions and saves."""
