"""What a screen shows an owner of the real cards."""
