"""My box: what an owner does with the real cards that the referee knows, outside any game."""
