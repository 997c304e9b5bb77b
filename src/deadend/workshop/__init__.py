"""The designer's tools in the browser: the editor, and publishing."""
