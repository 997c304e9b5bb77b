"""What a player's games add up to: scores, statistics, the nights and the deal of the day."""
