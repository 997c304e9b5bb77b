"""The rules, and nothing else: no input or output, no randomness, no words.

Section numbers in this package are those of docs/rules.en.md.
"""
