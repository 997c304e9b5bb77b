"""What a screen shows, in words. The terminal and the browser only lay it out."""
