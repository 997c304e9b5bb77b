"""What a screen shows of a game in progress."""
