"""Looking ahead: by solving a position, or by playing it out."""
