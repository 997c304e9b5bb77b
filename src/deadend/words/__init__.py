"""Every text that a user sees, in Spanish and English, and the errors that are made of them."""
