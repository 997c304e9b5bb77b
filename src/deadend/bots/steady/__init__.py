"""The bot that follows a few rules."""
