"""Reads and writes the cell that holds a card's abilities."""
