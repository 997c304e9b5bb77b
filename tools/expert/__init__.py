"""Trains and measures the lessons that ship."""
