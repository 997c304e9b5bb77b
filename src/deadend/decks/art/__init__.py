"""Which picture a card shows: its own, or one of ours."""
