"""Players that are programs. A bot sees the state and rolls its own dice; it never sees the dealer."""
