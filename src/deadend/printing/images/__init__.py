"""A deck as images: one of each card, files for a print shop, or a saved object for Tabletop Simulator."""

PURPOSES = CARDS, PRINT_SHOP, TABLETOP = ("cards", "print-shop", "tabletop")
DEAD_ENDING = ".dead.png"  # of the file of a character who has fallen
