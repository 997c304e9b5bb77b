"""What a screen shows of finished games."""
