"""Rows and Jinja templates become HTML, in a sandbox."""
