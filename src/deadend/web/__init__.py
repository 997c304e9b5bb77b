"""The game in a browser. `pages`, `table`, `pad` and `curve` make the HTML, and know nothing of the web server."""
