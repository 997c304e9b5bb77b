"""Reading and writing files: size limits, encodings, JSON, atomic writes and the user's folder."""
