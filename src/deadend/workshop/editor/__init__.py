"""The deck gallery and editor in the browser. The player's pages do not need them."""
