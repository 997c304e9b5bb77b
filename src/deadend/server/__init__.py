"""The Python server, which runs the player's app and the workshop."""
