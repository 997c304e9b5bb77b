"""Trains and measures the lessons that ship."""

from deadend.lab.processes import one_thread_for_numpy

one_thread_for_numpy()
