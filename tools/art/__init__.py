"""Draws the game's pictures as flat SVG. `python -m tools.art` rewrites them all."""
