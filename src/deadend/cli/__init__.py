"""The commands, and the game in the terminal."""
